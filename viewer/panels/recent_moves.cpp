#include "viewer/panels/recent_moves.hpp"

#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "io/text.hpp"

namespace bagh::viewer {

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
