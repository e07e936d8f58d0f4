#include "analysis/puzzles/puzzle_file.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include <nlohmann/json.hpp>

#include "analysis/puzzles/worksheet.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/list_line.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "io/text_input.hpp"

namespace bagh {
namespace {

constexpr ErrorCode puzzle_spoilt{"puzzle-spoilt", "puzzle {number} is not whole"};

/// A puzzle as the file has it, before there is a game to read it in.
struct WrittenPuzzle {
  std::string position;
  Goal goal = Goal::win;
  int depth = 0;
  std::vector<std::string> solution;
  std::string game;  ///< Only JSON has this, and the id.
  std::string id;
};

bool has_words(std::string_view text, std::string_view words) {
  return text.find(words) != std::string_view::npos;
}

std::vector<std::string> filled_lines(std::string_view text) {
  std::vector<std::string> lines;
  TextInput input = TextInput::from_bytes(std::string(text));
  while (const std::optional<TextInput::InputLine> line = input.read_line()) {
    if (!is_blank_or_comment(line->text)) {
      lines.emplace_back(trim(line->text));
    }
  }
  return lines;
}

Goal goal_named(std::string_view name) {
  if (name == name_of(Goal::kill)) {
    return Goal::kill;
  }
  return name == name_of(Goal::win) ? Goal::win : Goal::draw;
}

Goal goal_in_task(std::string_view task) {
  if (has_words(task, " a goat")) {
    return Goal::kill;
  }
  return has_words(task, "win in") ? Goal::win : Goal::draw;
}

std::vector<WrittenPuzzle> puzzles_in_json(std::string_view text) {
  std::vector<WrittenPuzzle> puzzles;
  for (const std::string& line : filled_lines(text)) {
    try {
      const auto json = nlohmann::json::parse(line);
      puzzles.push_back({json.at("position").get<std::string>(),
                         goal_named(json.at("goal").get<std::string>()),
                         json.at("depth").is_number_integer() ? json.at("depth").get<int>() : 0,
                         json.at("solution").get<std::vector<std::string>>(),
                         json.value("game", ""), json.value("id", "")});
    } catch (const nlohmann::json::exception&) {
      throw InputError(puzzle_spoilt, puzzles.size() + 1);
    }
  }
  return puzzles;
}

/// The text has only the difficulty, for which the least such depth stands.
int depth_in_task(std::string_view task) {
  Puzzle rated;
  while (rated.depth < beyond_search && !has_words(task, name_of(rated.difficulty()))) {
    ++rated.depth;
  }
  return rated.depth;
}

std::vector<WrittenPuzzle> puzzles_in_text(std::string_view text) {
  constexpr std::string_view before_position = " killed: ";
  std::vector<WrittenPuzzle> puzzles;
  bool in_solutions = false;
  for (const std::string& line : filled_lines(text)) {
    const std::size_t dot = line.find(". ");
    const auto number = static_cast<std::size_t>(parse_count(line.substr(0, dot)).value_or(0));
    if (line == "Solutions") {
      in_solutions = true;
    } else if (in_solutions && number > 0 && number <= puzzles.size()) {
      const std::vector<std::string_view> words =
          split_words(std::string_view(line).substr(0, line.find(';')));
      puzzles[number - 1].solution = std::vector<std::string>(words.begin() + 1, words.end());
    } else if (number > 0 && has_words(line, " to move")) {
      puzzles.push_back({"", goal_in_task(line), depth_in_task(line)});
    } else if (!puzzles.empty() && has_words(line, before_position)) {
      puzzles.back().position = line.substr(line.find(before_position) + before_position.size());
    }
  }
  return puzzles;
}

std::vector<WrittenPuzzle> written_puzzles(std::string_view text) {
  const std::vector<std::string> lines = filled_lines(text);
  if (!lines.empty() && lines[0].starts_with('{') && has_words(lines[0], "\"solution\"")) {
    return puzzles_in_json(text);
  }
  // A teacher may have put a heading above it.
  const auto is_first_task = [](const std::string& line) {
    const std::string typed = as_typed(line);
    return typed.starts_with("1. Tigers to move") || typed.starts_with("1. Goats to move");
  };
  if (std::ranges::any_of(lines, is_first_task) && has_words(as_typed(text), " killed: ")) {
    return puzzles_in_text(as_typed(text));
  }
  return puzzles_in_json(json_in_worksheet(text));
}

Puzzle puzzle_in(const Game& game, const WrittenPuzzle& written) {
  Puzzle puzzle{parse_position(game, written.position), written.goal, {}, written.depth};
  if (!written.id.empty() && written.id != puzzle_id(game, puzzle.position)) {
    throw InputError({"puzzle-of-other-rules", "it was set under other rules"});
  }
  Position position = puzzle.position;
  for (const std::string& word : written.solution) {
    position =
        after(game, position, puzzle.solution.emplace_back(parse_move(game, position, word)));
  }
  return puzzle;
}

std::vector<Game> games_to_try(const std::string& named, const Game& shown) {
  std::vector<Game> games{shown};
  if (const std::optional<Game> game = named.empty() ? std::nullopt : find_built_in_game(named)) {
    games.insert(named == shown.name() ? games.end() : games.begin(), *game);
  } else if (named.empty()) {
    for (const CatalogEntry& entry : catalog()) {
      games.push_back(built_in_game(entry.name));
    }
  }
  return games;
}

}  // namespace

std::optional<PuzzleFile> read_puzzles(std::string_view text, const Game& shown) {
  const std::vector<WrittenPuzzle> written = written_puzzles(text);
  if (written.empty()) {
    return std::nullopt;
  }
  for (std::size_t i = 0; i < written.size(); ++i) {
    if (written[i].position.empty() || written[i].solution.empty()) {
      throw InputError(puzzle_spoilt, i + 1);
    }
  }
  // The complaint is that of the game in which the reading got farthest.
  std::optional<InputError> complaint;
  std::size_t farthest = 0;
  for (const Game& game : games_to_try(written.front().game, shown)) {
    PuzzleFile file{game, {}};
    try {
      for (const WrittenPuzzle& each : written) {
        file.puzzles.push_back(puzzle_in(game, each));
      }
      return file;
    } catch (const InputError& error) {
      if (file.puzzles.size() + 1 > farthest) {
        farthest = file.puzzles.size() + 1;
        complaint =
            InputError({"puzzle-misfit", "puzzle {number} cannot be set in {game}: {cause}"},
                       farthest, name_with_changes(game), error);
      }
    }
  }
  complaint.value().raise();
}

}  // namespace bagh
