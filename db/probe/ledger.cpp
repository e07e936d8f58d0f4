#include "db/probe/ledger.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "db/index/hash.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view format_words = "bagh database format ";

std::string seal(const Json& body) {
  const std::string text =
      fmt::format("{}{}\n{}\n", format_words, newest_database_format, body.dump());
  return fmt::format("{}{}\n", text, to_hex(hash_text(text)));
}

/// Every number of a ledger is whole. To convert any other, such as 4e49, would be undefined.
Json parse_with_whole_numbers(std::string_view text) {
  Json json = Json::parse(text);
  for (std::vector<const Json*> left{&json}; !left.empty();) {
    const Json& next = *left.back();
    left.pop_back();
    if (next.is_number_float()) {
      throw std::domain_error("a number is not whole");
    }
    if (next.is_structured()) {
      for (const Json& each : next) {
        left.push_back(&each);
      }
    }
  }
  return json;
}

/// Calls `read` with the body and the format of a sealed text.
template <typename Read>
auto unseal(std::string_view sealed, std::string_view source, const Read& read) {
  const std::size_t hash_line = to_hex(0).size() + 1;
  const std::string_view text = sealed.substr(0, std::max(sealed.size(), hash_line) - hash_line);
  if (!text.starts_with(format_words) ||
      sealed.substr(text.size()) != to_hex(hash_text(text)) + "\n") {
    throw DamageError({"bad-checksum", "{source} fails its checksum"}, source);
  }
  const std::size_t body = std::min(text.find('\n'), text.size());
  const std::string_view written = text.substr(0, body).substr(format_words.size());
  const int format = parse_count(written).value_or(0);
  if (format < 1 || format > newest_database_format) {
    throw MachineError({"newer-format",
                        "{source} is of the newer format {format}, and this program reads format "
                        "{newest}: use a newer bagh"},
                       source, written, newest_database_format);
  }
  try {
    return read(parse_with_whole_numbers(text.substr(body)), format);
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception&) {
    throw DamageError({"senseless-ledger", "{source} does not make sense"}, source);
  }
}

std::uint64_t hash_from(const Json& hex) {
  return std::stoull(hex.get<std::string>(), nullptr, 16);
}

Json json_of(Slice slice) {
  Json json{slice.to_move == Side::tigers ? "t" : "g", slice.killed, slice.goats};
  if (slice.layer > 0) {
    json.push_back(slice.layer);
  }
  return json;
}

Slice slice_from(const Json& json) {
  if (json.size() > 3 && (json.at(3) < 0 || json.at(3) >= max_layers)) {
    throw std::domain_error("no slice has that layer");
  }
  return {json.at(0) == "t" ? Side::tigers : Side::goats, json.at(1), json.at(2),
          json.size() > 3 ? json.at(3).get<int>() : 0};
}

Json json_of(const SliceSummary& summary) {
  const auto plies = [](std::optional<int> longest) { return longest ? Json(*longest) : Json(); };
  Json counts = Json::array();
  for (const SliceCounts& each : summary.counts) {
    counts.push_back({json_of(each.slice), each.tigers_win, each.draw, each.goats_win,
                      plies(each.longest_tiger_win), plies(each.longest_goat_win)});
    if (!each.draws_by_kills.empty()) {
      counts.back().push_back(each.draws_by_kills);
    }
  }
  Json json{{"slice", json_of(summary.slice)},
            {"distances", summary.distances},
            {"hash", to_hex(summary.hash)},
            {"counts", counts}};
  if (summary.has_next_layer) {
    json["next_layer"] = true;
  }
  if (summary.kills) {
    json["kills"] = true;
  }
  if (summary.countdown_digits > 0) {
    json["countdown_digits"] = summary.countdown_digits;
  }
  return json;
}

