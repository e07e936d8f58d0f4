#include "analysis/review/story.hpp"

#include <algorithm>
#include <functional>
#include <random>

#include "analysis/review/review_words.hpp"
#include "analysis/review/story_words.hpp"
#include "engine/rules/moves.hpp"
#include "support/catch.hpp"
#include "support/small_oracle.hpp"
#include "support/words.hpp"

namespace bagh {
namespace {

/// The small game as a pack has it: with no distances while goats are placed.
class WithoutDistances final : public Oracle {
 public:
  const Game& game() const override { return small_oracle().game(); }
  Value value(const Position& position) const override {
    const Value value = small_oracle().value(position);
    return position.shed > 0 && !ending_of(game(), position)
               ? Value{value.winner, {}, value.forced_kills}
               : value;
  }
  int countdown(const Position& position) const override {
    return small_oracle().countdown(position);
  }
};

/// The review of each move of some seeded positions, as a game of one move.
void for_each_reviewed_move(const Oracle& oracle,
                            const std::function<void(const ReviewedMove&)>& visit) {
  const Game& game = oracle.game();
  std::mt19937_64 random(1);
  for (int i = 0; i < 150; ++i) {
    const Position position = random_position(game, random);
    for (const Move move : legal_moves(game, position)) {
      visit(review_game(oracle, Record(game, position, std::vector{move})).moves.front());
    }
  }
}

Position position_after(Position position, const std::vector<Move>& moves) {
  for (const Move move : moves) {
    const std::vector<Move> legal = legal_moves(small_oracle().game(), position);
    REQUIRE(std::ranges::find(legal, move) != legal.end());
    position = after(small_oracle().game(), position, move);
  }
  return position;
}

void check_story_line(const Position& before, const StoryLine& line) {
  const Game& game = small_oracle().game();
  const int plies = static_cast<int>(line.moves.size());
  const Position end = position_after(before, line.moves_to(plies));
  for (int ply = 0; ply <= plies; ++ply) {
    CHECK(small_oracle().value(position_after(before, line.moves_to(ply))).winner ==
          line.value.winner);
  }
  CHECK(ending_of(game, end).has_value() == (line.value.winner != Winner::draw));
  CHECK(line.value.plies.value_or(plies + 1) == plies + 1);
  CHECK(std::ranges::count(line.milestones, Milestone::Event::kill, &Milestone::event) ==
        std::ranges::count_if(line.moves, &Move::is_kill));
  for (const Milestone& milestone : line.milestones) {
    const Position there = position_after(before, line.moves_to(milestone.ply));
    CHECK(line.moves.at(milestone.ply - 1) == milestone.move);
    if (milestone.event == Milestone::Event::kill) {
      CHECK(there.killed == milestone.count);
    } else if (milestone.event == Milestone::Event::trap) {
      CHECK(trapped_tigers(game, there).size() == milestone.count);
    } else {
      CHECK(there == end);
    }
  }
}

/// What parts the lines happens in one of them, and what they share happens in both.
void check_parting(const Position& before, const Story& story) {
  const auto last_of = [&](const StoryLine& line) {
    return position_after(before, line.moves_to(static_cast<int>(line.moves.size())));
  };
  const Parting& parting = story.parting;
  const StoryLine& other = parting.in_played ? story.holding : story.played;
  if (parting.milestone.event == Milestone::Event::kill) {
    CHECK(last_of(other).killed < parting.milestone.count);
    CHECK(parting.in_played == (before.to_move == Side::goats));
  }
  if (parting.shared && parting.shared->event == Milestone::Event::kill) {
    CHECK(last_of(story.holding).killed >= parting.shared->count);
  }
  CHECK(std::ranges::equal(std::span(story.played.moves).first(story.common_plies),
                           std::span(story.holding.moves).first(story.common_plies)));
}

TEST_CASE("A blunder's story has two lines that keep their results, with or without distances") {
  const WithoutDistances pack;
  for (const Oracle* oracle : std::vector<const Oracle*>{&small_oracle(), &pack}) {
    int thrown_wins = 0;
    int inexact = 0;
    for_each_reviewed_move(*oracle, [&](const ReviewedMove& reviewed) {
      const std::optional<Story> story = story_of(*oracle, reviewed);
      REQUIRE(story.has_value() == (reviewed.verdict == Verdict::blunder));
      CHECK(reviewed.losing_line.has_value() == (story && reviewed.value.winner != Winner::draw));
      if (story) {
        CHECK(story->played.first == reviewed.move);
        CHECK(story->holding.value.winner == reviewed.best.winner);
        check_story_line(reviewed.before, story->played);
        check_story_line(reviewed.before, story->holding);
        check_parting(reviewed.before, *story);
        CHECK_THAT(said(explain_parting(oracle->game(), *story)), has("The lines part"));
        thrown_wins += reviewed.value.winner == Winner::draw ? 1 : 0;
        inexact += said(caveat_of(*story)).ends_with("may not be the shortest.") ? 1 : 0;
      }
    });
    CHECK(thrown_wins > 0);
    CHECK((inexact > 0) == (oracle == &pack));
  }
}

TEST_CASE("A kill that a best draw allows too is never given as the reason for a loss") {
  const Oracle& oracle = small_oracle();
  int met = 0;
  for_each_reviewed_move(oracle, [&](const ReviewedMove& reviewed) {
    if (!reviewed.losing_line || reviewed.best.winner != Winner::draw ||
        !reviewed.losing_line->moves.front().is_kill()) {
      return;
    }
    const auto allows_the_kill = [&](Move drawing) {
      const Position next = after(oracle.game(), reviewed.before, drawing);
      return oracle.value(next) == reviewed.best &&
             std::ranges::any_of(rate_moves(oracle, next), [&](const RatedMove& reply) {
               return reply.move == reviewed.losing_line->moves.front() &&
                      reply.value == reviewed.best;
             });
    };
    if (std::ranges::any_of(reviewed.better, allows_the_kill)) {
      ++met;
      const Story story = story_of(oracle, reviewed).value();
      CHECK(story.parting.milestone.ply > 1);
      CHECK_THAT(said(explain_parting(oracle.game(), story)), has("holds the draw, and after"));
    }
  });
  CHECK(met > 0);
}

TEST_CASE("Just the tries that do not hold are refuted, by a line with their own result") {
  const Oracle& oracle = small_oracle();
  for_each_reviewed_move(oracle, [&](const ReviewedMove& reviewed) {
    const std::vector<RatedMove> all = rate_moves(oracle, reviewed.before);
    for (const RatedMove& tried : {all.front(), all.back()}) {
      const std::optional<Refutation> refutation = refute(oracle, reviewed, tried.move);
      REQUIRE(refutation.has_value() == (tried.value.winner != all.front().value.winner));
      if (refutation) {
        const std::vector<Move> shown = refutation->line.moves_to(refutation->plies);
        CHECK(shown.front() == tried.move);
        CHECK(oracle.value(position_after(reviewed.before, shown)).winner == tried.value.winner);
        CHECK_THAT(said(explain(oracle.game(), *refutation)),
                   has(tried.value.winner == Winner::draw ? "a draw" : "loses"));
      }
    }
  });
}

TEST_CASE("The room for error counts the moves that keep the result") {
  for_each_reviewed_move(small_oracle(), [](const ReviewedMove& reviewed) {
    const std::vector<RatedMove> all = rate_moves(small_oracle(), reviewed.before);
    CHECK(reviewed.room.legal == std::ssize(all));
    CHECK(reviewed.room.safe ==
          std::ranges::count(all, all.front().value.winner,
                             [](const RatedMove& each) { return each.value.winner; }));
  });
}

}  // namespace
}  // namespace bagh
