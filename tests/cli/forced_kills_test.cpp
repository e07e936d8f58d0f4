// Forced kills in each command's output, and what stands in their place with an older solution.

#include <algorithm>
#include <map>
#include <numeric>

#include <fmt/format.h>

#include "engine/notation/notation.hpp"
#include "support/frozen_copy.hpp"
#include "support/plain_solver.hpp"
#include "support/solved_folder.hpp"
#include "support/sought_position.hpp"

namespace bagh {
namespace {

class FrozenStar {
 public:
  explicit FrozenStar(const std::string& name) : copy_(name), truth_(copy_.game()) {}

  const PlainSolver& truth() const { return truth_; }
  const Game& game() const { return copy_.game(); }

  Finished run(std::vector<std::string> words, const std::string& input = "") const {
    words.insert(words.end(), {"--game", copy_.game_file(), "--db", copy_.root()});
    return run_bagh(words, input);
  }

  /// A goats' turn that draws with no goat dead, where another drawing move costs one.
  Position chance_to_concede() const {
    return sought_position(game(), [&](const Position& position) {
      return position.to_move == Side::goats && truth_.value(position) == Value::draw(0) &&
             std::ranges::count(rate_moves(truth_, position), Value::draw(1), &RatedMove::value) >
                 0;
    });
  }

  /// A record of that move.
  std::string concession() const {
    const std::vector<RatedMove> moves = rate_moves(truth_, chance_to_concede());
    return fmt::format(
        "[Position \"{}\"]\n{}\n", format_position(game(), chance_to_concede()),
        format_move(game(), std::ranges::find(moves, Value::draw(1), &RatedMove::value)->move));
  }

 private:
  FrozenCopy copy_;
  PlainSolver truth_;
};

nlohmann::json kills_as_json(Value value) {
  return value.forced_kills ? nlohmann::json(*value.forced_kills) : nlohmann::json();
}

TEST_CASE("Each object of a position or a move has the plain solver's forced kills") {
  const FrozenStar star(GENERATE("databases-3/distances", "databases-3/outcomes"));
  const std::string position = format_position(star.game(), star.chance_to_concede());
  std::vector<nlohmann::json> objects = objects_printed(star.run({"query", position, "--json"}));
  const nlohmann::json moves = objects.at(0)["moves"];
  objects.insert(objects.end(), moves.begin(), moves.end());
  for (const std::vector<std::string>& words :
       std::vector<std::vector<std::string>>{{"openings", "--plies", "2", "--json"},
                                             {"openings", "--moves", "--json"},
                                             {"find", "--json"},
                                             {"sample", "--count", "50", "--json"}}) {
    const Finished run = star.run(words);
    CHECK_THAT(run.err, !has("forced kills"));
    std::ranges::move(objects_printed(run), std::back_inserter(objects));
  }
  REQUIRE(objects.size() > 500);
  for (const nlohmann::json& object : objects) {
    const Position each = parse_position(star.game(), object["position"].get<std::string>());
    REQUIRE(object.at("forced_kills") == kills_as_json(star.truth().value(each)));
  }
}

TEST_CASE("find and sample choose by forced kills, and stats counts them") {
  const FrozenStar star("databases-3/distances");
  std::map<int, int> draws;
  for_each_position(star.game(), [&](const Position& position) {
    if (position == canonical(star.game(), position)) {
      ++draws[star.truth().value(position).forced_kills.value_or(-1)];
    }
  });
  std::map<int, int> counted;
  for (const nlohmann::json& slice : objects_printed(star.run({"stats", "--json"}))) {
    const std::vector<int> by_kills = slice["draws_by_forced_kills"];
    REQUIRE(std::reduce(by_kills.begin(), by_kills.end()) == slice["draw"]);
    counted[0] += by_kills.at(0);
    counted[1] += by_kills.at(1);
  }
  for (const int kills : {0, 1}) {
    const std::string range = std::to_string(kills);
    CHECK(counted[kills] == draws[kills]);
    CHECK(star.run({"find", "--forced-kills", range, "--count"}).out ==
          fmt::format("{}\n", draws[kills]));
    const auto sample = objects_printed(star.run({"sample", "--forced-kills", range, "--json"}));
    CHECK(std::ranges::count_if(
              sample, [&](const auto& each) { return each["forced_kills"] == kills; }) == 10);
  }
}

TEST_CASE("Forced kills are said in goats, and are the last column of a table") {
  const FrozenStar star("databases-3/distances");
  const std::string position = format_position(star.game(), star.chance_to_concede());
  CHECK_THAT(star.run({"query", position}).out,
             has("Draw; the tigers get no goat.") && has("Draw; the tigers get 1 goat"));
  CHECK_THAT(star.run({"diagram", position, "--values"}).out,
             has(">=0<") && has(">=1?<") && has("it costs a goat"));
  CHECK(star.run({"query", position, "--csv", "--value-only"}).out ==
        "position,winner,plies,game,error,forced_kills\n" + position + ",draw,,star,,0\n");
  CHECK_THAT(star.run({"find", "--forced-kills", "1", "--limit", "1", "--csv"}).out,
             has("position,winner,plies,forced_kills\n") && has(",draw,,1\n"));
  CHECK_THAT(star.run({"review", "-"}, star.concession()).out,
             has("concedes") && has("It costs a goat") && has("0 best"));
}

TEST_CASE("A review and a match count concessions, of which perfect makes none") {
  const FrozenStar star("databases-3/distances");
  const nlohmann::json review =
      objects_printed(star.run({"review", "-", "--json"}, star.concession())).at(0);
  CHECK(review["moves"][0]["conceded"] == 1);
  CHECK(review["moves"][0]["verdict"] == "best");
  CHECK(review["goats"]["concessions"] == 1);

  const nlohmann::json match = objects_printed(star.run({"match", "perfect", "beginner", "--games",
                                                         "20", "--effort", "500", "--json"}))
                                   .at(0);
  CHECK(match["first"]["concessions"] == 0);
  CHECK(match["second"]["concessions"].is_number());
}

TEST_CASE("With an older database they are null, and one line says how to get them") {
  const FrozenStar star("databases-2/distances");
  const std::string position = format_position(star.game(), star.chance_to_concede());
  const auto answer = [&](const std::vector<std::string>& words, const std::string& input = "") {
    const Finished run = star.run(words, input);
    CHECK(run.exit_code == 0);
    CHECK_THAT(run.err, has("has no forced kills; run `bagh solve --game "));
    CHECK(std::ranges::count(run.err, '\n') == 1);
    return objects_printed(run).at(0);
  };
  CHECK(answer({"query", position, "--json"}).at("forced_kills").is_null());
  CHECK(answer({"query", "-", "--json"}, position + "\nstart\n").at("forced_kills").is_null());
  CHECK(answer({"stats", "--json"}).at("draws_by_forced_kills").is_null());
  CHECK(answer({"info", "--json"}).at("forced_kills") == false);
  CHECK(answer({"review", "-", "--json"}, star.concession())["goats"].at("concessions").is_null());
  CHECK(star.run({"find", "--forced-kills", "1"}).exit_code == 3);
  CHECK(star.run({"sample", "--forced-kills", "1"}).exit_code == 3);

  REQUIRE(star.run({"solve"}).exit_code == 0);
  CHECK(objects_printed(star.run({"info", "--json"})).at(0).at("forced_kills") == true);
}

}  // namespace
}  // namespace bagh
