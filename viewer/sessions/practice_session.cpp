#include "viewer/sessions/practice_session.hpp"

#include <utility>

namespace bagh::viewer {

PracticeSession::PracticeSession(App& app, SharedOracle oracle, const Position& start, Side side)
    : app_(app), oracle_(std::move(oracle)), practice_(*oracle_, start, side) {}

PracticeSession::PracticeSession(App& app, SharedOracle oracle, const Drill& drill)
    : app_(app), oracle_(std::move(oracle)), practice_(*oracle_, drill), keeper_(drill) {}

void PracticeSession::update(const SharedOracle& oracle, bool is_watching) {
  oracle_ = oracle;
  practice_.use(*oracle_);
  if (const std::optional<Hint> found = hinting_.take()) {
    hint_ = found;
  }
  if (!practice_.is_computers_turn()) {
    return;
  }
  if (!reply_.pending()) {
    reply_ =
        app_.workers.start([live = practice_.live(), seed = seed_, oracle](const StopFlag& stop) {
          return make_player(Level::perfect, {seed, oracle.get()})->choose(live, stop);
        });
  }
  if (const std::optional<Move> move = is_watching ? std::nullopt : reply_.take()) {
    play(*move);
  }
}

void PracticeSession::play(Move move) {
  practice_.play(move);
  hinting_ = {};
  hint_.reset();
  keep(keeper_.after_move(practice_, app_.training.now()));
}

void PracticeSession::take_back() {
  practice_.take_back();
  if (!keeper_.is_drill()) {
    drill_news_ = {};
  }
}

void PracticeSession::ask_for_hint() {
  keep(keeper_.after_hint(app_.training.now()));
  hinting_ = app_.workers.start([live = practice_.live(), oracle = oracle_](const StopFlag& stop) {
    return bagh::hint(live, oracle.get(), stop);
  });
}

void PracticeSession::keep(const std::optional<DrillChange>& change) {
  if (change) {
    app_.attempt(say("failed.progress"), [&] {
      app_.training.change(oracle_->game(), [&](TrainingLog& log) { change->write_to(log); });
      drill_news_ = change->news();
    });
  }
}

}  // namespace bagh::viewer
