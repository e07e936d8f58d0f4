#include "analysis/course/rules.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/players/dice.hpp"
#include "engine/rules/moves.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

class RulePlayer final : public Player {
 public:
  RulePlayer(std::vector<Rule> rules, std::uint64_t seed) : rules_(std::move(rules)), seed_(seed) {}

  Move choose(const LiveGame& live, const StopFlag& /*stop*/) const override {
    live.check_going_on();
    return Dice(seed_, live)
        .pick(follow(live.game(), live.position(), rules_, live.allowed_moves()));
  }

 private:
  std::vector<Rule> rules_;
  std::uint64_t seed_;
};

double share_right(const Crossroads& crossroads, std::span<const Move> moves) {
  const auto right =
      std::ranges::count_if(moves, [&](Move move) { return crossroads.is_right(move); });
  return static_cast<double>(right) / static_cast<double>(moves.size());
}

}  // namespace

Rule::Rule(std::string_view text) {
  constexpr std::array<std::string_view, 4> times{"always", "opening", "placing", "sliding"};
  std::vector<std::string_view> words = split_words(text);
  if (words.size() == 2) {
    words.insert(words.begin(), times.front());
  }
  words.resize(std::max<std::size_t>(words.size(), 3));
  const auto time = std::ranges::find(times, words[0]) - times.begin();
  const auto measure = std::ranges::find(all_measures(), words[2], &Measure::name);
  if (words.size() != 3 || time == std::ssize(times) || measure == all_measures().end() ||
      (words[1] != "most" && words[1] != "least")) {
    throw InputError({"no-such-rule", "{rule:quoted} is no rule of thumb"}, text);
  }
  time_ = static_cast<Time>(time);
  sign_ = words[1] == "most" ? 1 : -1;
  measure_ = &*measure;
}

bool Rule::applies(const Game& game, const Position& position) const {
  if (time_ == Time::opening) {
    return 4 * (game.goats() - position.shed) < game.goats();
  }
  return time_ == Time::always || (time_ == Time::placing) == (position.shed > 0);
}

void Rule::narrow(const Game& game, const Position& position, std::vector<Move>& moves) const {
  if (!applies(game, position)) {
    return;
  }
  std::vector<Move> kept;
  int best = 0;
  for (const Move move : moves) {
    const int merit = sign_ * measure_->of(game, after(game, position, move), move);
    if (kept.empty() || merit > best) {
      kept.clear();
      best = merit;
    }
    if (merit == best) {
      kept.push_back(move);
    }
  }
  moves = std::move(kept);
}

std::vector<Move> follow(const Game& game, const Position& position, std::span<const Rule> rules,
                         std::vector<Move> moves) {
  for (const Rule& rule : rules) {
    rule.narrow(game, position, moves);
  }
  return moves;
}

Claim claim_of(const Game& game, Side side, std::span<const Rule> given,
               std::span<const Rule> rules, std::span<const Crossroads> sample) {
  int positions = 0;
  double right = 0;
  double otherwise = 0;
  for (const Crossroads& each : sample) {
    if (each.position.to_move != side) {
      continue;
    }
    const std::vector<Move> before =
        follow(game, each.position, given, legal_moves(game, each.position));
    const std::vector<Move> left = follow(game, each.position, rules, before);
    if (left.size() < before.size()) {
      ++positions;
      right += share_right(each, left);
      otherwise += share_right(each, before);
    }
  }
  const auto percent = [&](double sum) {
    return static_cast<int>(std::lround(100 * sum / std::max(positions, 1)));
  };
  return {positions, percent(right), percent(otherwise)};
}

std::unique_ptr<Player> rule_player(std::vector<Rule> rules, std::uint64_t seed) {
  return std::make_unique<RulePlayer>(std::move(rules), seed);
}

}  // namespace bagh
