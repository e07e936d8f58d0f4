// Every screen. Each is made in the file of its name.
#pragma once

#include <functional>

#include "analysis/review/review.hpp"
#include "engine/play/live_game.hpp"
#include "engine/play/seating.hpp"
#include "viewer/app/app.hpp"
#include "viewer/state/study_place.hpp"

namespace bagh::viewer {

ScreenPtr home_screen(App& app);
/// `claim` is the file of a game that is being continued.
ScreenPtr play_screen(App& app, LiveGame live, Seating seating,
                      std::optional<Claim> claim = std::nullopt);
/// Moves start at the end of the main line, and a review at the move that decided the game.
ScreenPtr explore_screen(App& app, Record record, ExploreTab tab);
/// `keep` is given each position on the way that can be.
ScreenPtr editor_screen(App& app, const Game& game, const Position& position,
                        std::function<void(const Position&)> accept,
                        Message accept_label = say("button.explore"),
                        std::function<void(const Position&)> keep = {});
ScreenPtr course_screen(App& app);
ScreenPtr puzzle_screen(App& app);
ScreenPtr library_screen(App& app);

}  // namespace bagh::viewer
