// A comment, typed or changed.

#include <algorithm>

#include "viewer/dialogs/study_dialogs.hpp"
#include "viewer/ui/text_field.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

class CommentDialog final : public Screen {
 public:
  CommentDialog(App& app, std::string title, std::string comment,
                std::function<void(const std::string&)> use)
      : app_(app), title_(std::move(title)), comment_(std::move(comment)), use_(std::move(use)) {}

  void draw(Ui& ui) override {
    constexpr std::size_t most_typed = 16'384;
    Rect inside = dialog_sheet(ui, {620, 340}, title_);
    Rect foot = inside.take_bottom(button_height, gap);
    text_field(ui, inside,
               {.name = "Your comment",
                .is_multiline = true,
                .keeps_keyboard = true,
                .most_bytes = std::max(most_typed, comment_.size())},
               comment_);
    if (button_from_right(
            ui, foot,
            {"Done", Icon::none, Look::primary, true, control(Key::enter), "Ctrl+Enter"}) ||
        ui.pressed(Key::escape)) {
      app_.navigator.close_dialog();
      use_(comment_);
    }
    if (button_from_right(ui, foot, {"Discard"})) {
      app_.navigator.close_dialog();
    }
  }

 private:
  App& app_;
  std::string title_;
  std::string comment_;
  std::function<void(const std::string&)> use_;
};

}  // namespace

ScreenPtr comment_dialog(App& app, std::string title, std::string comment,
                         std::function<void(const std::string&)> use) {
  return std::make_unique<CommentDialog>(app, std::move(title), std::move(comment), std::move(use));
}

}  // namespace bagh::viewer
