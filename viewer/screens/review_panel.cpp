#include "viewer/screens/review_panel.hpp"

#include <algorithm>

#include "analysis/review/review_words.hpp"
#include "viewer/screens/explorer_screens.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

Message remark_on_current(const StudySession& session) {
  const Study& study = session.study;
  const StudyReview& review = session.review;
  const NodeId id = study.current();
  if (id == MoveTree::root) {
    return say("review.step-through");
  }
  Message words = say(study.tree().is_on_main_line(id) ? "search.nothing" : "review.not-played");
  if (const ReviewedMove* const move = review.reviewed(id)) {
    words = verdict_on(study.game(), *move, review.is_answered(move->before));
  } else if (const Doubt* const doubt = review.doubt(id)) {
    words = verdict_on(study.game(), doubt->slip, review.is_answered(doubt->before));
  }
  return sentences({sentence(format_numbered_move(study.record(), id)), words});
}

TextStyle style_of(Remark::Tone tone) {
  constexpr std::array<TextStyle, 6> styles{{{Font::strong, colours::bad},
                                             {Font::strong, colours::good},
                                             {Font::small, colours::even},
                                             {Font::small, colours::advice},
                                             {Font::small, colours::saffron},
                                             {Font::small, colours::faint}}};
  return styles.at(static_cast<std::size_t>(tone));
}

/// The first is about the current move.
void draw_remarks(Ui& ui, Rect box, const std::vector<Remark>& remarks, Study& study) {
  const double width = box.w - Ui::scroll_bar_width - 2;
  const auto style = [&](const Remark& remark) {
    return &remark == remarks.data() ? TextStyle() : style_of(remark.tone);
  };
  const auto height_of = [&](const Remark& remark) {
    return ui.height_of(remark.words, style(remark).font, width) +
           (&remark == remarks.data() ? 8 : 3);
  };
  double height = 0;
  for (const Remark& remark : remarks) {
    height += height_of(remark);
  }
  ui.scroll("review", box, height, [&](Rect content) {
    content.w = width;
    for (const Remark& remark : remarks) {
      const Rect row = content.take_top(height_of(remark));
      if (!ui.is_in_view(row)) {
        continue;
      }
      if (remark.node && list_row(ui, row.inset(-3, -1), remark.words).clicked) {
        study.go(*remark.node);
      }
      ui.paragraph(row, remark.words, style(remark));
    }
  });
}

MistakeLesson lesson_of_current(StudySession& session) {
  const Study& study = session.study;
  const NodeId before = study.node().parent;
  return {session.review.mistake_at(study.current()).value(),
          [&session, position = study.tree()[before].position] {
            session.review.set_answered(position);
          },
          [&session, before](const std::vector<Move>& moves) {
            session.add_line(before, moves);
            session.keep();
          }};
}

void draw_lesson_buttons(App& app, Ui& ui, Rect row, StudySession& session) {
  Study& study = session.study;
  const std::vector<NodeId> mistakes = session.review.mistakes();
  const bool erred = std::ranges::find(mistakes, study.current()) != mistakes.end();
  const ReviewedMove* const move = session.review.reviewed(study.current());
  if (button(ui, row.column(0, 3, 6),
             {say("review.try-again"), Icon::undo, Look::primary, erred})) {
    app.navigator.push(retry_screen(app, lesson_of_current(session)));
  }
  if (button(ui, row.column(1, 3, 6),
             {.label = say("review.show-why"),
              .icon = Icon::play,
              .enabled = erred && (move == nullptr || !move->repeats),
              .tip = say("review.why-tip")})) {
    app.navigator.push(why_screen(app, lesson_of_current(session)));
  }
  if (button(ui, row.column(2, 3, 6),
             {.label = session.review.exact() != nullptr ? say("review.next-blunder")
                                                         : say("review.next-doubt"),
              .enabled = !mistakes.empty()})) {
    const auto next = std::ranges::find_if(
        mistakes, [&](NodeId id) { return study.tree()[id].ply > study.node().ply; });
    study.go(next == mistakes.end() ? mistakes.front() : *next);
  }
}

}  // namespace

void draw_review_panel(App& app, Ui& ui, Rect box, StudySession& session) {
  const Review* const exact = session.review.exact();
  const SearchReview* const searched = session.review.by_search();
  if (exact == nullptr && searched == nullptr) {
    ui.text(box, say("review.working"), {Font::body, colours::faint, Align::centre});
    return;
  }
  draw_lesson_buttons(app, ui, box.take_bottom(36, 6), session);
  std::vector<Remark> remarks =
      exact != nullptr ? summary_of(session.study.record(), *exact) : summary_of(*searched);
  remarks.insert(remarks.begin(), {remark_on_current(session)});
  draw_remarks(ui, box, remarks, session.study);
}

}  // namespace bagh::viewer
