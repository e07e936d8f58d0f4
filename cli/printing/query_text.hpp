// What `bagh query` says of one position, for people and for programs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/printing/console.hpp"
#include "engine/rules/oracle.hpp"

namespace bagh {

struct Answer {
  const Game& game;
  Position position;
  Value value;
  std::optional<std::vector<RatedMove>> moves;
  std::optional<std::vector<Move>> line;
};

/// One line.
std::string answer_as_json(const Answer& answer);
std::string failure_as_json(std::string_view input, std::string_view error);

/// The board, the verdict, and a table of the moves.
std::string answer_as_text(const Console& console, const Answer& answer);
/// The position and its value, on one line.
std::string answer_as_line(const Answer& answer);

}  // namespace bagh
