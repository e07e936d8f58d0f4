// `bagh view` as a process: with no display, and on an X server of the test's own.

#include <chrono>
#include <csignal>
#include <thread>

#include "support/program.hpp"
#include "viewer/desk.hpp"

namespace bagh::viewer {
namespace {

Finished view_without_display(const std::vector<std::string>& arguments,
                              const std::filesystem::path& program = build_folder() / "bagh") {
  std::vector<std::string> command{"env",
                                   "-u",
                                   "DISPLAY",
                                   "-u",
                                   "WAYLAND_DISPLAY",
                                   "-u",
                                   "XDG_RUNTIME_DIR",
                                   "SDL_VIDEODRIVER=x11,offscreen",
                                   program,
                                   "view"};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return Process(command).finish();
}

bool comes_true(const std::function<bool()>& condition) {
  for (int tries = 0; tries < 600 && !condition(); ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
  return condition();
}

}  // namespace

TEST_CASE("With no display view exits 1, and with bad input 2") {
  const Finished bare = view_without_display({});
  CHECK(bare.exit_code == 1);
  CHECK_THAT(bare.err, has("bagh: there is no display"));
  CHECK(view_without_display({"--game", "len-choa", "--goats", "5", "T/3/3/3", "g", "@5"})
            .exit_code == 1);

  const Finished impossible = view_without_display({"TXXXT/XXXXX/XXTXX/XXXXX/TXXXT", "g", "@20"});
  CHECK(impossible.exit_code == 2);
  CHECK_THAT(impossible.err, has("5 tigers"));
  const Finished missing = view_without_display({"games/missing.pgn"});
  CHECK(missing.exit_code == 2);
  CHECK_THAT(missing.err, has("cannot read") && has("missing.pgn"));
}

TEST_CASE("Without bagh-viewer beside it, view says that the window was not built") {
  const ScratchFolder folder;
  copy(build_folder() / "bagh", folder.path());
  const Finished finished = view_without_display({}, folder.path() / "bagh");
  CHECK(finished.exit_code == 1);
  CHECK_THAT(finished.err, has("the window was not built"));
}

TEST_CASE("The real window takes a click, a fast drag and keys, and its game survives a crash") {
  if (!is_installed("Xvfb") || !is_installed("xdotool")) {
    SKIP("this test needs Xvfb and xdotool");
  }
  Desk desk;
  Process server({"Xvfb", "-displayfd", "1", "-screen", "0", "1440x1000x24", "-nolisten", "tcp"});
  const std::string display = "DISPLAY=:" + server.read_line();
  const auto xdotool = [&](const std::string& words) {
    return Process({"env", display, "sh", "-c", "timeout 60 xdotool " + words}).finish().out;
  };
  Process viewer({"env", display, "SDL_VIDEODRIVER=x11", "SDL_RENDER_DRIVER=software",
                  "SDL_FRAMEBUFFER_ACCELERATION=0", "XDG_STATE_HOME=" + desk.home.path().string(),
                  build_folder() / "bagh", "view", "--game", "bagh-chal"});
  const std::string id(trim(xdotool("search --sync --onlyvisible --name '^Bagh$'")));
  REQUIRE_FALSE(id.empty());
  xdotool("windowfocus --sync " + id);
  REQUIRE_THAT(xdotool("getwindowgeometry " + id), has("1180x760"));

  // A window of the same size with no display tells where things are.
  Robot guide = desk.open("bagh-chal");
  const auto go_to = [&](std::string_view name) {
    const Vec2 place = guide.box_of(name).centre();
    return " mousemove --window " + id + " " + std::to_string(std::lround(place.x)) + " " +
           std::to_string(std::lround(place.y));
  };
  xdotool(go_to("Two Players Mode") + " click 1");
  guide.click("Two Players Mode");
  xdotool(go_to("shed") + " mousedown 1" + go_to("point B1") + " mouseup 1");
  xdotool("type a1c1");

  desk.paths.state = desk.home.path() / "bagh";
  CHECK(comes_true([&] {
    const std::vector<KeptGame> kept = desk.kept_games();
    return !kept.empty() && kept[0].record.moves.main_line().size() == 2;
  }));
  viewer.signal(SIGKILL);
  viewer.finish();
  server.signal(SIGTERM);
  server.finish();

  Robot next = desk.open();
  next.click("Continue your game");
  CHECK_THAT(next.text(), has("tiger on C1"));
  CHECK(next.text_in("mouth") == "1");
}

}  // namespace bagh::viewer
