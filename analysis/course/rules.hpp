// Rules of thumb: how they choose a move, how often that is right, and a player who knows no more.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "analysis/course/measures.hpp"
#include "analysis/training/played_positions.hpp"
#include "engine/players/player.hpp"

namespace bagh {

/// Of the moves that are left, it keeps those with the most, or the least, of a measure.
class Rule {
 public:
  /// "least threats", or with a time: "placing most goats-beside". The times are `opening`, for the
  /// first quarter of the goats, `placing` and `sliding`. Throws InputError for anything else.
  explicit Rule(std::string_view text);

  void narrow(const Game& game, const Position& position, std::vector<Move>& moves) const;

 private:
  bool applies(const Game& game, const Position& position) const;

  enum class Time : std::uint8_t { always, opening, placing, sliding };

  Time time_ = Time::always;
  int sign_ = 1;
  const Measure* measure_ = nullptr;
};

/// What the rules leave of the moves, each in its turn.
std::vector<Move> follow(const Game& game, const Position& position, std::span<const Rule> rules,
                         std::vector<Move> moves);

/// How often a move that some rules allow gives up nothing, where they make a difference.
struct Claim {
  int positions = 0;
  int right = 0;      ///< In percent.
  int otherwise = 0;  ///< The same without those rules.

  bool operator==(const Claim&) const = default;
};

/// Of `rules`, after the `given` ones, for one side.
Claim claim_of(const Game& game, Side side, std::span<const Rule> given,
               std::span<const Rule> rules, std::span<const Crossroads> sample);

/// It picks at random among the moves that the rules leave.
std::unique_ptr<Player> rule_player(std::vector<Rule> rules, std::uint64_t seed);

}  // namespace bagh
