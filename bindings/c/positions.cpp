#include <utility>

#include "boundary.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "handles.hpp"

using bagh::give;
using bagh::required;

bagh_position::bagh_position(bagh::LiveGame so_far)
    : live(std::move(so_far)), text(bagh::format_position(live.game(), live.position())) {
  if (!live.is_over()) {
    bagh::for_each_move(live.game(), live.position(), [&](bagh::Move move) {
      moves.push_back(bagh::format_move(live.game(), move));
    });
  }
}

bagh_error* bagh_position_parse(const bagh_game* game, const char* text, bagh_position** position) {
  return give(position, "position", [&] {
    const bagh::Game& played = required(game, "game")->game;
    return new bagh_position({played, bagh::parse_position(played, required(text, "text"))});
  });
}

bagh_error* bagh_position_after(const bagh_position* position, const char* move,
                                bagh_position** next) {
  return give(next, "next", [&] {
    bagh::LiveGame live = required(position, "position")->live;
    live.play(live.read_move(required(move, "move")));
    return new bagh_position(std::move(live));
  });
}

const char* bagh_position_text(const bagh_position* position) {
  return position != nullptr ? position->text.c_str() : nullptr;
}

int bagh_position_to_move(const bagh_position* position) {
  return position != nullptr ? bagh::winner_for_c(as_winner(position->live.to_move())) : BAGH_NONE;
}

int bagh_position_result(const bagh_position* position) {
  const bool is_over = position != nullptr && position->moves.empty();
  return is_over ? bagh::winner_for_c(position->live.result()->winner) : BAGH_NONE;
}

size_t bagh_position_move_count(const bagh_position* position) {
  return position != nullptr ? position->moves.size() : 0;
}

const char* bagh_position_move(const bagh_position* position, size_t index) {
  return index < bagh_position_move_count(position) ? position->moves[index].c_str() : nullptr;
}

void bagh_position_free(bagh_position* position) {
  delete position;
}
