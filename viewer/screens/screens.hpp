// Every screen and dialog. Each is made in the file of its name.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "analysis/review/review.hpp"
#include "engine/play/live_game.hpp"
#include "viewer/app/app.hpp"
#include "viewer/state/seating.hpp"

namespace bagh::viewer {

ScreenPtr home_screen(App& app);
/// `claim` is the file of a game that is being continued.
ScreenPtr play_screen(App& app, LiveGame live, Seating seating,
                      std::optional<Claim> claim = std::nullopt);
enum class ExploreTab : std::uint8_t { moves, review };
/// Moves start at the end of the main line, and a review at the move that decided the game.
ScreenPtr explore_screen(App& app, Record record, ExploreTab tab);
ScreenPtr editor_screen(App& app, const Game& game, const Position& position,
                        std::function<void(const Position&)> accept);
ScreenPtr retry_screen(App& app, const Game& game, const ReviewedMove& reviewed);
ScreenPtr puzzle_screen(App& app);
ScreenPtr library_screen(App& app);

struct Choice {
  std::string label;
  std::string detail;
  /// Runs once the dialog has closed. Without one, the choice is shown but cannot be taken.
  std::function<void()> action;
  bool is_current = false;
};

/// A question with a few answers, the first of them the usual one, and a way out.
ScreenPtr question_dialog(App& app, std::string title, std::string text,
                          std::vector<Choice> answers, std::string way_out = "Cancel");
ScreenPtr list_dialog(App& app, std::string title, std::vector<Choice> choices);
ScreenPtr games_dialog(App& app);
ScreenPtr rules_dialog(App& app, const Game& game);

/// To save, suggest a name. If `use` throws, the dialog shows why and stays open.
ScreenPtr file_dialog(App& app, std::string title, std::optional<std::string> name_to_save,
                      std::function<void(const std::filesystem::path&)> use);

}  // namespace bagh::viewer
