#include "engine/records/record_reader.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "engine/notation/notation.hpp"
#include "engine/records/movetext.hpp"
#include "engine/records/record_notes.hpp"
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

Record record_of(const Game& game, MoveTree moves, WrittenRecord& written) {
  Record record(game);
  record.moves = std::move(moves);
  record.tags = std::move(written.tags);
  if (!written.title.empty() && !record.tag("Title")) {
    record.set_tag("Title", on_one_line(written.title));
  }
  return record;
}

/// The moves, as far as they go in one game.
struct MovesInGame {
  Game game;
  Movetext played;
};

void interpret(WrittenRecord written, const GameChoice& asked, RecordEntry& entry) {
  if (written.mistake) {
    written.mistake->raise();
  }
  const Repetition repetition = extract_repetition(written.tags);
  const GameChoice games = extract_game(written.tags, asked);
  const std::vector<Tag> starts = extract_starts(written.tags);
  const std::optional<std::string> result_tag = extract_tag(written.tags, "Result");
  const std::optional<Winner> tagged = parse_result(result_tag.value_or(""));
  const std::optional<Winner> result = tagged ? tagged : written.result;
  const std::string_view start =
      starts.empty() ? leading_position(written.movetext) : starts.front().value;
  if (start.empty()) {
    check_title(written.title);
    check_first_number(written.movetext);
  }
  std::optional<MovesInGame> best;
  const auto play = [&](const Game& game) {
    const Position position =
        starts.empty() ? parse_leading_position(game, start) : parse_starts(game, starts);
    Movetext played = play_movetext(game, position, written.movetext);
    const std::optional<InputError> mistake = played.mistake;
    if (!best || !mistake || played.moves.size() > best->played.moves.size()) {
      best = {game, std::move(played)};
    }
    if (mistake) {
      mistake->raise();
    }
  };
  try {
    if (const auto note = games.read(play, start, words_among(written.movetext)).note) {
      entry.notes.push_back(*note);
    }
  } catch (const InputError&) {
    if (best) {
      check_tigers_tag(written.tags, best->game);
      entry.broken = {record_of(best->game, std::move(best->played.moves), written), result};
      entry.broken->before_mistake.repetition = repetition;
      entry.broken->before_mistake.take_tag(ply_count_tag);
    }
    throw;
  }
  check_tigers_tag(written.tags, best->game);

  Record record = record_of(best->game, std::move(best->played.moves), written);
  record.game_stands_in = !games.is_named() && games.changes() == asked.changes() && start.empty();
  record.repetition = repetition;
  record.result = result;
  if (result_tag && !tagged && trim(*result_tag) != "*") {
    record.set_tag("Result", *result_tag);
  }
  if (best->played.note) {
    entry.notes.push_back(*best->played.note);
  }
  std::ranges::copy(disagreements_in(record, written.result), std::back_inserter(entry.notes));
  entry.record = std::move(record);
}

RecordEntry entry_of(WrittenRecord written, const GameChoice& games, std::int64_t number) {
  RecordEntry entry;
  entry.number = number;
  entry.notes = std::move(written.notes);
  try {
    interpret(std::move(written), games, entry);
  } catch (const InputError& error) {
    entry.error = InputError(in_record, number, error);
  }
  return entry;
}

/// Whether it is only positions, of which the first few do not follow from each other as a game's.
bool is_list_of_positions(const WrittenRecord& written, const GameChoice& games) {
  constexpr std::size_t few = 4;
  std::vector<RecordToken> first;
  for (const RecordToken& token : written.movetext) {
    if (token.kind != RecordToken::Kind::position && token.kind != RecordToken::Kind::comment) {
      return false;
    }
    if (token.kind == RecordToken::Kind::position && first.size() < few) {
      first.push_back(token);
    }
  }
  const auto reads = [&](std::vector<RecordToken> tokens) {
    return !entry_of({.movetext = std::move(tokens)}, games, 1).error;
  };
  const auto follow = [&](const RecordToken& a, const RecordToken& b) { return reads({a, b}); };
  return written.tags.empty() && !written.mistake && first.size() > 1 &&
         std::ranges::adjacent_find(first, follow) == first.end() && reads({first[0]}) &&
         reads({first[1]});
}

/// Each position with the comments after it. The first has the title and the notes.
std::vector<WrittenRecord> one_for_each_position(WrittenRecord list) {
  std::vector<RecordToken> tokens = std::exchange(list.movetext, {});
  std::vector<WrittenRecord> records{std::move(list)};
  bool any = false;
  for (RecordToken& token : tokens) {
    if (token.kind == RecordToken::Kind::position && std::exchange(any, true)) {
      records.emplace_back();
    }
    records.back().movetext.push_back(std::move(token));
  }
  return records;
}

MoveTree play_all(const Game& game, const Position& start, std::span<const RecordToken> tokens) {
  Movetext played = play_movetext(game, start, tokens);
  if (played.mistake) {
    played.mistake->raise();
  }
  return std::move(played.moves);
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
  if (is_list_of_positions(*written, games_)) {
    splitter_->put_back(one_for_each_position(*std::move(written)));
    return next();
  }
  return entry_of(*std::move(written), games_, ++count_);
}

Record parse_record(std::string_view text, const GameChoice& games) {
  std::optional<WrittenRecord> written = RecordSplitter(TextInput::from_bytes(std::string(text)),
                                                        RecordSplitter::RepeatedTag::is_renamed)
                                             .next();
  if (!written) {
    throw InputError({"text-without-record", "there is no record in the text"});
  }
  RecordEntry entry = entry_of(*std::move(written), games, 1);
  if (entry.error) {
    entry.error->raise();
  }
  return *std::move(entry.record);
}

std::vector<Move> parse_moves(const Game& game, const Position& position, std::string_view text) {
  return play_all(game, position, tokens_of_moves(text)).main_line();
}

PositionReading read_position(const GameChoice& games, std::string_view position,
                              const std::optional<std::string>& moves) {
  const std::vector<RecordToken> tokens = tokens_of_moves(moves.value_or(""));
  Position reached;
  const auto play = [&](const Game& game) {
    reached = parse_position(game, position);
    if (!tokens.empty()) {
      const MoveTree tree = play_all(game, reached, tokens);
      reached = tree[tree.end_of_line()].position;
    }
  };
  GameChoice::Reading reading = games.read(play, position, words_among(tokens));
  return {std::move(reading), reached};
}

}  // namespace bagh
