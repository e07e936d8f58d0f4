// The positions of notation.hpp.

#include <algorithm>
#include <array>
#include <optional>

#include <fmt/format.h>

#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "engine/rules/referee.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

struct PositionParts {
  std::string_view board;
  Side to_move;
  std::string_view fields;
};

std::optional<Side> side_named(std::string_view word) {
  const std::string name = to_lower(word);
  if (name == "t" || name == "b" || name == "tiger" || name == "tigers") {
    return Side::tigers;
  }
  if (name == "g" || name == "goat" || name == "goats") {
    return Side::goats;
  }
  return std::nullopt;
}

/// The side to move divides the board from the fields. Its letters are pieces too, so it is found
/// from the right: the last word that names a side, or else the letter before the first count.
std::optional<PositionParts> split_at_side(std::string_view text) {
  const std::size_t first_count = std::min(text.find_first_of("@cC"), text.size());
  const std::string_view head = trim(text.substr(0, first_count));
  const std::vector<std::string_view> words = split_words(head);
  for (std::size_t i = words.size(); i-- > 1;) {
    if (const std::optional<Side> side = side_named(words[i])) {
      const auto at = static_cast<std::size_t>(words[i].data() - text.data());
      return PositionParts{text.substr(0, at), *side, text.substr(at + words[i].size())};
    }
  }
  if (first_count < text.size() && !head.empty()) {
    if (const std::optional<Side> side = side_named(head.substr(head.size() - 1))) {
      return PositionParts{head.substr(0, head.size() - 1), *side, text.substr(first_count)};
    }
  }
  return std::nullopt;
}

std::string_view without_quotes(std::string_view text) {
  text = trim(text);
  const bool quoted = text.size() >= 2 && text.front() == '"' && text.back() == '"';
  return quoted ? trim(text.substr(1, text.size() - 2)) : text;
}

struct LabelledPosition {
  std::string label;  ///< "obx", "fen", "position", or none.
  std::string text;
};

/// Sets aside the label and the quotes that may have been copied with a position.
LabelledPosition unwrap_position(std::string_view written) {
  const std::string typed = as_typed(written);
  const std::string_view text = without_quotes(typed);
  if (const std::size_t colon = text.find(':'); colon != std::string_view::npos) {
    const std::string label = to_lower(trim(text.substr(0, colon)));
    if (label == "obx" || label == "fen" || label == "position") {
      return {label, std::string(without_quotes(text.substr(colon + 1)))};
    }
  }
  return {"", std::string(text)};
}

std::ptrdiff_t count_among(std::string_view text, std::string_view wanted) {
  return std::ranges::count_if(text,
                               [&](char c) { return wanted.find(c) != std::string_view::npos; });
}

/// How many of its characters no written board has.
std::ptrdiff_t slips_in_board(std::string_view text) {
  return std::ssize(text) - count_among(text, "TtBbGgXx.-/[]0123456789 \t\n\v\f\r");
}

std::string_view take_while(std::string_view& text, bool (*belongs)(char)) {
  const std::string_view taken(text.begin(), std::ranges::find_if_not(text, belongs));
  text.remove_prefix(taken.size());
  return taken;
}

/// What stands on each point in turn: so many goats, or `a_tiger`.
using WrittenPoints = std::vector<int>;
constexpr int a_tiger = -1;

WrittenPoints spell_out_row(std::string_view row, bool digits_allowed) {
  WrittenPoints points;
  while (!(row = trim(row)).empty()) {
    if (row.front() == '[') {
      points.push_back(take_pile(row));
      continue;
    }
    if (digits_allowed && is_digit(row.front())) {
      const std::string_view digits = take_while(row, is_digit);
      const int run = parse_count(digits).value_or(0);
      if (run < 1 || run > max_points) {
        throw InputError({"bad-run-of-points", "{text:quoted} is not a run of empty points"},
                         digits);
      }
      points.resize(points.size() + run);
      continue;
    }
    constexpr std::string_view written = "TtBbGgXx.-";
    constexpr std::array meant{a_tiger, a_tiger, a_tiger, a_tiger, 1, 1, 0, 0, 0, 0};
    const std::size_t letter = written.find(row.front());
    if (letter == std::string_view::npos) {
      throw InputError(
          {"bad-letter-on-board", "the board has {text:quoted} where T, G or X should be"}, row);
    }
    points.push_back(meant[letter]);
    row.remove_prefix(1);
  }
  return points;
}

