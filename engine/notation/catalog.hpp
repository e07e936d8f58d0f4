// The built-in games, and how a name or a file becomes a game.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/game.hpp"

namespace bagh {

struct CatalogEntry {
  std::string_view name;   ///< "bagh-chal", the stem of its file in games/.
  std::string_view title;  ///< "Bagh-Chal".
  std::string_view region;
  std::vector<std::string_view> other_names;
};

/// The default game comes first.
const std::vector<CatalogEntry>& catalog();

/// By any of its names, in any letter case, with spaces, hyphens or none.
std::optional<Game> find_built_in_game(std::string_view name);

/// As `find_built_in_game`. Throws InputError, with the nearest names, if there is none.
Game built_in_game(std::string_view name);

/// A built-in game, or else the game file of that path.
Game load_game(const std::string& name_or_file);

/// The game as its name or its file gives it, before any change of rules, if that can be told.
std::optional<Game> unchanged_game(const Game& game);

/// For messages: "bagh-bakri", or "bagh-bakri with 6 kills to win" if its rules were changed.
std::string name_with_changes(const Game& game);

/// The game that a user asked for, if any, and their changes to its rules.
class GameChoice {
 public:
  /// The game that some input turned out to be in.
  struct Reading {
    Game game;
    std::optional<std::string> note;  ///< For the user, when that is not the chosen game.
  };

  explicit GameChoice(std::optional<Game> named = std::nullopt, const RuleChanges& changes = {});

  /// The named game or else the default one, with the changes made.
  const Game& game() const { return game_; }
  bool is_named() const { return named_; }
  const RuleChanges& changes() const { return changes_; }

  /// Calls `read` with the chosen game. Most material in the world is bagh-chal, so if that throws
  /// InputError and no game was named, `read` gets a second try with bagh-chal.
  Reading read(const std::function<void(const Game&)>& read) const;

 private:
  bool named_;
  RuleChanges changes_;
  Game game_;
  std::optional<Game> fallback_;
};

}  // namespace bagh
