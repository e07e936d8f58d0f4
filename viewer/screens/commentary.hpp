// What the play screen says of a game: whose turn it is and what to do, or who won and why.
#pragma once

#include <string>

#include "viewer/screens/play_session.hpp"

namespace bagh::viewer {

struct Commentary {
  std::string heading;
  std::string detail;
  /// Whose picture goes with it; none for a draw.
  std::optional<Side> side;
};

Commentary commentary_on(const PlaySession& session);

/// The last moves, numbered as in a record.
std::string recent_moves(const LiveGame& live, std::size_t count);

}  // namespace bagh::viewer