WrittenPoints spell_out_board(const Board& board, std::string_view text) {
  const auto rows = static_cast<std::size_t>(std::ranges::count(text, '/')) + 1;
  const std::vector<int> lengths = rows > 1 ? row_lengths(board) : std::vector{board.size()};
  if (rows != lengths.size()) {
    throw InputError({"wrong-number-of-rows", "the board has {rows} rows, not {expected}"}, rows,
                     lengths.size());
  }
  WrittenPoints points;
  for (std::size_t row = 0; row < rows; ++row) {
    const std::size_t slash = text.find('/');
    const WrittenPoints letters = spell_out_row(text.substr(0, slash), rows > 1);
    if (std::ssize(letters) != lengths[row]) {
      throw rows > 1
          ? InputError({"wrong-row-length", "row {row} has {points:point}, not {expected}"},
                       row + 1, letters.size(), lengths[row])
          : InputError({"wrong-board-length", "the board has {points:point}, not {expected}"},
                       letters.size(), lengths[row]);
    }
    points.insert(points.end(), letters.begin(), letters.end());
    text.remove_prefix(slash == std::string_view::npos ? text.size() : slash + 1);
  }
  return points;
}

struct WrittenCounts {
  std::optional<int> shed;
  std::optional<int> killed;
  bool tigers_have_moved = false;
};

struct CountErrors {
  CodeWith<0> repeated;
  CodeWith<1> unreadable;
};

constexpr CountErrors shed_errors{
    {"shed-given-twice", "the number of goats in the shed is given twice"},
    {"bad-shed-count", "{text:quoted} is not a number of goats in the shed"}};
constexpr CountErrors killed_errors{
    {"killed-given-twice", "the number of goats killed is given twice"},
    {"bad-killed-count", "{text:quoted} is not a number of goats killed"}};

void read_count(std::string_view& text, std::optional<int>& count, const CountErrors& errors) {
  if (count) {
    throw InputError(errors.repeated);
  }
  const std::string_view field = text;
  text = trim(text.substr(1));
  count = parse_count(take_while(text, is_digit));
  if (!count || *count > 1000) {
    throw InputError(errors.unreadable, split_words(field).front());
  }
}

/// OBX's last move and move number, which tell at most that the opening is over.
bool read_history_field(std::string_view& text, WrittenCounts& counts) {
  const std::string field = to_lower(text.substr(0, text.find_first_of(" \t#", 1)));
  const bool is_number =
      field.starts_with('#') && field.find_first_not_of("0123456789gt-", 1) == std::string::npos;
  const bool is_move = field == "-" || field == "m-" || field == "m" ||
                       (field.starts_with('m') && looks_like_move(field));
  if (is_number || is_move) {
    const bool is_step = is_move && std::ranges::count_if(field.substr(1), is_letter) > 1;
    counts.tigers_have_moved = counts.tigers_have_moved || is_step || field.starts_with("#t");
    text.remove_prefix(field.size());
  }
  return is_number || is_move;
}

WrittenCounts read_fields(const Game& game, std::string_view text) {
  // The FEN of the `baghchal` package ends with the number of goat moves so far.
  if (const std::optional<int> goat_moves = parse_count(trim(text))) {
    return {std::max(game.goats() - *goat_moves, 0), std::nullopt};
  }
  WrittenCounts counts;
  while (!(text = trim(text)).empty()) {
    const char mark = text.front();
    if (mark == '@' || mark == 'g' || mark == 'G') {
      read_count(text, counts.shed, shed_errors);
    } else if (mark == 'c' || mark == 'C') {
      read_count(text, counts.killed, killed_errors);
    } else if (!read_history_field(text, counts)) {
      throw InputError({"stray-word-in-position", "{text:quoted} does not belong in a position"},
                       split_words(text).front());
    }
  }
  return counts;
}

}  // namespace

