// The calls that bring games in: the catalogue, links and files, and what lists show of them.

#include <utility>

#include "analysis/words/game_words.hpp"
#include "analysis/words/rules_words.hpp"
#include "bindings/web/base64.hpp"
#include "bindings/web/calls.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/players/seated_game.hpp"
#include "engine/records/imported_games.hpp"
#include "io/text_input.hpp"

namespace bagh::web {
namespace {

Json summary_of(const Record& record, std::int64_t number = 1) {
  const std::string text = format_record(record);
  check_fits_page(text, number);
  const std::optional<Winner> winner = result_of(record);
  const std::optional<Seating> seating = seating_of(record);
  return JsonObject()
      .add("record", text)
      .add("game_title", record.has_game() ? json_of(title_of(record.game)) : Json())
      .add("built_in_game",
           record.has_game() && find_built_in_game(record.game.name()) == record.game
               ? Json(record.game.name())
               : Json())
      .add("title", record.tag("Title").value_or(record.tag("Event").value_or("")))
      .add("date", record.tag("Date").value_or(""))
      .add("plies", record.moves[record.moves.end_of_line()].ply)
      .add("winner", winner ? Json(name_of(*winner)) : Json())
      .add("person", seating && seating->person ? Json(name_of(*seating->person)) : Json())
      .add("progress", json_of(progress_of(record)))
      .add("seats", seating ? json_of(words_for(*seating, record.repetition)) : Json())
      .add("playable", can_play_on(record));
}

Json refusal_of(const RecordEntry& entry) {
  JsonObject refusal = json_of(*entry.error);
  return entry.has_sound_moves()
             ? refusal.add("before", summary_of(entry.broken->before_mistake, entry.number))
             : refusal;
}

std::string text_of_file(const Request& request) {
  std::optional<std::string> bytes = from_base64(request.text("base64"));
  if (!bytes) {
    throw InputError(bad_request, "base64");
  }
  std::optional<std::string> text =
      TextInput::from_bytes(*std::move(bytes)).read_all(max_import_bytes);
  if (!text) {
    throw InputError(import_too_long, max_import_bytes);
  }
  return *std::move(text);
}

}  // namespace

Json games_call(const Request& /*request*/, OpenPacks& /*packs*/) {
  return Json::list(catalog(),
                    [](const CatalogEntry& entry) { return json_of(built_in_game(entry.name)); });
}

Json compose_call(const Request& request, OpenPacks& /*packs*/) {
  const std::optional<std::string> name = request.optional_text("game");
  const std::string position = request.optional_text("position").value_or("start");
  const std::string moves = request.optional_text("moves").value_or("");

  const GameChoice games(name ? std::optional(built_in_game(*name)) : std::nullopt);
  const Game game = read_position(games, position, moves).reading.game;
  const Position start = parse_position(game, position);
  Record record(game, start, parse_moves(game, start, moves));
  record.repetition = request.repetition();
  if (record.repetition == Repetition::ban) {
    record = LiveGame::from_record(record).to_record();  // Refuses a move that breaks the ban.
  }
  return format_record(record);
}

Json read_call(const Request& request, OpenPacks& /*packs*/) {
  const Game shown = built_in_game(request.text("game"));
  const ImportedGames imported = import_games_beside(text_of_file(request), shown);
  std::vector<Json> records;
  std::vector<Json> refused;
  std::vector<Json> notes;
  bool has_told_guess = false;  // It would be the same for every record of the file.
  for (const RecordEntry& entry : imported.entries) {
    for (const InputError& note : entry.notes) {
      if (!tells_guessed_game(note) || !std::exchange(has_told_guess, true)) {
        notes.emplace_back(json_of(InputError(in_record, entry.number, note)));
      }
    }
    try {
      if (entry.record) {
        records.push_back(summary_of(*entry.record, entry.number));
      } else {
        refused.push_back(refusal_of(entry));
      }
    } catch (const InputError& error) {
      refused.emplace_back(json_of(error));
    }
  }
  if (imported.has_more) {
    refused.emplace_back(
        json_of(InputError({"too-many-records", "only the first {limit:commas} records are read"},
                           max_listed_records)));
  }
  return JsonObject()
      .add("records", Json::list(records))
      .add("refused", Json::list(refused))
      .add("notes", Json::list(notes));
}

Json summarise_call(const Request& request, OpenPacks& /*packs*/) {
  return summary_of(request.record());
}

Json lessons_call(const Request& request, OpenPacks& /*packs*/) {
  const Record record = request.record();
  const Game& game = record.game;
  const auto form = [&](const RuleInWords& rule) {
    JsonObject object;
    object.add("heading", json_of(rule.heading)).add("text", json_of(rule.text));
    return rule.picture ? object.add("position", on_board(game, rule.picture->position))
                              .add("moves", on_board(game, rule.picture->moves))
                        : object;
  };
  return JsonObject()
      .add("game", json_of(game))
      .add("lessons", Json::list(rules_in_words(game, record.repetition, Hand::touch), form));
}

}  // namespace bagh::web
