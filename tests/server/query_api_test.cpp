#include <algorithm>
#include <atomic>
#include <chrono>
#include <csignal>
#include <future>
#include <random>
#include <string>
#include <thread>
#include <vector>

#include "db/store/location.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "error_reply.hpp"
#include "support/samples.hpp"
#include "support/solved_folder.hpp"

namespace bagh {
namespace {

void change_database(const std::filesystem::path& root, std::vector<std::string> words) {
  words.insert(words.end(), {"--game", "len-choa", "--db", root});
  REQUIRE(run_bagh(words).exit_code == 0);
}

nlohmann::json answer_from(const RunningServer& server, const std::string& parameters = "") {
  const HttpReply reply = server.get("/api/query?" + parameters);
  INFO(reply.body);
  REQUIRE(reply.status == 200);
  return nlohmann::json::parse(reply.body);
}

}  // namespace

TEST_CASE("The API gives the very bytes of query --json") {
  const SolvedFolder folder({"--game", "len-choa"});
  const RunningServer server({"--game", "len-choa", "--db", folder.path()});
  const HttpReply start = server.get("/api/query", "Accept-Encoding: br\r\nRange: bytes=1-2\r\n");
  CHECK(start.status == 200);
  CHECK(start.headers.at("Content-Type") == "application/json");
  CHECK(start.body == folder.run({"query", "--json"}).out);
  CHECK(server.get("/api/query?position=&moves=&game=").body == start.body);

  CHECK(server.get("/api/query?moves=B2+A1B3(B2)").body ==
        folder.run({"query", "--json", "--moves", "B2 A1B3(B2)"}).out);
  const std::string position = "T/XGX/XXX/XXX t @5 c0";
  CHECK(server.get("/api/query?moves=A1A2&position=" + url_encoded(position)).body ==
        folder.run({"query", position, "--json", "--moves", "A1A2"}).out);
}

TEST_CASE("Signs that a URL may hold unescaped reach the moves as they were written") {
  const SolvedFolder folder({"--game", "len-choa"});
  const RunningServer server({"--db", folder.path()});
  for (const std::string moves : {"B2 A1A2 ;x=B2", "A2=B2", "B2?? A1A2", "B2!? A1A2?", "B2;=?"}) {
    INFO(moves);
    std::string written = moves;
    std::ranges::replace(written, ' ', '+');
    const HttpReply reply = server.get("/api/query?moves=" + written + "&game=len-choa");
    const Finished query = folder.run({"query", "--json", "--moves", moves});
    if (query.exit_code == 0) {
      CHECK(reply.body == query.out);
    } else {
      CHECK_THAT(query.err, has(error_in(reply, 400)));
    }
  }
}

TEST_CASE("A request names any built-in game, and the server's options are for those that do not") {
  const SolvedFolder folder({"--game", "len-choa", "--goats", "5"});
  change_database(folder.path(), {"solve"});
  const RunningServer server({"--game", "len-choa", "--goats", "5", "--db", folder.path()});
  CHECK(answer_from(server).at("position") == "T/XXX/XXX/XXX g @5 c0");
  CHECK(answer_from(server, "game=Len+Choa").at("position") == "T/XXX/XXX/XXX g @6 c0");
  CHECK(error_in(server.get("/api/query?game=bagh-chal"), 404) ==
        "bagh-chal is not solved on this server");
}

TEST_CASE("The API reads piles in a position, and knows the built-in games that have them") {
  const std::string file = source_folder() / "tests/fixtures/small-piles.json";
  const SolvedFolder folder({"--game", file});
  const RunningServer server({"--game", file, "--db", folder.path()});
  // The value is a separate solver's. A browser leaves brackets as they are.
  const std::string position = "XXX/GGG/GG[2]/XTX t @0 c0";
  const nlohmann::json answer = answer_from(server, "position=" + url_encoded(position));
  CHECK(answer.at("position") == position);
  CHECK(answer.at("winner") == "goats");
  CHECK(answer.at("plies") == 4);
  CHECK(answer_from(server, "position=XXX/GGG/GG[2]/XTX+t+@0+c0") == answer);

  CHECK_THAT(error_in(server.get("/api/query?position=XTX/[5]XX/XX[2]/XXX+g"), 400),
             has("the pile on A2 has 5 goats"));
  CHECK(error_in(server.get(
                     "/api/query?game=bagh-batti&position=XXTXX/X[5]X[5]X/XXXXX/X[5]X[4]X/XXTXX+g"),
                 404) == "bagh-batti is not solved on this server");
}

TEST_CASE("A server of one pack, or of one database's own folder, has solved no other rules") {
  const SolvedFolder folder({"--game", "len-choa"});
  const std::filesystem::path pack = folder.path() / "small.baghpack";
  REQUIRE(folder.run({"pack", "-o", pack}).exit_code == 0);

  const RunningServer of_pack({"--db", pack});
  CHECK(of_pack.get("/api/query").body == run_bagh({"query", "--json", "--db", pack}).out);
  CHECK_THAT(error_in(of_pack.get("/api/query?game=adu-huli"), 404), !has("/"));

  const RunningServer of_folder(
      {"--db", database_folder(built_in_game("len-choa"), folder.path())});
  CHECK(answer_from(of_folder, "game=len-choa").at("plies") == 13);
  CHECK_THAT(error_in(of_folder.get("/api/query?game=adu-huli"), 404), !has("/"));

  write_file(pack, "no longer a pack");
  CHECK_THAT(error_in(of_pack.get("/api/query"), 500), !has("/"));
}

TEST_CASE("Bad input gets 400 and its cause, as JSON whatever its bytes") {
  const SolvedFolder folder({"--game", "len-choa"});
  const RunningServer server({"--game", "len-choa", "--db", folder.path()});
  const auto cause = [&](const std::string& parameters) {
    return error_in(server.get("/api/query?" + parameters), 400);
  };
  CHECK_THAT(cause("moves=A1"), has("A1"));
  CHECK_THAT(cause("position=%FF%01%22"), has(R"(\xff\x01")"));
  CHECK_THAT(cause("position=start%00"), has("not a position"));
  CHECK_THAT(cause("moves=%C3%28"), has(R"(\xc3)"));
  CHECK_THAT(cause("game=len-chao"), has("did you mean len-choa"));
  CHECK_THAT(cause("positon=start"), has("unknown parameter 'positon'"));
  CHECK_THAT(cause("moves=B2&moves=A2"), has("moves is given more than once"));

  const std::string file = url_encoded((source_folder() / "games/len-choa.json").string());
  CHECK_THAT(cause("game=" + file), has("unknown game"));
  CHECK_THAT(error_in(server.get("/api/values"), 404), has("/api/query"));
}

TEST_CASE("The server follows its database through a solve, an upgrade, damage and removal") {
  const ScratchFolder root;
  RunningServer server({"--game", "len-choa", "--db", root.path()});
  CHECK(error_in(server.get("/api/query"), 404) == "len-choa is not solved on this server");

  change_database(root.path(), {"solve", "--outcomes-only"});
  CHECK(answer_from(server).at("plies").is_null());
  change_database(root.path(), {"solve"});
  CHECK(answer_from(server).at("plies") == 13);

  for (const auto& table : table_files(database_folder(built_in_game("len-choa"), root.path()))) {
    remove(table);
  }
  const std::string unread = "position=" + url_encoded("T/GXX/XXX/XXX t @3 c2");
  for (int time = 0; time < 2; ++time) {
    CHECK(error_in(server.get("/api/query?" + unread), 500) ==
          "the database of len-choa is damaged");
  }
  change_database(root.path(), {"solve"});
  CHECK(answer_from(server, unread).at("plies") == 1);

  change_database(root.path(), {"remove", "--yes"});
  CHECK(server.get("/api/query").status == 404);

  // Its operator is told where the damage is, once.
  server.process().signal(SIGTERM);
  const std::string told = server.process().finish().err;
  CHECK_THAT(told, has(root.path()) && has("is damaged"));
  CHECK(std::ranges::count(told, '\n') == 1);
}

TEST_CASE("64 clients at once keep their connections, and get right answers during an upgrade") {
  const ScratchFolder root;
  change_database(root.path(), {"solve", "--outcomes-only"});
  const Game game = built_in_game("len-choa");
  std::mt19937_64 random(1);
  std::string batch;
  for (int i = 0; i < 64; ++i) {
    batch += format_position(game, random_position(game, random)) + "\n";
  }
  const std::vector<nlohmann::json> expected = objects_printed(
      run_bagh({"query", "-", "--json", "--game", "len-choa", "--db", root.path()}, batch));
  REQUIRE(expected.size() == 64);

  const RunningServer server({"--game", "len-choa", "--db", root.path()});
  std::atomic<bool> upgraded = false;
  const auto count_wrong = [&](const nlohmann::json& truth) {
    HttpClient client(server.port());
    const std::string position = truth.at("position");
    const std::string winner = truth.at("winner");
    int wrong = 0;
    for (int asked = 0; asked < 10 || !upgraded; ++asked) {
      const HttpReply reply = client.get("/api/query?position=" + url_encoded(position));
      wrong += nlohmann::json::parse(reply.body).value("winner", "") == winner ? 0 : 1;
      std::this_thread::sleep_for(std::chrono::milliseconds(50));  // The solve needs a core too.
    }
    return wrong;
  };
  std::vector<std::future<int>> clients;
  clients.reserve(expected.size());
  for (const nlohmann::json& truth : expected) {
    clients.push_back(std::async(std::launch::async, count_wrong, truth));
  }
  const Finished upgrade = run_bagh({"solve", "--game", "len-choa", "--db", root.path()});
  upgraded = true;
  CHECK(upgrade.exit_code == 0);
  for (std::future<int>& client : clients) {
    CHECK(client.get() == 0);
  }
  CHECK(answer_from(server).at("plies") == 13);
}

}  // namespace bagh
