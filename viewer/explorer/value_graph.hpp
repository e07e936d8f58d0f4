// The value along the current line: up where the tigers win, down where the goats do, and the
// farther from the middle the sooner.
#pragma once

#include "viewer/explorer/study.hpp"
#include "viewer/ui/ui.hpp"

namespace bagh::viewer {

/// A click or a drag goes to that move.
void draw_value_graph(Ui& ui, Rect box, Study& study);

}  // namespace bagh::viewer
