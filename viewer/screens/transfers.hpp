// Positions, records and game files, on their way into the window and out of it.
#pragma once

#include <filesystem>

#include "engine/records/imported_games.hpp"
#include "viewer/app/app.hpp"

namespace bagh::viewer {

using RecordUse = std::function<void(Record)>;

/// Passes on the one record, or the one that the person picks of several. Of a record with a
/// mistake, it offers the moves before that.
void pick_record(App& app, ImportedGames imported, const RecordUse& use);

/// Opens the explorer over the current screen: a review for a finished game, and else its moves.
void explore(App& app, Record record);

/// Continues a game that was saved unfinished from the window, and explores any other, and a study.
void continue_or_explore(App& app, Record record);
void continue_kept_game(App& app, const std::filesystem::path& file);

/// A game file becomes the chosen game, and a file of puzzles is set. Throws InputError.
void open_file(App& app, const std::filesystem::path& file, const Game& shown,
               const RecordUse& use);

// These show their own errors.
void ask_to_open(App& app, const Game& shown, const RecordUse& use);
/// Suggests `name`, or else one made of the date. `saved` is told of the file that was chosen.
void ask_to_save(App& app, const Record& record, std::optional<std::string> name = std::nullopt,
                 const std::function<void(const std::filesystem::path&)>& saved = {});
void ask_to_save_picture(App& app, const Game& game, const Position& position,
                         const std::string& caption);
void paste(App& app, const std::string& text, const Game& shown, const RecordUse& use);

}  // namespace bagh::viewer
