// What a person adds to a study in words: a move's mark and comment, and the study's names.
#pragma once

#include "viewer/app/app.hpp"
#include "viewer/explorer/study_session.hpp"
#include "viewer/ui/ui.hpp"

namespace bagh::viewer {

void draw_notes_panel(App& app, Ui& ui, Rect box, StudySession& session);

/// Opens the dialog for the current move's comment.
void ask_for_comment(App& app, StudySession& session);

}  // namespace bagh::viewer
