// Two bands along the current line. Above, the value: up where the tigers win, down where the goats
// do, and the farther from the middle the sooner. Below, once the game is reviewed, the room for
// error: the share of the legal moves that kept the result.
#pragma once

#include "viewer/explorer/study_session.hpp"
#include "viewer/ui/ui.hpp"

namespace bagh::viewer {

double value_graph_height(const StudySession& session);

/// A click or a drag goes to that move.
void draw_value_graph(Ui& ui, Rect box, StudySession& session);

}  // namespace bagh::viewer
