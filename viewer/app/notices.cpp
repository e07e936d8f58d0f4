#include "viewer/app/notices.hpp"

#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {

void Notices::add(std::string_view clause, bool is_warning) {
  constexpr std::size_t most = 3;
  const std::string text = sentence(clause);
  std::erase_if(notices_, [&](const Notice& each) { return each.text == text; });
  notices_.insert(notices_.begin(), {text, is_warning});
  notices_.resize(std::min(notices_.size(), most));
}

void Notices::draw(Ui& ui) {
  std::erase_if(notices_, [&](const Notice& each) { return each.until && ui.now() >= each.until; });
  Rect room = ui.canvas().inset(20, 14);
  for (Notice& notice : notices_) {
    // Long enough to read.
    const double seconds =
        (notice.is_warning ? 6 : 2) + static_cast<double>(notice.text.size()) / 20;
    notice.until = notice.until.value_or(ui.now() + seconds);
    ui.wake_at(*notice.until);
    const Rect box = bubble(ui, room.at(0.5, 1), room, notice.text,
                            notice.is_warning ? Icon::warning : Icon::none,
                            notice.is_warning ? colours::bad : colours::brass);
    room.take_bottom(box.h, 6);
  }
  if (!ui.tip().empty()) {
    const bool is_low = ui.pointer().y > ui.canvas().h / 2;
    bubble(ui, ui.pointer() + Vec2{0, is_low ? -48.0 : 52.0}, ui.canvas().inset(8), ui.tip(),
           Icon::none, colours::key);
  }
}

}  // namespace bagh::viewer
