// `bagh openings --moves` and `bagh puzzles -o`, run as programs.

#include "analysis/puzzles/puzzle_file.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/game_file.hpp"
#include "engine/notation/notation.hpp"
#include "support/solved_folder.hpp"

namespace bagh {
namespace {

const SolvedFolder& training_folder() {
  static const SolvedFolder folder({"--game", "square-4x4"});
  return folder;
}

}  // namespace

TEST_CASE("The book after some moves has the values and the traps that a query gives") {
  const auto book =
      objects_printed(training_folder().run({"openings", "--moves", "B1 A1A2", "--json"}));
  const nlohmann::json moves =
      objects_printed(training_folder().run({"query", "--moves", "B1 A1A2", "--replies", "--json"}))
          .at(0)
          .at("moves");
  REQUIRE(book.size() == moves.size());
  CHECK(book.front().at("winner") == "draw");
  for (const nlohmann::json& entry : book) {
    const auto same = std::ranges::find_if(
        moves, [&](const auto& each) { return each["move"] == entry["move"]; });
    CHECK(entry.at("plies") == same->at("plies"));
    CHECK(entry.at("losing_replies") ==
          (entry["winner"] == "draw" ? same->at("losing_replies") : nlohmann::json()));
  }
}

TEST_CASE("The book refuses an illegal move, and moves without its flag") {
  CHECK_THAT(training_folder().run({"openings", "--moves"}).out, has("Mirror images"));
  CHECK(training_folder().run({"openings", "--moves", "A1"}).exit_code == 2);
  CHECK(training_folder().run({"openings", "--moves", "--plies", "2"}).exit_code == 2);
  CHECK_THAT(training_folder().run({"openings", "B1"}).err, has("put --moves"));
}

TEST_CASE("Each form of a file of puzzles reads back as the puzzles that were printed") {
  const ScratchFolder scratch;
  const std::filesystem::path file = scratch.path() / GENERATE("p.txt", "p.json", "p.HTML");
  const auto printed = objects_printed(training_folder().run({"puzzles", "--seed", "1", "--json"}));
  REQUIRE(training_folder().run({"puzzles", "--seed", "1", "-o", file}).exit_code == 0);

  const PuzzleFile read = read_puzzles(bytes_of(file), built_in_game("len-choa")).value();
  CHECK(read.game.name() == "square-4x4");
  REQUIRE(read.puzzles.size() == printed.size());
  for (std::size_t i = 0; i < printed.size(); ++i) {
    const Puzzle& puzzle = read.puzzles[i];
    CHECK(printed[i].at("position") == format_position(read.game, puzzle.position));
    CHECK(printed[i].at("goal") == std::string(name_of(puzzle.goal)));
    CHECK(printed[i].at("difficulty") == std::string(name_of(puzzle.difficulty())));
    CHECK(printed[i].at("solution").size() == puzzle.solution.size());
  }
}

TEST_CASE("A file of puzzles may have comments, and its text a heading") {
  const Game game = built_in_game("square-4x4");
  const std::string text = training_folder().run({"puzzles", "--seed", "1"}).out;
  const std::string json = training_folder().run({"puzzles", "--seed", "1", "--json"}).out;
  CHECK(read_puzzles("Class 5\n\n" + text, game).value().puzzles.size() == 5);
  CHECK(read_puzzles("# Class 5\n" + json + "; end\n", game).value().puzzles.size() == 5);
}

TEST_CASE("A file of puzzles that is cut short, or of another game, is refused with the cause") {
  const Game game = built_in_game("square-4x4");
  const std::string text = bytes_of(source_folder() / "tests/fixtures/puzzles.jsonl");
  CHECK(refusal([&] { read_puzzles(text.substr(0, text.size() - 20), game); }) ==
        "puzzle 4 is not whole");
  std::string renamed = text;
  renamed.replace(renamed.find("square"), 1, "z");
  CHECK_THAT(refusal([&] { read_puzzles(renamed, built_in_game("len-choa")); }),
             has("puzzle 1 cannot be set in len-choa"));
  CHECK_FALSE(read_puzzles(format_game(game), game));
  CHECK_FALSE(read_puzzles("1. B1 A1A2", game));
}

TEST_CASE("A worksheet keeps a game's name as text, and has its answers after all the puzzles") {
  const ScratchFolder scratch;
  nlohmann::json game = nlohmann::json::parse(format_game(built_in_game("huli-mane-ata")));
  game["name"] = "</pre><script>&";
  const SolvedFolder folder({"--game", scratch.write("game.json", game.dump())});
  const std::filesystem::path file = scratch.path() / "sheet.html";
  REQUIRE(folder.run({"puzzles", "--count", "1", "--seed", "1", "-o", file}).exit_code == 0);
  const std::string html = bytes_of(file);
  CHECK_THAT(html, has("&#60;script&#62;&#38;") && !has("<script"));
  CHECK(html.rfind("</svg>") < html.find("Answers"));
  CHECK(read_puzzles(html, parse_game(game.dump())).value().puzzles.size() == 1);
  CHECK(folder.run({"puzzles", "--json", "-o", file}).exit_code == 2);
  CHECK(bytes_of(file) == html);
}

}  // namespace bagh
