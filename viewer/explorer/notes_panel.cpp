#include "viewer/explorer/notes_panel.hpp"

#include <array>
#include <utility>

#include "analysis/words/game_words.hpp"
#include "engine/play/seating.hpp"
#include "viewer/dialogs/study_dialogs.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

void draw_marks(Ui& ui, Rect row, Study& study) {
  const std::array<std::pair<std::string_view, Message>, 6> marks{{{"!!", say("notes.brilliant")},
                                                                   {"!", say("notes.good")},
                                                                   {"!?", say("notes.interesting")},
                                                                   {"?!", say("notes.doubtful")},
                                                                   {"?", say("notes.mistake")},
                                                                   {"??", say("notes.blunder")}}};
  for (int column = 0; const auto& [mark, meaning] : marks) {
    const Rect box = row.column(column++, static_cast<int>(marks.size()), 6);
    const bool is_set = study.node().mark == mark;
    if (option(ui, box, mark, is_set)) {
      study.set_mark(is_set ? "" : mark);
    }
    if (ui.hovers(box)) {
      ui.set_tip(meaning);
    }
  }
}

void draw_study_buttons(App& app, Ui& ui, Rect row, StudySession& session) {
  const Record& record = session.study.record();
  if (button(ui, row.column(0, 2, 6),
             {.label = say("notes.names"), .icon = Icon::person, .tip = say("notes.names-tip")})) {
    session.stop_demonstration();
    app.navigator.open_dialog(details_dialog(
        app, record,
        [&session](const Names& names, std::optional<Winner> result) {
          check_names(names);
          session.retype([&](Study& study) { study.describe(names, result); });
        },
        [&session] { session.end_typing(); }));
  }
  // A game with a seating was played in the window, and is there already.
  if (button(ui, row.column(1, 2, 6),
             {.label = session.file.is_in_games() ? say("notes.update-games")
                                                  : say("notes.add-to-games"),
              .enabled = record.moves.next(MoveTree::root) && !seating_of(record),
              .tip = say("notes.games-tip")})) {
    session.file.add_to_games(record);
    session.keep_again();
  }
}

void draw_keeping(Ui& ui, Rect row, const StudyFile& file) {
  if (file.has_failed()) {
    ui.text(row, say("notes.not-saved"), {Font::small, colours::bad});
  } else {
    ui.text(row, file.is_kept() ? say("notes.saved") : say("notes.will-save"),
            {Font::small, colours::faint});
  }
}

}  // namespace

void ask_for_comment(App& app, StudySession& session) {
  const Study& study = session.study;
  const Message subject =
      study.current() == MoveTree::root
          ? say("notes.on-start")
          : say("notes.on-move", {{"move", format_numbered_move(study.record(), study.current())}});
  session.stop_demonstration();
  app.navigator.open_dialog(comment_dialog(
      app, subject, study.node().comment,
      [&session, id = study.current()](const std::string& text) {
        session.retype([&](Study& edited) {
          edited.go(id);
          edited.set_comment(text);
        });
      },
      [&session] { session.end_typing(); }));
}

void draw_notes_panel(App& app, Ui& ui, Rect box, StudySession& session) {
  Study& study = session.study;
  draw_keeping(ui, box.take_bottom(18, 6), session.file);
  draw_study_buttons(app, ui, box.take_bottom(36, 6), session);
  if (const Message players = players_of(study.record()); !players.empty()) {
    ui.text(box.take_bottom(24, 2), players, {Font::body, colours::even});
  }

  Rect heading = box.take_top(36, 6);
  if (button_from_right(
          ui, heading,
          {.label = say("notes.comment"), .icon = Icon::comment, .tip = std::string("Ctrl+M")})) {
    ask_for_comment(app, session);
  }
  if (study.current() == MoveTree::root) {
    ui.text(heading, say("explore.start"), {Font::strong});
  } else {
    ui.text(heading, format_numbered_move(study.record(), study.current()), {Font::strong});
    draw_marks(ui, box.take_top(32, 8), study);
  }
  scrolled_paragraph(ui, "comment", box, study.node().comment, {Font::body, colours::brass});
}

}  // namespace bagh::viewer
