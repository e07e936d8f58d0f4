#include "analysis/review/totals.hpp"

#include "io/text.hpp"

namespace bagh {

void ReviewTotals::add(const Record& record, const Review& review) {
  tigers_won += review.result == Winner::tigers ? 1 : 0;
  goats_won += review.result == Winner::goats ? 1 : 0;
  drawn += review.result == Winner::draw ? 1 : 0;
  unfinished += review.result ? 0 : 1;
  ignores_ban = ignores_ban || review.ignores_ban;
  tigers += review.tigers;
  goats += review.goats;
  for (const Side side : {Side::tigers, Side::goats}) {
    const std::string name = on_one_line(record.tag(name_of(side)).value_or(""));
    // A number is how many tigers there are.
    if (!name.empty() && name != unknown_in_tag && !parse_count(name)) {
      players[printable(name)] += review.summary(side);
    }
  }
}

void ReviewTotals::add_result(const Record& record, std::optional<Winner> result) {
  if (result) {
    Review no_moves;
    no_moves.result = result;
    add(record, no_moves);
    ++results_only;
  }
}

}  // namespace bagh
