// The database as an oracle: the value of one position at a time.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "engine/rules/oracle.hpp"

namespace bagh {

class Database;

class Tablebase final : public Oracle {
 public:
  /// Throws NotSolvedError if the game has no database under `root`, DamageError or MachineError.
  /// It sees the slices that are finished now: to see more of a running solve, make another.
  Tablebase(const Game& game, const std::filesystem::path& root);
  ~Tablebase() override;

  const Game& game() const override;
  Value value(const Position& position) const override;

  bool complete() const;
  /// False after `solve --outcomes-only`: wins have no distance while goats are being placed.
  bool has_distances() const;
  std::string digest() const;
  const Database& database() const;

 private:
  class Prober;
  std::unique_ptr<Prober> prober_;
};

}  // namespace bagh
