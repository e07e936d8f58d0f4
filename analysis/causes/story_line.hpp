// One line of best play after a move, told by its milestones.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "engine/rules/oracle.hpp"

namespace bagh {

struct Milestone {
  enum class Event : std::uint8_t {
    kill,
    trap,  ///< The goats have more tigers trapped than ever before in the line.
    end,
  };

  int ply = 0;  ///< The reply to the line's first move is 1.
  Event event = Event::end;
  Move move;
  int count = 0;  ///< The goats killed in the whole game, or the tigers trapped; 0 for the end.
};

/// "kill", "trap" or "end".
std::string_view name_of(Milestone::Event event);

struct StoryLine {
  Move first;               ///< The move that the line is about.
  Value value;              ///< Of that move.
  std::vector<Move> moves;  ///< Those after it. Each keeps the result.
  std::vector<Milestone> milestones;
  /// False for a win whose distance the database does not know: it may not be the shortest.
  bool is_exact() const { return value.winner == Winner::draw || value.plies.has_value(); }

  /// `first`, and then the rest.
  std::vector<Move> whole() const;
};

/// Best play after `first`: a win to its end, and a draw for `drawn_plies` or until it would
/// repeat. With no such number, a draw goes on until the tigers have the kills that they are owed.
/// Where the database likes several moves alike, a short search chooses, so that both sides try.
StoryLine line_after(const Oracle& oracle, const Position& position, Move first,
                     std::optional<int> drawn_plies = std::nullopt);

}  // namespace bagh
