// The part of story.hpp that puts a story into words.

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "analysis/review/annotation.hpp"
#include "analysis/review/story.hpp"
#include "engine/notation/notation.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

/// "the second goat", "goat 11".
std::string nth_piece(int count, std::string_view piece) {
  constexpr std::array ordinals{"first", "second",  "third",  "fourth", "fifth",
                                "sixth", "seventh", "eighth", "ninth",  "tenth"};
  return count <= std::ssize(ordinals) ? fmt::format("the {} {}", ordinals.at(count - 1), piece)
                                       : fmt::format("{} {}", piece, count);
}

std::string clause_of(const StoryLine& line, const Milestone& milestone) {
  if (milestone.event == Milestone::Event::end) {
    return fmt::format("the {} win", name_of(line.value.winner));
  }
  return milestone.event == Milestone::Event::kill
             ? nth_piece(milestone.count, "goat") + " falls"
             : nth_piece(milestone.count, "tiger") + " is trapped";
}

/// What the database shows most plainly: the same moves, and a way out only after one first move.
std::string explain_common_start(const Game& game, const Story& story) {
  const int plies = story.common_plies;
  const std::string last = format_move(game, story.played.moves.at(plies - 1));
  return fmt::format(
      "{} allows {} too, but then {} holds the draw, and after {} nothing does.",
      format_move(game, story.holding.first),
      plies == 1 ? last : fmt::format("the same {}, up to {},", count_plies(plies), last),
      format_move(game, story.holding.moves.at(plies)), format_move(game, story.played.first));
}

}  // namespace

std::string describe(const StoryLine& line, const Milestone& milestone) {
  return capitalised(clause_of(line, milestone));
}

std::string describe(const StoryLine& line) {
  std::string text =
      line.is_exact() ? "In one best line" : "In one line, perhaps not the shortest,";
  for (const Milestone& milestone : line.milestones) {
    text += fmt::format(" {} at ply {}{}", clause_of(line, milestone), milestone.ply,
                        milestone.event == Milestone::Event::end ? '.' : ',');
  }
  return text;
}

std::string heading_of(const Game& game, const StoryLine& line) {
  const std::string move = format_move(game, line.first);
  if (line.value.winner == Winner::draw) {
    return fmt::format("After {} it is a draw", move);
  }
  const bool counted = line.is_exact() && !line.moves.empty();
  return fmt::format("After {} the {} win{}", move, name_of(line.value.winner),
                     counted ? " in " + count_plies(static_cast<int>(line.moves.size())) : "");
}

std::string describe_quiet(const StoryLine& line) {
  if (line.moves.empty()) {
    return "That ends the game.";
  }
  return fmt::format("No goat falls and no tiger is trapped in the next {}.",
                     count_plies(static_cast<int>(line.moves.size())));
}

std::string explain_parting(const Game& game, const Story& story) {
  const Parting& parting = story.parting;
  const StoryLine& line = parting.in_played ? story.played : story.holding;
  const StoryLine& other = parting.in_played ? story.holding : story.played;
  const int ply = parting.milestone.ply;
  std::string text = story.common_plies > 0 ? explain_common_start(game, story) + " " : "";
  if (parting.shared) {
    text += describe(story.played, *parting.shared) +
            " in both lines, so that alone is not the reason. ";
  }
  return text +
         fmt::format(
             "The lines part {}: after {} {}, and in the line after {} that does not happen.",
             ply == 0 ? "at once" : fmt::format("at ply {}", ply), format_move(game, line.first),
             clause_of(line, parting.milestone), format_move(game, other.first));
}

std::string caveat_of(const Story& story) {
  return story.played.is_exact() && story.holding.is_exact()
             ? "Each is one line of best play, not the only one."
             : "Each line keeps the result, but is not the only one, and may not be the shortest.";
}

std::string explain(const Game& game, const Refutation& refutation) {
  const StoryLine& line = refutation.line;
  const std::string move = format_move(game, line.first);
  if (refutation.is_banned) {
    return move + " would repeat a position, and repetition is banned.";
  }
  if (refutation.repeats || line.value.winner == Winner::draw) {
    return fmt::format("{} lets the win slip: it is then a draw{}.", move,
                       refutation.repeats ? " by repetition" : "");
  }
  if (line.milestones.empty()) {
    return move + (line.value.plies == 1 ? " loses at once." : " loses under the ban.");
  }
  const Milestone& end = line.milestones.back();
  const Milestone& point = *std::ranges::find(line.milestones, refutation.plies, &Milestone::ply);
  return fmt::format("{} loses: in one {} {}{} at ply {}.", move,
                     line.is_exact() ? "best line" : "line, which may not be the shortest,",
                     point.ply < end.ply
                         ? fmt::format("{} at ply {}, and ", clause_of(line, point), point.ply)
                         : "",
                     clause_of(line, end), end.ply);
}

void add_stories(Record& record, const Review& review, const Stories& stories) {
  for (std::size_t i = 0; i < stories.size(); ++i) {
    if (const std::optional<Story>& story = stories[i]) {
      const NodeId node = review.moves[i].node;
      const int plies =
          std::max(story->parting.milestone.ply,
                   story->holding.milestones.empty() ? 0 : story->holding.milestones.back().ply);
      add_remark(record.moves, node, explain_parting(record.game, *story));
      add_variation(record, record.moves[node].parent, story->holding.moves_to(plies));
    }
  }
}

}  // namespace bagh
