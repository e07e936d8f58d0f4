// The JSON that describes a game (docs/games.md).
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "engine/rules/game.hpp"

namespace bagh {

inline constexpr std::size_t max_game_file_bytes = 1'000'000;

/// Throws InputError that names the mistake and its place. `path` is the text's source.
Game parse_game(std::string_view json, const std::string& path = "");

/// As `parse_game`; an error names the file too.
Game read_game_file(const std::filesystem::path& path);

/// A game file, laid out for people to edit.
std::string format_game(const Game& game);

/// The same as one line of JSON.
std::string format_game_on_one_line(const Game& game);

}  // namespace bagh
