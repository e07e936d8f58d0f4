#include "engine/records/record.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/notation/catalog.hpp"
#include "engine/notation/game_file.hpp"
#include "engine/notation/notation.hpp"
#include "engine/records/record_splitter.hpp"
#include "engine/records/record_tags.hpp"
#include "engine/rules/moves.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

/// Puts a backslash before each backslash and each character that would end the text.
std::string escape_until(char closer, std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    escaped += c == closer || c == '\\' ? "\\" : "";
    escaped += c;
  }
  return escaped;
}

std::string format_tag(std::string_view name, std::string_view value) {
  return fmt::format("[{} \"{}\"]\n", name, escape_until('"', printable(value)));
}

std::string format_game_tags(const Game& game) {
  std::string text = format_tag("Game", game.name());
  const std::optional<Game> known = find_built_in_game(game.name());
  const RuleChanges changes = known ? changes_between(known->rules(), game.rules()) : RuleChanges();
  if (!known || known->name() != game.name() || known->board() != game.board() ||
      with_changes(known->rules(), changes) != game.rules()) {
    return text + format_tag("Board", format_game_on_one_line(game));
  }
  for (const RuleField& rule : changeable_rules()) {
    if (const std::optional<int> number = changes.*rule.change) {
      text += format_tag(rule.tag, std::to_string(*number));
    }
  }
  return text;
}

/// Breaks lines between moves, and never inside a comment, where a line could pass for a tag.
class MovetextWriter {
 public:
  explicit MovetextWriter(const Record& record) : game_(record.game), tree_(record.moves) {}

  std::string write() && {
    put_comment(MoveTree::root);
    put_continuation(MoveTree::root, 0);
    return text_.empty() ? "*\n" : std::move(text_) + "\n";
  }

 private:
  void put_continuation(NodeId node, int depth) {
    if (depth > max_variation_depth) {
      throw InputError(variations_too_deep, max_variation_depth);
    }
    while (const std::optional<NodeId> next = tree_.next(node)) {
      put_move(*next, "");
      for (const NodeId variation : tree_.variations_after(node)) {
        put_variation(variation, "(", depth);
      }
      node = *next;
    }
    // A variation stands in place of a move, so one past the line's end repeats the last move.
    for (const NodeId variation : tree_.variations_after(node)) {
      if (node != MoveTree::root) {
        put("(" + tree_.number_of(node) + " " + format_move(game_, tree_[node].move));
      }
      put_variation(variation, node == MoveTree::root ? "(" : "", depth);
    }
  }

  void put_variation(NodeId first, std::string_view opener, int depth) {
    interrupted_ = !opener.empty();
    put_move(first, opener);
    put_continuation(first, depth + 1);
    text_ += ')';
    interrupted_ = true;
  }

  void put_move(NodeId id, std::string_view opener) {
    const MoveTree::Node& node = tree_[id];
    const bool numbered =
        std::exchange(interrupted_, false) || tree_[node.parent].position.to_move == Side::goats;
    put(fmt::format("{}{}{}{}", opener, numbered ? tree_.number_of(id) + " " : "",
                    format_move(game_, node.move), node.mark));
    put_comment(id);
  }

  void put_comment(NodeId id) {
    const std::string comment = on_one_line(tree_[id].comment);
    if (!comment.empty()) {
      put("{" + escape_until('}', printable(comment)) + "}");
      interrupted_ = true;
    }
  }

  void put(std::string_view piece) {
    constexpr std::size_t width = 80;
    if (text_.size() > line_start_) {
      const bool fits = text_.size() - line_start_ + piece.size() < width;
      text_ += fits ? ' ' : '\n';
      line_start_ = fits ? line_start_ : text_.size();
    }
    text_ += piece;
  }

  const Game& game_;
  const MoveTree& tree_;
  std::string text_;
  std::size_t line_start_ = 0;
  bool interrupted_ = true;  ///< Whether a tiger move needs its number.
};

