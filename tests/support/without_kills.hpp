// An oracle that knows only what a database of format 1 or 2 does.
#pragma once

#include "engine/rules/oracle.hpp"

namespace bagh {

inline Value without_kills(Value value) {
  value.forced_kills.reset();
  return value;
}

class WithoutKills final : public Oracle {
 public:
  /// The truth must outlive it.
  explicit WithoutKills(const Oracle& truth) : truth_(truth) {}

  const Game& game() const override { return truth_.game(); }
  Value value(const Position& position) const override {
    return without_kills(truth_.value(position));
  }

 private:
  const Oracle& truth_;
};

}  // namespace bagh
