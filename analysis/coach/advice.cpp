#include "analysis/coach/advice.hpp"

#include <algorithm>

#include "analysis/causes/forcing.hpp"
#include "analysis/review/story_words.hpp"
#include "analysis/words/game_words.hpp"
#include "engine/notation/notation.hpp"
#include "engine/players/perfect/ban_lookahead.hpp"
#include "engine/players/perfect/sound_moves.hpp"
#include "engine/players/player.hpp"
#include "engine/players/search/slip.hpp"
#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

Repetition rule_for(bool ignores_ban) {
  return ignores_ban ? Repetition::ban : Repetition::draw;
}

/// A clause on a move after which the result is worse.
Message name_loss(Value now, bool exact) {
  if (now.winner == Winner::draw) {
    return say("coach.slips");
  }
  if (now.plies == 0) {
    return say("coach.loses-at-once");
  }
  return say(exact ? "coach.loses" : "coach.loses-within",
             {{"side", name_of(now.winner)}, {"plies", now.plies.value_or(0)}});
}

Warning warning_of(const Slip& slip, Side mover) {
  if (slip.loss == Slip::Loss::goat) {
    return {.exact = false, .words = sentence(say("coach.goat-lost"))};
  }
  const Value now = Value::win(opponent(mover), slip.plies);
  return {.value = now, .exact = false, .words = sentence(name_loss(now, false))};
}

/// A clause on a move that the search doubts, and that gives up nothing.
Message name_harmless(const Game& game, const Slip& slip, Value now) {
  if (slip.loss == Slip::Loss::game) {
    return say("coach.loses-sooner", {{"value", words_for(now)}});
  }
  return say("coach.gives-goat",
             {{"kill", format_move(game, slip.line.back())}, {"value", words_for(now)}});
}

std::optional<Warning> warning_from_oracle(const LiveGame& live, const LiveGame& before,
                                           const Oracle& oracle, const std::optional<Slip>& slip) {
  const Game& game = live.game();
  const Side side = before.to_move();
  const Move move = live.moves().back();
  const bool has_ban = live.repetition() == Repetition::ban;
  const std::optional<Value> was = value_in_game(oracle, before);
  // Under the ban a later look sees further, and would blame a move that the hint gave.
  const std::optional<Value> now =
      has_ban ? rate_under_ban(oracle, before, move).earlier(-1) : value_in_game(oracle, live);
  if (!was || !now) {
    return slip ? std::optional(warning_of(*slip, side)) : std::nullopt;
  }

  const bool is_blunder = prefers(side, Value{was->winner}, Value{now->winner});
  const std::optional<int> conceded = kills_conceded(*was, *now);
  const std::optional<Cause> tactic =
      is_blunder || conceded > 0 ? tactic_of(oracle, before.position(), move) : std::nullopt;
  const bool was_last = side == Side::goats && now->forced_kills == game.captures_to_win() - 1;
  Message what;
  if (is_blunder) {
    what = name_loss(*now, true);
  } else if (conceded > 0 && (tactic || was_last || slip)) {
    what = say("coach.concedes", {{"cost", concession(side, *conceded)}, {"last", was_last}});
  } else if (!slip) {
    return std::nullopt;
  } else if (!conceded) {
    return warning_of(*slip, side);
  } else {
    what = name_harmless(game, *slip, *now);
  }
  return Warning{now, true,
                 sentences({sentence(with_ban_caveat(what, live.repetition())),
                            tactic ? hint_at(game, *tactic) : Message()})};
}

Message purpose_of_tigers(const Game& game, const Position& position, Move move) {
  const Position next = after(game, position, move);
  const std::vector<Move> threats = threats_in(game, next);
  if (move.is_kill()) {
    return say("purpose.kills", {{"point", game.board().name(move.victim)}});
  }
  for (int moves = 1; 2 * moves < plies_of_a_tactic; ++moves) {
    if (Forcing{game, Side::tigers, position.killed + 1}.is_within(next, 2 * moves)) {
      if (moves == 1 && threats.size() != 1) {
        return say(threats.empty() ? "purpose.no-safe-move" : "purpose.forks");
      }
      return say("purpose.forces", {{"moves", moves}});
    }
  }
  if (threats.size() > threats_in(game, position).size()) {
    return say("purpose.threatens", {{"move", format_move(game, threats.front())}});
  }
  const bool frees = gain_of(game, Side::goats, next) < gain_of(game, Side::goats, position);
  return frees ? say("purpose.frees") : Message();
}

Message purpose_of_goats(const Game& game, const Position& position, Move move) {
  const Position next = after(game, position, move);
  if (!threats_in(game, next).empty()) {
    return {};
  }
  if (const std::vector<Move> threats = threats_in(game, position); !threats.empty()) {
    return say("purpose.saves", {{"point", game.board().name(threats.front().victim)}});
  }
  if (const PointSet shut = trapped_tigers(game, next) - trapped_tigers(game, position);
      !shut.empty()) {
    return say("purpose.shuts-in", {{"point", game.board().name(*shut.begin())}});
  }
  Position passed = position;
  passed.to_move = Side::tigers;
  const Forcing kill{game, Side::tigers, position.killed + 1};
  if (next.to_move == Side::tigers && kill.is_within(passed, 3) && !kill.is_within(next, 3)) {
    return say("purpose.forestalls");
  }
  return count_safe_moves(game, position) == 1 ? say("purpose.only-safe") : Message();
}

}  // namespace

Message purpose_of(const Game& game, const Position& position, Move move) {
  return position.to_move == Side::tigers ? purpose_of_tigers(game, position, move)
                                          : purpose_of_goats(game, position, move);
}

Hint hint(const LiveGame& live, const Oracle* oracle, const StopFlag& stop, std::int64_t effort) {
  const PlayerOptions options{.oracle = oracle, .effort = effort};
  const Move move =
      make_player(oracle != nullptr ? Level::perfect : Level::expert, options)->choose(live, stop);
  return {move, oracle != nullptr ? value_in_game(*oracle, live, stop) : std::nullopt,
          live.to_move(), oracle != nullptr && live.repetition() == Repetition::ban,
          purpose_of(live.game(), live.position(), move)};
}

Message words_for(const Game& game, const Hint& hint) {
  const Value value = hint.value.value_or(Value());
  std::string_view key = value.winner == as_winner(hint.side) ? "hint.wins" : "hint.lost";
  if (value.winner == Winner::draw) {
    key = hint.value ? "hint.draws" : "hint.unproven";
  }
  const Message advice = say(key, {{"move", format_move(game, hint.move)},
                                   {"side", name_of(value.winner)},
                                   {"plies", value.plies.value_or(0)}});
  return sentences(
      {say("hint.sentence", {{"advice", with_ban_caveat(advice, rule_for(hint.ignores_ban))}}),
       hint.purpose});
}

std::optional<Warning> coach_warning(const LiveGame& live, const Oracle* oracle) {
  if (live.moves().empty()) {
    return std::nullopt;
  }
  LiveGame before = live;
  while (before.moves().size() == live.moves().size()) {
    before.undo();
  }
  const std::optional<Slip> slip =
      live.is_over() ? std::nullopt : find_slip(before, live.moves().back());
  if (oracle != nullptr) {
    return warning_from_oracle(live, before, *oracle, slip);
  }
  return slip ? std::optional(warning_of(*slip, before.to_move())) : std::nullopt;
}

}  // namespace bagh
