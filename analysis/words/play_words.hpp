// What is said to a person who is playing: whose turn it is and what to do, advice, and the end.
#pragma once

#include <cstdint>
#include <optional>

#include "analysis/words/message.hpp"
#include "engine/play/live_game.hpp"
#include "engine/players/draw_policy.hpp"

namespace bagh {

/// How the person moves a piece.
enum class Hand : std::uint8_t { keys, pointer, touch };

std::string_view name_of(Hand hand);

struct Prompt {
  Message heading;
  Message detail;
  std::optional<Side> side;  ///< Whose picture goes with it; none for a draw.
};

/// `person` is the person's side against the computer.
Prompt prompt_for(const LiveGame& live, std::optional<Side> person, bool has_held_perfect,
                  Hand hand);

/// Why the person cannot move now; nothing if they can.
Message why_locked(const LiveGame& live, std::optional<Side> person = {}, bool is_warned = false);
/// "The game is over: the tigers are trapped."
Message game_over(const Game& game, GameResult result);

/// For a person who has pointed at an empty point with no piece in hand.
Message pick_first(const Position& position);

/// "The computer declines: it expects to win." Nothing if it accepts.
Message words_for(DrawAnswer answer);

}  // namespace bagh
