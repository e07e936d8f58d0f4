#include "viewer/app/navigator.hpp"

#include <utility>

#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {

void Navigator::retire(std::vector<ScreenPtr>& stack, std::size_t kept) {
  while (stack.size() > kept) {
    retired_.push_back(std::move(stack.back()));
    stack.pop_back();
  }
}

void Navigator::push(ScreenPtr screen) {
  retire(dialogs_, 0);
  screens_.push_back(std::move(screen));
}

void Navigator::back() {
  retire(dialogs_, 0);
  retire(screens_, std::max<std::size_t>(screens_.size() - 1, 1));
}

void Navigator::replace(ScreenPtr screen) {
  back();
  push(std::move(screen));
}

void Navigator::start_over(ScreenPtr screen) {
  retire(screens_, 1);
  push(std::move(screen));
}

void Navigator::open_dialog(ScreenPtr dialog) {
  dialogs_.push_back(std::move(dialog));
}

void Navigator::close_dialog() {
  retire(dialogs_, dialogs_.size() - 1);
}

void Navigator::draw(Ui& ui) {
  retired_.clear();
  Screen& screen = *screens_.back();
  Screen* const dialog = dialogs_.empty() ? nullptr : dialogs_.back().get();
  if (std::exchange(showing_, &screen) != &screen) {
    ui.drop_focus();
    screen.appear();
  }
  ui.layer(Layer::screen, dialog == nullptr, [&] {
    backdrop(ui);
    screen.draw(ui);
  });
  if (dialog != nullptr) {
    ui.layer(Layer::dialog, true, [&] { dialog->draw(ui); });
  }
  if (!retired_.empty() || screens_.back().get() != &screen ||
      (dialog == nullptr && !dialogs_.empty())) {
    ui.animate();
  }
}

}  // namespace bagh::viewer
