// The built-in games, and how a name or a file becomes a game.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/game.hpp"
#include "io/errors.hpp"

namespace bagh {

struct CatalogEntry {
  std::string_view name;   ///< "bagh-chal", the stem of its file in games/.
  std::string_view title;  ///< "Bagh-Chal".
  std::string_view region;
  std::vector<std::string_view> other_names;
};

/// The default game comes first.
const std::vector<CatalogEntry>& catalog();

/// By any of its names, in any script and letter case, with spaces, hyphens or none.
std::optional<Game> find_built_in_game(std::string_view name);

/// As `find_built_in_game`. Throws InputError, with the nearest names, if there is none.
Game built_in_game(std::string_view name);

/// A built-in game, or else the game file of that path.
Game load_game(const std::string& name_or_file);

/// The game as its name or its file gives it, before any change of rules, if that can be told.
std::optional<Game> unchanged_game(const Game& game);

/// For messages: "bagh-bakri", or "bagh-bakri with 6 kills to win" if its rules were changed.
std::string name_with_changes(const Game& game);

inline constexpr ErrorCode read_by_notation{"read-by-notation",
                                            "read as {game}, the only game of that notation"};
inline constexpr ErrorCode read_by_opening{
    "read-by-opening", "read as {game}, where the tigers move after one goat, not {opening}"};

/// Whether a note says that some input was read in another game than the chosen one.
inline bool tells_guessed_game(const InputError& note) {
  return note.is(read_by_notation) || note.is(read_by_opening);
}

/// The game that a user asked for, if any, and their changes to its rules.
class GameChoice {
 public:
  /// The game that some input turned out to be in.
  struct Reading {
    Game game;
    std::optional<InputError> note;  ///< For the user, when that is not the chosen game.
  };

  /// Throws InputError if the changes do not fit the named game. They need not fit the default one,
  /// as a record may yet name another.
  explicit GameChoice(const std::optional<Game>& named = std::nullopt,
                      const RuleChanges& changes = {});
  /// No game is named, and this one stands in for the default.
  static GameChoice assuming(const Game& game) { return {game, false, {}}; }
  /// The same choice with other changes.
  GameChoice with(const RuleChanges& changes) const { return {unchanged_, named_, changes}; }

  /// The named game or else the default one, with the changes made. Throws InputError if they do
  /// not fit it.
  const Game& game() const;
  /// The same, or nothing.
  const std::optional<Game>& game_if_valid() const { return game_; }
  bool is_named() const { return named_; }
  const RuleChanges& changes() const { return changes_; }

  /// Calls `read`, which reads this position and these moves, with the chosen game. If none was
  /// named, a notation that only bagh-chal has means bagh-chal. And as most material in the world
  /// is bagh-chal, so does any that the default game refuses with InputError and bagh-chal accepts.
  Reading read(const std::function<void(const Game&)>& read, std::string_view position = {},
               std::span<const std::string_view> moves = {}) const;

 private:
  GameChoice(Game unchanged, bool named, const RuleChanges& changes);

  Game unchanged_;
  bool named_;
  RuleChanges changes_;
  std::optional<Game> game_;
  std::optional<InputError> misfit_;  ///< Why there is no `game_`.
};

}  // namespace bagh
