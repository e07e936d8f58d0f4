#include "viewer/state/solve_cost.hpp"

#include "analysis/words/game_words.hpp"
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
      cost.shared_with.push_back(title_of(other));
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

Message words_for_estimate(double seconds) {
  const auto [count, unit] = round_roughly(seconds);
  return say("time.roughly", {{"count", count}, {"unit", unit}});
}

Message in_brief(const SolveCost& cost) {
  return cost.is_solved ? say("cost.solved")
                        : say("cost.brief", {{"time", words_for_estimate(cost.seconds)}});
}

Message in_full(const SolveCost& cost) {
  std::vector<Message> said{cost.is_solved
                                ? say("cost.solved-already")
                                : say("cost.full", {{"time", words_for_estimate(cost.seconds)},
                                                    {"memory", format_bytes(cost.needs.memory)},
                                                    {"disk", format_bytes(cost.needs.disk)}})};
  if (cost.needs.memory > cost.available.memory) {
    said.push_back(say("cost.little-memory", {{"free", format_bytes(cost.available.memory)}}));
  }
  if (cost.needs.disk > cost.available.disk) {
    said.push_back(say("cost.little-disk", {{"free", format_bytes(cost.available.disk)}}));
  }
  if (!cost.shared_with.empty()) {
    said.push_back(say("cost.shared", {{"games", listed(cost.shared_with)}}));
  }
  return sentences(said);
}

}  // namespace bagh::viewer
