// The computer as a front end seats it: the level that was asked for, or the best that can be had.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "engine/players/player.hpp"

namespace bagh {

/// Opens the whole solution of a game. Throws NotSolvedError, DamageError or MachineError.
using OracleSource = std::function<std::shared_ptr<const Oracle>(const Game&)>;

class Opponent {
 public:
  /// With no level asked for it is `perfect`, or the stand-in while the game is not solved. Throws
  /// what the source throws, unless the level can do without a database.
  Opponent(const Game& game, std::optional<Level> asked, const OracleSource& source);

  Level level() const { return level_; }
  /// Null if there is none.
  const Oracle* oracle() const { return oracle_.get(); }
  /// For the user, if they get less than they might expect.
  const std::optional<std::string>& note() const { return note_; }

  /// `options` needs no oracle.
  Move choose(const LiveGame& live, PlayerOptions options) const;

 private:
  Level level_;
  std::shared_ptr<const Oracle> oracle_;
  std::optional<std::string> note_;
};

}  // namespace bagh
