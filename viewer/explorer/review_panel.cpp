#include "viewer/explorer/review_panel.hpp"

#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

void draw_tally(Ui& ui, Rect row, const Review& review, Side side) {
  ui.picture(svg_of(side), row.take_left(row.h, 8));
  ui.text(row, describe(review.summary(side)), {Font::small, colours::even});
}

std::string decision_in(const Study& study) {
  const Review& review = *study.review();
  if (!review.deciding_move) {
    return "Neither side gave up the result.";
  }
  return "Decided by " +
         format_numbered_move(study.record(), review.moves[*review.deciding_move].node);
}

std::string verdict_on(const Study& study) {
  const ReviewedMove* const reviewed = study.reviewed(study.current());
  if (reviewed == nullptr) {
    return study.node().ply == 0 ? "Step through the game to see the verdict on each move."
                                 : "This move was not played in the game.";
  }
  std::string words = explain(study.game(), *reviewed);
  if (words.empty()) {
    words =
        study.review()->has_distances
            ? "A best move."
            : "It keeps the result. A database of outcomes only cannot tell if it is the fastest.";
  }
  return format_numbered_move(study.record(), reviewed->node) + ". " + words;
}

/// The next after the current move, round to the first.
std::optional<NodeId> next_blunder(const Study& study) {
  std::optional<NodeId> first;
  for (const ReviewedMove& each : study.review()->moves) {
    if (each.verdict == Verdict::blunder) {
      if (study.tree()[each.node].ply > study.node().ply) {
        return each.node;
      }
      first = first.value_or(each.node);
    }
  }
  return first;
}

}  // namespace

const ReviewedMove* draw_review_panel(Ui& ui, Rect box, Study& study) {
  draw_tally(ui, box.take_top(24, 2), *study.review(), Side::goats);
  draw_tally(ui, box.take_top(24, 4), *study.review(), Side::tigers);
  ui.text(box.take_top(24, 6), decision_in(study), {Font::strong, colours::saffron});
  const Rect row = box.take_bottom(36, 4);
  if (study.review()->ignored_repetition) {
    const Rect line = box.take_bottom(20, 2);
    ui.text(line, "Judged without the rule of repetition.", {Font::small, colours::faint});
    if (ui.hovers(line)) {
      ui.set_tip(repetition_note(study.record(), *study.review()));
    }
  }
  const std::string verdict = verdict_on(study);
  ui.paragraph(box, verdict,
               {ui.height_of(verdict, Font::body, box.w) <= box.h ? Font::body : Font::small});

  const ReviewedMove* const reviewed = study.reviewed(study.current());
  const bool erred = reviewed != nullptr && reviewed->verdict == Verdict::blunder;
  const bool tries_again =
      button(ui, row.column(0, 3, 6), {"Try again", Icon::undo, Look::primary, erred});
  if (button(ui, row.column(1, 3, 6),
             {.label = "Show why",
              .icon = Icon::play,
              .enabled = erred && !reviewed->punishment.empty(),
              .tip = "Play the line that punishes it"})) {
    study.demonstrate(reviewed->node, reviewed->punishment);
  }
  const std::optional<NodeId> next = next_blunder(study);
  if (button(ui, row.column(2, 3, 6),
             {"Next blunder", Icon::none, Look::plain, next.has_value()})) {
    study.go(*next);
  }
  return tries_again ? reviewed : nullptr;
}

}  // namespace bagh::viewer
