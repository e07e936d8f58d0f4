// The kept studies, as a list from which they are opened and deleted.
#pragma once

#include "viewer/app/app.hpp"
#include "viewer/ui/ui.hpp"

namespace bagh::viewer {

class StudyList {
 public:
  explicit StudyList(App& app) : app_(app) {}

  /// Reads the folder. Call it whenever the list comes into view.
  void refresh();
  void draw(Ui& ui, Rect box);

 private:
  void draw_study(Ui& ui, Rect row, const KeptGame& kept);
  void ask_to_delete(const KeptGame& kept);

  App& app_;
  KeptGames kept_;
};

}  // namespace bagh::viewer
