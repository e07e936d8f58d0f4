#include "analysis/review/story.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <random>

#include "analysis/review/mistake.hpp"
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
  for (int i = 0; i < 500; ++i) {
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

std::vector<Move> first_of(std::vector<Move> moves, int count) {
  moves.resize(count);
  return moves;
}

void check_story_line(const Position& before, const StoryLine& line) {
  const Game& game = small_oracle().game();
  const int plies = static_cast<int>(line.moves.size());
  const Position end = position_after(before, line.whole());
  for (int ply = 0; ply <= plies; ++ply) {
    CHECK(small_oracle().value(position_after(before, first_of(line.whole(), ply + 1))).winner ==
          line.value.winner);
  }
  CHECK(ending_of(game, end).has_value() == (line.value.winner != Winner::draw));
  CHECK(line.value.plies.value_or(plies + 1) == plies + 1);
  CHECK(std::ranges::count(line.milestones, Milestone::Event::kill, &Milestone::event) ==
        std::ranges::count_if(line.moves, &Move::is_kill));
  for (const Milestone& milestone : line.milestones) {
    const Position there = position_after(before, first_of(line.whole(), milestone.ply + 1));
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

/// The tigers' kills, if it were their turn, that give up nothing of `kept`.
std::vector<Move> kills_in(Position position, std::optional<Value> kept = {}) {
  const Game& game = small_oracle().game();
  position.to_move = Side::tigers;
  std::vector<Move> kills = legal_moves(game, position);
  std::erase_if(kills, [&](Move move) {
    return !move.is_kill() || (kept && gives_up(Side::tigers, *kept,
                                                small_oracle().value(after(game, position, move))));
  });
  return kills;
}

bool offers_a_goat_by_each_move(const Position& position, std::optional<Value> kept = {}) {
  const Game& game = small_oracle().game();
  return std::ranges::none_of(legal_moves(game, position), [&](Move move) {
    return kills_in(after(game, position, move), kept).empty();
  });
}

/// A plain search, which shares nothing with the one under test.
bool is_kill_forced(const Position& position, int killed, int plies, Value kept) {
  const Game& game = small_oracle().game();
  if (gives_up(Side::tigers, kept, small_oracle().value(position))) {
    return false;
  }
  const std::vector<Move> moves = legal_moves(game, position);
  if (position.killed >= killed || plies == 0 || moves.empty()) {
    return position.killed >= killed;
  }
  const auto forces = [&](Move move) {
    return is_kill_forced(after(game, position, move), killed, plies - 1, kept);
  };
  return position.to_move == Side::tigers ? std::ranges::any_of(moves, forces)
                                          : std::ranges::all_of(moves, forces);
}

/// What the theme says of the position that is shown is so by the rules.
void check_picture(Theme theme, const Position& shown, const Marks& marks,
                   std::optional<Value> kept) {
  if (theme == Theme::fork || theme == Theme::no_safe_move) {
    CHECK(shown.to_move == Side::goats);
    CHECK(offers_a_goat_by_each_move(shown, kept));
    CHECK((theme == Theme::fork ? kills_in(shown).size() > 1 : kills_in(shown).empty()));
  }
  if (theme == Theme::fork) {
    CHECK(marks.arrows == kills_in(shown));
  }
  if (theme == Theme::shut_in) {
    CHECK_FALSE(marks.rings.empty());
    CHECK((marks.rings - trapped_tigers(small_oracle().game(), shown)).empty());
  }
}

void check_cause(const Position& before, const Story& story) {
  const Game& game = small_oracle().game();
  const Cause& cause = story.cause;
  const Branch& branch = story.with_cause();
  const Position first = position_after(before, {cause.line.front()});
  const Position end = position_after(before, cause.line);
  const Value kept = small_oracle().value(first);
  CHECK(branch.position == position_after(before, first_of(cause.line, cause.plies)));
  if (cause.theme == Theme::later) {
    CHECK_FALSE(gives_up(Side::tigers, kept, small_oracle().value(end)));
    CHECK_FALSE(gives_up(Side::goats, kept, small_oracle().value(end)));
    check_picture(cause.due.value_or(Theme::later), branch.position, cause.marks, {});
    if (const std::optional<int> spared = story.without_cause().value.forced_kills;
        spared && cause.due && cause.due != Theme::shut_in) {
      CHECK(end.killed == *spared + 1);
      CHECK_FALSE(ending_of(game, branch.position));
    }
    return;
  }
  check_picture(cause.theme, branch.position, cause.marks, kept);
  if (cause.theme == Theme::shut_in) {
    CHECK(trapped_tigers(game, end).size() > trapped_tigers(game, before).size());
    return;
  }
  const int plies = static_cast<int>(cause.line.size()) - 1;
  CHECK(cause.is_missed == (cause.theme == Theme::kill_let_go));
  CHECK((cause.theme != Theme::hanging || plies == 1));
  CHECK(end.killed > before.killed);
  CHECK(is_kill_forced(first, end.killed, plies, kept));
  // Some best move of the goats, or the tigers' mistake, has no such kill after it.
  const std::vector<RatedMove> all = rate_moves(small_oracle(), before);
  CHECK(std::ranges::any_of(all, [&](const RatedMove& other) {
    const bool is_compared = cause.is_missed ? other.move == story.played.moves.front()
                                             : !gives_up(Side::goats, all[0].value, other.value);
    return is_compared && !is_kill_forced(other.position, end.killed, plies, other.value);
  }));
}

TEST_CASE("Each mistake has a cause that the rules and the database bear out", "[long]") {
  const WithoutDistances pack;
  const Oracle& oracle = GENERATE(true, false) ? static_cast<const Oracle&>(small_oracle()) : pack;
  std::map<Theme, int> themes;
  for_each_reviewed_move(oracle, [&](const ReviewedMove& reviewed) {
    const std::optional<Story> story = story_of(oracle, reviewed, reviewed.move);
    REQUIRE(story.has_value() == reviewed.is_mistake());
    if (story) {
      ++themes[story->cause.theme];
      check_cause(reviewed.before, *story);
      CHECK(story->played.moves.front() == reviewed.move);
      CHECK_FALSE(gives_up(reviewed.side(), reviewed.best, story->better.value));
      CHECK_THAT(said(words_for(oracle.game(), *story)), !has("{") && !has(" win"));
    }
    if (reviewed.losing_line) {
      check_story_line(reviewed.before, *reviewed.losing_line);
    }
  });
  CHECK(themes.size() == all_themes.size());
}

TEST_CASE("Just the tries that avoid a mistake hold, and a wrong one never gives the answer away",
          "[long]") {
  const Game& game = small_oracle().game();
  std::mt19937_64 random(2);
  int wrong = 0;
  for (int i = 0; i < 60; ++i) {
    const Position position = random_position(game, random);
    const std::vector<RatedMove> all = rate_moves(small_oracle(), position);
    if (all.empty() || !gives_up(position.to_move, all[0].value, all.back().value)) {
      continue;
    }
    const Record record(game, position, std::vector{all.back().move});
    const ReviewedMove reviewed = review_game(small_oracle(), record).moves.front();
    for (const RatedMove& tried : all) {
      const Trial trial = Mistake(record, reviewed).try_instead(&small_oracle(), tried.move);
      CHECK(trial.holds == (reviewed.concedes() ? tried.value == all[0].value
                                                : tried.value.winner == all[0].value.winner));
      CHECK(trial.line.moves.front() == tried.move);
      CHECK_THAT(said(trial.words), !has("would have"));
      wrong += trial.holds ? 0 : 1;
    }
  }
  CHECK(wrong > 20);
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
