// A study's name, its players and its result.

#include <array>
#include <tuple>
#include <utility>

#include "engine/rules/moves.hpp"
#include "viewer/dialogs/study_dialogs.hpp"
#include "viewer/ui/text_field.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

class DetailsDialog final : public Screen {
 public:
  DetailsDialog(App& app, const Record& record,
                std::function<void(const Names&, std::optional<Winner>)> use,
                std::function<void()> done)
      : app_(app),
        names_(names_of(record)),
        result_(record.result),
        is_played_out_(ending_of(record.game, record.moves[record.moves.end_of_line()].position)),
        use_(std::move(use)),
        done_(std::move(done)) {}

  void draw(Ui& ui) override {
    Rect inside = dialog_sheet(ui, {660, 410}, say("details.title"));
    Rect foot = inside.take_bottom(button_height, gap);
    const auto row = [&](const Message& label) {
      Rect box = inside.take_top(button_height + 4, gap);
      ui.text(box.take_left(80), label, {Font::body, colours::faint});
      return box;
    };
    const std::pair before(names_, result_);
    text_field(ui, row(say("worksheet.name")),
               {.name = say("details.name"), .keeps_keyboard = true}, names_.title);
    text_field(ui, row(say("side.goats")), {.name = say("details.goats")}, names_.goats);
    text_field(ui, row(say("side.tigers")), {.name = say("details.tigers")}, names_.tigers);
    draw_results(ui, row(say("details.result")));
    ui.paragraph(inside, refusal_, {Font::small, colours::bad});

    bool is_done = button_from_right(ui, foot,
                                     {say("button.done"), Icon::none, Look::primary, true,
                                      KeyPress{Key::enter}}) ||
                   ui.pressed(Key::escape);
    if (button_from_right(ui, foot, {say("button.discard")})) {
      std::tie(names_, result_) = first_;
      is_done = true;
    }
    if (std::pair(names_, result_) != before) {
      pass_on();
      ui.animate();
    }
    if (is_done && refusal_.empty()) {
      app_.navigator.close_dialog();
      done_();
    }
  }

 private:
  void draw_results(Ui& ui, Rect row) {
    if (is_played_out_) {
      ui.text(row, say("details.played-out"));
      return;
    }
    const std::array<std::pair<Message, std::optional<Winner>>, 4> results{
        {{say("details.unfinished"), std::nullopt},
         {say("details.goats-won"), Winner::goats},
         {say("details.drawn"), Winner::draw},
         {say("details.tigers-won"), Winner::tigers}}};
    for (int column = 0; const auto& [label, result] : results) {
      if (option(ui, row.column(column++, 4, 6), label, result == result_)) {
        result_ = result;
      }
    }
  }

  void pass_on() {
    try {
      use_(names_, result_);
      refusal_ = {};
    } catch (const InputError& error) {
      refusal_ = sentence(words_for(error));
    }
  }

  App& app_;
  Names names_;
  std::optional<Winner> result_;
  std::pair<Names, std::optional<Winner>> first_{names_, result_};
  bool is_played_out_;
  std::function<void(const Names&, std::optional<Winner>)> use_;
  std::function<void()> done_;
  Message refusal_;
};

}  // namespace

ScreenPtr details_dialog(App& app, const Record& record,
                         std::function<void(const Names&, std::optional<Winner>)> use,
                         std::function<void()> done) {
  return std::make_unique<DetailsDialog>(app, record, std::move(use), std::move(done));
}

}  // namespace bagh::viewer
