#include "viewer/explorer/explorer_tools.hpp"

#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "viewer/app/transfers.hpp"
#include "viewer/dialogs/dialogs.hpp"
#include "viewer/screens/screens.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

void ask_how_to_play(App& app, const Study& study) {
  const auto mode = [&](const char* label, std::optional<Side> person) {
    return Choice{
        label, "", [&app, person, live = LiveGame(study.game(), study.node().position)] {
          app.navigator.start_over(play_screen(app, live, {person, app.settings().level}));
        }};
  };
  std::vector<Choice> modes{mode("Play as tiger", Side::tigers), mode("Play as Goat", Side::goats),
                            mode("Two Players Mode", std::nullopt)};
  modes[0].detail = "The computer takes the goats";
  modes[1].detail = "The computer takes the tigers";
  modes[2].detail = "Take turns at this screen";
  app.navigator.open_dialog(list_dialog(app, "Play from this position", std::move(modes)));
}

void draw_clipboard_tools(App& app, Ui& ui, Rect& bar, const Study& study, const RecordUse& show) {
  if (button_from_right(ui, bar,
                        {"Paste", Icon::paste, Look::icon_only, true, control(Key::v),
                         "Paste a position or a record (Ctrl+V)"})) {
    paste(app, ui.clipboard(), study.game(), show);
  }
  if (button_from_right(ui, bar,
                        {"Copy record", Icon::page, Look::icon_only, true,
                         KeyPress{Key::c, true, true}, "Copy the record (Ctrl+Shift+C)"})) {
    ui.set_clipboard(format_record(study.record()));
    app.notices.tell("the record is copied");
  }
  if (button_from_right(ui, bar,
                        {"Copy position", Icon::copy, Look::icon_only, true, control(Key::c),
                         "Copy the position (Ctrl+C)"})) {
    ui.set_clipboard(format_position(study.game(), study.node().position));
    app.notices.tell("the position is copied");
  }
}

void draw_turning_tools(Ui& ui, Rect& bar, Study& study) {
  const std::optional<Symmetry> mirror = mirror_of(study.game());
  if (button_from_right(ui, bar, {"Mirror", Icon::mirror, Look::icon_only, mirror.has_value()})) {
    study.turn(*mirror);
  }
  const std::optional<Symmetry> rotation = rotation_of(study.game());
  if (button_from_right(ui, bar, {"Rotate", Icon::rotate, Look::icon_only, rotation.has_value()})) {
    study.turn(*rotation);
  }
}

void draw_steps(Ui& ui, Rect& row, Study& study) {
  const int ply = study.node().ply;
  const int last = static_cast<int>(study.line().size()) - 1;
  const auto step = [&](const char* label, Icon icon, Key key, int target) {
    const bool leads_on = std::clamp(target, 0, last) != ply;
    // The key is used up even at the end of the line, or it would move the board's cursor.
    const bool pressed = ui.pressed(key);
    if (button(ui, row.take_left(38, 4), {label, icon, Look::icon_only, leads_on}) || pressed) {
      study.go_to_ply(target);
    }
  };
  step("Start", Icon::first, Key::home, 0);
  step("Previous", Icon::back, Key::left, ply - 1);
  step("Next", Icon::forward, Key::right, ply + 1);
  step("End", Icon::last, Key::end, last);
  if (ui.pressed(Key::up)) {
    study.go_sideways(-1);
  }
  if (ui.pressed(Key::down)) {
    study.go_sideways(1);
  }
}

}  // namespace

void draw_record_tools(App& app, Ui& ui, Rect& bar, Study& study) {
  const Game& game = study.game();
  const RecordUse show = [&app](Record record) {
    app.navigator.back();
    explore(app, std::move(record));
  };
  const bool goes_on = !ending_of(game, study.node().position);
  if (button_from_right(ui, bar, {"Play from here", Icon::play, Look::plain, goes_on})) {
    ask_how_to_play(app, study);
  }
  if (button_from_right(ui, bar, {"Edit position", Icon::pencil})) {
    app.navigator.push(
        editor_screen(app, game, study.node().position,
                      [show, game](const Position& edited) { show(Record(game, edited)); }));
  }
  draw_turning_tools(ui, bar, study);
  draw_clipboard_tools(app, ui, bar, study, show);
  if (button_from_right(ui, bar,
                        {"Open", Icon::folder, Look::icon_only, true, control(Key::o),
                         "Open a record (Ctrl+O)"})) {
    ask_to_open(app, game, show);
  }
  if (button_from_right(ui, bar,
                        {"Save", Icon::save, Look::icon_only, true, control(Key::s),
                         "Save the record (Ctrl+S)"})) {
    ask_to_save(app, study.record());
  }
}

void draw_tree_tools(App& app, Ui& ui, Rect row, Study& study) {
  const bool has_best = !study.rated_moves().empty();
  const std::optional<Move> best =
      has_best ? std::optional(study.rated_moves().front().move) : std::nullopt;
  if (ui.pressed(Key::space) && best) {
    study.play(*best);
  }
  draw_steps(ui, row, study);
  if (button(ui, row.take_right(38, 4),
             {"Delete move", Icon::bin, Look::icon_only, study.node().ply > 0, KeyPress{Key::erase},
              "Delete this move and all after it"})) {
    study.remove();
  }
  if (button(ui, row.take_right(38, 4),
             {"Make main line", Icon::up, Look::icon_only, !study.is_on_main_line()})) {
    study.promote();
  }
  const SharedOracle oracle = app.database.oracle_for(study.game());
  if (study.is_demonstrating()) {
    if (button(ui, row.inset(4, 0), {"Stop", Icon::pause})) {
      study.go(study.current());
    }
  } else if (button(ui, row.inset(4, 0),
                    {.label = "Best line",
                     .icon = Icon::play,
                     .enabled = has_best && oracle,
                     .tip = "Play it out. Space plays one best move."})) {
    study.demonstrate(study.current(), best_line(*oracle, study.node().position));
  }
}

}  // namespace bagh::viewer
