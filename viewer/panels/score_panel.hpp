// The score in "Your games": results and blunders by side and level, and month by month.
#pragma once

#include "viewer/app/app.hpp"
#include "viewer/ui/ui.hpp"

namespace bagh::viewer {

/// For the chosen game.
void draw_score(App& app, Ui& ui, Rect box);

}  // namespace bagh::viewer
