#include "cli/printing/match_report.hpp"

#include <string_view>

#include <fmt/format.h>

#include "cli/printing/prose.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

std::string tally_line(std::string_view label, const MatchTally& tally) {
  if (tally.games() == 0) {
    return "";
  }
  const Interval interval = tally.interval();
  return fmt::format("{:<12}{:>8}{:>8}{:>8}{:>8.1f}%   {:.1f}% to {:.1f}%\n", label, tally.wins,
                     tally.draws, tally.losses, 100 * tally.score(), 100 * interval.low,
                     100 * interval.high);
}

std::string conduct_lines(const MatchPlayer& player) {
  std::string text;
  if (const auto& judged = player.moves; judged && judged->moves > 0) {
    const std::string slower =
        judged->unranked > 0 ? "" : ", and " + count_of(judged->slower, "slower move");
    const std::string concessions =
        judged->concessions
            ? fmt::format(" In draws it made {}.", count_of(*judged->concessions, "concession"))
            : "";
    text += fmt::format("{} made {} in {} ({:.1f}%){}.{}\n", printable(player.name),
                        count_of(judged->blunders, "blunder"), count_of(judged->moves, "move"),
                        100.0 * judged->blunders / judged->moves, slower, concessions);
  }
  return text + forfeits_line(player.name, player.fouls, "game");
}

std::string adjudication_line(const MatchAnswer& answer) {
  if (answer.adjudicated == 0) {
    return "";
  }
  return fmt::format("Adjudicated after {} quiet plies or more: {}, {}.\n",
                     plies_before_adjudication, count_of(answer.adjudicated, "draw"),
                     answer.has_referee ? "by the database" : "by search, not proven");
}

}  // namespace

std::string forfeits_line(std::string_view name, const Fouls& fouls, std::string_view noun) {
  const int all = fouls[Foul::illegal_move] + fouls[Foul::time] + fouls[Foul::crash];
  if (all == 0) {
    return "";
  }
  return fmt::format("{} forfeited {}: {} by an illegal move, {} on time, {} by a crash.\n",
                     printable(name), count_of(all, noun), fouls[Foul::illegal_move],
                     fouls[Foul::time], fouls[Foul::crash]);
}

std::string match_as_text(const MatchAnswer& answer) {
  const MatchPlayer& first = answer.first;
  const MatchTally overall = first.as_tigers + first.as_goats;
  const std::string name = printable(first.name);
  const bool has_ban = answer.repetition == Repetition::ban;
  std::string text =
      fmt::format("{} against {} in {}: {}, seed {}{}\n\n", name, printable(answer.second.name),
                  answer.game.name(), count_of(overall.games(), "game"), answer.seed,
                  has_ban ? ", repetition banned" : "");
  text += fmt::format("{:<12.12}{:>8}{:>8}{:>8}{:>9}   {}\n", name, "wins", "draws", "losses",
                      "score", "95% interval");
  text += tally_line("as tigers", first.as_tigers) + tally_line("as goats", first.as_goats) +
          tally_line("in all", overall);
  const std::string conduct =
      adjudication_line(answer) + conduct_lines(first) + conduct_lines(answer.second) +
      (has_ban && first.moves ? fmt::format("{}\n", in_english(say("review.ban-note"))) : "");
  return conduct.empty() ? text : text + "\n" + conduct;
}

}  // namespace bagh
