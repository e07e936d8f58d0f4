// The way to perfect play: offers the solve, shows its progress, and explains a database's trouble.
#pragma once

#include <string_view>

#include "analysis/words/message.hpp"
#include "viewer/app/app.hpp"
#include "viewer/ui/ui.hpp"

namespace bagh::viewer {

/// Whether the game has no usable database, so that `unlock_card` has something to say.
bool is_locked(App& app, const Game& game);

/// "Unlock perfect play", which under the ban is not perfect.
Message unlock_label(Repetition repetition);

/// `meanwhile` is a sentence on what the screen does without the database.
void unlock_card(App& app, Ui& ui, Rect box, const Game& game, const Message& meanwhile,
                 Repetition repetition = Repetition::draw);

/// The bytes that the game's database could take, counting what it has already.
double room_for_database(const App& app, const Game& game);

/// Says what the solve needs, and starts it if the person agrees. With too little `room` for the
/// distances, it offers a database of outcomes only.
void offer_solve(App& app, const Game& game, double room);

/// Call in every frame, whatever the screen.
void follow_database(App& app, Ui& ui);

}  // namespace bagh::viewer
