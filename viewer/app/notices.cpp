#include "viewer/app/notices.hpp"

#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {

void Notices::add(const Message& words, bool is_warning) {
  constexpr std::size_t most = 3;

  std::erase_if(notices_, [&](const Notice& each) { return each.words == words; });
  notices_.insert(notices_.begin(), {words, is_warning});
  notices_.resize(std::min(notices_.size(), most));
}

void Notices::draw(Ui& ui) {
  std::erase_if(notices_, [&](const Notice& each) { return each.until && ui.now() >= each.until; });
  const std::string tip(ui.tip().empty() ? ui.cut_text_at_pointer() : ui.tip());
  for (Notice& notice : notices_) {
    // Long enough to read.
    const double seconds =
        (notice.is_warning ? 6 : 2) + ui.width_of(notice.words, Font::body) / 145;
    notice.until = notice.until.value_or(ui.now() + seconds);
    ui.wake_at(*notice.until);
    bubble(ui, ui.canvas().at(0.5, 1), notice.words, notice.is_warning ? Icon::warning : Icon::none,
           notice.is_warning ? colours::bad : colours::brass);
  }
  if (!tip.empty()) {
    const bool is_low = ui.pointer().y > ui.canvas().h / 2;
    bubble(ui, ui.pointer() + Vec2{0, is_low ? -48.0 : 52.0}, tip, Icon::none, colours::key);
  }
}

}  // namespace bagh::viewer
