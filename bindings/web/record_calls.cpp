// The calls that bring games in: the catalogue, links and files, and what lists show of them.

#include <utility>

#include "bindings/web/base64.hpp"
#include "bindings/web/calls.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/play/lessons.hpp"
#include "engine/players/seated_game.hpp"
#include "engine/records/imported_games.hpp"
#include "io/text_input.hpp"

namespace bagh::web {
namespace {

Json summary_of(const Record& record, std::int64_t number = 1) {
  const std::string text = format_record(record);
  check_fits_page(text, number);
  const std::optional<Seating> seating = seating_of(record);
  return object_of(
      {{"record", text},
       {"gameTitle", record.has_game() ? title_of(record.game) : ""},
       {"title", record.tag("Title").value_or(record.tag("Event").value_or(""))},
       {"date", record.tag("Date").value_or("")},
       {"plies", record.moves[record.moves.end_of_line()].ply},
       {"winner", json_or_null(result_of(record))},
       {"seating", seating ? json_of(Seating{seating->person, seating->level_met()}) : Json()},
       {"repetition", name_of(record.repetition)},
       {"playable", can_play_on(record)}});
}

Json refusal_of(const RecordEntry& entry) {
  Json refusal = json_of(*entry.error);
  if (entry.has_sound_moves()) {
    refusal["before"] = summary_of(entry.broken->before_mistake, entry.number);
  }
  return refusal;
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
  Json games = Json::array();
  for (const CatalogEntry& entry : catalog()) {
    games.push_back(json_of(built_in_game(entry.name)));
  }
  return games;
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
  Json records = Json::array();
  Json refused = Json::array();
  Json notes = Json::array();
  bool has_told_guess = false;  // It would be the same for every record of the file.
  for (const RecordEntry& entry : imported.entries) {
    for (const InputError& note : entry.notes) {
      if (!tells_guessed_game(note) || !std::exchange(has_told_guess, true)) {
        notes.push_back(json_of(InputError(in_record, entry.number, note)));
      }
    }
    try {
      if (entry.record) {
        records.push_back(summary_of(*entry.record, entry.number));
      } else {
        refused.push_back(refusal_of(entry));
      }
    } catch (const InputError& error) {
      refused.push_back(json_of(error));
    }
  }
  if (imported.has_more) {
    refused.push_back(
        json_of(InputError({"too-many-records", "only the first {limit:commas} records are read"},
                           max_listed_records)));
  }
  return object_of({{"records", records}, {"refused", refused}, {"notes", notes}});
}

Json summarise_call(const Request& request, OpenPacks& /*packs*/) {
  return summary_of(request.record());
}

Json lessons_call(const Request& request, OpenPacks& /*packs*/) {
  const Record record = request.record();
  const Game& game = record.game;
  const auto about = [&](const char* topic, const Lesson& lesson) {
    return object_of({{"topic", topic},
                      {"position", json_of(game, lesson.position)},
                      {"moves", json_of(game, lesson.moves)}});
  };
  const Json lessons = Json::array(
      {about("placing", placing_lesson(game)), about("stepping", stepping_lesson(game)),
       about("killing", killing_lesson(game)), about("trapping", trapping_lesson(game))});
  return object_of(
      {{"game", json_of(game)}, {"repetition", name_of(record.repetition)}, {"lessons", lessons}});
}

}  // namespace bagh::web
