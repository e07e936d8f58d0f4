#include "viewer/screens/explorer_tools.hpp"

#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "viewer/dialogs/dialogs.hpp"
#include "viewer/screens/explorer_screens.hpp"
#include "viewer/screens/screens.hpp"
#include "viewer/screens/training_screens.hpp"
#include "viewer/screens/transfers.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

struct Tool {
  Message label;
  Icon icon = Icon::none;
  bool enabled = true;
  std::optional<KeyPress> shortcut;
  std::string_view keys;  ///< The shortcut, as a keyboard has it.
};

bool tool_from_right(Ui& ui, Rect& row, const Tool& tool) {
  return button(
      ui, row.take_right(36, 4),
      {tool.label, tool.icon, Look::icon_only, tool.enabled, tool.shortcut,
       tool.keys.empty() ? tool.label
                         : say("join.shortcut", {{"tip", tool.label}, {"keys", tool.keys}})});
}

void ask_how_to_play(App& app, const Study& study) {
  const auto mode = [&](const Message& label, std::optional<Side> person) {
    return Choice{
        label,
        {},
        [&app, person,
         live = LiveGame(study.game(), study.node().position, study.record().repetition)] {
          app.navigator.start_over(play_screen(app, live, {person, app.settings().level}));
        }};
  };
  std::vector<Choice> modes{mode(say("home.tiger"), Side::tigers),
                            mode(say("home.goat"), Side::goats),
                            mode(say("home.both"), std::nullopt)};
  modes[0].detail = say("tools.computer-goats");
  modes[1].detail = say("tools.computer-tigers");
  modes[2].detail = say("home.both-aim");
  app.navigator.open_dialog(list_dialog(app, say("tools.play-from"), std::move(modes)));
}

/// A study that was worked on stays beneath the next one, with all that can be undone in it.
void make_way(App& app, const Study& study) {
  if (!study.has_work() && !study.can_redo()) {
    app.navigator.back();
  }
}

/// A position that was set up is work in itself, so its study is kept from the start.
void begin_study(App& app, Record record) {
  std::optional<Claim> kept;
  keep_new_study(app, kept, record);
  explore_study(app, std::move(record), std::move(kept));
}

void edit_position(App& app, StudySession& session) {
  const Study& study = session.study;
  const auto accept = [&app, &session, &study](const Position& edited) {
    if (edited != study.node().position) {
      make_way(app, study);
      begin_study(app, study_from(study.record(), edited));
    }
    session.drop_set_up();
  };
  app.navigator.push(
      editor_screen(app, study.game(), study.node().position, accept, say("button.explore"),
                    [&session](const Position& edited) { session.keep_set_up(edited); }));
}

void draw_position_tools(App& app, Ui& ui, Rect& bar, StudySession& session) {
  Study& study = session.study;
  const Game& game = study.game();
  const Position position = study.node().position;
  const bool goes_on = !ending_of(game, position);
  if (button_from_right(ui, bar, {say("explore.play-here"), Icon::play, Look::plain, goes_on})) {
    ask_how_to_play(app, study);
  }
  if (button_from_right(
          ui, bar,
          {.label = say("tools.practise"),
           .icon = Icon::target,
           .enabled = goes_on,
           .tip = study.record().repetition == Repetition::ban ? say("tools.practise-no-ban")
                                                               : say("tools.practise-tip")})) {
    start_practice(app, game, position);
  }
  if (tool_from_right(ui, bar, {say("tools.edit"), Icon::pencil})) {
    edit_position(app, session);
  }
  const std::optional<Symmetry> mirror = mirror_of(game);
  if (tool_from_right(ui, bar, {say("tools.mirror"), Icon::mirror, mirror.has_value()})) {
    study.turn(*mirror);
  }
  const std::optional<Symmetry> rotation = rotation_of(game);
  if (tool_from_right(ui, bar, {say("tools.rotate"), Icon::rotate, rotation.has_value()})) {
    study.turn(*rotation);
  }
}

