#include "engine/players/search/alpha_beta.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

constexpr int beyond_any_score = win_score + 1'000;
constexpr std::size_t move_origins = max_points + 1;  ///< The points, and the shed.

/// A won game is worth a little less for each ply that it lies ahead.
constexpr int one_ply_earlier(int score) {
  if (is_proven_win(score)) {
    return score - 1;
  }
  return is_proven_win(-score) ? score + 1 : score;
}

/// Undoes `one_ply_earlier`, for the ends of a window.
constexpr int one_ply_later(int score) {
  return 2 * score - one_ply_earlier(score);
}

/// `ending_of`, but quick in the usual case.
std::optional<int> final_score(const Game& game, const Position& position) {
  if (position.killed < game.captures_to_win()) {
    if (position.to_move == Side::goats && position.shed > 0) {
      return std::nullopt;
    }
    for (const Point piece : position.pieces(position.to_move)) {
      if (!(game.board().steps(piece) - position.occupied()).empty()) {
        return std::nullopt;
      }
    }
  }
  const std::optional<Ending> ending = ending_of(game, position);
  if (!ending) {
    return std::nullopt;
  }
  return winner_of(*ending) == position.to_move ? win_score : -win_score;
}

}  // namespace

AlphaBeta::AlphaBeta(const LiveGame& live, std::int64_t positions, const StopFlag& stop,
                     Outlook outlook)
    : live_(live),
      evaluation_(live.game(), outlook),
      stop_(stop),
      table_(std::bit_ceil(
          static_cast<std::size_t>(std::clamp<std::int64_t>(positions / 4, 256, 32'768)))),
      cutoffs_(2 * move_origins * max_points) {}

SearchResult AlphaBeta::search(const Position& position, const SearchLimits& limits) {
  follow_kills_ = limits.follow_kills;
  last_position_ = positions_ + std::min(limits.positions, INT64_MAX - positions_);
  SearchResult result{{}, 1};
  for_each_move(live_.game(), position, [&](Move move) {
    if (!live_.history().is_banned(after(live_.game(), position, move))) {
      result.moves.push_back({move, 0});
    }
  });
  // The first ply is never cut short, so there is always an answer.
  result.moves = rescore(position, result.moves, 1, limits.margin);
  while (!result.moves.empty() && result.depth < std::min(limits.depth, max_search_depth) &&
         win_score - std::abs(result.moves.front().score) > result.depth) {
    std::vector<ScoredMove> deeper =
        rescore(position, result.moves, result.depth + 1, limits.margin);
    if (must_stop()) {
      break;
    }
    result = {std::move(deeper), result.depth + 1};
  }
  return result;
}

std::vector<ScoredMove> AlphaBeta::rescore(const Position& position, std::vector<ScoredMove> moves,
                                           int depth, int margin) {
  int alpha = -beyond_any_score;
  for (ScoredMove& each : moves) {
    each.score = score_move(position, each.move, depth, {alpha, beyond_any_score});
    alpha = std::max(alpha, each.score - std::min(margin, 2 * win_score) - 1);
  }
  std::ranges::stable_sort(moves, std::greater(), &ScoredMove::score);
  return moves;
}

int AlphaBeta::score_move(const Position& position, Move move, int depth, Window window) {
  const Position next = after(live_.game(), position, move);
  const Window later{one_ply_later(window.alpha), one_ply_later(window.beta)};
  path_.push_back(position);
  // The opening goats are placed with no tiger move between them.
  const int score = next.to_move == position.to_move
                        ? score_position(next, depth - 1, later)
                        : -score_position(next, depth - 1, {-later.beta, -later.alpha});
  path_.pop_back();
  return one_ply_earlier(score);
}

int AlphaBeta::score_position(const Position& position, int depth, Window window) {
  ++positions_;
  if (const std::optional<int> score = final_score(live_.game(), position)) {
    return *score;
  }
  if (is_repetition(position)) {
    // A banned move is no move: a side that has only such moves has lost a ply before.
    return live_.repetition() == Repetition::ban ? win_score + 1 : 0;
  }
  if (depth <= 0 || must_stop()) {
    return settle(position, window.beta);
  }
  const std::uint64_t key = hash_of(position);
  Entry& slot = table_[static_cast<std::size_t>(key) & (table_.size() - 1)];
  const Entry known = slot.key == key ? slot : Entry();
  if (known.depth >= depth) {
    if (known.least >= window.beta || known.least == known.most) {
      return known.least;
    }
    if (known.most <= window.alpha) {
      return known.most;
    }
  }
  const ScoredMove best = best_move(position, known.best, depth, window);
  if (!must_stop()) {
    slot = {key, static_cast<std::int16_t>(best.score > window.alpha ? best.score : -win_score),
            static_cast<std::int16_t>(best.score < window.beta ? best.score : win_score),
            static_cast<std::uint8_t>(depth), best.move};
  }
  return best.score;
}

ScoredMove AlphaBeta::best_move(const Position& position, Move first, int depth, Window window) {
  const std::size_t base = untried_.size();
  for_each_move(live_.game(), position, [&](Move move) {
    constexpr int soonest = std::numeric_limits<int>::max();
    const int urgency = move.is_kill() ? soonest - 1 : cutoffs(position.to_move, move);
    untried_.push_back({move, move == first ? soonest : urgency});
  });
  ScoredMove best{{}, -beyond_any_score};
  while (untried_.size() > base && best.score < window.beta) {
    const auto next =
        std::ranges::max_element(std::span(untried_).subspan(base), {}, &ScoredMove::score);
    const Move move = std::exchange(*next, untried_.back()).move;
    untried_.pop_back();
    const int score =
        score_move(position, move, depth, {std::max(window.alpha, best.score), window.beta});
    if (score > best.score) {
      best = {move, score};
    }
  }
  untried_.resize(base);
  if (best.score >= window.beta) {
    constexpr int most_cutoffs = 1'000'000'000;
    int& count = cutoffs(position.to_move, best.move);
    count = std::min(count + depth * depth, most_cutoffs);
  }
  return best;
}

/// The judgement at the horizon, once the tigers have had the chance of a kill. Where they must
/// take it, it may be a bait, so the position as it stands counts for nothing.
int AlphaBeta::settle(const Position& position, int beta) {
  int best = follow_kills_ && must_kill(live_.game(), position)
                 ? -beyond_any_score
                 : evaluation_.score(position, position.to_move);
  if (follow_kills_ && position.to_move == Side::tigers && best < beta) {
    for_each_move(live_.game(), position, [&](Move move) {
      if (move.is_kill()) {
        best = std::max(best, score_move(position, move, 0, {best, beta}));
      }
    });
  }
  return best;
}

/// One repetition counts as the draw: whoever could not do better once cannot do better twice.
bool AlphaBeta::is_repetition(const Position& position) const {
  return position.shed == 0 && (std::ranges::find(path_, position) != path_.end() ||
                                live_.history().occurrences(position) > 0);
}

int& AlphaBeta::cutoffs(Side side, Move move) {
  const std::size_t origin = move.is_placement() ? max_points : index_of(move.from);
  return cutoffs_[(static_cast<std::size_t>(side) * move_origins + origin) * max_points +
                  index_of(move.to)];
}

}  // namespace bagh
