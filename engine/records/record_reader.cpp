#include "engine/records/record_reader.hpp"

#include <algorithm>
#include <utility>

#include "engine/notation/game_file.hpp"
#include "engine/notation/notation.hpp"
#include "engine/records/movetext.hpp"
#include "engine/records/record_splitter.hpp"
#include "engine/rules/moves.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

/// Removes the tag from the list, and returns its value.
std::optional<std::string> extract_tag(std::vector<Tag>& tags, std::string_view name) {
  std::optional<std::string> value;
  std::erase_if(tags, [&, wanted = to_lower(name)](const Tag& tag) {
    if (to_lower(tag.name) != wanted) {
      return false;
    }
    if (value && *value != tag.value) {
      throw InputError({"tags-differ", "it has two {tag} tags that differ"}, name);
    }
    value = tag.value;
    return true;
  });
  return value && !trim(*value).empty() ? value : std::nullopt;
}

/// An error in `read` names the tag.
template <typename Read>
auto from_tag(std::string_view name, const Read& read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw InputError({"in-tag", "the {tag} tag: {cause}"}, name, error);
  }
}

std::optional<int> extract_rule(std::vector<Tag>& tags, std::string_view name,
                                std::optional<int> from_user) {
  const std::optional<std::string> text = extract_tag(tags, name);
  if (from_user || !text) {
    return from_user;
  }
  if (const std::optional<int> number = parse_count(trim(*text))) {
    return number;
  }
  throw InputError({"tag-not-a-number", "the {tag} tag: {text:quoted} is not a number"}, name,
                   *text);
}

/// What the user asked for comes before what the record says.
GameChoice extract_game(std::vector<Tag>& tags, const GameChoice& asked) {
  RuleChanges changes = asked.changes();
  for (const RuleField& rule : changeable_rules()) {
    changes.*rule.change = extract_rule(tags, rule.tag, changes.*rule.change);
  }
  const std::optional<std::string> name = extract_tag(tags, "Game");
  const std::optional<std::string> board = extract_tag(tags, "Board");
  std::optional<Game> game;
  if (asked.is_named()) {
    game = asked.game();
  } else if (board) {
    game = from_tag("Board", [&] { return parse_game(*board); });
  } else if (name) {
    game = from_tag("Game", [&] { return built_in_game(trim(*name)); });
  }
  return GameChoice(game, changes);
}

/// Such a record has lost its first line, perhaps to a slip that made it a title.
void check_first_number(const std::vector<RecordToken>& movetext) {
  const auto first = std::ranges::find(movetext, RecordToken::Kind::word, &RecordToken::kind);
  if (first != movetext.begin() && first != movetext.end()) {
    const RecordToken& before = *std::prev(first);
    if (before.kind == RecordToken::Kind::number && parse_count(before.text) > 1) {
      throw InputError({"first-move-missing",
                        "its first move has the number {text:quoted}, but it has no Position tag"},
                       before.text);
    }
  }
}

void interpret(WrittenRecord written, const GameChoice& asked, RecordEntry& entry) {
  if (written.mistake) {
    written.mistake->raise();
  }
  const GameChoice games = extract_game(written.tags, asked);
  const std::optional<std::string> start = extract_tag(written.tags, "Position");
  const std::optional<std::string> result = extract_tag(written.tags, "Result");
  if (!start) {
    check_first_number(written.movetext);
  }
  std::optional<Movetext> played;
  GameChoice::Reading reading = games.read([&](const Game& game) {
    const Position position =
        start ? from_tag("Position", [&] { return parse_position(game, *start); }) : game.start();
    played = play_movetext(game, position, written.movetext);
  });

  Record record(reading.game);
  record.moves = std::move(played->moves);
  record.tags = std::move(written.tags);
  if (!written.title.empty() && !record.tag("Title")) {
    record.set_tag("Title", on_one_line(written.title));
  }
  record.result = played->result;
  if (const std::optional<Winner> winner = parse_result(result.value_or(""))) {
    record.result = winner;
  } else if (result && trim(*result) != "*") {
    record.set_tag("Result", *result);
  }
  entry.record = std::move(record);
  entry.note = std::move(reading.note);
}

}  // namespace

RecordReader::RecordReader(TextInput input, GameChoice games)
    : splitter_(std::make_unique<RecordSplitter>(std::move(input))), games_(std::move(games)) {}
RecordReader::RecordReader(RecordReader&&) noexcept = default;
RecordReader& RecordReader::operator=(RecordReader&&) noexcept = default;
RecordReader::~RecordReader() = default;

std::optional<RecordEntry> RecordReader::next() {
  std::optional<WrittenRecord> written = splitter_->next();
  if (!written) {
    return std::nullopt;
  }
  RecordEntry entry;
  entry.number = ++count_;
  try {
    interpret(*std::move(written), games_, entry);
  } catch (const InputError& error) {
    entry.error = InputError({"in-record", "record {record}: {cause}"}, entry.number, error);
  }
  return entry;
}

Record parse_record(std::string_view text, const GameChoice& games) {
  std::optional<RecordEntry> entry =
      RecordReader(TextInput::from_bytes(std::string(text)), games).next();
  if (!entry) {
    throw InputError(ErrorCode{"text-without-record", "there is no record in the text"});
  }
  if (entry->error) {
    entry->error->raise();
  }
  return *std::move(entry->record);
}

std::vector<Move> parse_moves(const Game& game, const Position& position, std::string_view text) {
  if (text.size() > max_record_bytes) {
    throw InputError({"moves-too-long", "a list of moves has at most {limit:commas} bytes"},
                     max_record_bytes);
  }
  RecordLexer lexer;
  const std::vector<RecordToken> tokens = lexer.read_line(text);
  if (lexer.in_comment()) {
    throw InputError(comment_not_closed);
  }
  return play_movetext(game, position, tokens).moves.main_line();
}

Position parse_position_after(const Game& game, std::string_view position,
                              const std::optional<std::string>& moves) {
  Position reached = parse_position(game, position);
  if (moves) {
    for (const Move move : parse_moves(game, reached, *moves)) {
      reached = after(game, reached, move);
    }
  }
  return reached;
}

}  // namespace bagh
