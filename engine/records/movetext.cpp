#include "engine/records/movetext.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>
#include <vector>

#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

constexpr ErrorCode variation_without_move{"variation-without-move",
                                           "a variation must follow the move that it replaces"};

class MovetextPlayer {
 public:
  MovetextPlayer(const Game& game, const Position& start, std::span<const RecordToken> tokens)
      : game_(game), rest_(tokens), played_{MoveTree(start)} {}

  Movetext play() && {
    try {
      take_all();
    } catch (const InputError& error) {
      played_.mistake = error;
    }
    end_lines();
    return std::move(played_);
  }

 private:
  using Kind = RecordToken::Kind;

  /// A move of the main line that has a number before it.
  struct NumberedMove {
    int written;
    NodeId node;
  };

  void take_all() {
    while (!rest_.empty()) {
      take(advance());
    }
    if (!outer_.empty()) {
      fail_after(outer_.back(),
                 InputError({"variation-not-closed", "a variation is not closed with ')'"}));
    }
  }

  const RecordToken& advance() {
    const RecordToken& token = rest_.front();
    rest_ = rest_.subspan(1);
    return token;
  }

  bool comes(std::size_t ahead, Kind kind) const {
    return ahead < rest_.size() && rest_[ahead].kind == kind;
  }

  void take(const RecordToken& token) {
    if (closed_ && token.kind != Kind::comment) {
      fail_after(current_, InputError({"word-after-result", "{text:quoted} comes after the result"},
                                      token.text));
    }
    switch (token.kind) {
      case Kind::word:
        take_word(token.text);
        return;
      case Kind::position:
        take_position(token.text);
        return;
      case Kind::number:
        take_number(parse_count(token.text));
        return;
      case Kind::mark:
        played_.moves.set_mark(current_, token.text);
        return;
      case Kind::comment:
        take_comment(token.text);
        return;
      case Kind::open:
        open_variation();
        return;
      case Kind::close:
        close_variation();
        return;
      case Kind::result:
        closed_ = outer_.empty();
        return;
      case Kind::tag:
      case Kind::broken_tag:
        fail_after(current_,
                   InputError({"tag-among-moves", "a tag does not belong among the moves"}));
    }
  }

  void take_number(std::optional<int> number) {
    written_number_ = number;
    if (outer_.empty()) {
      number_of_next_ = number;
    }
  }

  /// Numbers may count turns or plies, and some may be left out. Any other step hints at lost
  /// moves.
  void check_number(int written) {
    const MoveTree& tree = played_.moves;
    const std::optional<NumberedMove> last = std::exchange(numbered_, {{written, current_}});
    if (!last || played_.note) {
      return;
    }
    const int step = written - last->written;
    if (step != 1 && step != tree[current_].number - tree[last->node].number &&
        step != tree[current_].ply - tree[last->node].ply) {
      played_.note = InputError({"numbers-out-of-step",
                                 "the record and its moves disagree: its numbers go from {last} to "
                                 "{next}, so moves may be missing or out of order"},
                                last->written, written);
    }
  }

  void take_word(const std::string& word) {
    // A number without its dot must be the next one, or a slip in a move would pass for it.
    const std::optional<int> number = parse_count(word);
    if (number && (written_number_ ? *number - 1 == *written_number_ : !line_has_move_)) {
      take_number(number);
      return;
    }
    const std::string text = whole_move(word);
    const MoveTree::Node& before = played_.moves[current_];
    Move move;
    try {
      move = parse_move(game_, before.position, text);
    } catch (const InputError& error) {
      fail_at(text, error);
    }
    skip_victim(move);
    add(move);
  }

  /// A position stands for the move that leads to it, unless it is the one on the board.
  void take_position(const std::string& text) {
    const Position before = played_.moves[current_].position;
    Position next;
    try {
      next = parse_position(game_, text);
    } catch (const InputError& error) {
      fail_after(current_, InputError(in_position_line, text, error));
    }
    if (next == before) {
      return;
    }
    const std::vector<Move> moves = legal_moves(game_, before);
    const auto found =
        std::ranges::find(moves, next, [&](Move move) { return after(game_, before, move); });
    if (found == moves.end()) {
      fail_after(current_,
                 InputError({"position-does-not-follow", "no move leads to {text:quoted}"}, text));
    }
    add(*found);
  }

  /// Joins "A1 - B1", "A1 -B1" and "A1x C1".
  std::string whole_move(std::string text) {
    const auto is_link = [](char c) { return c == '-' || c == 'x' || c == 'X'; };
    if (!comes(0, Kind::word)) {
      return text;
    }
    const std::string& next = rest_[0].text;
    if (next.size() == 1 && is_link(next[0]) && comes(1, Kind::word)) {
      text += advance().text;
      return text + advance().text;
    }
    const bool linked = is_link(text.back()) || (is_link(next[0]) && !looks_like_move(next));
    return linked && looks_like_move(text + next) ? text + advance().text : text;
  }

