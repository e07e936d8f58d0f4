#include "cli/play/contest_options.hpp"

#include <algorithm>
#include <chrono>

#include <fmt/format.h>

#include "cli/play/outside_player.hpp"
#include "cli/repetition_option.hpp"
#include "io/errors.hpp"
#include "solver/plan/machine.hpp"

namespace bagh {
namespace {

constexpr std::string_view outside_name = "ugi";

}  // namespace

void ContestOptions::declare_players(Arguments& arguments, const std::vector<Seat>& seats) {
  std::vector<std::string> names = with_name_under_ban(player_names());
  names.emplace_back(outside_name);
  players_.resize(seats.size());
  for (std::size_t i = 0; i < seats.size(); ++i) {
    arguments.choice(seats[i].name, names, players_[i], seats[i].help);
    arguments.required(seats[i].name);
  }
  arguments.words("COMMAND", commands_, "For each ugi, the command that starts it, in quotes");
}

void ContestOptions::declare_limits(Arguments& arguments) {
  constexpr int longest_ms = 86'400'000;
  arguments.number(
      "--effort", effort_,
      fmt::format("The positions that perfect looks at for a move ({})", effort_of(Level::perfect)),
      0, 100'000'000);
  arguments.number("--movetime", movetime_,
                   fmt::format("The milliseconds that an outside program has for a move ({})",
                               UgiLimits().move.count()),
                   1, longest_ms);
  arguments.number("--margin", margin_,
                   fmt::format("The milliseconds more after which it loses on time ({})",
                               UgiLimits().margin.count()),
                   0, longest_ms);
  arguments.number("--threads", threads_, "How many to play at a time (one for each core)", 1,
                   1024);
}

void ContestOptions::check_commands() const {
  const auto programs = std::count(players_.begin(), players_.end(), outside_name);
  if (programs != std::ssize(commands_)) {
    throw InputError({"commands-for-programs",
                      "each ugi takes one command, in quotes, but there are {programs} ugi and "
                      "{commands:command}"},
                     programs, commands_.size());
  }
}

bool ContestOptions::needs_oracle() const {
  return std::ranges::any_of(players_, [](const std::optional<std::string>& player) {
    return player != outside_name && bagh::needs_oracle(*find_player(*player));
  });
}

int ContestOptions::threads() const {
  return threads_.value_or(available_threads());
}

std::string ContestOptions::name(std::size_t seat, Repetition repetition) const {
  const std::optional<PlayerKind> ours = kind(seat);
  return ours ? std::string(name_of(*ours, repetition))
              : fmt::format("{}:{}", outside_name, command(seat));
}

Entrant ContestOptions::entrant(std::size_t seat, const Oracle* oracle,
                                Repetition repetition) const {
  if (const std::optional<PlayerKind> ours = kind(seat)) {
    return entrant_of(*ours, oracle, effort_);
  }
  UgiLimits limits;
  limits.move = std::chrono::milliseconds(movetime_.value_or(limits.move.count()));
  limits.margin = std::chrono::milliseconds(margin_.value_or(limits.margin.count()));
  limits.start = std::max(limits.start, limits.move + limits.margin);
  return outside_entrant(command(seat), limits, repetition);
}

std::optional<PlayerKind> ContestOptions::kind(std::size_t seat) const {
  return find_player(*players_.at(seat));
}

const std::string& ContestOptions::command(std::size_t seat) const {
  return seat == 0 ? commands_.front() : commands_.back();
}

}  // namespace bagh
