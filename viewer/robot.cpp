#include "viewer/robot.hpp"

#include <chrono>
#include <stdexcept>
#include <thread>

#include <fmt/format.h>

#include "io/text.hpp"
#include "viewer/text/characters.hpp"

namespace bagh::viewer {
namespace {

std::string as_read(std::string text) {
  for (std::size_t at = 0; (at = text.find(no_break_space, at)) != std::string::npos;) {
    text.replace(at, no_break_space.size(), " ");
  }
  return text;
}

bool covers(Rect upper, Rect lower) {
  return upper.inset(1).overlap(lower).area() > 0;
}

}  // namespace

Robot::Robot(Paths paths, const std::optional<Game>& game, Vec2 pixels)
    : display_(Display::in_memory(pixels)), window_(display_, std::move(paths), game) {
  settle();
}

void Robot::step(double seconds) {
  clock_ += seconds;
  window_.frame(clock_);
}

void Robot::wait_until(const std::function<bool()>& condition) {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + 120s;
  for (int frames = 0; !condition(); ++frames) {
    if (std::chrono::steady_clock::now() > deadline) {
      throw std::runtime_error("waited in vain on this screen:\n" + text());
    }
    // The clock stands still for slow work, so that a notice cannot come and go unseen.
    const bool is_slow = ui().next_frame_time() > clock_ && ui().busy();
    if (is_slow || frames > 50) {
      std::this_thread::sleep_for(2ms);
    }
    window_.poll();
    step(is_slow ? 0.001 : 0.1);
  }
}

void Robot::settle() {
  step(0.01);
  wait_until([&] { return !ui().busy(); });
}

bool Robot::can_use(std::string_view name) {
  return std::ranges::find(ui().targets(), name, &Caption::text) != ui().targets().end();
}

Rect Robot::box_of(std::string_view name) {
  if (!can_use(name)) {
    throw std::runtime_error("cannot use " + std::string(name) + " on this screen:\n" + text());
  }
  return std::ranges::find(ui().targets(), name, &Caption::text)->box;
}

void Robot::send(Event event) {
  ui().send(std::move(event));
  settle();
}

void Robot::hover(std::string_view name) {
  send(PointerMove{box_of(name).centre() * ui().scale()});
}

void Robot::click_at(Vec2 place) {
  ui().send(ButtonChange{place * ui().scale(), true});
  send(ButtonChange{place * ui().scale(), false});
}

void Robot::drag(std::string_view from, std::string_view to) {
  const Vec2 start = box_of(from).centre() * ui().scale();
  const Vec2 end = box_of(to).centre() * ui().scale();
  ui().send(ButtonChange{start, true});
  ui().send(PointerMove{end});
  send(ButtonChange{end, false});
}

void Robot::press(KeyPress key) {
  send(key);
}

void Robot::type(std::string_view text) {
  while (!text.empty()) {
    const std::string_view before = text;
    text.remove_prefix(next_character(text, 0));
    ui().send(Typing{std::string(before.substr(0, before.size() - text.size()))});
  }
  settle();
}

void Robot::play(std::string_view moves) {
  for (std::string_view move : split_words(moves)) {
    move = move.substr(0, move.find('('));
    while (!move.empty()) {
      const std::size_t end = std::min(move.find_first_not_of("0123456789", 1), move.size());
      click("point " + std::string(move.substr(0, end)));
      move.remove_prefix(end);
    }
  }
}

std::string Robot::text() {
  std::string all;
  for (const Caption& caption : ui().captions()) {
    all += caption.text + "\n";
  }
  return as_read(all);
}

std::string Robot::text_in(std::string_view name) {
  const Rect box = box_of(name);
  std::string all;
  for (const Caption& caption : ui().captions()) {
    if (box.contains(caption.box.centre())) {
      all += (all.empty() ? "" : "\n") + caption.text;
    }
  }
  return as_read(all);
}

std::string Robot::flaws() {
  std::string found;
  for (const Caption& caption : ui().captions()) {
    found += caption.is_cut ? fmt::format("\"{}\" is cut short\n", caption.text) : "";
  }
  std::vector<Caption> above = ui().messages();
  for (const Caption& control : ui().controls()) {
    if (control.box.overlap(ui().canvas()).area() < control.box.area() - 1) {
      found += fmt::format("\"{}\" is out of the window\n", control.text);
    }
    for (const Caption& other : above) {
      if (covers(other.box, control.box)) {
        found += fmt::format("\"{}\" and \"{}\" overlap\n", other.text, control.text);
      }
    }
    above.push_back(control);
  }
  return found;
}

void Robot::save_picture(const std::filesystem::path& file) {
  step(0.001);
  ui().present();
  display_.save_png(file);
}

}  // namespace bagh::viewer
