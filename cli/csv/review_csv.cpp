#include "cli/csv/review_csv.hpp"

#include <fmt/format.h>

#include "analysis/review/totals.hpp"
#include "cli/csv/csv.hpp"
#include "engine/notation/notation.hpp"

namespace bagh {

std::string review_as_csv(const ReviewAnswer& answer, const Stories& stories) {
  const auto& [number, record, review] = answer;
  const Game& game = record.game;
  std::string rows;
  for (const ReviewedMove& move : review.moves) {
    const std::optional<Story>& story = stories.at(move.index);
    rows += fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}\n", number, move.index + 1,
                        record.moves[move.node].number, name_of(move.side()),
                        csv_text_field(player_in(record, move.side())),
                        format_position(game, move.before), format_move(game, move.move),
                        csv_value_fields(move.value), name_of(move.verdict), move.only_move,
                        move.room.legal, move.room.safe,
                        move.conceded ? std::to_string(*move.conceded) : "",
                        story ? name_of(story->cause.theme) : "",
                        format_moves(game, move.concedes() ? move.conceding_nothing : move.better),
                        csv_kills_field(move.value));
  }
  return rows;
}

}  // namespace bagh
