#include "engine/records/imported_games.hpp"

#include <algorithm>

#include "engine/notation/argument.hpp"
#include "engine/notation/notation.hpp"
#include "engine/records/record_lexer.hpp"
#include "io/errors.hpp"
#include "io/files.hpp"

namespace bagh {
namespace {

/// Decides only whose complaint to pass on, when a text is neither a position nor a record.
bool resembles_position(std::string_view text) {
  return plain_text_length(text) == text.size() && text.find('\n') == std::string_view::npos &&
         (looks_like_position(text) || text.find('@') != std::string_view::npos);
}

ImportedGames import_position(std::string_view text, const GameChoice& games) {
  const auto [reading, position] = read_position(games, text);
  RecordEntry entry{1, Record(reading.game, position)};
  if (reading.note) {
    entry.notes.push_back(*reading.note);
  }
  return {{std::move(entry)}};
}

ImportedGames import_records(std::string_view text, const GameChoice& games) {
  ImportedGames imported;
  RecordReader reader(TextInput::from_bytes(std::string(text)), games);
  while (std::optional<RecordEntry> entry = reader.next()) {
    imported.has_more = imported.entries.size() == max_listed_records;
    if (imported.has_more) {
      break;
    }
    imported.entries.push_back(*std::move(entry));
  }
  if (std::ranges::none_of(imported.entries, [](const RecordEntry& each) {
        return each.record || each.has_sound_moves();
      })) {
    throw imported.entries.empty()
        ? InputError({"nothing-to-import", "that holds no position and no game record"})
        : *imported.entries.front().error;
  }
  return imported;
}

}  // namespace

void ImportedGames::set_repetition(Repetition repetition) {
  for (RecordEntry& entry : entries) {
    if (entry.record) {
      entry.record->repetition = repetition;
    } else if (entry.broken) {
      entry.broken->before_mistake.repetition = repetition;
    }
  }
}

ImportedGames import_games(std::string_view text, const GameChoice& games) {
  const std::string_view content = trim(text);
  if (content.size() > max_import_bytes) {
    throw InputError(import_too_long, max_import_bytes);
  }
  try {
    return import_position(content, games);
  } catch (const InputError&) {
    if (resembles_position(content)) {
      throw;
    }
  }
  return import_records(text, games);
}

ImportedGames import_games_beside(std::string_view text, const Game& shown) {
  return import_games(text, GameChoice::assuming(shown));
}

ImportedGames read_file_or_position(const std::string& argument, const GameChoice& games) {
  if (!names_a_file(argument)) {
    return import_games(argument, games);
  }
  ImportedGames imported = import_games(read_text_file(argument, max_import_bytes), games);
  imported.file = argument;
  return imported;
}

}  // namespace bagh
