#include "cli/printing/review_report.hpp"

#include <fmt/format.h>

#include "analysis/review/review.hpp"
#include "analysis/review/totals.hpp"
#include "engine/notation/notation.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

Ink ink_of_verdict(const ReviewedMove& reviewed) {
  if (reviewed.verdict == Verdict::best) {
    return reviewed.only_move ? Ink::good : Ink::faint;
  }
  return reviewed.verdict == Verdict::slower ? Ink::even : Ink::bad;
}

std::string review_heading(std::int64_t number, const Record& record) {
  std::string heading = fmt::format("Record {}: {}", number, printable(record.game.name()));
  if (const std::optional<std::string> title = record.tag("Title")) {
    heading += ", " + in_quotes(*title);
  }
  return heading;
}

std::string reviewed_move_as_text(const Console& console, const Record& record,
                                  const ReviewedMove& reviewed) {
  std::string text = fmt::format(
      "{:>6} {:<12}{}{}\n", record.moves.number_of(reviewed.node),
      format_move(record.game, reviewed.move) + std::string(mark_of(reviewed)),
      console.paint(ink_of_verdict(reviewed), fmt::format("{:<9}", name_of(reviewed.verdict))),
      reviewed.repeats ? "Draw by repetition" : describe(reviewed.value));
  if (const std::string remark = explain(record.game, reviewed); !remark.empty()) {
    text += fmt::format("         {}\n", remark);
  }
  if (!reviewed.punishment.empty()) {
    text +=
        fmt::format("         Best play now: {}\n", format_moves(record.game, reviewed.punishment));
  }
  return text;
}

std::string review_outcome(const Review& review) {
  const std::string standing = to_lower(
      describe(review.moves.empty() ? review.start : review.moves.back().value.earlier(-1)));
  if (!review.result) {
    return fmt::format("Unfinished. With best play: {}.", standing);
  }
  if (review.ending.empty()) {
    return fmt::format("{}, says the record. With best play: {}.", describe(Value{*review.result}),
                       standing);
  }
  return fmt::format("{}: {}.", describe(Value{*review.result}), review.ending);
}

}  // namespace

std::string review_as_text(const Console& console, const ReviewAnswer& answer, bool every_move) {
  const auto& [number, record, review] = answer;
  std::string text = console.paint(Ink::strong, review_heading(number, record)) + "\n";
  if (record.start() != record.game.start()) {
    text += fmt::format("From {}: {}\n", format_position(record.game, record.start()),
                        to_lower(describe(review.start)));
  }
  for (const ReviewedMove& reviewed : review.moves) {
    if (every_move || reviewed.verdict == Verdict::blunder || reviewed.only_move) {
      text += reviewed_move_as_text(console, record, reviewed);
    }
  }
  if (review.ignored_repetition) {
    text += fmt::format("Note: {}\n", repetition_note(record, review));
  }
  text += fmt::format("Goats:  {}\nTigers: {}\n{}\n", describe(review.goats),
                      describe(review.tigers), review_outcome(review));
  if (review.deciding_move) {
    const ReviewedMove& deciding = review.moves[*review.deciding_move];
    const bool decided =
        review.result == review.moves.back().value.winner || !review.ending.empty();
    return text + fmt::format("The {}' {} {}.\n", name_of(deciding.side()),
                              format_numbered_move(record, deciding.node),
                              decided ? "decided the game" : "was the last blunder");
  }
  return text + "No move changed the result.\n";
}

std::string totals_as_text(const Console& console, const ReviewTotals& totals) {
  std::string text = console.paint(Ink::strong, "Totals of " + count_of(totals.games(), "game"));
  if (totals.not_reviewed > 0) {
    text += fmt::format(", without {} that could not be reviewed",
                        count_of(totals.not_reviewed, "record"));
  }
  text += fmt::format("\nWon by the tigers {}, won by the goats {}, drawn {}, unfinished {}\n",
                      totals.tigers_won, totals.goats_won, totals.drawn, totals.unfinished);
  text += fmt::format("Goats:  {}\nTigers: {}\n", describe(totals.goats), describe(totals.tigers));
  for (const auto& [name, summary] : totals.players) {
    text += fmt::format("Player {}: {}\n", in_quotes(name), describe(summary));
  }
  return text;
}

}  // namespace bagh
