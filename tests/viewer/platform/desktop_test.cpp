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

/// An X server with one window on it, which plays Bagh-Chal and keeps its games on the desk.
class Desktop {
 public:
  Desktop(Desk& desk, const std::string& layout)
      : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "1440x1000x24", "-nolisten", "tcp",
                 "-noreset"}),
        display_("DISPLAY=:" + server_.read_line()) {
    REQUIRE(Process({"env", display_, "sh", "-c", "setxkbmap " + layout}).finish().exit_code == 0);
    desk.paths.state = desk.home.path() / "bagh";
    viewer_.emplace(std::vector<std::string>{
        "env", display_, "SDL_VIDEODRIVER=x11", "SDL_RENDER_DRIVER=software",
        "SDL_FRAMEBUFFER_ACCELERATION=0", "XDG_STATE_HOME=" + desk.home.path().string(),
        build_folder() / "bagh", "view", "--game", "bagh-chal"});
    id_ = trim(xdotool("search --sync --onlyvisible --name '^Bagh$'"));
    REQUIRE_FALSE(id_.empty());
    xdotool("windowfocus --sync " + id_);
    REQUIRE_THAT(xdotool("getwindowgeometry " + id_), has("1180x760"));
  }
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;

  /// The window is killed, as in a crash. The server is let go, so that it takes its socket away.
  ~Desktop() {
    viewer_.reset();
    server_.signal(SIGTERM);
    server_.comes_to_a_stop();
  }

  static bool is_possible() {
    return is_installed("Xvfb") && is_installed("xdotool") && is_installed("setxkbmap");
  }

  std::string xdotool(const std::string& words) const {
    return Process({"env", display_, "sh", "-c", "timeout 60 xdotool " + words}).finish().out;
  }

  /// A window of the same size with no display tells where things are.
  std::string go_to(Robot& guide, std::string_view name) const {
    const Vec2 place = guide.box_of(name).centre();
    return " mousemove --window " + id_ + " " + std::to_string(std::lround(place.x)) + " " +
           std::to_string(std::lround(place.y));
  }

 private:
  Process server_;
  std::string display_;
  std::optional<Process> viewer_;
  std::string id_;
};

bool comes_to_keep(const Desk& desk, std::string_view moves) {
  return comes_true([&] {
    const std::vector<KeptGame> kept = desk.kept_games();
    return !kept.empty() &&
           format_moves(kept[0].record.game, kept[0].record.moves.main_line()) == moves;
  });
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
  if (!Desktop::is_possible()) {
    SKIP("this test needs Xvfb, xdotool and setxkbmap");
  }
  Desk desk;
  {
    const Desktop desktop(desk, "us");
    Robot guide = desk.open("bagh-chal");
    desktop.xdotool(desktop.go_to(guide, "home.both") + " click 1");
    guide.click("home.both");
    desktop.xdotool(desktop.go_to(guide, "shed") + " mousedown 1" +
                    desktop.go_to(guide, "point B1") + " mouseup 1");
    desktop.xdotool("type a1c1");
    CHECK(comes_to_keep(desk, "B1 A1C1(B1)"));
  }
  Robot next = desk.open();
  next.click("home.continue");
  CHECK_THAT(next.text(), has("tiger on C1"));
  CHECK(next.text_in("mouth") == "1");
}

TEST_CASE("Points and shortcuts can be typed under any layout, and Latin ones keep their letters",
          "[long]") {
  if (!Desktop::is_possible()) {
    SKIP("this test needs Xvfb, xdotool and setxkbmap");
  }
  // The keys are X's numbers for their places. They type C3 and A1B1, undo, and type A1A2.
  const std::string as_us = "54 12 38 10 56 10 37+52 38 10 38 11";
  const auto [layout, keys] = GENERATE_COPY(table<std::string, std::string>({
      {"np", as_us},
      {"in", as_us},
      {"ru", as_us},
      // Here, Ctrl with the key in the place of a US keyboard's Z must not undo as well.
      {"us -variant dvorak", "31 12 38 10 57 10 37+52 37+61 38 10 38 11"},
      {"fr", "54 50+12 24 50+10 56 50+10 37+52 37+25 24 50+10 24 50+11"},
  }));
  INFO(layout);
  Desk desk;
  const Desktop desktop(desk, layout);
  Robot guide = desk.open("bagh-chal");
  desktop.xdotool(desktop.go_to(guide, "home.both") + " click 1 key " + keys);
  CHECK(comes_to_keep(desk, "C3 A1A2"));
}

}  // namespace bagh::viewer
