#include <csignal>
#include <string>
#include <vector>

#include "error_reply.hpp"
#include "server/http/http_server.hpp"
#include "support/solved_folder.hpp"

namespace bagh {

TEST_CASE("serve prints its URL alone, and stops on a signal though a client is connected") {
  RunningServer server({});
  CHECK(server.url() == "http://127.0.0.1:" + std::to_string(server.port()) + "/");
  HttpClient client(server.port());
  CHECK(client.get("/api/").status == 404);
  client.send("GET /half a requ");

  server.process().signal(GENERATE(SIGINT, SIGTERM));
  const Finished stopped = server.process().finish();
  CHECK(stopped.exit_code == 0);
  CHECK(stopped.out.empty());
  CHECK(stopped.err.empty());
}

TEST_CASE("Only the origin that is allowed may read the API's replies, errors included") {
  const std::string header = "Access-Control-Allow-Origin";
  CHECK_FALSE(RunningServer({}).get("/api/query").headers.contains(header));

  const auto [typed, origin] = GENERATE(
      table<std::string, std::string>({{"*", "*"},
                                       {"http://localhost:8000", "http://localhost:8000"},
                                       {"HTTPS://Example.org:443/", "https://example.org"}}));
  const RunningServer server({"--allow-origin", typed});
  CHECK(server.get("/api/query?moves=Z9").headers.at(header) == origin);
  CHECK_FALSE(server.get("/").headers.contains(header));
}

TEST_CASE("An IPv6 address stands in brackets in the URL") {
  CHECK(server::url_of("::1", 8420) == "http://[::1]:8420/");
  CHECK(server::url_of("localhost", 80) == "http://localhost:80/");
}

TEST_CASE("A port in use is refused, and is free again as soon as its server has stopped") {
  RunningServer first({});
  const std::string port = std::to_string(first.port());
  const Finished second = run_bagh({"serve", "--port", port});
  CHECK(second.exit_code == 1);
  CHECK(second.out.empty());
  CHECK_THAT(second.err, has("127.0.0.1:" + port + ": Address already in use"));

  HttpClient lingering(first.port());
  lingering.get("/api/");
  first.process().signal(SIGTERM);
  first.process().finish();
  CHECK(RunningServer({}, first.port()).url() == first.url());
}

TEST_CASE("serve refuses at once what would make it useless") {
  using Words = std::vector<std::string>;
  const ScratchFolder folder;
  const std::string pack = source_folder() / "tests/fixtures/star.baghpack";
  const auto check = [](Words words, int exit_code, const std::string& cause) {
    words.insert(words.begin(), {"serve", "--port", "0"});
    const Finished run = run_bagh(words);
    CHECK(run.exit_code == exit_code);
    CHECK(run.out.empty());
    CHECK_THAT(run.err, has(cause));
  };
  check({"--host", ""}, 2, "--host takes an address");
  check({"--allow-origin", "example.org"}, 2, "takes * or one origin");
  check({"--allow-origin", "https://example.org/play"}, 2, "takes * or one origin");
  check({"--allow-origin", "https://a\r\nX: y"}, 2, "takes * or one origin");
  check({"--page", folder.path() / "absent"}, 2, "--page takes a folder");
  check({"--goats", "22"}, 2, "more pieces than points");
  check({"--game", "len-choa", "--db", folder.write("notes.txt", "no pack")}, 2, "notes.txt");
  check({"--game", "len-choa", "--db", pack}, 1, "is for other rules");
  CHECK_THAT(run_bagh({"serve", "--port", "65536"}).err, has("from 0 to 65535"));
}

TEST_CASE("Each of bagh and bagh-server says so if it is without the other") {
  const ScratchFolder folder;
  copy(build_folder() / "bagh", folder.path());
  const Finished alone = Process({folder.path() / "bagh", "serve", "--port", "0"}).finish();
  CHECK(alone.exit_code == 1);
  CHECK_THAT(alone.err, has("the server was not built"));

  const Finished direct = Process({build_folder() / "bagh-server", "--help"}).finish();
  CHECK(direct.exit_code == 2);
  CHECK_THAT(direct.err, has("start the server with `bagh serve`"));
}

TEST_CASE("An installed server answers with no page, and says how to build one") {
  const ScratchFolder prefix;
  REQUIRE(Process({"cmake", "--install", build_folder() / "packaging", "--prefix", prefix.path()})
              .finish()
              .exit_code == 0);
  Process server({prefix.path() / "bin/bagh", "serve", "--port", "0", "--db",
                  source_folder() / "tests/fixtures/star.baghpack"});
  const std::string url = server.read_line();
  const int port = std::stoi(url.substr(url.rfind(':') + 1));
  CHECK(HttpClient(port).get("/api/query").status == 200);
  CHECK_THAT(HttpClient(port).get("/").body, has("./run web"));

  create_directory(prefix.path() / "bin/web");
  prefix.write("bin/web/index.html", "built");
  CHECK(HttpClient(port).get("/").body == "built");
}

}  // namespace bagh
