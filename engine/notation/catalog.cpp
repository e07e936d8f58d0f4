#include "engine/notation/catalog.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <mutex>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/notation/argument.hpp"
#include "engine/notation/game_file.hpp"
#include "engine/notation/notation.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

struct EmbeddedFile {
  std::string_view name;
  std::string_view json;
};

constexpr std::array embedded_files{
#include "game_files.inc"
};

/// Parsed once, and only when asked for: a file of records names its game in each one.
const Game& embedded_game(std::string_view name) {
  static std::array<std::once_flag, embedded_files.size()> parsed;
  static std::array<std::optional<Game>, embedded_files.size()> games;
  const auto i =
      std::ranges::find(embedded_files, name, &EmbeddedFile::name) - embedded_files.begin();
  std::call_once(parsed.at(i), [&] { games[i] = parse_game(embedded_files[i].json); });
  return *games[i];
}

/// What the Latin spellings of one name have in common: they differ in doubled letters, in the
/// "h" of an aspirate, and in "ee" and "oo" for the long vowels.
std::string name_sound(std::string_view name) {
  const std::string letters = to_lower(as_typed(name));
  std::string sound;
  for (std::size_t i = 0; i < letters.size(); ++i) {
    char c = letters[i];
    if ((c == 'e' || c == 'o') && letters[i + 1] == c) {
      c = c == 'e' ? 'i' : 'u';
      ++i;
    }
    if (!is_space(c) && c != '-' && c != '_' && c != 'h' && !sound.ends_with(c)) {
      sound += c;
    }
  }
  return sound;
}

std::vector<std::string_view> names_of(const CatalogEntry& entry) {
  std::vector<std::string_view> names = entry.other_names;
  names.push_back(entry.name);
  return names;
}

InputError unknown_game(std::string_view name) {
  std::vector<std::string_view> all;
  std::vector<std::string_view> near;
  for (const CatalogEntry& entry : catalog()) {
    std::vector<std::string> sounds;
    std::ranges::transform(names_of(entry), std::back_inserter(sounds), name_sound);
    all.push_back(entry.name);
    if (!nearest_words(name_sound(name), sounds).empty()) {
      near.push_back(entry.name);
    }
  }
  if (near.empty()) {
    return InputError({"unknown-game", "unknown game {text:quoted}; the games are {games}"}, name,
                      fmt::format("{}", fmt::join(all, ", ")));
  }
  return InputError({"misspelt-game", "unknown game {text:quoted}; did you mean {games}?"}, name,
                    fmt::format("{}", fmt::join(near, " or ")));
}

}  // namespace

const std::vector<CatalogEntry>& catalog() {
  static const std::vector<CatalogEntry> entries{
      {"bagh-bakri",
       "Bagh-Bakri",
       "India",
       {"Bagha Chheli", "Sher Bakar", "Bagh Bandi", "Sher Bakri"}},
      {"bagh-chal", "Bagh-Chal", "Nepal", {"Bagha Chal"}},
      {"aadu-puli-aatam", "Aadu Puli Aatam", "Tamil Nadu", {"Aadu Puli"}},
      {"adu-huli", "Adu Huli", "Karnataka", {"Adu Huli Aata"}},
      {"huli-mane-ata", "Huli Mane Ata", "Karnataka", {}},
      {"len-choa", "Len Choa", "Thailand", {}},
      {"hat-diviyan-keliya", "Hat Diviyan Keliya", "Sri Lanka", {}},
      {"square-4x4", "Square 4x4", "-", {}},
      {"sher-bakar-piles", "Sher-Bakar with piles", "Punjab", {}},
      {"bagh-bandi-piles", "Bagh Bandi with piles", "Bengal", {}},
      {"bagh-batti", "Bagh Batti", "Garhwal", {}},
      {"orissa-four-tigers", "Orissa Four Tigers", "Odisha", {}},
  };
  return entries;
}

