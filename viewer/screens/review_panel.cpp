#include "viewer/screens/review_panel.hpp"

#include <algorithm>

#include "viewer/screens/explorer_screens.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

struct Remark {
  std::string text;
  TextStyle style;
  std::optional<NodeId> node;  ///< Where a click leads.
};

constexpr std::string_view invitation = "Can you find a better move? Try again.";

/// On lines of their own, so that a sentence's last figure does not run into the next one's first.
std::string join_sentences(std::initializer_list<std::string> sentences) {
  std::string text;
  for (const std::string& each : sentences) {
    text += text.empty() || each.empty() ? each : "\n" + each;
  }
  return text;
}

std::string verdict_on(const StudySession& session, const ReviewedMove& move) {
  const Game& game = session.study.game();
  if (move.verdict == Verdict::blunder && !session.review.is_answered(move.before)) {
    return join_sentences({describe_blunder(move), describe_room(move), std::string(invitation)});
  }
  std::string words = explain(game, move);
  if (words.empty()) {
    words = !move.unranked && !move.is_narrowing() ? "A best move." : "It keeps the result.";
  }
  return join_sentences({words, explain_narrowing(game, move),
                         move.only_move || move.narrowed_to ? "" : describe_room(move)});
}

std::string remark_on_current(const StudySession& session) {
  const Study& study = session.study;
  const NodeId id = study.current();
  if (id == MoveTree::root) {
    return "Step through the game to see what is said of each move.";
  }
  std::string words = "This move was not played in the game.";
  if (const ReviewedMove* const move = session.review.reviewed(id)) {
    words = verdict_on(session, *move);
  } else if (const Doubt* const doubt = session.review.doubt(id)) {
    words = join_sentences(
        {explain(study.game(), doubt->slip), session.review.is_answered(doubt->before)
                                                 ? suggest_better(study.game(), doubt->slip)
                                                 : std::string(invitation)});
  } else if (study.tree().is_on_main_line(id)) {
    words = "The search finds nothing against it.";
  }
  return format_numbered_move(study.record(), id) + ". " + words;
}

void add_summary(std::vector<Remark>& remarks, const Record& record, const Review& review) {
  const TextStyle small{Font::small, colours::even};
  if (review.deciding_move) {
    const NodeId node = review.moves[*review.deciding_move].node;
    remarks.push_back({(review.was_decided_by_blunder() ? "Decided by " : "Last blunder: ") +
                           format_numbered_move(record, node),
                       {Font::strong, colours::bad},
                       node});
  } else {
    remarks.push_back(
        {review.ignores_ban ? "No move was a blunder." : "Neither side gave up the result.",
         {Font::strong, colours::good}});
  }
  remarks.push_back({"Goats, " + describe(review.goats), small});
  remarks.push_back({"Tigers, " + describe(review.tigers), small});
  for (const ReviewedMove& move : review.moves) {
    if (move.is_narrowing()) {
      remarks.push_back(
          {format_numbered_move(record, move.node) +
               (move.narrowed_to ? " narrowed the room for error" : " gave up a goat"),
           {Font::small, colours::advice},
           move.node});
    }
  }
  if (review.ignores_ban) {
    remarks.insert(remarks.begin() + 1, {std::string(ban_note), {Font::small, colours::saffron}});
  }
  if (review.ignored_repetition) {
    remarks.push_back({repetition_note(record, review), {Font::small, colours::faint}});
  }
  if (!review.has_distances()) {
    remarks.push_back({std::string(unranked_note), {Font::small, colours::faint}});
  }
}

void draw_remarks(Ui& ui, Rect box, const std::vector<Remark>& remarks, Study& study) {
  const double width = box.w - Ui::scroll_bar_width - 2;
  const auto height_of = [&](const Remark& remark) {
    return ui.height_of(remark.text, remark.style.font, width) +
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
      if (remark.node && list_row(ui, row.inset(-3, -1), remark.text).clicked) {
        study.go(*remark.node);
      }
      ui.paragraph(row, remark.text, remark.style);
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
  if (button(ui, row.column(0, 3, 6), {"Try again", Icon::undo, Look::primary, erred})) {
    app.navigator.push(retry_screen(app, lesson_of_current(session)));
  }
  if (button(ui, row.column(1, 3, 6),
             {.label = "Show why",
              .icon = Icon::play,
              .enabled = erred && (move == nullptr || !move->repeats),
              .tip = "What follows it, beside what follows a better move"})) {
    app.navigator.push(why_screen(app, lesson_of_current(session)));
  }
  if (button(ui, row.column(2, 3, 6),
             {.label = session.review.exact() != nullptr ? "Next blunder" : "Next doubt",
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
    ui.text(box, "Reviewing", {Font::body, colours::faint, Align::centre});
    return;
  }
  draw_lesson_buttons(app, ui, box.take_bottom(36, 6), session);
  std::vector<Remark> remarks{{remark_on_current(session)}};
  if (exact != nullptr) {
    add_summary(remarks, session.study.record(), *exact);
  } else {
    remarks.push_back({describe(*searched), {Font::small, colours::even}});
    remarks.push_back({std::string(search_review_caveat), {Font::small, colours::saffron}});
  }
  draw_remarks(ui, box, remarks, session.study);
}

}  // namespace bagh::viewer