int take_pile(std::string_view& row) {
  const std::size_t close = row.find(']');
  const int height =
      close == std::string_view::npos ? 0 : parse_count(trim(row.substr(1, close - 1))).value_or(0);
  if (height < 1 || height > Piles::max_height) {
    throw InputError({"bad-pile", "{text:quoted} is not a pile of up to {most} goats, such as [5]"},
                     row.substr(0, std::min(close, row.size()) + 1), Piles::max_height);
  }
  row.remove_prefix(close + 1);
  return height;
}

std::vector<int> row_lengths(const Board& board) {
  std::vector<int> lengths;
  for (int i = 0; i < board.size(); ++i) {
    if (i == 0 || board.place(point_at(i)).y != board.place(point_at(i - 1)).y) {
      lengths.push_back(0);
    }
    ++lengths.back();
  }
  return lengths;
}

std::string format_position(const Game& game, const Position& position) {
  std::string board;
  int next = 0;
  for (const int length : row_lengths(game.board())) {
    board += next > 0 ? "/" : "";
    for (const int end = next + length; next < end; ++next) {
      if (const int height = position.height(point_at(next)); height > 1) {
        board += fmt::format("[{}]", height);
      } else {
        board += position.tigers.contains(point_at(next)) ? 'T' : "XG"[height];
      }
    }
  }
  return fmt::format("{} {} @{} c{}", board, position.to_move == Side::tigers ? 't' : 'g',
                     position.shed, position.killed);
}

bool looks_like_position(std::string_view text) {
  const std::string bare = unwrap_position(text).text;
  const std::optional<PositionParts> parts = split_at_side(bare);
  return (parts && slips_in_board(parts->board) == 0 && count_among(parts->board, "TtBb") > 0) ||
         looks_like_board(bare.substr(0, bare.find_first_of(" \t")));
}

bool looks_like_board(std::string_view word) {
  return count_among(word, "/") >= 2 && count_among(word, "TtBbGgXx") >= 4 &&
         slips_in_board(word) <= 1;
}

bool is_bagh_chal_position(std::string_view text) {
  const LabelledPosition written = unwrap_position(text);
  const std::optional<PositionParts> parts = split_at_side(written.text);
  if (!parts || count_among(parts->board, "/") != 4) {
    return false;
  }
  const std::string_view fields = trim(parts->fields);
  return written.label == "obx" || parse_count(fields) || fields.starts_with('g') ||
         fields.starts_with('G');
}

Position parse_position(const Game& game, std::string_view text) {
  if (text.size() > max_line_bytes) {
    throw InputError({"position-too-long", "a position has at most {limit:commas} bytes"},
                     max_line_bytes);
  }
  const std::string bare = unwrap_position(text).text;
  if (const std::string word = to_lower(bare); word == "start" || word == "startpos") {
    return game.start();
  }
  const std::optional<PositionParts> parts = split_at_side(bare);
  if (!parts) {
    throw InputError({"not-a-position",
                      "{text:quoted} is not a position: it needs a board, then 't' or 'g' for the "
                      "side to move, then the counts, as in '@19 c0'"},
                     bare);
  }

  Position position;
  position.to_move = parts->to_move;
  const WrittenPoints points = spell_out_board(game.board(), parts->board);
  for (const Point point : game.board().points()) {
    if (points[index_of(point)] == a_tiger) {
      position.tigers = position.tigers.with(point);
    } else {
      position.set_height(point, points[index_of(point)]);
    }
  }

  const auto [shed, killed, tigers_have_moved] = read_fields(game, parts->fields);
  const int off_board = game.goats() - position.goats_on_board();
  if (!shed && !killed && off_board > 0 && !game.has_piles()) {
    throw InputError(
        {"position-without-counts",
         "the position needs the goats in the shed ('@19') or the goats killed ('c0')"});
  }
  position.shed = shed.value_or(game.has_piles() ? 0 : std::max(off_board - killed.value_or(0), 0));
  position.killed = killed.value_or(std::max(off_board - position.shed, 0));
  check_position(game, position);
  if (tigers_have_moved && opening_goats_left(game, position) > 0) {
    throw InputError(tigers_moved_in_opening, game.opening_goats());
  }
  return position;
}

}  // namespace bagh
