#include "analysis/review/story_words.hpp"

#include <algorithm>

#include "engine/notation/notation.hpp"

namespace bagh {
namespace {

Message with_its_ply(const StoryLine& line, const Milestone& milestone) {
  return say("story.at-ply", {{"event", words_for(line, milestone)}, {"ply", milestone.ply}});
}

/// What the database shows most plainly: the same moves, and a way out only after one first move.
Message explain_common_start(const Game& game, const Story& story) {
  const int plies = story.common_plies;
  return say("story.common", {{"holding", format_move(game, story.holding.first)},
                              {"plies", plies},
                              {"last", format_move(game, story.played.moves.at(plies - 1))},
                              {"rescue", format_move(game, story.holding.moves.at(plies))},
                              {"played", format_move(game, story.played.first)}});
}

}  // namespace

Message words_for(const StoryLine& line, const Milestone& milestone) {
  if (milestone.event == Milestone::Event::end) {
    return say("story.end", {{"side", name_of(line.value.winner)}});
  }
  return say(milestone.event == Milestone::Event::kill ? "story.kill" : "story.trap",
             {{"count", milestone.count}});
}

Message words_for(const StoryLine& line) {
  std::vector<Message> events;
  events.reserve(line.milestones.size());
  for (const Milestone& milestone : line.milestones) {
    events.push_back(with_its_ply(line, milestone));
  }
  return say("story.line", {{"exact", line.is_exact()}, {"events", listed(events)}});
}

Message heading_of(const Game& game, const StoryLine& line) {
  return say(line.value.winner == Winner::draw ? "story.after-draw" : "story.after-win",
             {{"move", format_move(game, line.first)},
              {"side", name_of(line.value.winner)},
              {"plies", line.is_exact() ? line.moves.size() : 0}});
}

Message rest_of(const StoryLine& line) {
  if (line.milestones.empty()) {
    return say("story.quiet", {{"plies", line.moves.size()}});
  }
  return line.milestones.back().ply == std::ssize(line.moves)
             ? Message()
             : say("story.nothing-more", {{"ply", line.moves.size()}});
}

Message explain_parting(const Game& game, const Story& story) {
  const Parting& parting = story.parting;
  const StoryLine& line = parting.in_played ? story.played : story.holding;
  const StoryLine& other = parting.in_played ? story.holding : story.played;
  return sentences({story.common_plies > 0 ? explain_common_start(game, story) : Message(),
                    parting.shared
                        ? say("story.shared", {{"Event", words_for(story.played, *parting.shared)}})
                        : Message(),
                    say("story.parts", {{"ply", parting.milestone.ply},
                                        {"move", format_move(game, line.first)},
                                        {"event", words_for(line, parting.milestone)},
                                        {"other", format_move(game, other.first)}})});
}

Message caveat_of(const Story& story) {
  return say(story.played.is_exact() && story.holding.is_exact() ? "story.best"
                                                                 : "story.not-shortest");
}

Message explain(const Game& game, const Refutation& refutation) {
  const StoryLine& line = refutation.line;
  const Message::Fact move{"move", format_move(game, line.first)};
  if (refutation.is_banned) {
    return say("try.banned", {move});
  }
  if (refutation.repeats || line.value.winner == Winner::draw) {
    return say("try.draws", {move, {"repeats", refutation.repeats}});
  }
  if (line.milestones.empty()) {
    return say(line.value.plies == 1 ? "try.loses-at-once" : "try.loses-under-ban", {move});
  }
  const Milestone& point = *std::ranges::find(line.milestones, refutation.plies, &Milestone::ply);
  Message events = with_its_ply(line, line.milestones.back());
  if (point.ply < line.milestones.back().ply) {
    events = say("join.and", {{"first", with_its_ply(line, point)}, {"next", events}});
  }
  return say("try.loses", {move, {"exact", line.is_exact()}, {"events", events}});
}

}  // namespace bagh
