// The explorer's two rows of buttons: what is done to the whole record, and the way through it.
#pragma once

#include "viewer/app/app.hpp"
#include "viewer/explorer/study_session.hpp"
#include "viewer/ui/ui.hpp"

namespace bagh::viewer {

/// Takes its buttons from the right of the bar.
void draw_record_tools(App& app, Ui& ui, Rect& bar, StudySession& session);

/// With the keys that walk the tree and edit it.
void draw_tree_tools(App& app, Ui& ui, Rect row, StudySession& session);

}  // namespace bagh::viewer