  /// In "A1C1 (B1)" the brackets cannot be a variation, as tigers are never placed.
  void skip_victim(Move move) {
    if (move.is_kill() && comes(0, Kind::open) && comes(1, Kind::word) && comes(2, Kind::close) &&
        game_.board().find(rest_[1].text) == move.victim) {
      rest_ = rest_.subspan(3);
    }
  }

  void add(Move move) {
    MoveTree& tree = played_.moves;
    if (outer_.empty() && !line_has_move_ && !tree[current_].children.empty()) {
      fail_after(current_, InputError(variation_without_move));
    }
    const NodeId parent = std::exchange(current_, tree.add(game_, current_, move));
    // A variation may start with the very move that it follows. It must not take over the line.
    std::size_t& depth = depths_.try_emplace(current_, outer_.size()).first->second;
    const std::size_t first_depth = depths_[tree[parent].children.front()];
    depth = std::min(depth, outer_.size());
    if (depth < first_depth) {
      tree.put_first(current_);
    }
    tree.add_comment(current_, std::exchange(early_comment_, ""));
    line_has_move_ = true;
    if (outer_.empty() && number_of_next_) {
      check_number(*std::exchange(number_of_next_, std::nullopt));
    }
  }

  /// Nor may such a variation make the line longer.
  void end_lines() {
    for (const auto& [node, depth] : depths_) {
      if (const std::optional<NodeId> next = played_.moves.next(node);
          next && depths_.at(*next) > depth) {
        played_.moves.end_line_at(node);
      }
    }
  }

  void take_comment(const std::string& text) {
    if (line_has_move_ || outer_.empty()) {
      played_.moves.add_comment(current_, text);
    } else {
      early_comment_ += early_comment_.empty() ? text : " " + text;
    }
  }

  void open_variation() {
    // A record in which no move was played may still have variations.
    if (!line_has_move_ && !outer_.empty()) {
      fail_after(current_, InputError(variation_without_move));
    }
    if (std::ssize(outer_) == max_variation_depth) {
      fail_after(current_, InputError(variations_too_deep, max_variation_depth));
    }
    outer_.push_back(current_);
    current_ = played_.moves[current_].parent;
    line_has_move_ = false;
  }

  void close_variation() {
    if (outer_.empty()) {
      fail_after(current_, InputError({"variation-not-opened", "')' closes no variation"}));
    }
    current_ = outer_.back();
    outer_.pop_back();
    line_has_move_ = current_ != MoveTree::root;
    take_comment(std::exchange(early_comment_, ""));
  }

  [[noreturn]] void fail_at(const std::string& text, const InputError& cause) const {
    const std::string number = played_.moves.next_number(current_);
    if (!looks_like_move(text)) {
      throw outer_.empty()
          ? InputError({"at-move-number", "move {number}: {cause}"}, number, cause)
          : InputError({"at-variation-number", "move {number} (in a variation): {cause}"}, number,
                       cause);
    }
    const std::string move = text.substr(0, 20);
    throw outer_.empty()
        ? InputError({"at-written-move", "move {number} {move}: {cause}"}, number, move, cause)
        : InputError({"at-variation-move", "move {number} {move} (in a variation): {cause}"},
                     number, move, cause);
  }

  [[noreturn]] void fail_after(NodeId node, const InputError& cause) const {
    if (node == MoveTree::root) {
      throw InputError({"before-first-move", "before the first move: {cause}"}, cause);
    }
    throw InputError({"after-move", "after move {number} {move}: {cause}"},
                     played_.moves.number_of(node), format_move(game_, played_.moves[node].move),
                     cause);
  }

  const Game& game_;
  std::span<const RecordToken> rest_;
  Movetext played_;
  NodeId current_ = MoveTree::root;
  std::vector<NodeId> outer_;  ///< Where each line goes on when its variation closes.
  /// The outermost line that each node is on.
  std::unordered_map<NodeId, std::size_t> depths_{{MoveTree::root, 0}};
  std::string early_comment_;  ///< Before a variation's first move.
  std::optional<int> written_number_;
  std::optional<int> number_of_next_;  ///< As written for the main line's next move.
  std::optional<NumberedMove> numbered_;
  bool line_has_move_ = false;
  bool closed_ = false;
};

}  // namespace

Movetext play_movetext(const Game& game, const Position& start,
                       std::span<const RecordToken> tokens) {
  return MovetextPlayer(game, start, tokens).play();
}

}  // namespace bagh
