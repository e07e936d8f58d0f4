#include "analysis/agents/labels.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "db/probe/batch.hpp"
#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

/// What follows all of them is read together, in the order in which it is stored.
void mark_best(const Tablebase& tablebase, std::span<const Position> positions, const Crew& crew,
               const Actions& actions, std::span<std::uint8_t> masks) {
  const Game& game = tablebase.game();
  std::vector<Position> children;
  for (const Position& position : positions) {
    for_each_move(game, position,
                  [&](Move move) { children.push_back(after(game, position, move)); });
  }
  const std::vector<Value> all = batch_values(tablebase, children, crew);
  std::span<const Value> rest = all;
  for (const Position& position : positions) {
    const std::vector<Move> moves = legal_moves(game, position);
    const std::span<const Value> values = rest.first(moves.size());
    const auto is_better = [&](Value a, Value b) { return prefers(position.to_move, a, b); };
    const auto best = std::ranges::min_element(values, is_better);
    for (std::size_t i = 0; i < moves.size(); ++i) {
      masks[actions.number_of(moves[i])] = is_better(*best, values[i]) ? 0 : 1;
    }
    rest = rest.subspan(moves.size());
    masks = masks.subspan(actions.size());
  }
}

}  // namespace

std::vector<std::uint8_t> best_actions(const Tablebase& tablebase,
                                       std::span<const Position> positions, const Crew& crew) {
  constexpr std::size_t most_at_once = 100'000;
  const Actions actions(tablebase.game().board());
  std::vector<std::uint8_t> masks(positions.size() * actions.size());
  for (std::size_t first = 0; first < positions.size(); first += most_at_once) {
    mark_best(tablebase, positions.subspan(first, std::min(most_at_once, positions.size() - first)),
              crew, actions, std::span(masks).subspan(first * actions.size()));
  }
  return masks;
}

std::vector<double> regrets(const Oracle& oracle, const LiveGame& live) {
  const Actions actions(live.game().board());
  std::vector<double> regrets(actions.size(), std::numeric_limits<double>::quiet_NaN());
  if (live.is_over()) {
    return regrets;
  }
  std::vector<RatedMove> moves = rate_moves(oracle, live.position());
  std::erase_if(moves,
                [&](const RatedMove& each) { return live.history().is_banned(each.position); });
  for (RatedMove& each : moves) {
    if (live.history().would_draw(each.position)) {
      each.value = Value::draw(each.position.killed);
    }
  }
  const auto is_better = [&](Value a, Value b) { return prefers(live.to_move(), a, b); };
  const Value best = std::ranges::min(moves, is_better, &RatedMove::value).value;
  for (const RatedMove& each : moves) {
    const int steps = std::abs(static_cast<int>(each.value.winner) - static_cast<int>(best.winner));
    const double kills = kills_conceded(best, each.value).value_or(0);
    regrets[actions.number_of(each.move)] = steps + kills / live.game().captures_to_win();
  }
  return regrets;
}

}  // namespace bagh
