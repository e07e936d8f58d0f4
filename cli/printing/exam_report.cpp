#include "cli/printing/exam_report.hpp"

#include <string_view>

#include <fmt/format.h>

#include "cli/printing/match_report.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

constexpr std::string_view exam_columns = "{:<12}{:>9}   {:<28}{}\n";

std::string marks_line(std::string_view label, const ExamTally& tally) {
  if (tally.positions == 0) {
    return "";
  }
  const auto share_of = [&](int kept) {
    const double share = static_cast<double>(kept) / tally.positions;
    const Interval interval = interval_of(share, tally.positions);
    return fmt::format("{:>5.1f}%  {:.1f}% to {:.1f}%", 100 * share, 100 * interval.low,
                       100 * interval.high);
  };
  return fmt::format(exam_columns, label, with_commas(tally.positions), share_of(tally.kept_result),
                     share_of(tally.kept_kills));
}

}  // namespace

std::string exam_as_text(const ExamAnswer& answer) {
  const ExamScore& score = answer.score;
  std::string text = fmt::format("{} in {}, seed {}, with 95% intervals\n\n",
                                 printable(answer.player), answer.game.name(), answer.seed);
  text += fmt::format(exam_columns, "", "positions", "kept the result", "and the kills too");
  for (const Side side : {Side::tigers, Side::goats}) {
    text += marks_line(fmt::format("as {}", name_of(side)), score.of(side));
  }
  for (const GamePhase phase : all_phases) {
    text += marks_line(name_of(phase), score.of(phase));
  }
  text += marks_line("in all", score.overall);
  const std::string forfeits = forfeits_line(answer.player, score.fouls, "position");
  return forfeits.empty() ? text : text + "\n" + forfeits;
}

}  // namespace bagh
