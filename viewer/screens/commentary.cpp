#include "viewer/screens/commentary.hpp"

#include <fmt/format.h>

#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "io/text.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

Commentary comment_on_result(const PlaySession& session, GameResult result) {
  const std::string cause = sentence(describe_cause(session.live().game(), result));
  if (session.is_feat()) {
    return {"You held perfect play!", "A draw is the best that anyone can get. " + cause};
  }
  if (result.winner == Winner::draw) {
    return {"Draw", cause};
  }
  const Side winner = result.winner == Winner::tigers ? Side::tigers : Side::goats;
  const std::string heading = capitalised(name_of(winner)) + " win";
  return {heading, session.seating().person == winner ? cause + " Well played!" : cause, winner};
}

std::string instruction_for(const PlaySession& session) {
  const LiveGame& live = session.live();
  const Game& game = live.game();
  if (session.hint()) {
    return "Hint: " + describe(game, *session.hint()) + ".";
  }
  if (const int left = opening_goats_left(game, live.position()); left > 0) {
    return fmt::format("The goats place {} before the tigers move: {} to go.{}",
                       game.opening_goats(), left,
                       session.is_computers_turn() ? "" : " Drag one from the shed.");
  }
  if (session.is_computers_turn()) {
    return session.warning() ? "The computer is waiting for you." : "The computer is thinking.";
  }
  if (live.history().would_draw(live.position())) {
    return "This position has stood twice. A third time is a draw.";
  }
  if (live.allowed_moves().size() < legal_moves(game, live.position()).size()) {
    return "A move that would repeat a position is banned. Make any other.";
  }
  if (must_kill(game, live.position())) {
    return "Kills are compulsory: jump a goat that has a red cross.";
  }
  if (live.to_move() == Side::tigers) {
    return "Step along a line, or jump a goat to kill it.";
  }
  if (!live.position().piles.empty()) {
    return "Step a goat, or the top goat of a pile, along a line to an empty point.";
  }
  return live.position().shed > 0 ? "Drag a goat from the shed, or click an empty point."
                                  : "Step a goat along a line to an empty point.";
}

}  // namespace

Commentary commentary_on(const PlaySession& session) {
  if (const std::optional<GameResult> result = session.live().result()) {
    return comment_on_result(session, *result);
  }
  const Side side = session.live().to_move();
  return {session.seating().person == side ? "Your move" : capitalised(name_of(side)) + " to move",
          instruction_for(session), side};
}

std::string recent_moves(const LiveGame& live, std::size_t count) {
  const Record record = live.to_record();
  const std::vector<NodeId> path = record.moves.path_to(record.moves.end_of_line());
  const std::size_t first = path.size() - std::min(path.size(), count);
  std::string text;
  for (std::size_t i = first; i < path.size(); ++i) {
    const bool is_numbered = i == first || live.positions()[i].to_move == Side::goats;
    text += is_numbered ? "  " + format_numbered_move(record, path[i])
                        : format_move(live.game(), live.moves()[i]);
    text += ' ';
  }
  return std::string(trim(text));
}

}  // namespace bagh::viewer