SliceSummary summary_from(const Json& json) {
  const auto plies = [](const Json& longest) {
    return longest.is_null() ? std::nullopt : std::optional(longest.get<int>());
  };
  SliceSummary summary{slice_from(json.at("slice")), json.at("distances"),
                       hash_from(json.at("hash"))};
  summary.has_next_layer = json.value("next_layer", false);
  summary.kills = json.value("kills", false);
  summary.countdown_digits = json.value("countdown_digits", 0);
  if ((summary.has_next_layer && summary.slice.layer + 1 >= first_countdown_layer) ||
      summary.countdown_digits < 0 ||
      summary.countdown_digits >
          (summary.slice.layer == 0 ? max_layers - first_countdown_layer : 0)) {
    throw std::domain_error("no slice has those layers");
  }
  for (const Json& each : json.at("counts")) {
    summary.counts.push_back({slice_from(each.at(0)), each.at(1), each.at(2), each.at(3),
                              plies(each.at(4)), plies(each.at(5))});
    if (each.size() > 6) {
      each.at(6).get_to(summary.counts.back().draws_by_kills);
    }
  }
  return summary;
}

Json json_of(const RulesFingerprint& rules) {
  Json json{{"fingerprint", to_hex(rules.fingerprint)},
            {"points", rules.points},
            {"tigers", rules.tigers},
            {"goats", rules.goats},
            {"captures_to_win", rules.captures_to_win}};
  if (rules.piles > 0) {
    json["piles"] = rules.piles;
    json["tallest_pile"] = rules.tallest_pile;
  }
  if (rules.kills_compulsory) {
    json["kills_compulsory"] = true;
  }
  return json;
}

RulesFingerprint rules_from(const Json& json) {
  const auto count = [](const Json& number) {
    if (number < 0 || number > 2 * max_points) {
      throw std::domain_error("no game has so many");
    }
    return number.get<int>();
  };
  return {hash_from(json.at("fingerprint")),
          count(json.at("points")),
          count(json.at("tigers")),
          count(json.at("goats")),
          count(json.at("captures_to_win")),
          count(json.value("piles", 0)),
          count(json.value("tallest_pile", 1)),
          json.value("kills_compulsory", false)};
}

Ledger ledger_from(const Json& json, int format) {
  Ledger ledger{json.at("game"),
                rules_from(json.at("rules")),
                {PointSet(json.at("layout").at("row_half").get<std::uint32_t>())}};
  ledger.format = format;
  ledger.outcomes_only = json.value("outcomes_only", false);
  // The first ledgers did not say, and one of the built-in games had such a goat.
  const bool is_that_game = ledger.rules.piles > 0 && ledger.game_name == "sher-bakar-piles";
  ledger.spare_goats = json.value("spare_goat", is_that_game) ? 1 : 0;
  for (const Json& listed : json.at("layout").at("symmetries")) {
    Symmetry::Images images = Symmetry().images();
    for (std::size_t i = 0; i < listed.size(); ++i) {
      images.at(i) = Symmetry().images().at(listed.at(i).get<std::size_t>());
    }
    ledger.layout.symmetries.emplace_back(images);
  }
  // A mend of format 2 could leave a layer listed that its slice no longer had.
  std::set<Slice> called_for;
  for (const Json& listed : json.at("slices")) {
    const SliceSummary summary = summary_from(listed);
    if (summary.slice.layer == 0 || called_for.contains(summary.slice)) {
      const std::vector<Slice> further = summary.further_layers();
      called_for.insert(further.begin(), further.end());
      ledger.slices[summary.slice] = summary;
    }
  }
  return ledger;
}

}  // namespace

std::vector<Slice> SliceSummary::further_layers() const {
  std::vector<Slice> layers;
  if (has_next_layer) {
    layers.push_back(slice.in_layer(slice.layer + 1));
  }
  for (int digit = 0; digit < countdown_digits; ++digit) {
    layers.push_back(slice.in_layer(first_countdown_layer + digit));
  }
  return layers;
}

