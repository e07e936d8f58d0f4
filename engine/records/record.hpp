// A game record, and how it is written (docs/notation.md). record_reader.hpp reads it.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/records/history.hpp"
#include "engine/records/move_tree.hpp"
#include "engine/rules/game.hpp"
#include "engine/rules/repetition.hpp"
#include "engine/rules/value.hpp"
#include "io/errors.hpp"

namespace bagh {

// The most that is read as one record, and so the most that is written.
inline constexpr std::size_t max_record_bytes = 20'000'000;
inline constexpr std::size_t max_record_line_bytes = 1'000'000;
/// Tags, moves, numbers, marks, comments and brackets, each of which takes memory.
inline constexpr std::size_t max_record_parts = 1'000'000;

inline constexpr ErrorCode record_too_long{"record-too-long",
                                           "it is longer than the limit of {limit:commas} bytes"};

/// PGN's value for what is not known.
inline constexpr std::string_view unknown_in_tag = "?";

struct Tag {
  std::string name;   ///< Letters, digits and underscores.
  std::string value;  ///< Users' text.

  bool operator==(const Tag&) const = default;
};

struct Record {
  explicit Record(const Game& played) : Record(played, played.start()) {}
  /// `line` is legal, and becomes the main line.
  Record(Game played, const Position& start, std::span<const Move> line = {});

  const Position& start() const { return moves.start(); }
  /// False for a record, such as a forfeit's, that has no move or position and names no game.
  bool has_game() const { return !game_stands_in || moves.size() > 1; }
  /// Names are found in any letter case.
  std::optional<std::string> tag(std::string_view name) const;
  void set_tag(std::string_view name, std::string value);
  /// Takes the tag out, and returns what it said.
  std::optional<std::string> take_tag(std::string_view name);

  Game game;
  bool game_stands_in = false;  ///< Nothing in what was read said which game it is.
  Repetition repetition = Repetition::draw;
  MoveTree moves;
  /// As the record states it: a game may end by resignation or agreement.
  std::optional<Winner> result;
  /// All but those that the members above stand for: the game, its rules, the start and the result.
  /// A title line is kept as the tag Title.
  std::vector<Tag> tags;
};

/// From the start to that node, under the record's rule of repetition.
History history_of(const Record& record, NodeId id);

/// Whether the record's rule of repetition forbids the legal move after that node.
bool is_banned(const Record& record, NodeId id, Move move);

/// The legal moves after that node, but for those that are banned.
std::vector<Move> allowed_moves(const Record& record, NodeId id);

/// The index in the main line of the first move that makes a position stand for the third time.
std::optional<std::size_t> first_repetition(const Record& record);

/// By the rules if the last position ends the game, and otherwise as the record states it.
std::optional<Winner> result_of(const Record& record);

/// Complete in itself, and ends with a newline. Records may be joined with a blank line. Throws
/// InputError if it is too long, or its variations too deep, to be read back.
std::string format_record(const Record& record);

/// "12. C3" or "12... A1B1".
std::string format_numbered_move(const Record& record, NodeId id);

/// As a comment or a tag holds it: one space between words, and none around them.
std::string on_one_line(std::string_view text);

}  // namespace bagh
