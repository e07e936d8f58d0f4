#include "viewer/sessions/play_session.hpp"

#include <utility>

#include "io/system/clock.hpp"

namespace bagh::viewer {

PlaySession::PlaySession(App& app, LiveGame live, Seating seating, std::optional<Claim> claim)
    : app_(app),
      game_(claim ? SeatedGame(std::move(live), seating)
                  : SeatedGame::from_elsewhere(std::move(live), seating)),
      claim_(std::move(claim)),
      is_kept_(claim_.has_value()),
      is_resuming_(is_kept_),
      saved_as_over_(game_.live().is_over()),
      date_(time_now()),
      seed_(fresh_seed()) {}

/// A kept game goes on from the question that it stopped at.
void PlaySession::ask_again() {
  if (is_computers_turn()) {
    warning_ = app_.settings().coach ? coach_warning(live(), oracle_.get()) : std::nullopt;
  } else if (seating().person) {
    draw_offered_ = game_.computer_offers_draw(oracle_.get());
  }
}

void PlaySession::start_thinking() {
  reply_ = app_.workers.start([live = live(), level = seating().level, seed = seed_,
                               oracle = oracle_](const StopFlag& stop) {
    return choose_reply(live, level, {seed, oracle.get()}, stop);
  });
}

void PlaySession::update(bool is_watching) {
  oracle_ = app_.database.oracle_for(live().game());
  if (const std::optional<Hint> found = hinting_.take()) {
    hint_ = found;
  }
  if (!app_.database.is_opening() && std::exchange(is_resuming_, false)) {
    ask_again();
  }
  if (!is_computers_turn() || warning_ || app_.database.is_opening()) {
    return;
  }
  if (!reply_.pending()) {
    start_thinking();
  }
  if (const std::optional<ComputerMove> reply = is_watching ? std::nullopt : reply_.take()) {
    game_.play_reply(*reply);
    changed();
    draw_offered_ = game_.computer_offers_draw(oracle_.get());
  }
}

void PlaySession::play(Move move) {
  game_.play(move);
  changed();
  if (app_.settings().coach && !live().is_over()) {
    warning_ = coach_warning(live(), oracle_.get());
  }
}

void PlaySession::undo() {
  if (game_.undo()) {
    changed();
  }
}

void PlaySession::redo() {
  if (game_.redo()) {
    changed();
  }
}

void PlaySession::resign(Side side) {
  game_.resign(side);
  changed();
}

void PlaySession::agree_draw() {
  game_.agree_draw();
  changed();
}

DrawAnswer PlaySession::offer_draw() {
  const DrawAnswer answer = game_.offer_draw(oracle_.get());
  if (answer == DrawAnswer::accepted) {
    changed();
  }
  return answer;
}

void PlaySession::ask_for_hint() {
  hinting_ = app_.workers.start([live = live(), oracle = oracle_](const StopFlag& stop) {
    return bagh::hint(live, oracle.get(), stop);
  });
}

void PlaySession::changed() {
  reply_ = {};
  hinting_ = {};
  hint_.reset();
  warning_.reset();
  draw_offered_ = is_feat_ = is_resuming_ = false;
  save();
  is_feat_ = game_.has_held_perfect(oracle_.get());
}

void PlaySession::save() {
  // A finished game stays as it ended: what is tried after an undo is another game.
  if (std::exchange(saved_as_over_, live().is_over())) {
    claim_.reset();
  }
  is_kept_ = app_.attempt(say("failed.game"), [&] {
    if (!claim_) {
      claim_ = app_.library.claim_new();
    }
    write_file(claim_->file, format_record(record()));
  });
}

}  // namespace bagh::viewer
