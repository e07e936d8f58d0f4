#include "viewer/explorer/tree_view.hpp"

#include "engine/notation/notation.hpp"
#include "io/text.hpp"

namespace bagh::viewer {

class TreeView::Typesetter {
 public:
  Typesetter(const Ui& ui, const StudySession& session, double width)
      : ui_(ui), study_(session.study), review_(session.review), width_(width) {}

  std::vector<Word> set() && {
    set_comment(MoveTree::root, 0);
    set_moves_after(MoveTree::root, 0);
    return std::move(words_);
  }

 private:
  static constexpr double row_height = 26;

  void set_moves_after(NodeId parent, int depth) {
    const MoveTree& tree = study_.tree();
    for (std::optional<NodeId> id = parent; id; id = tree.next(*id)) {
      if (const std::optional<NodeId> next = tree.next(*id)) {
        set_move(*next, depth);
      }
      for (const NodeId variation : tree.variations_after(*id)) {
        starts_row_ = true;
        set_move(variation, depth + 1);
        set_moves_after(variation, depth + 1);
        starts_row_ = true;
      }
    }
  }

  Colour colour_of(NodeId id, int depth) const {
    const ReviewedMove* const reviewed = review_.reviewed(id);
    if (reviewed == nullptr) {
      if (review_.doubt(id) != nullptr) {
        return colours::saffron;
      }
      return depth == 0 ? colours::text : colours::faint;
    }
    if (reviewed->verdict != Verdict::best || reviewed->concedes()) {
      return reviewed->verdict == Verdict::blunder ? colours::bad : colours::saffron;
    }

    return reviewed->only_move ? colours::good : colours::text;
  }

  void set_move(NodeId id, int depth) {
    constexpr double spacing = 10;
    const MoveTree& tree = study_.tree();
    const ReviewedMove* const reviewed = review_.reviewed(id);
    const std::string text =
        format_move(study_.game(), tree[id].move) + (reviewed != nullptr && tree[id].mark.empty()
                                                         ? std::string(mark_of(*reviewed))
                                                         : tree[id].mark);
    // A tiger's move shares the number of the goat's before it, unless anything comes between them.
    const bool is_numbered = starts_row_ || !words_.back().node ||
                             pen_.x + ui_.width_of(text, Font::body) + spacing > width_ ||
                             tree[tree[id].parent].position.to_move == Side::goats;
    set_word({is_numbered ? tree.number_of(id) + " " + text : text,
              id,
              {Font::body, colour_of(id, depth), Align::centre}},
             depth, spacing);
    set_comment(id, depth);
  }

  void set_comment(NodeId id, int depth) {
    for (const std::string_view word : split_words(study_.tree()[id].comment)) {
      set_word({std::string(word), std::nullopt, {Font::small, colours::brass, Align::centre}},
               depth, 4);
    }
  }

  void set_word(Word word, int depth, double spacing) {
    const double indent = std::min(depth, 8) * 16;
    const double width =
        std::min(ui_.width_of(word.text, word.style.font) + spacing, width_ - indent);
    if (std::exchange(starts_row_, false) || pen_.x + width > width_) {
      pen_ = {indent, words_.empty() ? 0 : pen_.y + row_height};
    }
    word.box = {pen_.x, pen_.y, width, row_height};
    pen_.x += width;
    words_.push_back(std::move(word));
  }

  const Ui& ui_;
  const Study& study_;
  const StudyReview& review_;
  double width_;
  std::vector<Word> words_;
  Vec2 pen_;
  bool starts_row_ = true;
};

void TreeView::draw(Ui& ui, Rect box, StudySession& session) {
  Study& study = session.study;
  if (const std::tuple wanted{study.revision(), session.review.revision(), box.w, ui.scale()};
      wanted != set_for_) {
    words_ = Typesetter(ui, session, box.w - Ui::scroll_bar_width - 2).set();
    set_for_ = wanted;
    revealed_.reset();
  }
  if (words_.empty()) {
    ui.text(box, say("explore.no-moves"), {Font::body, colours::faint, Align::centre});
    return;
  }
  std::optional<double> reveal;
  if (std::exchange(revealed_, study.current()) != study.current()) {
    const auto word = std::ranges::find(words_, revealed_, &Word::node);
    reveal = word == words_.end() ? 0 : word->box.centre().y;
  }
  const auto draw_words = [&](Rect content) {
    for (const Word& word : words_) {
      const Rect place{content.x + word.box.x, content.y + word.box.y, word.box.w, word.box.h};
      if (!ui.is_in_view(place)) {
        continue;
      }
      const Touch touch = ui.control(word.text, place, word.node.has_value());
      TextStyle style = word.style;
      if (word.node == study.current()) {
        ui.fill(place.inset(1), style.colour, 6);
        style.colour = colours::ink;
      } else if (touch.hovered) {
        ui.fill(place.inset(1), colours::white.faded(0.12), 6);
      }
      ui.text(place, word.text, style);
      if (touch.clicked) {
        study.go(*word.node);
      }
    }
  };
  ui.scroll("tree", box, words_.back().box.bottom(), draw_words, reveal);
}

}  // namespace bagh::viewer
