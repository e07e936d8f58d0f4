// The review of a game: the current move's verdict, each side's tally, and the moves that mattered.
#pragma once

#include "viewer/app/app.hpp"
#include "viewer/explorer/study_session.hpp"
#include "viewer/ui/ui.hpp"

namespace bagh::viewer {

void draw_review_panel(App& app, Ui& ui, Rect box, StudySession& session);

}  // namespace bagh::viewer
