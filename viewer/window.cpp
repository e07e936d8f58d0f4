#include "viewer/window.hpp"

#include <chrono>

#include "io/errors.hpp"
#include "viewer/dialogs/unlock.hpp"
#include "viewer/platform/speaker.hpp"
#include "viewer/screens/screens.hpp"
#include "viewer/screens/transfers.hpp"

namespace bagh::viewer {

Window::Window(Display& display, Paths paths, const std::optional<Game>& game)
    : display_(display), app_(std::move(paths), game), ui_(display, app_.language()) {
  app_.navigator.push(home_screen(app_));
}

void Window::show(ImportedGames imported) {
  pick_record(app_, std::move(imported),
              [this](Record record) { explore(app_, std::move(record)); });
}

void Window::draw_screens() {
  if (const std::optional<std::string>& file = ui_.dropped_file()) {
    app_.attempt(say("failed.open"), [&] {
      open_file(app_, *file, app_.database.game().value_or(app_.game()),
                [this](Record record) { explore(app_, std::move(record)); });
    });
  }
  app_.navigator.draw(ui_);
}

bool Window::frame(double now) {
  bool is_whole = false;
  ui_.frame(now, [&] {
    // Screens ask the oracle freely. If it fails it is dropped, and they go on without it.
    try {
      draw_screens();
      is_whole = true;
    } catch (const InputError& error) {
      app_.notices.warn(sentence(words_for(error)));
    } catch (const Error& error) {
      if (!app_.database.fail(error)) {
        app_.notices.warn(sentence(words_for(error)));
      }
    }
    follow_database(app_, ui_);
    ui_.layer(Layer::notices, false, [&] { app_.notices.draw(ui_); });
    if (!is_whole) {
      ui_.await_work();
    }
  });
  return is_whole;
}

bool Window::poll() {
  // The window's own solve says when it is done, and half a repair is not worth opening.
  const bool is_being_solved = app_.solve && app_.solve->game() == app_.database.game();
  return !is_being_solved && app_.database.poll();
}

std::optional<Sound> Window::take_sound() {
  const std::optional<Sound> sound = ui_.take_sound();
  return app_.settings().sound ? sound : std::nullopt;
}

void Window::run() {
  constexpr double shortest_frame = 1.0 / 100;
  constexpr double poll_seconds = 2;
  const auto clock = [start = std::chrono::steady_clock::now()] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  };
  const auto frame_time = [&] {
    return std::max(ui_.next_frame_time(), ui_.now() + shortest_frame);
  };
  Speaker speaker(samples_a_second);
  for (bool was_whole = true;;) {
    for (Event& event : display_.wait(std::clamp(frame_time() - clock(), 0.0, poll_seconds))) {
      if (std::holds_alternative<CloseRequest>(event)) {
        return;
      }
      ui_.send(std::move(event));
    }
    if (poll() || clock() >= frame_time()) {
      // One spoilt frame is not worth a flicker, but a run of them must not freeze the window.
      const bool is_whole = frame(clock());
      if (is_whole || !was_whole) {
        ui_.present();
      }
      was_whole = is_whole;
      if (const std::optional<Sound> sound = take_sound()) {
        speaker.play(samples_of(*sound));
      }
    }
  }
}

}  // namespace bagh::viewer
