// The window's own program, so that `bagh` runs on a machine with no graphics libraries.

#include <cstdio>
#include <utility>

#include "io/errors.hpp"
#include "io/system/signals.hpp"
#include "viewer/launch.hpp"
#include "viewer/screenshots.hpp"
#include "viewer/window.hpp"

int main(int argc, char** argv) {
  using namespace bagh::viewer;

  bagh::ignore_write_signals();
  try {
    Launch launch = read_launch(std::vector<std::string>(argv + 1, argv + argc));
    if (launch.screenshots) {
      take_screenshots(*launch.screenshots, launch.paths.databases);
      return 0;
    }
    Display display = Display::on_desktop(least_canvas, svg_of(Drawing::emblem));
    Window window(display, std::move(launch.paths), launch.game);
    window.app().use_desktop_language(bagh::desktop_language());
    if (launch.repetition) {
      window.app().use_repetition(*launch.repetition);
    }
    if (launch.pack) {
      window.app().use_pack(*std::exchange(launch.pack, nullptr));
    }
    if (launch.imported) {
      window.show(*std::move(launch.imported));
    }
    window.run();
    return 0;
  } catch (const std::exception& error) {
    const auto* const ours = dynamic_cast<const bagh::Error*>(&error);
    const char* const advice =
        ours != nullptr && ours->is(no_display) ? "; `bagh play` needs none" : "";
    static_cast<void>(
        std::fprintf(stderr, "bagh: %s%s\n", bagh::printable(error.what()).c_str(), advice));
    return ours != nullptr ? static_cast<int>(ours->kind()) : 1;
  }
}
