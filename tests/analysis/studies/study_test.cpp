#include "analysis/studies/study.hpp"

#include <functional>
#include <random>

#include "analysis/explorer/explorer.hpp"
#include "engine/notation/notation.hpp"
#include "engine/records/record_reader.hpp"
#include "engine/rules/moves.hpp"
#include "support/catch.hpp"
#include "support/words.hpp"

namespace bagh {
namespace {

Study study_of(const std::string& moves) {
  return Study(parse_record("[Game \"bagh-chal\"]\n" + moves));
}

std::string movetext_of(const Record& record) {
  const std::string text = format_record(record);
  return on_one_line(text.substr(text.find("\n\n")));
}

void play_in(Study& study, std::string_view moves) {
  for (const Move move : parse_moves(study.game(), study.node().position, moves)) {
    study.play(move);
  }
}

void add_computers_line(Study& study, std::string_view moves) {
  study.add_variation(study.current(), parse_moves(study.game(), study.node().position, moves));
}

std::string played_in(const Record& record) {
  return format_moves(record.game, record.moves.main_line());
}

void edit_at_random(Study& study, std::mt19937_64& random) {
  study.go_to_ply(static_cast<int>(random() % (study.line().size() + 2)));
  study.go_sideways(static_cast<int>(random() % 2));
  const std::vector<Move> legal = legal_moves(study.game(), study.node().position);
  const Move move = legal.at(random() % std::min<std::size_t>(legal.size(), 3));
  const std::vector<std::function<void()>> edits{
      [&] { study.play(move); },
      [&] { study.play(move); },
      [&] { study.add_variation(study.current(), {&move, 1}); },
      [&] { study.add_variation(study.current(), {&move, 1}); },
      [&] { study.promote(); },
      [&] { study.remove(); },
      [&] { study.set_comment("बाघ } " + std::to_string(random() % 9)); },
      [&] { study.set_mark(random() % 2 == 0 ? "!?" : "??"); },
      [&] { study.describe({std::to_string(random() % 9), "Asha", ""}, std::nullopt); },
      [&] { study.turn(*rotation_of(study.game())); }};
  edits[random() % edits.size()]();
}

}  // namespace

TEST_CASE("The computer's line after the last move is a variation, in the file as well") {
  Study study = study_of("C3 A1B1");
  add_computers_line(study, "A1 B1B2");
  CHECK(movetext_of(study.record()) == "1. C3 A1B1 (1... A1B1 2. A1 B1B2)");
  CHECK(played_in(parse_record(format_record(study.record()))) == "C3 A1B1");

  play_in(study, "A1");
  CHECK(movetext_of(study.record()) == "1. C3 A1B1 2. A1 (2. A1 B1B2)");
}

TEST_CASE("A study in which no move was played can hold the computer's lines") {
  Study study = study_of("*");
  add_computers_line(study, "C3 A1B1");
  add_computers_line(study, "C1");
  CHECK(movetext_of(study.record()) == "(1. C3 A1B1) (1. C1)");
  CHECK(played_in(parse_record(format_record(study.record()))).empty());
  CHECK_THAT(refusal([] { study_of("(C3) C1"); }), has("a variation must follow the move"));
}

TEST_CASE("Moves tried after a game's result leave the game as it was") {
  Study study = study_of("C3 A1B1 1-0");
  play_in(study, "A1 B1B2");
  CHECK(played_in(study.record()) == "C3 A1B1");
  CHECK(study.record().result == Winner::goats);
  study.promote();
  CHECK(played_in(study.record()) == "C3 A1B1 A1 B1B2");
  CHECK_FALSE(study.record().result);
}

TEST_CASE("No variation takes the place of a deleted move") {
  Study study = study_of("1. C3 A1B1 (1... A1A2)");
  study.remove();
  CHECK(movetext_of(study.record()) == "1. C3 (1. C3 A1A2)");
}

TEST_CASE("Every edit can be undone and redone, and is read back as it was written") {
  std::mt19937_64 random(GENERATE(1, 2, 3, 4, 5));
  Study study = study_of("1. C3 A1B1 (1... A1A2 2. A1) 2. C1");
  std::vector<std::string> texts{format_record(study.record())};
  while (texts.size() < 60) {
    const int revision = study.revision();
    edit_at_random(study, random);
    if (study.revision() != revision) {
      texts.push_back(format_record(study.record()));
      const Record read = parse_record(texts.back());
      REQUIRE(format_record(read) == texts.back());
      REQUIRE(played_in(read) == played_in(study.record()));
    }
  }
  for (std::size_t i = texts.size() - 1; i-- > 0;) {
    study.undo();
    REQUIRE(format_record(study.record()) == texts[i]);
  }
  CHECK_FALSE(study.can_undo());
  CHECK_FALSE(study.has_work());
  for (std::size_t i = 1; i < texts.size(); ++i) {
    study.redo();
    REQUIRE(format_record(study.record()) == texts[i]);
  }
  CHECK_FALSE(study.can_redo());
}

TEST_CASE("Walking through a study and turning its board are not work") {
  Study study = study_of("C3 A1B1");
  study.go_to_ply(0);
  play_in(study, "C3");
  CHECK_FALSE(study.can_undo());
  study.turn(*rotation_of(study.game()));
  CHECK(study.can_undo());
  CHECK_FALSE(study.has_work());
}

TEST_CASE("A player's name that would be read as a rule is refused, and a rule is no name") {
  Study study = study_of(R"([Goats "15"] [Tigers "4"] C3)");
  CHECK(names_of(study.record()) == Names());
  CHECK_THAT(refusal([&] { study.describe({"Final", "2nd team", ""}, Winner::draw); }),
             has("'2nd team'"));
  CHECK_FALSE(study.can_undo());

  study.describe({"Final", "आशा", "Bir"}, Winner::draw);
  const Record read = parse_record(format_record(study.record()));
  CHECK(read.game.goats() == 15);
  CHECK(said(players_of(read)) == "आशा (goats) against Bir (tigers)");
}

TEST_CASE("A study as a played game has its comments, and none of its variations") {
  const Record study = as_study(study_of("1. C3! {Bold.} (1. C1) A1B1 (1... A1B1 2. A1)").record());
  CHECK(movetext_of(as_played_game(study)) == "1. C3! {Bold.} 1... A1B1");
  CHECK(is_study(study));
  CHECK_FALSE(is_study(as_played_game(study)));
}

}  // namespace bagh
