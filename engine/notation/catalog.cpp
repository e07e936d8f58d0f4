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

using namespace std::string_view_literals;

struct EmbeddedFile {
  std::string_view name;
  std::string_view json;
};

constexpr auto embedded_files = std::to_array<EmbeddedFile>({
#include "game_files.inc"
});

/// Parsed once, and only when asked for: a file of records names its game in each one.
const Game& embedded_game(std::string_view name) {
  static std::array<std::once_flag, embedded_files.size()> parsed;
  static std::array<std::optional<Game>, embedded_files.size()> games;
  const auto i =
      std::ranges::find(embedded_files, name, &EmbeddedFile::name) - embedded_files.begin();
  std::call_once(parsed.at(i), [&] { games[i] = parse_game(embedded_files[i].json); });
  return *games[i];
}

/// Without what writers of one name put in or leave out: scholars' marks on Latin letters, the
/// nukta, and the joiners that keyboards for Indian scripts add unseen.
std::string without_marks(std::string_view name) {
  using Spelling = std::pair<std::string_view, std::string_view>;
  static constexpr auto spellings = std::to_array<Spelling>({{"Ā", "a"},
                                                             {"ā", "a"},
                                                             {"ē", "e"},
                                                             {"ī", "i"},
                                                             {"ō", "o"},
                                                             {"ū", "u"},
                                                             {"ḍ", "d"},
                                                             {"ḷ", "l"},
                                                             {"ṇ", "n"},
                                                             {"ṭ", "t"},
                                                             {"&", "and"},
                                                             {"(", ""},
                                                             {")", ""},
                                                             {"\u0304", ""},
                                                             {"\u0323", ""},
                                                             {"\u093C", ""},
                                                             {"\u200C", ""},
                                                             {"\u200D", ""}});
  std::string plain;
  for (std::string_view rest = name; !rest.empty();) {
    Spelling next{rest.substr(0, 1), rest.substr(0, 1)};
    for (const Spelling& each : spellings) {
      next = rest.starts_with(each.first) ? each : next;
    }
    plain += next.second;
    rest.remove_prefix(next.first.size());
  }
  return plain;
}

/// What the Latin spellings of one name have in common: they differ in doubled letters, in the
/// "h" of an aspirate, and in "ee" and "oo" for the long vowels.
std::string name_sound(std::string_view name) {
  const std::string letters = to_lower(without_marks(as_typed(name)));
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

/// Those of each entry's names, in the catalogue's order.
const std::vector<std::vector<std::string>>& catalog_sounds() {
  static const auto all = [] {
    std::vector<std::vector<std::string>> sounds;
    for (const CatalogEntry& entry : catalog()) {
      sounds.push_back({name_sound(entry.name), name_sound(entry.title)});
      std::ranges::transform(entry.other_names, std::back_inserter(sounds.back()), name_sound);
    }
    return sounds;
  }();
  return all;
}

InputError unknown_game(std::string_view name) {
  std::vector<std::string_view> all;
  std::vector<std::string_view> near;
  for (std::size_t i = 0; i < catalog().size(); ++i) {
    all.push_back(catalog()[i].name);
    if (!nearest_words(name_sound(name), catalog_sounds()[i]).empty()) {
      near.push_back(all.back());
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
       {"Bagha Chheli", "Sher Bakar", "Bagh Bandi", "Sher Bakri", "Bagh Bakari", "Bagh Bondi",
        "बाघ बकरी", "शेर बकरी", "शेर बकर", "बाघ बंदी", "बाघ बन्दी", "বাঘবন্দী", "বাঘবন্দি", "ବାଘ ଛେଳି",
        "ਸ਼ੇਰ ਬੱਕਰੀ", "شیر بکری"}},
      {"bagh-chal",
       "Bagh-Chal",
       "Nepal",
       {"Bagha Chal", "Tigers and Goats", "Tiger and Goat", "Moving Tigers", "Dhun Kasa", "बाघचाल",
        "धुँ कासा"}},
      {"aadu-puli-aatam",
       "Aadu Puli Aatam",
       "Tamil Nadu",
       {"Aadu Puli", "Puli Aatam", "Puli Meka", "Puli Meka Aata", "Meka Puli", "Pulijudam",
        "Lambs and Tigers", "ஆடு புலி ஆட்டம்", "ஆடு புலி", "పులి మేక", "పులి మేక ఆట", "పులి జూదం",
        "आडु पुलि आट्टम"}},
      {"adu-huli",
       "Adu Huli",
       "Karnataka",
       {"Adu Huli Aata", "Huli Ghatta", "ಆಡು ಹುಲಿ", "ಆಡು ಹುಲಿ ಆಟ", "आडु हुलि"}},
      {"huli-mane-ata",
       "Huli Mane Ata",
       "Karnataka",
       {"Huli Mane", "ಹುಲಿ ಮನೆ", "ಹುಲಿ ಮನೆ ಆಟ", "हुलि मने आट", "हुलि मने आटा"}},
      {"len-choa", "Len Choa", "Thailand", {"เล่นเสือ", "लेन चोआ"}},
      {"hat-diviyan-keliya",
       "Hat Diviyan Keliya",
       "Sri Lanka",
       {"හත් දිවියන් කෙළිය", "හත් දිවියන් කෙලිය", "हत दिवियन केलिया"}},
      {"square-4x4", "Square 4x4", "-", {"चौकोर 4x4", "चारकुने 4x4"}},
      {"sher-bakar-piles",
       "Sher-Bakar with piles",
       "Punjab",
       {"शेर-बकर (ढेर वाला)", "शेर-बकर (थुप्रोसहित)"}},
      {"bagh-bandi-piles",
       "Bagh Bandi with piles",
       "Bengal",
       {"बाघ बंदी (ढेर वाला)", "बाघ बन्दी (थुप्रोसहित)"}},
      {"bagh-batti", "Bagh Batti", "Garhwal", {"बाघ बट्टी"}},
      {"orissa-four-tigers",
       "Orissa Four Tigers",
       "Odisha",
       {"Odisha Four Tigers", "ओडिशा के चार बाघ", "ओडिसाका चार बाघ"}},
  };
  return entries;
}

std::optional<Game> find_built_in_game(std::string_view name) {
  const std::string sound = name_sound(name);
  for (std::size_t i = 0; i < catalog().size(); ++i) {
    if (std::ranges::count(catalog_sounds()[i], sound) > 0) {
      return embedded_game(catalog()[i].name);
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
    return {other, InputError(read_by_notation, bagh_chal)};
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
    return {other, InputError(read_by_opening, bagh_chal, chosen.opening_goats())};
  }
}

}  // namespace bagh
