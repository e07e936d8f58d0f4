#include "engine/records/record_reader.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "engine/notation/notation.hpp"
#include "engine/records/movetext.hpp"
#include "engine/records/record_splitter.hpp"
#include "engine/records/record_tags.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

std::vector<std::string_view> words_among(const std::vector<RecordToken>& tokens) {
  std::vector<std::string_view> words;
  for (const RecordToken& token : tokens) {
    if (token.kind == RecordToken::Kind::word) {
      words.emplace_back(token.text);
    }
  }
  return words;
}

std::vector<RecordToken> tokens_of_moves(std::string_view text) {
  if (text.size() > max_record_line_bytes) {
    throw InputError({"moves-too-long", "a list of moves has at most {limit:commas} bytes"},
                     max_record_line_bytes);
  }
  RecordLexer lexer;
  std::vector<RecordToken> tokens;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    std::ranges::move(lexer.read_line(line), std::back_inserter(tokens));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  if (lexer.in_comment()) {
    throw InputError(comment_not_closed);
  }
  return tokens;
}

/// A position on a line of its own, before any move. Empty if there is none.
std::string_view leading_position(const std::vector<RecordToken>& movetext) {
  const auto first = std::ranges::find_if(movetext, [](const RecordToken& token) {
    return token.kind == RecordToken::Kind::position || token.kind == RecordToken::Kind::word;
  });
  const bool found = first != movetext.end() && first->kind == RecordToken::Kind::position;
  return found ? first->text : std::string_view();
}

Position parse_leading_position(const Game& game, std::string_view text) {
  try {
    return text.empty() ? game.start() : parse_position(game, text);
  } catch (const InputError& error) {
    throw InputError(in_position_line, text, error);
  }
}

/// The moves may well start there, and would be misjudged from the usual start.
void check_title(const std::string& title) {
  const std::vector<std::string_view> words = split_words(title);
  if (const auto board = std::ranges::find_if(words, looks_like_board); board != words.end()) {
    throw InputError({"position-in-title",
                      "its title has the board {text:quoted}; if the moves start there, give the "
                      "position a line of its own"},
                     *board);
  }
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
  const Repetition repetition = extract_repetition(written.tags);
  const GameChoice games = extract_game(written.tags, asked);
  const std::vector<Tag> starts = extract_starts(written.tags);
  const std::optional<std::string> result = extract_tag(written.tags, "Result");
  const std::string_view start =
      starts.empty() ? leading_position(written.movetext) : starts.front().value;
  if (start.empty()) {
    check_title(written.title);
    check_first_number(written.movetext);
  }
  std::optional<Movetext> played;
  const auto play = [&](const Game& game) {
    const Position position =
        starts.empty() ? parse_leading_position(game, start) : parse_starts(game, starts);
    played = play_movetext(game, position, written.movetext);
  };
  GameChoice::Reading reading = games.read(play, start, words_among(written.movetext));
  check_tigers_tag(written.tags, reading.game);

  Record record(reading.game);
  record.repetition = repetition;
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
    entry.error = InputError(in_record, entry.number, error);
  }
  return entry;
}

Record parse_record(std::string_view text, const GameChoice& games) {
  std::optional<RecordEntry> entry =
      RecordReader(TextInput::from_bytes(std::string(text)), games).next();
  if (!entry) {
    throw InputError({"text-without-record", "there is no record in the text"});
  }
  if (entry->error) {
    entry->error->raise();
  }
  return *std::move(entry->record);
}

std::vector<Move> parse_moves(const Game& game, const Position& position, std::string_view text) {
  return play_movetext(game, position, tokens_of_moves(text)).moves.main_line();
}

PositionReading read_position(const GameChoice& games, std::string_view position,
                              const std::optional<std::string>& moves) {
  const std::vector<RecordToken> tokens = tokens_of_moves(moves.value_or(""));
  Position reached;
  const auto play = [&](const Game& game) {
    reached = parse_position(game, position);
    if (!tokens.empty()) {
      const MoveTree tree = play_movetext(game, reached, tokens).moves;
      reached = tree[tree.end_of_line()].position;
    }
  };
  GameChoice::Reading reading = games.read(play, position, words_among(tokens));
  return {std::move(reading), reached};
}

}  // namespace bagh
