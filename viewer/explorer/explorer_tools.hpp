// The explorer's two rows of buttons: what is done to the whole record, and the way through it.
#pragma once

#include "viewer/app/app.hpp"
#include "viewer/explorer/study.hpp"
#include "viewer/ui/ui.hpp"

namespace bagh::viewer {

/// Takes its buttons from the right of the bar.
void draw_record_tools(App& app, Ui& ui, Rect& bar, Study& study);

/// With the keys that walk the tree.
void draw_tree_tools(App& app, Ui& ui, Rect row, Study& study);

}  // namespace bagh::viewer
