// Judges each move of a game against perfect play.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/causes/story_line.hpp"
#include "engine/records/record.hpp"
#include "engine/rules/oracle.hpp"

namespace bagh {

enum class Verdict : std::uint8_t {
  best,    ///< As to the winner and the distance. It may still have `conceded` a kill.
  slower,  ///< The same result at a worse distance.
  blunder  ///< The result got worse.
};

std::string_view name_of(Verdict verdict);

/// The room for error at one turn.
struct Room {
  int legal = 0;
  int safe = 0;  ///< The moves that keep the result. In a lost position, all do.

  double share() const { return legal == 0 ? 0 : static_cast<double>(safe) / legal; }
};

struct ReviewedMove {
  NodeId node{};    ///< In the record's tree.
  Position before;  ///< Where "try again" starts; its side to move made the move.
  Move move;
  Value value;  ///< Of the move, as `rate_moves` gives it, or as `under_ban` has it.
  Value best;   ///< Of the best move that could have been made.
  Verdict verdict = Verdict::best;
  /// The kills by which it is worse than the best, from a draw to a draw; nothing if they are not
  /// known. The tigers also concede those that they are owed by making a third repetition.
  std::optional<int> conceded = 0;
  /// It kept a win or a loss whose distance the database lacks, so it may not have been the best.
  bool unranked = false;
  bool only_move = false;  ///< No other move held the win or the draw, and there were others.
  bool repeats = false;    ///< It drew by repetition, or threw a win away by allowing that.
  /// For a blunder, the moves that would have held, best first; for a slower move, the best ones.
  std::vector<Move> better;
  std::vector<Move> conceding_nothing;  ///< If it concedes, the best moves.
  /// For a blunder, the best play after it, as far as the first kill or trap.
  std::vector<Move> punishment;
  /// For a blunder that loses, the best play after it, to the end. story.hpp tells the rest.
  std::optional<StoryLine> losing_line;
  Room room;  ///< Before the move.
  /// For the moves that narrowed their own side's room most, the room at its next turn.
  std::optional<Room> narrowed_to;
  /// If it kept a draw or a win but gave up a goat: a move that keeps that too, and offers none.
  std::optional<Move> saving_move;
  /// Of the whole game, which its moves share. No banned move is counted, named as better, or part
  /// of a line.
  std::shared_ptr<const History> history;
  int index = 0;  ///< In the main line.
  /// The allowed moves, best first, as `strongest` rates them. Empty where the ban is out of reach.
  std::vector<RatedMove> under_ban;
  bool wins_by_ban = false;  ///< It left the other side no move.

  Side side() const { return before.to_move; }
  /// Whether the ban forbade a move to the position, at this turn.
  bool is_banned(const Position& position) const { return history->is_banned(position, index); }
  /// How many of `rest` keep to the ban, after the allowed move `first` is made at this turn.
  int allowed_plies(const Game& game, Move first, std::span<const Move> rest) const;
  bool concedes() const { return conceded > 0; }
  bool is_mistake() const { return verdict == Verdict::blunder || concedes(); }
  /// The moves that avoid the mistake, best first. None if it is no mistake.
  const std::vector<Move>& improvements() const {
    return verdict == Verdict::blunder ? better : conceding_nothing;
  }
  /// Whether there was no result left to keep, so that `room` says nothing.
  bool is_lost() const { return best.winner == as_winner(opponent(side())); }
  /// Whether it is to be pointed out for what it cost, though it is no blunder.
  bool is_narrowing() const { return narrowed_to || saving_move; }
};

struct SideSummary {
  int moves = 0;
  int best = 0;
  int slower = 0;
  int blunders = 0;
  int only_moves = 0;
  int unranked = 0;  ///< Of `best`. If there are any, neither it nor `slower` is a true count.
  std::optional<int> concessions =
      0;  ///< Of `best` too. Nothing if that is not known of some move.

  int when_lost = 0;  ///< The moves made with no result left to keep.

  /// Of the other moves, the share that gave up neither the result nor a goat.
  std::optional<double> accuracy() const;
  /// Those that may be called best to a person.
  int truly_best() const { return best - concessions.value_or(0); }
  SideSummary& operator+=(const SideSummary& other);
};

struct Review {
  Value start;
  std::vector<ReviewedMove> moves;  ///< The main line.
  SideSummary tigers;
  SideSummary goats;
  /// The index in `moves` of the last blunder: the result never changed after it.
  std::optional<std::size_t> deciding_move;
  /// By the rules if the game was played out, and otherwise as the record states it.
  std::optional<Winner> result;
  std::string ending;  ///< "the tigers are trapped"; empty if the game was not played out.
  /// The index in `moves` of the first to make a position stand for the third time, if play went on
  /// after it. The players then had no rule of repetition, and are judged without one.
  std::optional<std::size_t> ignored_repetition;
  /// The game is under the ban, which the values follow only a little way. Say so with it.
  bool ignores_ban = false;

  const SideSummary& summary(Side side) const { return side == Side::tigers ? tigers : goats; }
  /// False if some move is `unranked`. Say so then.
  bool has_distances() const { return tigers.unranked + goats.unranked == 0; }
  /// Whether the game is known to have ended as its last blunder left it.
  bool was_decided_by_blunder() const;
};

enum class ReviewDetail : std::uint8_t {
  full,
  no_lines,  ///< No punishments or losing lines, for those who ask for stories one at a time.
  verdicts,  ///< No only moves, better moves, lines or room, so it needs just one value a ply.
};

/// The oracle is for the record's game. Throws InputError if the moves break the record's ban.
Review review_game(const Oracle& oracle, const Record& record,
                   ReviewDetail detail = ReviewDetail::full);

/// The move with this index in the main line, as a review with no lines has it, but for how it
/// narrowed the room. The other moves cost one value each.
ReviewedMove review_move(const Oracle& oracle, const Record& record, std::size_t index);

/// Whether the ban makes the result of `move`, tried there, another than the database's. The
/// database's lines then show nothing about it.
bool turns_on_ban(const Oracle& oracle, const ReviewedMove& reviewed, Move move);

/// The value of an allowed move, tried in place of a reviewed one.
Value value_instead(const Oracle& oracle, const ReviewedMove& reviewed, Move move);

/// "??" for a blunder, "?" for a concession, "?!" for a slower move, "!" for an only move, and
/// otherwise empty.
std::string_view mark_of(const ReviewedMove& reviewed);

}  // namespace bagh
