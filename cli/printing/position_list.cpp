#include "cli/printing/position_list.hpp"

#include <optional>

#include <fmt/format.h>

#include "analysis/answers/json.hpp"
#include "cli/csv/csv.hpp"
#include "engine/notation/notation.hpp"
#include "io/text.hpp"

namespace bagh {

PositionList::PositionList(Console& console, const Oracle& oracle, OutputForm form, bool with_pass)
    : console_(console), oracle_(oracle), form_(form), with_pass_(with_pass) {
  if (form == OutputForm::csv) {
    console.print(
        "position,winner,plies,{}\n",
        with_pass ? "pass_winner,pass_plies,forced_kills,pass_forced_kills" : "forced_kills");
  }
}

void PositionList::print(std::span<const Found> batch) {
  for (const Found& found : batch) {
    console_.write(line_of(found));
  }
  console_.flush();
  printed_ += batch.size();
}

std::string PositionList::line_of(const Found& found) const {
  const std::optional<Value> pass =
      with_pass_ ? std::optional(value_after_pass(oracle_, found.position)) : std::nullopt;
  if (form_ == OutputForm::json) {
    return json_of(FindAnswer{oracle_.game(), found.position, found.value, pass}).line();
  }
  const std::string position = format_position(oracle_.game(), found.position);
  if (form_ == OutputForm::csv) {
    const std::string start = position + "," + csv_value_fields(found.value);
    const std::string kills = csv_kills_field(found.value);
    return pass ? fmt::format("{},{},{},{}\n", start, csv_value_fields(*pass), kills,
                              csv_kills_field(*pass))
                : fmt::format("{},{}\n", start, kills);
  }
  return fmt::format("{}  {}{}\n", position, describe(found.value),
                     pass ? "; after a pass: " + to_lower(describe(*pass)) : "");
}

}  // namespace bagh
