// The move tree as running text: the main line, with each variation set in on lines of its own.
#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "viewer/explorer/study_session.hpp"
#include "viewer/ui/ui.hpp"

namespace bagh::viewer {

class TreeView {
 public:
  /// A click on a move goes to it.
  void draw(Ui& ui, Rect box, StudySession& session);

 private:
  struct Word {
    std::string text;
    std::optional<NodeId> node;  ///< None in a comment.
    TextStyle style;
    Rect box;  ///< From the top left of the text.
  };

  class Typesetter;

  std::vector<Word> words_;
  /// The revisions of the study and its review, the width and the scale that `words_` were set for.
  std::tuple<int, int, double, double> set_for_{-1, 0, 0, 0};
  std::optional<NodeId> revealed_;
};

}  // namespace bagh::viewer
