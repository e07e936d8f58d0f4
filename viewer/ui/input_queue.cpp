#include "viewer/ui/input_queue.hpp"

#include <utility>

#include "io/text.hpp"

namespace bagh::viewer {

FrameInput InputQueue::next_frame() {
  FrameInput input{previous_.pointer, previous_.button_down};
  input.composed = previous_.composed;
  // The frame after a key draws what that did, before the next one acts on it.
  bool full = previous_.key.has_value();
  for (; !full && !events_.empty(); events_.pop_front()) {
    const Event& event = events_.front();
    if (const auto* move = std::get_if<PointerMove>(&event)) {
      input.pointer = move->to;
    } else if (const auto* turn = std::get_if<WheelTurn>(&event)) {
      input.wheel += turn->notches;
    } else if (const auto* change = std::get_if<ButtonChange>(&event)) {
      input.pointer = change->at;
      input.button_down = input.pressed = change->down;
      input.released = !change->down;
      full = true;
    } else if (const auto* key = std::get_if<KeyPress>(&event)) {
      input.key = *key;
      full = true;
    } else if (const auto* typing = std::get_if<Typing>(&event)) {
      input.composed.clear();
      input.typed = input.spelt = typing->text;
      std::erase_if(input.spelt, [echo = std::exchange(last_sign_, 0)](char c) {
        return c == echo || (!is_letter(c) && !is_digit(c));
      });
      full = true;
    } else if (const auto* composing = std::get_if<Composing>(&event)) {
      input.composed = composing->text;
    } else if (const auto* latin = std::get_if<LatinSign>(&event)) {
      input.spelt = last_sign_ = latin->sign;
      full = true;
    } else if (const auto* drop = std::get_if<FileDrop>(&event)) {
      input.dropped_file = drop->path;
      full = true;
    }
  }
  previous_ = input;
  return input;
}

}  // namespace bagh::viewer
