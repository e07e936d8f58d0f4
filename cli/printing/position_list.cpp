#include "cli/printing/position_list.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include "analysis/answers/json.hpp"
#include "cli/csv/csv.hpp"
#include "engine/notation/notation.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

std::string listed_as_csv(const FindAnswer& answer) {
  const std::string kills = csv_kills_field(answer.value);
  return fmt::format("{},{},{}{}\n", format_position(answer.game, answer.position),
                     csv_value_fields(answer.value),
                     answer.pass ? fmt::format("{},{},{}", csv_value_fields(*answer.pass), kills,
                                               csv_kills_field(*answer.pass))
                                 : kills,
                     answer.moves ? "," + csv_best_moves_field(answer.game, *answer.moves) : "");
}

std::string listed_as_text(const FindAnswer& answer) {
  std::string text = fmt::format(
      "{}  {}{}\n", format_position(answer.game, answer.position), describe(answer.value),
      answer.pass ? "; after a pass: " + to_lower(describe(*answer.pass)) : "");
  for (const RatedMove& rated : answer.moves.value_or(std::vector<RatedMove>())) {
    text +=
        fmt::format("    {:<11} {}\n", format_move(answer.game, rated.move), describe(rated.value));
  }
  return text;
}

}  // namespace

PositionList::PositionList(Console& console, const Oracle& oracle, OutputForm form, Extras extras)
    : console_(console), oracle_(oracle), form_(form), extras_(extras) {
  if (form == OutputForm::csv) {
    console.print(
        "position,winner,plies,{}{}\n",
        extras.pass ? "pass_winner,pass_plies,forced_kills,pass_forced_kills" : "forced_kills",
        extras.moves ? ",best_moves" : "");
  }
}

void PositionList::print(std::span<const Found> batch) {
  constexpr std::size_t most_at_once = 4096;
  for (std::size_t first = 0; first < batch.size(); first += most_at_once) {
    std::vector<std::string> lines(std::min(most_at_once, batch.size() - first));
    // A search may call this from a task, whose thread must take on no other of the search's.
    tbb::this_task_arena::isolate([&] {
      tbb::parallel_for(std::size_t{0}, lines.size(),
                        [&](std::size_t i) { lines[i] = line_of(batch[first + i]); });
    });
    for (const std::string& line : lines) {
      console_.write(line);
    }
    console_.flush();
  }
  printed_ += batch.size();
}

std::string PositionList::line_of(const Found& found) const {
  FindAnswer answer{oracle_.game(), found.position, found.value};
  if (extras_.pass) {
    answer.pass = value_after_pass(oracle_, found.position);
  }
  if (extras_.moves) {
    answer.moves = rate_moves(oracle_, found.position);
  }
  if (form_ == OutputForm::json) {
    return json_of(answer).line();
  }
  return form_ == OutputForm::csv ? listed_as_csv(answer) : listed_as_text(answer);
}

}  // namespace bagh
