#include "analysis/causes/cause.hpp"

#include <algorithm>

#include "analysis/causes/forcing.hpp"
#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

/// The start, and the position after each move.
std::vector<Position> positions_along(const Game& game, const Position& start,
                                      std::span<const Move> line) {
  std::vector<Position> positions{start};
  for (const Move move : line) {
    positions.push_back(after(game, positions.back(), move));
  }
  return positions;
}

Marks marks_of(std::vector<Move> arrows) {
  PointSet victims;
  for (const Move move : arrows) {
    victims = move.is_kill() ? victims.with(move.victim) : victims;
  }
  return {std::move(arrows), victims};
}

/// The tigers' moves, in a line that ends with one.
Marks marks_of_hunt(std::span<const Move> line) {
  std::vector<Move> arrows;
  for (std::size_t i = 1 - line.size() % 2; i < line.size(); i += 2) {
    arrows.push_back(line[i]);
  }
  return marks_of(std::move(arrows));
}

/// Why the goats, who are to move, lose one at the tigers' next turn.
Theme plight_of(const Game& game, const Position& position) {
  if (count_safe_moves(game, position) > 0) {
    return Theme::hanging;
  }
  const std::size_t threats = threats_in(game, position).size();
  if (threats == 0) {
    return Theme::no_safe_move;
  }
  return threats == 1 ? Theme::forced_kill : Theme::fork;
}

/// The threats that stand; with none, the kill that is to come.
Marks marks_of_plight(const Game& game, const Position& position, Theme plight, Move kill) {
  return marks_of(plight == Theme::fork ? threats_in(game, position) : std::vector{kill});
}

/// `line` is the goats' mistake, and then the way to a kill.
Cause suffered_kill(const Game& game, const Position& before, std::vector<Move> line) {
  const std::vector<Position> positions = positions_along(game, before, line);
  const int plies = static_cast<int>(line.size());
  const Move kill = line.back();
  if (plies == 2) {
    return {Theme::hanging, false, std::move(line), 1, marks_of({kill})};
  }
  const Position& last_turn = positions[plies - 2];
  const Theme plight = plight_of(game, last_turn);
  const bool is_one_kill = last_turn.killed == before.killed;
  if (is_one_kill && (plight == Theme::no_safe_move || (plight == Theme::fork && plies == 4))) {
    return {plight, false, std::move(line), plies - 2,
            marks_of_plight(game, last_turn, plight, kill)};
  }
  Marks marks = marks_of_hunt(line);
  return {Theme::forced_kill, false, std::move(line), 1, std::move(marks)};
}

Cause cause_in(const Game& game, const Position& before, Side gainer, std::vector<Move> line) {
  const bool is_missed = gainer == before.to_move;
  if (gainer == Side::goats) {
    const Position end = positions_along(game, before, line).back();
    const int plies = static_cast<int>(line.size());
    return {Theme::shut_in, is_missed, std::move(line), plies, {{}, trapped_tigers(game, end)}};
  }
  if (!is_missed) {
    return suffered_kill(game, before, std::move(line));
  }
  Marks marks = marks_of_hunt(line);
  return {Theme::kill_let_go, true, std::move(line), 0, std::move(marks)};
}

/// The way to a gain that `gainer` can force within `plies` after one of `with`, and cannot for a
/// move longer after one of `without`.
std::optional<Cause> difference(const Oracle& oracle, const Position& before, Side gainer,
                                int plies, std::span<const RatedMove> with,
                                std::span<const RatedMove> without) {
  const Game& game = oracle.game();
  for (const RatedMove& gaining : with) {
    for (Forcing aim{game, gainer, gain_of(game, gainer, before) + 1, &oracle, gaining.value};
         aim.is_within(gaining.position, plies); ++aim.gain) {
      const auto is_spared = [&](const RatedMove& other) {
        return !Forcing{game, gainer, aim.gain, &oracle, other.value}.is_within(
            other.position, std::min(plies + 2, plies_of_a_tactic));
      };
      if (std::ranges::any_of(without, is_spared)) {
        std::vector<Move> line = aim.line(gaining.position, plies);
        line.insert(line.begin(), gaining.move);
        return cause_in(game, before, gainer, std::move(line));
      }
    }
  }
  return std::nullopt;
}

