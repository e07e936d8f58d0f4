#include "support/catch.hpp"
#include "support/solved_folder.hpp"

namespace bagh {
namespace {

TEST_CASE("Every command answers from a pack, for the pack's own game, as from outcomes only",
          "[long]") {
  const ScratchFolder folder;
  const std::string pack = folder.path() / "small.baghpack";
  const auto on_folder = [&](std::vector<std::string> words, const std::string& input = "") {
    words.insert(words.end(), {"--game", "len-choa", "--db", folder.path()});
    return run_bagh(words, input);
  };
  CHECK(on_folder({"pack", "-o", pack}).exit_code == 3);
  CHECK(!std::filesystem::exists(pack));
  REQUIRE(on_folder({"solve", "--outcomes-only"}).exit_code == 0);
  CHECK_THAT(on_folder({"pack", "-o", pack}).out, has("Packed 11,560 positions for len-choa"));
  CHECK((on_folder({"pack", "-o", "-"}).out == bytes_of(pack)));

  for (const auto& [command, input] : std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"query", "--line", "--json"}, ""},
           {{"query", "-"}, "start\nT/GGG/GGG/XXX g @0 c0\n"},
           {{"play", "--as", "tiger", "--seed", "1"}, "hint\n"},
           {{"engine", "--seed", "1"}, "go\n"},
           {{"match", "perfect", "club", "--games", "2", "--effort", "1000"}, ""},
           {{"review", "-"}, "1. B2 A1A2\n"},
           {{"puzzles", "--seed", "1", "--count", "2"}, ""},
           {{"openings"}, ""},
           {{"diagram", "--values"}, ""},
           {{"stats", "--csv"}, ""}}) {
    INFO(command.front());
    std::vector<std::string> words = command;
    words.insert(words.end(), {"--db", pack});
    const Finished from_pack = run_bagh(words, input);
    CHECK(from_pack.exit_code == 0);
    CHECK(from_pack.out == on_folder(command, input).out);
  }

  CHECK_THAT(run_bagh({"verify", "--full", "--db", pack}).out,
             has("39e446b79f286886, the known one") && has("Proof"));
  const nlohmann::json info = objects_printed(run_bagh({"info", "--json", "--db", pack})).at(0);
  CHECK(info.at("game") == "len-choa");
  CHECK(info.at("bytes") == std::filesystem::file_size(pack));
  CHECK(info.at("distances") == false);
}

TEST_CASE("A bad pack has the exit code of its cause, and no command changes a pack") {
  const ScratchFolder folder;
  const std::string sound = bytes_of(source_folder() / "tests/fixtures/star.baghpack");
  const std::string pack = folder.write("star.baghpack", sound);
  const std::string star = source_folder() / "tests/fixtures/star.json";

  CHECK(run_bagh({"query", "--db", folder.write("notes.txt", "notes")}).exit_code == 2);
  CHECK(run_bagh({"query", "--db", folder.write("cut", sound.substr(0, 500))}).exit_code == 4);
  CHECK(run_bagh({"query", "--db", pack, "--game", "len-choa"}).exit_code == 1);
  CHECK(run_bagh({"play", "--db", pack, "--game", "len-choa"}).exit_code == 1);
  CHECK(run_bagh({"query", "--db", pack, "--game", star, "--opening-goats", "1"}).exit_code == 0);
  CHECK(run_bagh({"find", "--count", "--db", pack}).exit_code == 0);
  CHECK(run_bagh({"solve", "--db", pack, "--game", star}).exit_code == 1);
  const std::string unmade = std::filesystem::path(pack).replace_filename("unmade.baghpack");
  CHECK(run_bagh({"solve", "--db", unmade, "--game", star}).exit_code == 2);
  CHECK_FALSE(std::filesystem::exists(unmade));
  CHECK(run_bagh({"remove", "--yes", "--db", pack, "--game", star}).exit_code == 3);
  CHECK((bytes_of(pack) == sound));
}

}  // namespace
}  // namespace bagh
