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
  const std::string tip(ui.tip().empty() ? ui.cut_text_at_pointer() : ui.tip());
  for (Notice& notice : notices_) {
    // Long enough to read.
    const double seconds =
        (notice.is_warning ? 6 : 2) + static_cast<double>(notice.text.size()) / 20;
    notice.until = notice.until.value_or(ui.now() + seconds);
    ui.wake_at(*notice.until);
    bubble(ui, ui.canvas().at(0.5, 1), notice.text, notice.is_warning ? Icon::warning : Icon::none,
           notice.is_warning ? colours::bad : colours::brass);
  }
  if (!tip.empty()) {
    const bool is_low = ui.pointer().y > ui.canvas().h / 2;
    bubble(ui, ui.pointer() + Vec2{0, is_low ? -48.0 : 52.0}, tip, Icon::none, colours::key);
  }
}

}  // namespace bagh::viewer
