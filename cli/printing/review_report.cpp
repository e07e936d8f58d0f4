#include "cli/printing/review_report.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "analysis/review/review.hpp"
#include "analysis/review/review_words.hpp"
#include "analysis/review/search_review.hpp"
#include "analysis/review/story_words.hpp"
#include "analysis/review/summary.hpp"
#include "analysis/review/totals.hpp"
#include "analysis/words/game_words.hpp"
#include "cli/printing/prose.hpp"
#include "engine/notation/notation.hpp"
#include "engine/play/live_game.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

Ink ink_of_verdict(const ReviewedMove& reviewed) {
  if (reviewed.verdict == Verdict::best && !reviewed.concedes()) {
    return reviewed.only_move ? Ink::good : Ink::faint;
  }
  return reviewed.verdict == Verdict::blunder ? Ink::bad : Ink::even;
}

std::string review_heading(std::int64_t number, const Record& record) {
  std::string heading = fmt::format("Record {}: {}", number,
                                    record.has_game() ? printable(record.game.name()) : "no moves");
  if (const std::optional<std::string> title = record.tag("Title")) {
    heading += ", " + in_quotes(*title);
  }
  return heading;
}

std::string under_move(const Message& remark, std::size_t indent = 0, std::size_t hanging = 0) {
  constexpr std::size_t margin = 9;
  return wrapped(in_english(remark), margin + indent, hanging);
}

std::string why_as_text(const Game& game, const ReviewedMove& reviewed, const Story* story) {
  if (story == nullptr) {
    return reviewed.losing_line ? under_move(words_for(*reviewed.losing_line)) : "";
  }
  std::string text = under_move(words_for(game, *story));
  if (story->cause.theme == Theme::later) {
    for (const Branch* const branch : {&story->played, &story->better}) {
      text += under_move(fmt::format("After {}: {}", format_move(game, branch->moves.front()),
                                     format_position(game, branch->position)),
                         2);
    }
  }
  return text;
}

std::string_view verdict_in_words(const ReviewedMove& reviewed) {
  if (reviewed.concedes()) {
    return "concedes";
  }
  return reviewed.unranked && !reviewed.only_move ? "keeps" : name_of(reviewed.verdict);
}

std::string value_in_words(const ReviewedMove& reviewed) {
  if (reviewed.wins_by_ban) {
    return describe(Value{as_winner(reviewed.side())}) + " by the ban";
  }
  return reviewed.repeats ? "Draw by repetition" : describe(reviewed.value);
}

std::string reviewed_move_as_text(const Console& console, const Record& record,
                                  const ReviewedMove& reviewed, const Story* story) {
  const Game& game = record.game;
  const std::string value = value_in_words(reviewed);
  return fmt::format("{:>6} {:<12}{}{}\n", record.moves.number_of(reviewed.node),
                     format_move(game, reviewed.move) + std::string(mark_of(reviewed)),
                     console.paint(ink_of_verdict(reviewed),
                                   fmt::format("{:<9}", verdict_in_words(reviewed))),
                     reviewed.is_lost() ? value
                                        : fmt::format("{:<30}{:>2} of {:>2} safe", value,
                                                      reviewed.room.safe, reviewed.room.legal)) +
         under_move(explain(game, reviewed)) + under_move(explain_narrowing(game, reviewed)) +
         why_as_text(game, reviewed, story);
}

std::string review_outcome(const Record& record, const Review& review) {
  const Value value = review.moves.empty() ? review.start : review.moves.back().value.earlier(-1);
  const std::string standing = in_english(with_ban_caveat(words_for(value), record.repetition));
  if (!review.result) {
    return fmt::format("Unfinished. With best play: {}.", standing);
  }
  if (review.ending.empty()) {
    const std::optional<std::string> cause = record.tag(termination_tag);
    return fmt::format("{}, says the record{}. With best play: {}.",
                       describe(Value{*review.result}), cause ? ": " + in_quotes(*cause) : "",
                       standing);
  }
  return fmt::format("{}: {}.", describe(Value{*review.result}), review.ending);
}

}  // namespace

