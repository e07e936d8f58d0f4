#include "analysis/review/story_words.hpp"

#include <algorithm>

#include "analysis/causes/forcing.hpp"
#include "analysis/words/game_words.hpp"
#include "engine/notation/notation.hpp"

namespace bagh {
namespace {

Message words_for(const StoryLine& line, const Milestone& milestone) {
  if (milestone.event == Milestone::Event::end) {
    return say("story.end", {{"side", name_of(line.value.winner)}});
  }
  return say(milestone.event == Milestone::Event::kill ? "story.kill" : "story.trap",
             {{"count", milestone.count}});
}

Message names_of(const Game& game, PointSet points) {
  std::vector<Message> names;
  for (const Point point : points) {
    names.emplace_back(game.board().name(point));
  }
  return listed(names);
}

Message names_of(const Game& game, std::span<const Move> moves) {
  std::vector<Message> names;
  for (const Move move : moves) {
    names.emplace_back(format_move(game, move));
  }
  return listed(names);
}

/// All that any sentence on a cause may use.
std::vector<Message::Fact> facts_of(const Game& game, const Cause& cause) {
  const std::span<const Move> line = cause.line;
  return {{"move", format_move(game, line.front())},
          {"last", format_move(game, line.back())},
          {"turn", format_move(game, line[std::max(cause.plies, 1) - 1])},
          {"line", format_moves(game, line.subspan(cause.is_missed ? 0 : 1))},
          {"moves", (line.size() + (cause.is_missed ? 1 : 0)) / 2},
          {"kills", std::ranges::count_if(line, &Move::is_kill)},
          {"threats", names_of(game, cause.marks.arrows)},
          {"points", names_of(game, cause.marks.rings)},
          {"tigers", cause.marks.rings.size()},
          {"missed", cause.is_missed}};
}

}  // namespace

Message words_for(const StoryLine& line) {
  std::vector<Message> events;
  events.reserve(line.milestones.size());
  for (const Milestone& milestone : line.milestones) {
    events.push_back(
        say("story.at-ply", {{"event", words_for(line, milestone)}, {"ply", milestone.ply}}));
  }
  return say("story.line", {{"exact", line.is_exact()}, {"events", listed(events)}});
}

Message words_for(Theme theme) {
  return say("theme." + std::string(name_of(theme)));
}

Message words_for(const Game& game, const Cause& cause) {
  const std::vector<Message::Fact> facts = facts_of(game, cause);
  return sentences({say("because." + std::string(name_of(cause.theme)), facts),
                    cause.due ? say("due." + std::string(name_of(*cause.due)), facts) : Message()});
}

Message hint_at(const Game& game, const Cause& cause) {
  if (cause.theme == Theme::later) {
    return say("because.much-later");
  }
  if (cause.is_missed) {
    return say(cause.theme == Theme::shut_in ? "because.a-trap" : "because.a-kill");
  }
  return words_for(game, cause);
}

Message hint_at_tactic(const Oracle& oracle, const Position& before, Move move) {
  const std::optional<Cause> cause = tactic_of(oracle, before, move);
  return cause ? hint_at(oracle.game(), *cause) : Message();
}

Message words_for(const Game& game, const Story& story) {
  const Branch& other = story.without_cause();
  return sentences({words_for(game, story.cause),
                    story.cause.theme == Theme::later
                        ? say("story.beside", {{"move", format_move(game, other.moves.front())},
                                               {"state", state_in(game, story, other)}})
                        : Message()});
}

Message heading_of(const Game& game, const Branch& branch) {
  return say("story.after-value", {{"move", format_move(game, branch.moves.front())},
                                   {"value", words_for(branch.value.earlier(-1))}});
}

Message state_in(const Game& game, const Story& story, const Branch& branch) {
  const Position& position = branch.position;
  if (story.cause.due.value_or(story.cause.theme) == Theme::shut_in) {
    return say("state.shut-in", {{"count", gain_of(game, Side::goats, position)}});
  }
  return listed({say("state.killed", {{"count", position.killed}}),
                 position.to_move == Side::goats
                     ? say("state.safe", {{"count", count_safe_moves(game, position)}})
                     : say("state.threats", {{"count", threats_in(game, position).size()}})});
}

}  // namespace bagh
