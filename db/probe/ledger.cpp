#include "db/probe/ledger.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "db/index/hash.hpp"
#include "db/store/location.hpp"
#include "db/store/store.hpp"
#include "io/errors.hpp"
#include "io/files.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view format_words = "bagh database format ";
constexpr std::size_t max_ledger_bytes = 1'000'000;

std::string seal(const Json& body) {
  const std::string text = fmt::format("{}{}\n{}\n", format_words, database_format, body.dump());
  return fmt::format("{}{}\n", text, to_hex(hash_text(text)));
}

/// Calls `read` with the body of a sealed text.
template <typename Read>
auto unseal(std::string_view sealed, std::string_view what, const Read& read) {
  const std::size_t hash_line = to_hex(0).size() + 1;
  const std::string_view text = sealed.substr(0, std::max(sealed.size(), hash_line) - hash_line);
  if (!text.starts_with(format_words) ||
      sealed.substr(text.size()) != to_hex(hash_text(text)) + "\n") {
    throw DamageError(fmt::format("{} fails its checksum", what));
  }
  const std::size_t body = std::min(text.find('\n'), text.size());
  const std::string_view format = text.substr(0, body).substr(format_words.size());
  if (parse_count(format) != database_format) {
    throw MachineError(fmt::format(
        "{} is of the newer format {}, and this program reads format {}: use a newer bagh", what,
        printable(format), database_format));
  }
  try {
    return read(Json::parse(text.substr(body)));
  } catch (const std::exception&) {
    throw DamageError(fmt::format("{} does not make sense", what));
  }
}

std::uint64_t hash_from(const Json& hex) {
  return std::stoull(hex.get<std::string>(), nullptr, 16);
}

Json json_of(Slice slice) {
  return {slice.to_move == Side::tigers ? "t" : "g", slice.killed, slice.goats};
}

Slice slice_from(const Json& json) {
  return {json.at(0) == "t" ? Side::tigers : Side::goats, json.at(1), json.at(2)};
}

Json json_of(const SliceSummary& summary) {
  const auto plies = [](std::optional<int> longest) { return longest ? Json(*longest) : Json(); };
  Json counts = Json::array();
  for (const SliceCounts& each : summary.counts) {
    counts.push_back({json_of(each.slice), each.tigers_win, each.draw, each.goats_win,
                      plies(each.longest_tiger_win), plies(each.longest_goat_win)});
  }
  return {{"slice", json_of(summary.slice)},
          {"distances", summary.distances},
          {"hash", to_hex(summary.hash)},
          {"counts", counts}};
}

SliceSummary summary_from(const Json& json) {
  const auto plies = [](const Json& longest) {
    return longest.is_null() ? std::nullopt : std::optional(longest.get<int>());
  };
  SliceSummary summary{slice_from(json.at("slice")), json.at("distances"),
                       hash_from(json.at("hash"))};
  for (const Json& each : json.at("counts")) {
    summary.counts.push_back({slice_from(each.at(0)), each.at(1), each.at(2), each.at(3),
                              plies(each.at(4)), plies(each.at(5))});
  }
  return summary;
}

Ledger ledger_from(const Json& json) {
  const Json& rules = json.at("rules");
  Ledger ledger{json.at("game"),
                {hash_from(rules.at("fingerprint")), rules.at("points"), rules.at("tigers"),
                 rules.at("goats"), rules.at("captures_to_win")},
                {PointSet(json.at("layout").at("row_half").get<std::uint32_t>())}};
  for (const Json& listed : json.at("layout").at("symmetries")) {
    Symmetry::Images images = Symmetry().images();
    for (std::size_t i = 0; i < listed.size(); ++i) {
      images.at(i) = Symmetry().images().at(listed.at(i).get<std::size_t>());
    }
    ledger.layout.symmetries.emplace_back(images);
  }
  for (const Json& listed : json.at("slices")) {
    const SliceSummary summary = summary_from(listed);
    ledger.slices[summary.slice] = summary;
  }
  return ledger;
}

}  // namespace

RulesFingerprint RulesFingerprint::of(const Game& game) {
  const Board& board = game.board();
  std::string text =
      fmt::format("{} {} {} {}", board.size(), game.tigers(), game.goats(), game.captures_to_win());
  for (const Point point : board.points()) {
    text += fmt::format(";{}", board.steps(point).bits());
    for (const Jump jump : board.jumps(point)) {
      text += fmt::format(" {}>{}", index_of(jump.over), index_of(jump.to));
    }
  }
  return {hash_text(text), board.size(), game.tigers(), game.goats(), game.captures_to_win()};
}

