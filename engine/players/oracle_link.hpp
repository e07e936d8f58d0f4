// The database of a game in the terminal or over UGI, which may be missing, or removed in mid-game.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "engine/players/seated_game.hpp"
#include "io/errors.hpp"

namespace bagh {

/// Opens the whole solution of a game. Throws NotSolvedError, DamageError or MachineError.
using OracleSource = std::function<std::shared_ptr<const Oracle>(const Game&)>;

class OracleLink {
 public:
  /// With no level asked for it is `perfect`, or the stand-in while the game is not solved. Throws
  /// what the source throws, unless the level can do without a database.
  OracleLink(const Game& game, std::optional<PlayerKind> asked, const OracleSource& source);

  PlayerKind wanted() const { return wanted_; }
  PlayerKind level() const { return player_for(wanted_, oracle_ != nullptr); }
  /// Null if there is none.
  const Oracle* oracle() const { return oracle_.get(); }
  /// For the user, if they get less than they might expect. Its cause is what went wrong.
  const std::optional<Error>& note() const { return note_; }
  /// Whether the database was removed after it was opened.
  bool has_lost_oracle() const { return has_lost_oracle_; }

  /// Returns `ask(oracle())`. If the database turns out to have been removed, the game is not given
  /// up: the stand-in takes over from `perfect`, there is a note, and `ask` gets null.
  template <typename Ask>
  auto consult(const Ask& ask) {
    try {
      return ask(oracle());
    } catch (const NotSolvedError& error) {
      do_without_oracle(error);
      has_lost_oracle_ = true;
      return ask(oracle());
    }
  }

 private:
  void do_without_oracle(const Error& cause);

  PlayerKind wanted_;
  std::shared_ptr<const Oracle> oracle_;
  std::optional<Error> note_;
  bool has_lost_oracle_ = false;
};

}  // namespace bagh
