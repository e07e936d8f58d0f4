#include "engine/players/baseline_players.hpp"

#include <algorithm>

#include "engine/players/dice.hpp"
#include "engine/players/perfect/sound_moves.hpp"
#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

class AnyMove final : public Player {
 public:
  explicit AnyMove(std::uint64_t seed) : seed_(seed) {}

  Move choose(const LiveGame& live, const StopFlag& /*stop*/) const override {
    live.check_going_on();
    return Dice(seed_, live).pick(live.allowed_moves());
  }

 private:
  std::uint64_t seed_;
};

class Novice final : public Player {
 public:
  explicit Novice(std::uint64_t seed) : seed_(seed) {}

  Move choose(const LiveGame& live, const StopFlag& /*stop*/) const override {
    live.check_going_on();
    const Game& game = live.game();
    const std::vector<Move> moves = live.allowed_moves();
    std::vector<Move> careful = moves;
    std::erase_if(careful, [&](Move move) {
      if (live.to_move() == Side::tigers) {
        return !move.is_kill();
      }
      Position next = after(game, live.position(), move);
      next.to_move = Side::tigers;
      return std::ranges::any_of(legal_moves(game, next), &Move::is_kill);
    });
    return Dice(seed_, live).pick(careful.empty() ? moves : careful);
  }

 private:
  std::uint64_t seed_;
};

class RandomBest final : public Player {
 public:
  RandomBest(const Oracle& oracle, std::uint64_t seed) : oracle_(oracle), seed_(seed) {}

  Move choose(const LiveGame& live, const StopFlag& /*stop*/) const override {
    live.check_going_on();
    return Dice(seed_, live).pick(sound_moves(oracle_, live)).move;
  }

 private:
  const Oracle& oracle_;
  std::uint64_t seed_;
};

}  // namespace

std::unique_ptr<Player> make_random(std::uint64_t seed) {
  return std::make_unique<AnyMove>(seed);
}

std::unique_ptr<Player> make_novice(std::uint64_t seed) {
  return std::make_unique<Novice>(seed);
}

std::unique_ptr<Player> make_random_best(const Oracle& oracle, std::uint64_t seed) {
  return std::make_unique<RandomBest>(oracle, seed);
}

}  // namespace bagh