void check_within_limits(const std::string& text) {
  if (text.size() <= std::min(max_record_line_bytes, max_record_parts)) {
    return;
  }
  const std::optional<WrittenRecord> read = RecordSplitter(TextInput::from_bytes(text)).next();
  if (read->mistake) {
    throw InputError(
        {"record-past-limits", "the record is not written, as it could not be read back: {cause}"},
        *read->mistake);
  }
}

template <typename Tags>
auto find_tag(Tags& tags, std::string_view name) {
  return std::ranges::find(tags, to_lower(name), [](const Tag& tag) { return to_lower(tag.name); });
}

}  // namespace

Record::Record(Game played, const Position& start, std::span<const Move> line)
    : game(std::move(played)), moves(start) {
  moves.add_line(game, MoveTree::root, line);
}

std::optional<std::string> Record::tag(std::string_view name) const {
  const auto found = find_tag(tags, name);
  return found == tags.end() ? std::nullopt : std::optional(found->value);
}

void Record::set_tag(std::string_view name, std::string value) {
  if (const auto found = find_tag(tags, name); found != tags.end()) {
    found->value = std::move(value);
  } else {
    tags.push_back({std::string(name), std::move(value)});
  }
}

std::optional<std::string> Record::take_tag(std::string_view name) {
  std::optional<std::string> value = tag(name);
  if (value) {
    tags.erase(find_tag(tags, name));
  }
  return value;
}

History history_of(const Record& record, NodeId id) {
  History history(record.start(), record.repetition);
  for (const NodeId each : record.moves.path_to(id)) {
    history.add(record.moves[each].position);
  }
  return history;
}

bool is_banned(const Record& record, NodeId id, Move move) {
  return record.repetition == Repetition::ban &&
         history_of(record, id).is_banned(after(record.game, record.moves[id].position, move));
}

std::vector<Move> allowed_moves(const Record& record, NodeId id) {
  return record.repetition == Repetition::ban ? history_of(record, id).allowed_moves(record.game)
                                              : legal_moves(record.game, record.moves[id].position);
}

std::optional<std::size_t> first_repetition(const Record& record) {
  History history(record.start(), record.repetition);
  for (const NodeId id : record.moves.path_to(record.moves.end_of_line())) {
    history.add(record.moves[id].position);
    if (history.is_drawn()) {
      return history.plies() - 1;
    }
  }
  return std::nullopt;
}

std::optional<Winner> result_of(const Record& record) {
  const NodeId end = record.moves.end_of_line();
  const Position& last = record.moves[end].position;
  if (const std::optional<Ending> ending = ending_of(record.game, last)) {
    return as_winner(winner_of(*ending));
  }
  return allowed_moves(record, end).empty() ? as_winner(opponent(last.to_move)) : record.result;
}

std::string format_record(const Record& record) {
  std::string text = record.has_game() ? format_game_tags(record.game) : "";
  if (record.repetition != Repetition::draw) {
    text += format_tag("Repetition", name_of(record.repetition));
  }
  if (record.start() != record.game.start()) {
    text += format_tag("Position", format_position(record.game, record.start()));
  }
  for (const Tag& tag : record.tags) {
    const bool is_overruled = (record.result && to_lower(tag.name) == "result") ||
                              (record.repetition != Repetition::draw && is_repetition_tag(tag));
    if (!is_overruled) {
      text += format_tag(tag.name, tag.value);
    }
  }
  if (record.result) {
    text += format_tag("Result", name_of(*record.result));
  }
  if (text.empty()) {
    text = format_tag("Game", unknown_in_tag);
  }
  text += "\n" + MovetextWriter(record).write();
  check_within_limits(text);
  return text;
}

std::string format_numbered_move(const Record& record, NodeId id) {
  return record.moves.number_of(id) + " " + format_move(record.game, record.moves[id].move);
}

std::string on_one_line(std::string_view text) {
  return fmt::format("{}", fmt::join(split_words(text), " "));
}

}  // namespace bagh
