#include <random>
#include <string>

#include <sys/stat.h>

#include "error_reply.hpp"

namespace bagh {
namespace {

/// The page's folder is `page`, in a folder that has room for what lies outside it.
class ServedPage {
 public:
  ServedPage() : server_({"--page", make_page(outside_)}) {}

  const ScratchFolder& outside() const { return outside_; }
  std::filesystem::path path() const { return outside_.path() / "page"; }
  void write(const std::string& name, std::string_view bytes) const {
    outside_.write("page/" + name, bytes);
  }
  const RunningServer& server() const { return server_; }

 private:
  static std::filesystem::path make_page(const ScratchFolder& outside) {
    create_directories(outside.path() / "page/packs");
    return outside.path() / "page";
  }

  ScratchFolder outside_;
  RunningServer server_;
};

}  // namespace

TEST_CASE("Each file of the page comes with the type that a browser demands") {
  const ServedPage page;
  const std::map<std::string, std::string> types{
      {"index.html", "text/html; charset=utf-8"},
      {"app.css", "text/css; charset=utf-8"},
      {"app.js", "text/javascript; charset=utf-8"},
      {"engine.mjs", "text/javascript; charset=utf-8"},
      {"engine.wasm", "application/wasm"},
      {"app.webmanifest", "application/manifest+json"},
      {"icon.svg", "image/svg+xml"},
      {"packs/list.json", "application/json"},
      {"packs/small.baghpack.0", "application/octet-stream"}};
  for (const auto& [name, type] : types) {
    page.write(name, name);
    const HttpReply reply = page.server().get("/" + name + "?v=1");
    CHECK(reply.body == name);
    CHECK(reply.headers.at("Content-Type") == type);
    CHECK(reply.headers.at("X-Content-Type-Options") == "nosniff");
  }
  CHECK(page.server().get("/").body == "index.html");
}

TEST_CASE("A large file, an empty one and HEAD all leave the connection fit for the next request") {
  const ServedPage page;
  std::string large(3'000'001, ' ');
  std::ranges::generate(large, std::minstd_rand());
  page.write("large", large);
  page.write("empty", "");

  HttpClient client(page.server().port());
  client.send(request_for("/large", "", "HEAD") + request_for("/empty") + request_for("/large"));
  CHECK(client.read_head().headers.at("Content-Length") == "3000001");
  const HttpReply empty = client.read_reply();
  CHECK(empty.status == 200);
  CHECK(empty.body.empty());
  CHECK((client.read_reply().body == large));
}

TEST_CASE("A browser's copy of a file is good until the file changes") {
  const ServedPage page;
  page.write("app.js", "first");
  const HttpReply first = page.server().get("/app.js");
  CHECK(first.headers.at("Cache-Control") == "no-cache");
  const std::string tag = first.headers.at("ETag");
  const std::string if_changed = "If-None-Match: " + tag + "\r\n";
  const std::string rest_if_same = "If-Range: " + tag + "\r\nRange: bytes=2-\r\n";
  CHECK(page.server().get("/app.js", if_changed).status == 304);
  CHECK(page.server().get("/app.js", rest_if_same).body == "rst");

  page.write("app.js", "second");
  CHECK(page.server().get("/app.js", if_changed).body == "second");
  CHECK(page.server().get("/app.js", rest_if_same).body == "second");
}

TEST_CASE("A range gets its part of a file, and never more than the file has") {
  const ServedPage page;
  page.write("digits", "0123456789");
  const auto get = [&](const std::string& range) {
    return page.server().get("/digits", "Range: bytes=" + range + "\r\n");
  };
  const HttpReply middle = get("2-4");
  CHECK(middle.status == 206);
  CHECK(middle.body == "234");
  CHECK(middle.headers.at("Content-Range") == "bytes 2-4/10");
  CHECK(get("7-").body == "789");
  CHECK(get("-2").body == "89");
  CHECK(get("-99").body == "0123456789");
  CHECK(get("8-999999999999").headers.at("Content-Range") == "bytes 8-9/10");
  CHECK(get("0-1,4-5").status == 200);
  CHECK(get("10-").headers.at("Content-Range") == "bytes */10");
  CHECK_THAT(error_in(get("-0"), 416), has("outside the file"));
  CHECK(get("0-1,5-2").body == "0123456789");
}

TEST_CASE(
    "No path reaches a file outside the page's folder, or anything that is not a plain file") {
  const ServedPage page;
  const std::string secret = page.outside().write("secret", "hidden");
  create_directory(page.outside().path() / "page2");
  create_symlink(page.outside().write("page2/secret", "hidden"), page.path() / "neighbour");
  create_directory_symlink(page.outside().path(), page.path() / "up");
  page.write(".env", "hidden");
  page.write("open", "shown");
  REQUIRE(mkfifo((page.path() / "pipe").c_str(), 0600) == 0);

  for (const std::string& target : std::vector<std::string>{
           "/../secret", "/packs/../../secret", "/%2e%2e/secret", "/packs%2f..%2f..%2fsecret",
           "/%252e%252e/secret", "/..%5csecret", "../secret", "2/secret", secret, "/" + secret,
           "/neighbour", "/up/secret", "/.env", "/open%00.html", "/pipe", "/packs", "/packs/",
           "/%FF", "/" + std::string(5'000, 'x')}) {
    INFO(target);
    CHECK_THAT(error_in(page.server().get(target), 404), has("there is no file"));
  }

  create_symlink("../open", page.path() / "packs/inside");
  CHECK(page.server().get("/packs/inside").body == "shown");
}

}  // namespace bagh
