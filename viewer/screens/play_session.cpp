#include "viewer/screens/play_session.hpp"

#include <algorithm>

#include "engine/players/draw_policy.hpp"
#include "engine/players/player.hpp"

namespace bagh::viewer {

PlaySession::PlaySession(App& app, LiveGame live, Seating seating, std::optional<Claim> claim)
    : app_(app),
      live_(std::move(live)),
      seating_(seating),
      claim_(std::move(claim)),
      is_kept_(claim_.has_value()),
      saved_as_over_(live_.is_over()),
      date_(time_now("%Y-%m-%d %H:%M")),
      seed_(fresh_seed()) {}

Record PlaySession::record() const {
  Record record = live_.to_record();
  record.set_tag("Date", date_);
  Seating stated = seating_;
  stated.stood_in = stated.stood_in || playing_level() != stated.level;
  write_seating(record, stated);
  return record;
}

Level PlaySession::playing_level() const {
  const bool lacks_oracle = !oracle_ && !app_.database.is_opening();
  return needs_oracle(seating_.level) && lacks_oracle ? stand_in_level : seating_.level;
}

bool PlaySession::is_computers_turn() const {
  return seating_.person && live_.to_move() != seating_.person && !live_.is_over();
}

void PlaySession::start_thinking() {
  replying_level_ = playing_level();
  reply_ = app_.workers.start([live = live_, level = replying_level_, seed = seed_,
                               oracle = oracle_](const StopFlag& stop) {
    return make_player(level, {seed, oracle.get()})->choose(live, stop);
  });
}

void PlaySession::update(bool is_watching) {
  oracle_ = app_.database.oracle_for(live_.game());
  if (const std::optional<Hint> found = hinting_.take()) {
    hint_ = found;
  }
  if (!is_computers_turn() || warning_ || app_.database.is_opening()) {
    return;
  }
  if (!reply_.pending()) {
    start_thinking();
  }
  if (const std::optional<Move> move = is_watching ? std::nullopt : reply_.take()) {
    seating_.stood_in = seating_.stood_in || replying_level_ != seating_.level;
    live_.play(*move);
    has_replied_ = true;
    changed();
    draw_offered_ =
        !live_.is_over() && offers_draw(live_, opponent(*seating_.person), oracle_.get());
  }
}

void PlaySession::play(Move move) {
  live_.play(move);
  changed();
  if (app_.settings().coach && !live_.is_over()) {
    warning_ = coach_warning(live_, oracle_.get());
  }
}

bool PlaySession::can_undo() const {
  const std::span<const Position> earlier = live_.positions().first(live_.moves().size());
  return !seating_.person || live_.is_over()
             ? live_.can_undo()
             : std::ranges::find(earlier, *seating_.person, &Position::to_move) != earlier.end();
}

void PlaySession::undo() {
  if (seating_.person ? live_.undo_turn(*seating_.person) : live_.undo()) {
    changed();
  }
}

void PlaySession::redo() {
  if (seating_.person ? live_.redo_turn(*seating_.person) : live_.redo()) {
    changed();
  }
}

void PlaySession::resign(Side side) {
  live_.resign(side);
  changed();
}

void PlaySession::agree_draw() {
  live_.agree_draw();
  changed();
}

std::optional<std::string> PlaySession::offer_draw() {
  const DrawAnswer answer = answer_draw_offer(live_, opponent(*seating_.person), oracle_.get());
  if (!answer.accepted) {
    return answer.reason;
  }
  agree_draw();
  return std::nullopt;
}

void PlaySession::ask_for_hint() {
  hinting_ = app_.workers.start([live = live_, oracle = oracle_](const StopFlag& stop) {
    return bagh::hint(live, oracle.get(), stop);
  });
}

void PlaySession::changed() {
  reply_ = {};
  hinting_ = {};
  hint_.reset();
  warning_.reset();
  draw_offered_ = is_feat_ = false;
  save();
  // A record's tags alone do not show that the computer played.
  is_feat_ = has_replied_ && oracle_ && seating_.level_met() == Level::perfect &&
             is_best_possible_draw(live_, *oracle_);
}

void PlaySession::save() {
  // A finished game stays as it ended: what is tried after an undo is another game.
  if (std::exchange(saved_as_over_, live_.is_over())) {
    claim_.reset();
  }
  is_kept_ = app_.attempt("the game is not saved", [&] {
    if (!claim_) {
      claim_ = app_.library.claim_new();
    }
    write_file(claim_->file, format_record(record()));
  });
}

}  // namespace bagh::viewer
