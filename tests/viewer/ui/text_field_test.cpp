#include "viewer/ui/text_field.hpp"

#include "viewer/desk.hpp"

namespace bagh::viewer {
namespace {

struct NoteScreen final : Screen {
  void draw(Ui& ui) override {
    // Before the field, so that it cannot have used the keys up.
    keys_seen += ui.pressed(Key::erase) || ui.pressed(Key::escape) || !ui.spelt().empty() ? 1 : 0;
    text_field(ui, {20, 20, 400, 120},
               {.name = std::string("Note"), .is_multiline = true, .most_bytes = 40}, note);
  }

  std::string note;
  int keys_seen = 0;
};

struct NoteDesk {
  NoteDesk() {
    auto made = std::make_unique<NoteScreen>();
    screen = made.get();
    robot.window().app().navigator.push(std::move(made));
    robot.settle();
    robot.click("Note");
  }

  Desk desk;
  Robot robot = desk.open("len-choa");
  NoteScreen* screen = nullptr;
};

TEST_CASE_METHOD(NoteDesk,
                 "A field is edited by whole characters, while the screen's keys are off") {
  robot.type("c3 क्षि");
  robot.press({Key::backspace});
  CHECK(screen->note == "c3 क्ष");
  robot.press({Key::left});
  robot.press({Key::erase});
  CHECK(screen->note == "c3 ");
  robot.press(control(Key::z));
  robot.press({Key::enter});
  robot.press({Key::up});
  robot.type("x");
  CHECK(screen->note == "xc3 \nक्ष");
  robot.press({Key::escape});
  CHECK(screen->keys_seen == 0);
  robot.press({Key::erase});
  CHECK(screen->keys_seen == 1);
}

TEST_CASE_METHOD(NoteDesk, "A field takes a paste over its selection, and refuses one too long") {
  robot.type("old");
  robot.press(control(Key::a));
  paste_into(robot, "புலி\r\nஆடு");
  CHECK(screen->note == "புலி\nஆடு");
  paste_into(robot, std::string(30, 'x'));
  CHECK(screen->note == "புலி\nஆடு");
  CHECK_THAT(robot.text(), has("too long"));
}

TEST_CASE_METHOD(NoteDesk, "What an input method composes is shown, and kept only once settled") {
  robot.send(Composing{"बा"});
  CHECK(robot.shows("बा"));
  CHECK(screen->note.empty());
  robot.send(Typing{"बाघ"});
  CHECK(screen->note == "बाघ");
}

}  // namespace
}  // namespace bagh::viewer