std::string describe(const RulesFingerprint& rules) {
  return fmt::format("{}, {}, {}, {} to win", count_of(rules.points, "point"),
                     count_of(rules.tigers, "tiger"), count_of(rules.goats, "goat"),
                     count_of(rules.captures_to_win, "kill"));
}

Ledger Ledger::begin(const Game& game) {
  return {game.name(), RulesFingerprint::of(game), choose_layout(game.board())};
}

std::size_t Ledger::slices_in_all() const {
  // For each number killed: the tigers' turns with 0 or more goats, and the goats' sliding turns.
  std::size_t count = 0;
  for (int killed = 0; killed < rules.captures_to_win; ++killed) {
    count += rules.goats - killed + 2;
  }
  return count;
}

bool Ledger::complete() const {
  return slices.size() == slices_in_all();
}

bool Ledger::has_distances() const {
  return std::ranges::all_of(slices, [](const auto& entry) { return entry.second.distances; });
}

std::vector<SliceCounts> Ledger::counts() const {
  std::vector<SliceCounts> all;
  for (const auto& [slice, summary] : slices) {
    all.insert(all.end(), summary.counts.begin(), summary.counts.end());
  }
  std::ranges::sort(all, {}, [](const SliceCounts& each) {
    return Slice{opponent(each.slice.to_move), each.slice.killed, each.slice.goats};
  });
  return all;
}

std::uint64_t Ledger::positions() const {
  std::uint64_t sum = 0;
  for (const SliceCounts& each : counts()) {
    sum += each.positions();
  }
  return sum;
}

std::string Ledger::digest() const {
  std::vector<std::uint64_t> hashes;
  hashes.reserve(slices.size());
  for (const auto& [slice, summary] : slices) {
    hashes.push_back(summary.hash);
  }
  return to_hex(hash_hashes(hashes));
}

std::optional<Ledger> read_ledger(const std::filesystem::path& folder) {
  // A solve writes the ledger before any table, so the tables are looked for first.
  const bool has_tables = std::ranges::any_of(entries_of(tables_folder(folder)), Store::is_table);
  const std::string name = printable(ledger_file(folder).string());
  std::ifstream file(ledger_file(folder), std::ios::binary);
  if (!file && errno != ENOENT && errno != ENOTDIR) {
    throw MachineError(fmt::format("cannot read {}: {}", name, std::strerror(errno)));
  }
  if (!file && has_tables) {
    throw DamageError(fmt::format("the ledger {} is missing", name));
  }
  if (!file) {
    return std::nullopt;
  }
  std::string text(max_ledger_bytes, '\0');
  text.resize(file.read(text.data(), std::ssize(text)).gcount());
  return unseal(text, "the ledger " + name, ledger_from);
}

std::optional<Ledger> read_ledger(const std::filesystem::path& folder, const Game& game) {
  std::optional<Ledger> ledger = read_ledger(folder);
  if (ledger && ledger->rules != RulesFingerprint::of(game)) {
    throw MachineError(fmt::format(
        "the database in {} is for other rules, those of {} ({}), and not for {} ({}): move it "
        "away, or choose another folder with --db",
        printable(folder.string()), printable(ledger->game_name), describe(ledger->rules),
        game.name(), describe(RulesFingerprint::of(game))));
  }
  if (ledger && !is_valid(ledger->layout, game.board())) {
    throw DamageError("the ledger's index does not fit the board");
  }
  return ledger;
}

void write_ledger(const std::filesystem::path& folder, const Ledger& ledger) {
  const RulesFingerprint& rules = ledger.rules;
  Json symmetries = Json::array();
  for (const Symmetry& symmetry : ledger.layout.symmetries) {
    symmetries.push_back(
        std::vector(symmetry.images().begin(), symmetry.images().begin() + rules.points));
  }
  Json slices = Json::array();
  for (const auto& [slice, summary] : ledger.slices) {
    slices.push_back(json_of(summary));
  }
  const Json body{
      {"game", ledger.game_name},
      {"rules",
       {{"fingerprint", to_hex(rules.fingerprint)},
        {"points", rules.points},
        {"tigers", rules.tigers},
        {"goats", rules.goats},
        {"captures_to_win", rules.captures_to_win}}},
      {"layout", {{"row_half", ledger.layout.row_half.bits()}, {"symmetries", symmetries}}},
      {"slices", slices}};
  write_file(ledger_file(folder), seal(body));
}

std::string format_summary(const SliceSummary& summary) {
  return seal(json_of(summary));
}

SliceSummary parse_summary(std::string_view text) {
  return unseal(text, "a table of the database", summary_from);
}

}  // namespace bagh
