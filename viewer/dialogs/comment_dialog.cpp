// A comment, typed or changed.

#include <algorithm>

#include "viewer/dialogs/study_dialogs.hpp"
#include "viewer/ui/text_field.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

class CommentDialog final : public Screen {
 public:
  CommentDialog(App& app, Message title, std::string comment,
                std::function<void(const std::string&)> use, std::function<void()> done)
      : app_(app),
        title_(std::move(title)),
        first_(comment),
        comment_(std::move(comment)),
        use_(std::move(use)),
        done_(std::move(done)) {}

  void draw(Ui& ui) override {
    constexpr std::size_t most_typed = 16'384;
    Rect inside = dialog_sheet(ui, {620, 340}, title_);
    Rect foot = inside.take_bottom(button_height, gap);
    const std::string before = comment_;
    text_field(ui, inside,
               {.name = say("notes.your-comment"),
                .is_multiline = true,
                .keeps_keyboard = true,
                .most_bytes = std::max(most_typed, comment_.size())},
               comment_);
    bool is_done = button_from_right(ui, foot,
                                     {say("button.done"), Icon::none, Look::primary, true,
                                      control(Key::enter), std::string("Ctrl+Enter")}) ||
                   ui.pressed(Key::escape);
    if (button_from_right(ui, foot, {say("button.discard")})) {
      comment_ = first_;
      is_done = true;
    }
    if (comment_ != before) {
      use_(comment_);
      ui.animate();
    }
    if (is_done) {
      app_.navigator.close_dialog();
      done_();
    }
  }

 private:
  App& app_;
  Message title_;
  std::string first_;
  std::string comment_;
  std::function<void(const std::string&)> use_;
  std::function<void()> done_;
};

}  // namespace

ScreenPtr comment_dialog(App& app, Message title, std::string comment,
                         std::function<void(const std::string&)> use, std::function<void()> done) {
  return std::make_unique<CommentDialog>(app, std::move(title), std::move(comment), std::move(use),
                                         std::move(done));
}

}  // namespace bagh::viewer
