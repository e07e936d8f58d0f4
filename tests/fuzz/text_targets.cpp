// The targets that read text.

#include <algorithm>
#include <optional>
#include <string>

#include "engine/notation/catalog.hpp"
#include "engine/notation/game_file.hpp"
#include "engine/notation/notation.hpp"
#include "engine/players/ugi.hpp"
#include "engine/records/record_reader.hpp"
#include "engine/rules/moves.hpp"
#include "io/errors.hpp"
#include "targets.hpp"

namespace bagh {
namespace {

void check_message(std::string_view message) {
  promise(!message.empty() && message.size() < 2'000, "a refusal is short, and not empty");
  promise(printable(message) == message, "a refusal is fit to print");
}

template <typename Read>
auto unless_refused(const Read& read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const InputError& error) {
    check_message(error.what());
    return std::nullopt;
  }
}

const std::vector<Game>& fuzzed_games() {
  static const std::vector games{built_in_game("bagh-bakri"), built_in_game("bagh-chal"),
                                 built_in_game("adu-huli"), built_in_game("len-choa")};
  return games;
}

/// The first two plies, a kill, the sliding phase and a finished game.
const std::vector<Position>& positions_to_move_in() {
  static const std::vector positions = [] {
    std::vector<Position> read;
    for (const char* text :
         {"start", "TG2T/1G3/5/5/T3T t @18", "TXGGG/GGGGG/GGGGG/XGGGG/TTXGT g @0",
          "TGGGT/GGXGG/GXGXG/GGXGG/TGGGT t @3"}) {
      read.push_back(parse_position(built_in_game("bagh-chal"), text));
    }
    return read;
  }();
  return positions;
}

}  // namespace

void fuzz_position(std::string_view input) {
  for (const Game& game : fuzzed_games()) {
    if (const auto position = unless_refused([&] { return parse_position(game, input); })) {
      promise(parse_position(game, format_position(game, *position)) == *position,
              "a position reads back");
      promise(*position == game.start() || looks_like_position(input), "a position looks like one");
    }
  }
}

void fuzz_move(std::string_view input) {
  const Game game = built_in_game("bagh-chal");
  for (const Position& position : positions_to_move_in()) {
    if (const auto move = unless_refused([&] { return parse_move(game, position, input); })) {
      promise(std::ranges::count(legal_moves(game, position), *move) == 1, "a move is legal");
      promise(looks_like_move(input), "a move looks like one");
      promise(parse_move(game, position, format_move(game, *move)) == *move, "a move reads back");
    }
    if (const auto line = unless_refused([&] { return parse_moves(game, position, input); })) {
      promise(parse_moves(game, position, format_moves(game, *line)) == *line, "a line reads back");
    }
  }
}

void fuzz_record(std::string_view input) {
  RecordReader reader(TextInput::from_bytes(std::string(input)), GameChoice());
  while (const auto entry = unless_refused([&] { return reader.next(); }).value_or(std::nullopt)) {
    if (!entry->record) {
      check_message(entry->error->what());
      continue;
    }
    const std::string written = format_record(*entry->record);
    const Record again = parse_record(written);
    promise(again.game == entry->record->game && format_record(again) == written,
            "a record reads back");
  }
}

void fuzz_game_file(std::string_view input) {
  if (const auto game = unless_refused([&] { return parse_game(input); })) {
    promise(parse_game(format_game(*game)) == *game, "a game reads back");
    promise(parse_position(*game, format_position(*game, game->start())) == game->start(),
            "its start reads back");
    for (const Move move : legal_moves(*game, game->start())) {
      promise(parse_move(*game, game->start(), format_move(*game, move)) == move,
              "its moves read back");
    }
    promise(parse_record(format_record(Record(*game))).game == *game, "its records carry it");
  }
}

void fuzz_ugi(std::string_view input) {
  UgiEngine engine(GameChoice(), Level::beginner, 1,
                   [](const Game&) -> std::shared_ptr<const Oracle> {
                     throw NotSolvedError({"no-database-to-fuzz", "there is no database"});
                   });
  TextInput lines = TextInput::from_bytes(std::string(input));
  while (const auto line =
             unless_refused([&] { return lines.read_line(); }).value_or(std::nullopt)) {
    try {
      std::string reply = engine.reply(line->text);
      promise(reply.empty() || reply.back() == '\n', "a reply is whole lines");
      std::erase(reply, '\n');
      promise(printable(reply) == reply, "a reply is fit to print");
    } catch (const NotSolvedError&) {
      continue;  // The level perfect was asked for.
    }
  }
  promise(engine.reply("isready") == "readyok\n", "the engine is still ready");
}

}  // namespace bagh