Cause late_kill(const Game& game, const Position& before, std::vector<Move> line, int number) {
  const std::vector<Position> positions = positions_along(game, before, line);
  const auto plies = std::ranges::find(positions, number, &Position::killed) - positions.begin();
  if (plies < 2 || plies == std::ssize(positions)) {
    const int last = static_cast<int>(line.size());
    return {.line = std::move(line), .plies = last};
  }
  line.resize(plies);
  const Position& last_turn = positions[plies - 2];
  const Theme plight = plight_of(game, last_turn);
  Marks marks = marks_of_plight(game, last_turn, plight, line.back());
  return {.line = std::move(line),
          .plies = static_cast<int>(plies) - 2,
          .marks = std::move(marks),
          .due = plight};
}

Cause late_trap(const Game& game, const Position& before, std::vector<Move> line) {
  const std::vector<Position> positions = positions_along(game, before, line);
  const PointSet at_first = trapped_tigers(game, before);
  Cause cause{.plies = static_cast<int>(line.size())};
  PointSet lasting = game.board().points() - at_first;
  for (int plies = cause.plies; plies > 0; --plies) {
    // Only at the tigers' turns does it matter that one cannot move.
    if (positions[plies].to_move == Side::tigers) {
      lasting = lasting & trapped_tigers(game, positions[plies]);
      if (!lasting.empty()) {
        cause = {.plies = plies, .marks = {{}, lasting}, .due = Theme::shut_in};
      }
    }
  }
  line.resize(cause.plies);
  cause.line = std::move(line);
  return cause;
}

}  // namespace

std::string_view name_of(Theme theme) {
  constexpr std::array names{"hanging",     "fork",    "forced-kill", "no-safe-move",
                             "kill-let-go", "shut-in", "later"};
  return names.at(static_cast<std::size_t>(theme));
}

std::optional<Cause> tactic_of(const Oracle& oracle, const Position& before, Move move,
                               std::span<const Move> better) {
  const Side side = before.to_move;
  std::vector<RatedMove> best = rate_moves(oracle, before);
  const std::array played{*std::ranges::find(best, move, &RatedMove::move)};
  std::erase_if(best, [&](const RatedMove& each) {
    return !better.empty() && std::ranges::find(better, each.move) == better.end();
  });
  const Value most = best.front().value;
  if (!gives_up(side, most, played[0].value)) {
    return std::nullopt;
  }
  std::erase_if(best, [&](const RatedMove& each) { return gives_up(side, most, each.value); });

  // A tiger that is shut in for a turn means little, so a trap must come sooner than a kill.
  constexpr int plies_of_a_trap = 3;
  for (const Side gainer : {Side::tigers, Side::goats}) {
    const bool is_missed = gainer == side;
    const int longest = gainer == Side::tigers ? plies_of_a_tactic : plies_of_a_trap;
    // A trap that was missed is told only if it cost the win.
    if (gainer == Side::goats && is_missed && most.winner != Winner::goats) {
      break;
    }
    for (int plies = is_missed ? 0 : 1; plies <= longest; plies += 2) {
      if (auto cause = is_missed ? difference(oracle, before, gainer, plies, best, played)
                                 : difference(oracle, before, gainer, plies, played, best)) {
        return cause;
      }
    }
  }
  return std::nullopt;
}

Theme theme_of(const Oracle& oracle, const Position& before, Move move) {
  return tactic_of(oracle, before, move).value_or(Cause()).theme;
}

Cause late_cause(const Game& game, const Position& before, const StoryLine& played,
                 const StoryLine& better) {
  const bool by_goats = before.to_move == Side::goats;
  const StoryLine& of_tigers = by_goats ? played : better;
  const StoryLine& of_goats = by_goats ? better : played;
  const bool is_trap = of_goats.value.winner == Winner::goats &&
                       (!by_goats || played.value.winner != Winner::tigers);
  Cause cause;
  if (is_trap) {
    cause = late_trap(game, before, of_goats.whole());
  } else {
    const int spared = of_goats.value.forced_kills.value_or(
        positions_along(game, before, of_goats.whole()).back().killed);
    cause = late_kill(game, before, of_tigers.whole(), spared + 1);
  }
  cause.is_missed = is_trap == by_goats;
  return cause;
}

}  // namespace bagh
