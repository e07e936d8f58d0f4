// The review of a game: each side's tally, the move that decided it, and the current move's
// verdict.
#pragma once

#include "viewer/explorer/study.hpp"
#include "viewer/ui/ui.hpp"

namespace bagh::viewer {

/// The study has a review. Returns the move that the person wants to try again, or null.
const ReviewedMove* draw_review_panel(Ui& ui, Rect box, Study& study);

}  // namespace bagh::viewer
