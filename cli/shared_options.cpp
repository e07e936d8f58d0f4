#include "cli/shared_options.hpp"

#include <algorithm>
#include <fmt/format.h>
#include "db/store/location.hpp"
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
  std::string word = "'";
  for (const char c : printable(text)) {
    word += c == '\'' ? R"('\'')" : std::string(1, c);
  }
  return word + "'";
}

/// The options that select the game's rules.
std::string game_options(const Game& game) {
  const std::optional<Game> named = unchanged_game(game);
  if (!named) {
    return fmt::format(" --game FILE --goats {} --captures {}", game.goats(),
                       game.captures_to_win());
  }
  const std::string choice = named->file().empty() ? named->name() : shell_word(named->file());
  std::string options = choice == catalog().front().name ? "" : " --game " + choice;
  if (game.goats() != named->goats()) {
    options += fmt::format(" --goats {}", game.goats());
  }
  if (game.captures_to_win() != named->captures_to_win()) {
    options += fmt::format(" --captures {}", game.captures_to_win());
  }
  if (game.opening_goats() != named->opening_goats()) {
    options += fmt::format(" --opening-goats {}", game.opening_goats());
  }
  return options;
}

}  // namespace

std::string options_for(const Game& game, const std::filesystem::path& root) {
  return game_options(game) + (is_default_root(root) ? "" : " --db " + shell_word(root.string()));
}

}  // namespace bagh