Ledger Ledger::begin(const Game& game) {
  Ledger ledger{game.name(), RulesFingerprint::of(game), choose_layout(game)};
  ledger.spare_goats = bagh::spare_goats(game);
  return ledger;
}

bool Ledger::is_finished(Slice slice) const {
  const auto found = slices.find(slice);
  return found != slices.end() &&
         std::ranges::all_of(found->second.further_layers(),
                             [&](Slice next) { return is_finished(next); });
}

std::size_t Ledger::finished_slices() const {
  return std::ranges::count_if(stored_slices(rules),
                               [&](Slice slice) { return is_finished(slice); });
}

void Ledger::list(std::span<const SliceSummary> layers) {
  const Slice first = layers.front().slice;
  slices.erase(slices.lower_bound(first), slices.lower_bound(first.in_layer(max_layers)));
  for (const SliceSummary& layer : layers) {
    slices[layer.slice] = layer;
  }
}

bool Ledger::has_kills() const {
  return std::ranges::all_of(slices, [](const auto& entry) { return entry.second.kills; });
}

bool Ledger::has_distances() const {
  return std::ranges::all_of(slices, [](const auto& entry) { return entry.second.distances; });
}

std::vector<SliceCounts> Ledger::counts() const {
  std::vector<SliceCounts> all;
  std::map<Slice, SliceCounts> so_far;
  for (const auto& [slice, summary] : slices) {
    for (SliceCounts each : summary.counts) {
      // The first layer has the kills, the last has every winner even in format 2, and the last
      // with any new win has the longest.
      each.slice.layer = 0;
      SliceCounts& earlier = so_far[each.slice];
      each.longest_tiger_win = std::max(each.longest_tiger_win, earlier.longest_tiger_win);
      each.longest_goat_win = std::max(each.longest_goat_win, earlier.longest_goat_win);
      if (slice.layer > 0) {
        each.draws_by_kills = earlier.draws_by_kills;
      }
      earlier = each;
      if (!summary.has_next_layer) {
        all.push_back(each);
      }
    }
  }
  std::ranges::sort(all, {}, [](const SliceCounts& each) {
    return each.slice.with_turn(opponent(each.slice.to_move));
  });
  return all;
}

std::vector<SliceCounts> Ledger::counts_of(const Game& game) const {
  std::vector<SliceCounts> own = counts();
  for (SliceCounts& each : own) {
    each.slice.killed = killed_of(game, each.slice);
    if (!each.draws_by_kills.empty()) {
      each.draws_by_kills.erase(each.draws_by_kills.begin(),
                                each.draws_by_kills.begin() + bagh::spare_goats(game));
    }
  }
  std::erase_if(own, [](const SliceCounts& each) { return each.slice.killed < 0; });
  return own;
}

std::uint64_t Ledger::positions(int spare) const {
  std::uint64_t sum = 0;
  for (const SliceCounts& each : counts()) {
    sum += each.slice.killed >= spare ? each.positions() : 0;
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

std::string format_ledger(const Ledger& ledger) {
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
  Json body{{"game", ledger.game_name},
            {"rules", json_of(rules)},
            {"layout", {{"row_half", ledger.layout.row_half.bits()}, {"symmetries", symmetries}}},
            {"slices", slices}};
  if (ledger.outcomes_only) {
    body["outcomes_only"] = true;
  }
  if (rules.piles > 0) {
    body["spare_goat"] = ledger.spare_goats > 0;
  }
  return seal(body);
}

Ledger parse_ledger(std::string_view text, std::string_view source) {
  return unseal(text, source, ledger_from);
}

std::string format_summary(const SliceSummary& summary) {
  return seal(json_of(summary));
}

SliceSummary parse_summary(std::string_view text) {
  return unseal(text, "a table of the database",
                [](const Json& json, int /*format*/) { return summary_from(json); });
}

}  // namespace bagh
