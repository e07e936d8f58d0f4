#include "cli/shared_options.hpp"

#include <algorithm>

#include "db/store/location.hpp"
#include "db/store/open.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

bool is_default_root(const std::filesystem::path& root) {
  try {
    return root == database_root(std::nullopt);
  } catch (const InputError&) {
    return false;
  }
}

std::string shell_word(const std::string& text) {
  if (std::ranges::all_of(text, [](char c) {
        return is_letter(c) || is_digit(c) ||
               std::string_view("/._-").find(c) != std::string_view::npos;
      })) {
    return text;
  }
  // Only between $' and ' does a shell understand the \x0a that stands for an unprintable byte.
  const bool has_escapes = printable(text) != text;
  std::string word;
  for (const char c : text) {
    if (c == '\'') {
      word += has_escapes ? R"(\')" : R"('\'')";
    } else {
      word.append(has_escapes && c == '\\' ? 2 : 1, c);
    }
  }
  return (has_escapes ? "$'" : "'") + printable(word) + "'";
}

std::string change_options(const Rules& from, const Rules& to) {
  std::string options;
  for (const std::string& word : as_options(changes_between(from, to))) {
    options += " " + word;
  }
  return options;
}

/// The options that select the game's rules.
std::string game_options(const Game& game) {
  const std::optional<Game> named = unchanged_game(game);
  if (!named) {
    return " --game FILE" + change_options(Rules(), game.rules());
  }
  const std::string choice = named->file().empty() ? named->name() : shell_word(named->file());
  return (choice == catalog().front().name ? "" : " --game " + choice) +
         change_options(named->rules(), game.rules());
}

}  // namespace

GameChoice SharedOptions::choice(bool takes_packs) const {
  if (game) {
    return GameChoice(load_game(*game), changes);
  }
  return takes_packs ? unnamed_game(db, changes) : GameChoice(std::nullopt, changes);
}

std::string options_for(const Game& game, const std::filesystem::path& root) {
  return game_options(game) + (is_default_root(root) ? "" : " --db " + shell_word(root.string()));
}

}  // namespace bagh