void draw_transfer_tools(App& app, Ui& ui, Rect& bar, StudySession& session) {
  const Study& study = session.study;
  const RecordUse show = [&app, &study](Record record) {
    make_way(app, study);
    explore(app, std::move(record));
  };
  if (tool_from_right(ui, bar,
                      {say("tools.paste"), Icon::paste, true, control(Key::v), "Ctrl+V"})) {
    paste(app, ui.clipboard(), study.game(), show);
  }
  if (tool_from_right(ui, bar,
                      {say("tools.copy-record"), Icon::page, true, KeyPress{Key::c, true, true},
                       "Ctrl+Shift+C"})) {
    ui.set_clipboard(format_record(session.review.marked_record()));
    app.notices.tell(say("tools.record-copied"));
  }
  if (tool_from_right(ui, bar,
                      {say("tools.copy-position"), Icon::copy, true, control(Key::c), "Ctrl+C"})) {
    ui.set_clipboard(format_position(study.game(), study.node().position));
    app.notices.tell(say("tools.position-copied"));
  }
  if (tool_from_right(ui, bar,
                      {say("file.save-picture"), Icon::picture, true, control(Key::p), "Ctrl+P"})) {
    ask_to_save_picture(app, study.game(), study.node().position, names_of(study.record()).title);
  }
  if (tool_from_right(ui, bar,
                      {say("games.open"), Icon::folder, true, control(Key::o), "Ctrl+O"})) {
    ask_to_open(app, study.game(), show);
  }
  if (tool_from_right(ui, bar,
                      {say("file.save-record"), Icon::save, true, control(Key::s), "Ctrl+S"})) {
    ask_to_save(app, as_study(session.review.marked_record()), session.file.name(),
                [&session](const std::filesystem::path& file) {
                  session.file.set_name(file);
                  session.keep_again();
                });
  }
}

/// It starts with the best move that is not banned.
std::vector<Move> line_to_demonstrate(const Oracle& oracle, const StudySession& session) {
  const Study& study = session.study;
  std::vector<Move> line = best_line(oracle, study.node().position);
  if (!line.empty() && is_banned(study.record(), study.current(), line.front())) {
    const RatedMove& best = session.values.moves().front();
    line = best_line(oracle, best.position);
    line.insert(line.begin(), best.move);
  }
  return line;
}

void draw_edit_tools(App& app, Ui& ui, Rect& row, Study& study) {
  if (tool_from_right(
          ui, row, {say("play.redo"), Icon::redo, study.can_redo(), control(Key::y), "Ctrl+Y"}) ||
      ui.pressed({Key::z, true, true})) {
    study.redo();
  }
  if (tool_from_right(
          ui, row, {say("play.undo"), Icon::undo, study.can_undo(), control(Key::z), "Ctrl+Z"})) {
    study.undo();
  }
  if (tool_from_right(
          ui, row, {say("tools.delete"), Icon::bin, study.node().ply > 0, KeyPress{Key::erase}})) {
    if (!study.node().children.empty()) {
      app.notices.tell(
          say("tools.deleted", {{"move", format_numbered_move(study.record(), study.current())}}));
    }
    study.remove();
  }
  if (tool_from_right(
          ui, row,
          {say("tools.promote"), Icon::promote, !study.tree().is_on_main_line(study.current())})) {
    study.promote();
  }
}

}  // namespace

void draw_record_tools(App& app, Ui& ui, Rect& bar, StudySession& session) {
  draw_position_tools(app, ui, bar, session);
  draw_transfer_tools(app, ui, bar, session);
}

void draw_tree_tools(App& app, Ui& ui, Rect row, StudySession& session) {
  Study& study = session.study;
  if (const std::span<const RatedMove> moves = session.values.moves();
      ui.pressed(Key::space) && !moves.empty()) {
    study.go(study.add_variation(study.current(), {&moves.front().move, 1}));
  }
  if (const std::optional<int> ply =
          draw_steps(ui, row, study.node().ply, static_cast<int>(study.line().size()) - 1)) {
    study.go_to_ply(*ply);
  }
  if (ui.pressed(Key::up)) {
    study.go_sideways(-1);
  }
  if (ui.pressed(Key::down)) {
    study.go_sideways(1);
  }
  draw_edit_tools(app, ui, row, study);
  const SharedOracle oracle = app.database.oracle_for(study.game());
  if (session.is_demonstrating()) {
    if (button(ui, row, {say("button.stop"), Icon::pause})) {
      session.stop_demonstration();
    }
  } else if (button(ui, row,
                    {.label = say("tools.best-line"),
                     .icon = Icon::play,
                     .enabled = oracle && !session.values.moves().empty(),
                     .tip = say("tools.best-line-tip")})) {
    session.demonstrate(line_to_demonstrate(*oracle, session));
  }
}

}  // namespace bagh::viewer
