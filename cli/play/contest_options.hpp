// What `match` and `exam` both take: players, ours or anybody's, and their limits.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "engine/players/match.hpp"

namespace bagh {

class ContestOptions {
 public:
  struct Seat {
    std::string name;  ///< Of its argument.
    std::string help;
  };

  /// As a seat's help names them.
  static constexpr std::string_view all_players =
      "beginner, casual, club, expert, perfect, random, novice, random-best, or ugi for an outside "
      "program";

  void declare_players(Arguments& arguments, const std::vector<Seat>& seats);
  void declare_limits(Arguments& arguments);

  /// Throws InputError unless each outside program has its command. Call it before the rest.
  void check_commands() const;

  bool needs_oracle() const;
  int threads() const;
  std::string name(std::size_t seat, Repetition repetition = Repetition::draw) const;
  /// Starts an outside program, and throws InputError if it does not answer.
  Entrant entrant(std::size_t seat, const Oracle* oracle,
                  Repetition repetition = Repetition::draw) const;

 private:
  /// Nothing for an outside program.
  std::optional<PlayerKind> kind(std::size_t seat) const;
  const std::string& command(std::size_t seat) const;

  std::vector<std::optional<std::string>> players_;
  std::vector<std::string> commands_;
  std::optional<std::int64_t> effort_;
  std::optional<std::int64_t> movetime_;
  std::optional<std::int64_t> margin_;
  std::optional<int> threads_;
};

}  // namespace bagh
