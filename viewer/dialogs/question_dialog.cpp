// A question, and its answers as buttons.

#include "viewer/dialogs/dialogs.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

class QuestionDialog final : public Screen {
 public:
  QuestionDialog(App& app, Message title, Message text, std::vector<Choice> answers,
                 Message way_out)
      : app_(app),
        title_(std::move(title)),
        text_(std::move(text)),
        answers_(std::move(answers)),
        way_out_(std::move(way_out)) {}

  void draw(Ui& ui) override {
    constexpr double width = 620;
    const double height = std::min(ui.height_of(text_, Font::body, width - 56), 440.0);
    Rect inside = dialog_sheet(ui, {width, height + 158}, title_);
    Rect row = inside.take_bottom(button_height, gap);
    scrolled_paragraph(ui, "question", inside, text_, {Font::body, colours::even});
    for (const Choice& answer : answers_) {
      const bool is_usual = &answer == answers_.data();
      if (button_from_right(ui, row,
                            {answer.label, Icon::none, is_usual ? Look::primary : Look::plain, true,
                             is_usual ? std::optional(KeyPress{Key::enter}) : std::nullopt})) {
        app_.navigator.close_dialog();
        answer.action();
      }
    }
    if (button_from_right(ui, row, {.label = way_out_, .shortcut = KeyPress{Key::escape}})) {
      app_.navigator.close_dialog();
    }
  }

 private:
  App& app_;
  Message title_;
  Message text_;
  std::vector<Choice> answers_;
  Message way_out_;
};

}  // namespace

ScreenPtr question_dialog(App& app, Message title, Message text, std::vector<Choice> answers,
                          Message way_out) {
  return std::make_unique<QuestionDialog>(app, std::move(title), std::move(text),
                                          std::move(answers), std::move(way_out));
}

}  // namespace bagh::viewer
