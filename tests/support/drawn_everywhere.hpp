// An oracle for tests in which only the counting of positions matters.
#pragma once

#include <utility>

#include "engine/rules/oracle.hpp"

namespace bagh {

class DrawnEverywhere final : public Oracle {
 public:
  explicit DrawnEverywhere(Game game) : game_(std::move(game)) {}
  const Game& game() const override { return game_; }
  Value value(const Position& /*position*/) const override { return Value::draw(); }

 private:
  Game game_;
};

}  // namespace bagh