std::optional<Game> find_built_in_game(std::string_view name) {
  const std::string sound = name_sound(name);
  for (const CatalogEntry& entry : catalog()) {
    if (name == entry.name || std::ranges::any_of(names_of(entry), [&](std::string_view known) {
          return name_sound(known) == sound;
        })) {
      return embedded_game(entry.name);
    }
  }
  return std::nullopt;
}

Game built_in_game(std::string_view name) {
  if (std::optional<Game> game = find_built_in_game(name)) {
    return *std::move(game);
  }
  throw unknown_game(name);
}

Game load_game(const std::string& name_or_file) {
  const bool is_file = !find_built_in_game(name_or_file) && names_a_file(name_or_file);
  return is_file ? read_game_file(name_or_file) : built_in_game(name_or_file);
}

std::optional<Game> unchanged_game(const Game& game) {
  try {
    std::error_code gone;
    const bool has_file = std::filesystem::is_regular_file(game.file(), gone);
    std::optional<Game> found =
        has_file ? read_game_file(game.file()) : find_built_in_game(game.name());
    return found && found->board() == game.board() && found->tigers() == game.tigers()
               ? found
               : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::string title_of(const Game& game) {
  for (const CatalogEntry& entry : catalog()) {
    if (entry.name == game.name()) {
      return std::string(entry.title) + (built_in_game(entry.name) == game ? "" : " (varied)");
    }
  }
  return game.name();
}

std::string name_with_changes(const Game& game) {
  const Game usual = unchanged_game(game).value_or(game);
  std::vector<std::string> changes;
  for (const RuleField& rule : rule_table()) {
    if (rule.fingerprint != nullptr &&
        rule.fingerprint(game.rules()) != rule.fingerprint(usual.rules())) {
      changes.push_back(rule.in_words(game.rules()));
    }
  }
  return changes.empty() ? game.name()
                         : fmt::format("{} with {}", game.name(), fmt::join(changes, " and "));
}

GameChoice::GameChoice(const std::optional<Game>& named, const RuleChanges& changes)
    : GameChoice(named ? *named : embedded_game(catalog().front().name), named.has_value(),
                 changes) {}

GameChoice::GameChoice(Game unchanged, bool named, const RuleChanges& changes)
    : unchanged_(std::move(unchanged)), named_(named), changes_(changes) {
  try {
    game_ = unchanged_.with(changes);
  } catch (const InputError& error) {
    if (named) {
      throw;
    }
    misfit_ = error;
  }
}

const Game& GameChoice::game() const {
  if (misfit_) {
    misfit_->raise();
  }
  return *game_;
}

GameChoice::Reading GameChoice::read(const std::function<void(const Game&)>& read,
                                     std::string_view position,
                                     std::span<const std::string_view> moves) const {
  constexpr std::string_view bagh_chal = "bagh-chal";
  const bool is_open = !named_ && !changes_.opening_goats && unchanged_.name() != bagh_chal;
  if (is_open &&
      (is_bagh_chal_position(position) || std::ranges::any_of(moves, is_bagh_chal_move))) {
    const Game other = embedded_game(bagh_chal).with(changes_);
    read(other);
    return {other, fmt::format("read as {}, the only game of that notation", bagh_chal)};
  }
  const Game& chosen = game();
  try {
    read(chosen);
    return {chosen, std::nullopt};
  } catch (const InputError& first) {
    if (!is_open || unchanged_ != embedded_game(catalog().front().name)) {
      throw;
    }
    const Game other = embedded_game(bagh_chal).with(changes_);
    try {
      read(other);
    } catch (const InputError& second) {
      if (first == second) {
        throw;
      }
      throw InputError({"fits-neither-game", "as {game}, {cause}; as {other_game}, {other_cause}"},
                       chosen.name(), first, bagh_chal, second);
    }
    return {other, fmt::format("read as {}, where the tigers move after one goat, not {}",
                               bagh_chal, chosen.opening_goats())};
  }
}

}  // namespace bagh
