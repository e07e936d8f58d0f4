#include "viewer/state/solve_cost.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "db/index/rules_fingerprint.hpp"
#include "db/store/location.hpp"
#include "db/store/open.hpp"
#include "engine/notation/catalog.hpp"
#include "io/text.hpp"
#include "solver/plan/machine.hpp"
#include "solver/plan/plan.hpp"

namespace bagh::viewer {

SolveCost solve_cost(const Game& game, const std::filesystem::path& place, MachineSpeed speed) {
  SolveCost cost;
  for (const CatalogEntry& entry : catalog()) {
    if (const Game other = built_in_game(entry.name);
        other != game && RulesFingerprint::of(other) == RulesFingerprint::of(game)) {
      cost.shared_with.emplace_back(entry.title);
    }
  }
  cost.is_solved = is_solved(game, place);
  if (!cost.is_solved) {
    cost.needs = estimate_needs(game, {});
    cost.available.memory = available_memory();
    cost.available.disk = available_disk(place);
    cost.seconds = estimate_seconds(game, speed);
  }
  return cost;
}

std::string in_brief(const SolveCost& cost) {
  return cost.is_solved ? "Solved" : "Solves in " + roughly(cost.seconds);
}

std::string in_full(const SolveCost& cost) {
  std::string text = "These rules are solved already.";
  if (!cost.is_solved) {
    text = fmt::format("The solve takes {} on this computer, {} of memory and {} of disk.",
                       roughly(cost.seconds), format_bytes(cost.needs.memory),
                       format_bytes(cost.needs.disk));
  }
  if (cost.needs.memory > cost.available.memory) {
    text += fmt::format(" Only {} of memory is free.", format_bytes(cost.available.memory));
  }
  if (cost.needs.disk > cost.available.disk) {
    text += fmt::format(" Only {} of disk is free.", format_bytes(cost.available.disk));
  }
  if (!cost.shared_with.empty()) {
    text += fmt::format(" The database also serves {}.", fmt::join(cost.shared_with, " and "));
  }
  return text;
}

}  // namespace bagh::viewer