std::string review_as_text(const Console& console, const ReviewAnswer& answer,
                           const Stories& stories, bool every_move) {
  const auto& [number, record, review] = answer;
  std::string text = console.paint(Ink::strong, review_heading(number, record)) + "\n";
  if (!record.has_game()) {
    return text + (review.result ? describe(Value{*review.result}) + ", says the record.\n"
                                 : "It gives no result.\n");
  }
  if (record.start() != record.game.start()) {
    text += fmt::format("From {}: {}\n", format_position(record.game, record.start()),
                        to_lower(describe(review.start)));
  }
  for (std::size_t i = 0; i < review.moves.size(); ++i) {
    const ReviewedMove& reviewed = review.moves[i];
    if (every_move || reviewed.verdict == Verdict::blunder || reviewed.only_move) {
      const Story* const story = i < stories.size() && stories[i] ? &*stories[i] : nullptr;
      text += reviewed_move_as_text(console, record, reviewed, story);
    }
  }
  if (review.ignored_repetition) {
    text += fmt::format("Note: {}\n", in_english(repetition_note(record, review)));
  }
  if (review.ignores_ban) {
    text += fmt::format("Note: {}\n", in_english(say("review.ban-note")));
  }
  text += fmt::format("Goats:  {}\nTigers: {}\n{}\n", in_english(words_for(review.goats)),
                      in_english(words_for(review.tigers)), review_outcome(record, review));
  for (const Remark& remark : turning_points(record, review)) {
    text += wrapped(in_english(remark.words));
  }
  if (review.deciding_move) {
    return text;
  }
  return text + (review.ignores_ban ? "No move was a blunder.\n" : "No move changed the result.\n");
}

std::string review_as_text(const Console& console, const SearchReviewAnswer& answer) {
  const auto& [number, record, review] = answer;
  std::string text = console.paint(Ink::strong, review_heading(number, record)) + "\n";
  for (const auto& [node, before, slip] : review.doubts) {
    text += fmt::format("{:>6} {}\n", record.moves.number_of(node),
                        format_move(record.game, slip.move));
    text += under_move(explain(record.game, slip));
    text += under_move(fmt::format("The line: {}. {}", format_moves(record.game, slip.line),
                                   in_english(suggest_better(record.game, slip))));
  }
  return text +
         fmt::format("{}\n{}\n", in_english(words_for(review)), in_english(say("search.caveat")));
}

std::string totals_as_text(const Console& console, const ReviewTotals& totals) {
  std::string text = console.paint(Ink::strong, "Totals of " + count_of(totals.games(), "game"));
  if (totals.results_only > 0) {
    text += fmt::format(", {} of them by the result alone", totals.results_only);
  }
  if (const std::int64_t left_out = totals.not_reviewed - totals.results_only; left_out > 0) {
    text += fmt::format(", without {} that could not be reviewed", count_of(left_out, "record"));
  }
  text += fmt::format("\nWon by the tigers {}, won by the goats {}, drawn {}, unfinished {}\n",
                      totals.tigers_won, totals.goats_won, totals.drawn, totals.unfinished);
  text += fmt::format("Goats:  {}\nTigers: {}\n", in_english(words_for(totals.goats)),
                      in_english(words_for(totals.tigers)));
  for (const PlayerTotals& player : totals.standings()) {
    text += fmt::format("Player {}: {} of {} ({} won, {} drawn, {} lost); {}\n",
                        in_quotes(player.name), player.points(), player.games, player.wins,
                        player.draws, player.losses, in_english(words_for(player.moves)));
  }
  return totals.ignores_ban ? fmt::format("{}{}\n", text, in_english(say("review.ban-note")))
                            : text;
}

}  // namespace bagh
