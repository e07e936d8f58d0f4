// The forced kills along a study's line, between the two wins, as a graph that can be clicked.
#pragma once

#include "viewer/explorer/study_session.hpp"
#include "viewer/ui/ui.hpp"

namespace bagh::viewer {

inline constexpr double value_graph_height = 84;

/// A click or a drag goes to that move.
void draw_value_graph(Ui& ui, Rect box, StudySession& session);

}  // namespace bagh::viewer
