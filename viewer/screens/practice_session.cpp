#include "viewer/screens/practice_session.hpp"

#include <utility>

namespace bagh::viewer {
namespace {

constexpr std::string_view drill_not_saved = "your progress is not saved";

std::string news_of_drill(const std::optional<Drill>& next, WallTime now) {
  return next ? "This position comes back in " + describe_wait(next->due - now) + "."
              : "You have learnt this position, and it will not come back.";
}

}  // namespace

PracticeSession::PracticeSession(App& app, SharedOracle oracle, const Position& start, Side side)
    : app_(app), oracle_(std::move(oracle)), practice_(*oracle_, start, side) {}

PracticeSession::PracticeSession(App& app, SharedOracle oracle, const Drill& drill)
    : app_(app),
      oracle_(std::move(oracle)),
      practice_(*oracle_, drill.position, drill.position.to_move, drill.plies),
      is_drill_(true),
      unanswered_(drill) {}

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
  if (practice_.state() != Practice::State::going) {
    answer_drill(practice_.state() == Practice::State::succeeded);
  }
  if (practice_.state() == Practice::State::failed && !is_drill_) {
    set_drill_of_failure();
  }
}

void PracticeSession::take_back() {
  practice_.take_back();
  if (!is_drill_) {
    drill_news_.clear();
  }
}

void PracticeSession::ask_for_hint() {
  answer_drill(false);
  hinting_ = app_.workers.start([live = practice_.live(), oracle = oracle_](const StopFlag& stop) {
    return bagh::hint(live, oracle.get(), stop);
  });
}

void PracticeSession::answer_drill(bool right) {
  const std::optional<Drill> drill = std::exchange(unanswered_, std::nullopt);
  if (!drill) {
    return;
  }
  const WallTime now = app_.training.now();
  app_.attempt(drill_not_saved, [&] {
    app_.training.change(oracle_->game(),
                         [&](TrainingLog& log) { log.answer(*drill, right, now); });
    drill_news_ = news_of_drill(after_answer(*drill, right, now), now);
  });
}

void PracticeSession::set_drill_of_failure() {
  const WallTime now = app_.training.now();
  if (const std::optional<Drill> drill = practice_.drill_of_failure(now)) {
    app_.attempt(drill_not_saved, [&] {
      app_.training.change(oracle_->game(), [&](TrainingLog& log) { log.set(*drill); });
      drill_news_ = news_of_drill(drill, now);
    });
  }
}

}  // namespace bagh::viewer
