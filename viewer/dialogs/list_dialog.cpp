// A list to choose from, each choice with a line of detail.

#include "viewer/dialogs/dialogs.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

class ListDialog final : public Screen {
 public:
  ListDialog(App& app, Message title, std::vector<Choice> choices)
      : app_(app), title_(std::move(title)), choices_(std::move(choices)) {}

  void draw(Ui& ui) override {
    constexpr double row_height = 62;
    const double rows = std::min(static_cast<double>(choices_.size()), ui.is_tall() ? 14.5 : 8.5);
    Rect inside = dialog_sheet(ui, {680, rows * row_height + 146}, title_);
    Rect foot = inside.take_bottom(button_height, gap);
    list(ui, "choices", inside.inset(-10, 0), choices_.size(), row_height,
         [&](std::size_t i, Rect row) { draw_choice(ui, row, choices_[i]); });
    if (button_from_right(ui, foot,
                          {.label = say("button.cancel"), .shortcut = KeyPress{Key::escape}})) {
      app_.navigator.close_dialog();
    }
  }

 private:
  void draw_choice(Ui& ui, Rect row, const Choice& choice) {
    const bool is_open = choice.action != nullptr;
    if (list_row(ui, row, choice.label, choice.is_current, is_open).clicked) {
      app_.navigator.close_dialog();
      choice.action();
    }
    Rect words = row.inset(14, 9);
    if (choice.is_current) {
      ui.icon(Icon::tick, words.take_right(24).centre(), 22, colours::saffron);
    }
    ui.text(words.take_top(24), choice.label,
            {Font::strong, is_open ? colours::text : colours::faint});
    ui.text(words, choice.detail, {Font::small, is_open ? colours::faint : colours::bad});
  }

  App& app_;
  Message title_;
  std::vector<Choice> choices_;
};

}  // namespace

ScreenPtr list_dialog(App& app, Message title, std::vector<Choice> choices) {
  return std::make_unique<ListDialog>(app, std::move(title), std::move(choices));
}

}  // namespace bagh::viewer
