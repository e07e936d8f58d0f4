#include "analysis/review/annotation.hpp"

#include <algorithm>
#include <span>

#include "analysis/review/review_words.hpp"
#include "analysis/review/story_words.hpp"
#include "engine/notation/notation.hpp"

namespace bagh {
namespace {

struct Annotator {
  Record& record;
  const Language& language;

  /// After what the node's comment says, unless it says this already.
  void remark(NodeId node, const Message& words) const {
    const std::string text = language.text_of(words);
    if (record.moves[node].comment.find(text) == std::string::npos) {
      record.moves.add_comment(node, text);
    }
  }

  /// A line that follows the game to its end is not added, as it would make the game longer.
  void vary(NodeId start, std::span<const Move> line) const {
    NodeId node = start;
    for (const Move move : line) {
      const std::vector<NodeId>& children = record.moves[node].children;
      if (children.empty()) {
        return;
      }
      node = children.front();
      if (record.moves[node].move != move) {
        record.moves.add_line(record.game, start, line);
        return;
      }
    }
  }

  void add(const ReviewedMove& reviewed) const {
    const NodeId node = reviewed.node;
    if (!mark_of(reviewed).empty()) {
      record.moves.set_mark(node, std::string(mark_of(reviewed)));
      remark(node, explain(record.game, reviewed));
    }
    remark(node, explain_narrowing(record.game, reviewed));
    if (!reviewed.punishment.empty()) {
      remark(node,
             say("review.best-play", {{"moves", format_moves(record.game, reviewed.punishment)}}));
      vary(node, reviewed.punishment);
    }
    if (reviewed.losing_line) {
      remark(node, words_for(*reviewed.losing_line));
      vary(node, reviewed.losing_line->moves);
    }
    if (reviewed.verdict == Verdict::blunder && !reviewed.better.empty()) {
      record.moves.add(record.game, record.moves[node].parent, reviewed.better.front());
    }
  }

  void add(NodeId node, const Story& story) const {
    remark(node, words_for(record.game, story));
    vary(node, std::span(story.played.moves).subspan(1));
    vary(record.moves[node].parent, story.better.moves);
  }
};

}  // namespace

Record annotate(Record record, const Review& review, const Language& language,
                const Stories& stories) {
  const Annotator annotator{record, language};
  const auto tally = [&](Side side) {
    return sentence(
        say("review.side", {{"side", name_of(side)}, {"tally", words_for(review.summary(side))}}));
  };
  annotator.remark(MoveTree::root, sentences({tally(Side::goats), tally(Side::tigers)}));
  if (review.ignores_ban) {
    annotator.remark(MoveTree::root, say("review.ban-note"));
  }
  for (const ReviewedMove& reviewed : review.moves) {
    annotator.add(reviewed);
  }
  if (review.ignored_repetition) {
    annotator.remark(review.moves[*review.ignored_repetition].node,
                     repetition_note(record, review));
  }
  if (review.deciding_move && !review.ignores_ban) {
    annotator.remark(review.moves[*review.deciding_move].node, say("review.never-changed"));
  }
  for (std::size_t i = 0; i < stories.size(); ++i) {
    if (const std::optional<Story>& story = stories[i]) {
      annotator.add(review.moves[i].node, *story);
    }
  }
  record.result = review.result;
  return record;
}

Record annotate(Record record, const SearchReview& review, const Language& language) {
  const Annotator annotator{record, language};
  annotator.remark(MoveTree::root, sentences({words_for(review), say("search.caveat")}));
  for (const auto& [node, before, slip] : review.doubts) {
    annotator.remark(node,
                     sentences({explain(record.game, slip), suggest_better(record.game, slip)}));
    annotator.vary(node, slip.line);
    record.moves.add(record.game, record.moves[node].parent, slip.better);
  }
  return record;
}

}  // namespace bagh
