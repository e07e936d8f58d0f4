#include "viewer/screens/review_panel.hpp"

#include <algorithm>

#include "analysis/review/review_words.hpp"
#include "analysis/review/summary.hpp"
#include "viewer/screens/explorer_screens.hpp"
#include "viewer/screens/screens.hpp"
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
  constexpr std::array<TextStyle, 5> styles{{{Font::strong, colours::bad},
                                             {Font::strong, colours::good},
                                             {Font::body, colours::even},
                                             {Font::body, colours::saffron},
                                             {Font::small, colours::faint}}};
  return styles.at(static_cast<std::size_t>(tone));
}

/// A button for each mistake, in rows. Returns their height; with no box it only measures.
double draw_mistakes(Ui& ui, std::optional<Rect> box, double width, StudySession& session) {
  constexpr double height = 28;
  Vec2 at;
  const std::vector<NodeId> mistakes = session.review.mistakes();
  for (const NodeId id : mistakes) {
    const ReviewedMove* const move = session.review.reviewed(id);
    const std::string name = format_numbered_move(session.study.record(), id) +
                             std::string(move != nullptr ? mark_of(*move) : "");
    const double needed = ui.width_of(name, Font::small) + 14;
    at = at.x + needed > width ? Vec2{0, at.y + height} : at;
    if (const Rect chip{box.value_or(Rect()).x + at.x, box.value_or(Rect()).y + at.y, needed,
                        height - 4};
        box && ui.is_in_view(chip)) {
      ui.fill(chip, colours::key, 6);
      if (list_row(ui, chip, "mistake " + name, id == session.study.current()).clicked) {
        session.study.go(id);
      }
      ui.text(chip, name, {Font::small, colours::text, Align::centre});
    }
    at.x += needed + 4;
  }
  return mistakes.empty() ? 0 : at.y + height;
}

void draw_remarks(Ui& ui, Rect box, const std::vector<Remark>& remarks, StudySession& session) {
  const double width = box.w - Ui::scroll_bar_width - 2;
  const auto height_of = [&](const Remark& remark) {
    return ui.height_of(remark.words, style_of(remark.tone).font, width) + 4;
  };
  double height = draw_mistakes(ui, std::nullopt, width, session);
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
        session.study.go(*remark.node);
      }
      ui.paragraph(row, remark.words, style_of(remark.tone));
    }
    draw_mistakes(ui, content, width, session);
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
  const Study& study = session.study;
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
  if (button(
          ui, row.column(2, 3, 6),
          {.label = say("review.play-on"), .enabled = erred, .tip = say("review.play-on-tip")})) {
    const Position& before = study.tree()[study.node().parent].position;
    app.navigator.push(play_screen(app, LiveGame(study.game(), before, study.record().repetition),
                                   {before.to_move, app.settings().level}));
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
  const Message current = remark_on_current(session);
  const double height =
      std::min(ui.height_of(current, Font::body, box.w - Ui::scroll_bar_width - 2) + 1, box.h / 2);
  scrolled_paragraph(ui, "verdict", box.take_top(height, 5), current);
  ui.fill(box.take_top(1, 5), colours::white.faded(0.12));
  draw_remarks(
      ui, box,
      exact != nullptr ? summary_of(session.study.record(), *exact) : summary_of(*searched),
      session);
}

}  // namespace bagh::viewer
