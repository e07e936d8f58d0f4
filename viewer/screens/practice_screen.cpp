// Practice against perfect play: from a position that the person chose, or through their drills.

#include "analysis/words/game_words.hpp"
#include "analysis/words/play_words.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/rules/moves.hpp"
#include "viewer/board/board_view.hpp"
#include "viewer/dialogs/unlock.hpp"
#include "viewer/panels/board_screen_layout.hpp"
#include "viewer/panels/recent_moves.hpp"
#include "viewer/screens/screens.hpp"
#include "viewer/screens/training_screens.hpp"
#include "viewer/sessions/practice_session.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

class PracticeScreen final : public Screen {
 public:
  /// If there are drills, the first is of `start`.
  PracticeScreen(App& app, const Game& game, const Position& start, std::vector<Drill> drills)
      : app_(app), game_(game), start_(start), drills_(std::move(drills)), board_view_(game) {}

  void draw(Ui& ui) override {
    const SharedOracle oracle = app_.database.oracle_for(game_);
    if (oracle && !session_) {
      begin(oracle);
    }
    const bool is_ready = oracle && session_;
    if (is_ready) {
      session_->update(oracle, board_view_.is_moving());
    }
    BoardScreenLayout screen(ui);
    draw_goal(ui, screen.column.take_top(140, gap));
    constexpr double foot_height = 132 + gap + button_height;
    Rect talk = ui.is_tall() ? screen.column.take_top(foot_height)
                             : screen.column.take_bottom(foot_height, gap);
    const Rect row = talk.take_bottom(button_height, gap);
    const Scene shown = scene(is_ready);
    const BoardViewLayout layout = screen.take_pens(ui, game_, shown.position, screen.column.h);
    if (const std::optional<Move> move = board_view_.draw(ui, layout, shown)) {
      session_->play(*move);
    }
    if (is_locked(app_, game_)) {
      unlock_card(app_, ui, talk, game_, say("practice.needs-solve"));
    } else if (is_ready) {
      draw_talk(ui, talk);
    }
    draw_buttons(ui, row, is_ready);
    screen.finish_bar(ui, app_.navigator, say("button.back"),
                      drills_.empty()
                          ? say("home.practice")
                          : say("drill.place", {{"number", index_ + 1}, {"count", drills_.size()}}),
                      with_ban_caveat(title_of(game_), app_.repetition()));
    if (oracle && (!session_ || session_->is_working())) {
      ui.await_work();
    }
  }

 private:
  const Practice& practice() const { return session_->practice(); }

  void begin(const SharedOracle& oracle) {
    if (drills_.empty()) {
      session_.emplace(app_, oracle, start_, side_.value_or(side_to_practise(*oracle, start_)));
      return;
    }
    const Drill& drill = drills_[index_];
    if (side_to_practise(*oracle, drill.position) == drill.position.to_move) {
      session_.emplace(app_, oracle, drill);
      return;
    }
    // Only a spoilt file has a drill that is lost from the start.
    app_.attempt(
        {}, [&] { app_.training.change(game_, [&](TrainingLog& log) { log.forget(drill); }); });
    next_drill();
  }

  void next_drill() {
    if (index_ + 1 == drills_.size()) {
      app_.navigator.back();
      return;
    }
    start_ = drills_[++index_].position;
    session_.reset();
  }

  Scene scene(bool is_ready) const {
    Scene scene{start_};
    if (session_) {
      scene = {practice().live().position(), practice().live().last_move()};
      scene.advice = session_->hint() ? session_->hint()->move : practice().refutation();
    }
    if (!is_ready) {
      scene.locked = say("practice.no-judge");
    } else if (practice().state() != Practice::State::going) {
      scene.locked = say("practice.over");
    } else if (practice().is_computers_turn()) {
      scene.locked = say("play.locked-turn");
    }
    return scene;
  }

  void draw_goal(Ui& ui, Rect box) const {
    if (!session_) {
      message(ui, card(ui, box), "", say("home.practice"), say("practice.aim"));
      return;
    }
    std::optional<Colour> edge;
    if (practice().state() != Practice::State::going) {
      edge = practice().state() == Practice::State::failed ? colours::bad : colours::good;
    }
    message(ui, card(ui, box, edge), svg_of(practice().side()), practice().heading(),
            practice().detail());
  }

  void draw_talk(Ui& ui, Rect box) {
    if (practice().state() == Practice::State::failed) {
      draw_failure(ui, box);
    } else if (practice().state() == Practice::State::succeeded) {
      draw_success(ui, box);
    } else {
      ui.paragraph(card(ui, box), guidance());
    }
  }

  Message guidance() const {
    if (session_->hint()) {
      return words_for(game_, *session_->hint());
    }
    if (!drills_.empty()) {
      return sentences({origin_of(game_, drills_[index_]), say("drill.first-try")});
    }
    const Message turn =
        practice().is_computers_turn() ? say("play.thinking") : sentence(say("play.your-move"));
    return on_lines({sentences({turn, say("practice.rule")}), recent_moves(practice().live(), 6)});
  }

  void draw_failure(Ui& ui, Rect box) {
    const Message lead = practice().refutation() ? say("practice.marked") : Message();
    const Answer answer =
        prompt(ui, box, std::nullopt, sentences({lead, session_->drill_news()}),
               {say("play.retry"), Icon::undo, Look::primary, true, control(Key::z)},
               {say("review.show-why"), Icon::lens});
    if (answer == Answer::first) {
      session_->take_back();
    } else if (answer == Answer::second) {
      review();
    }
  }

  void draw_success(Ui& ui, Rect box) {
    const bool has_more = index_ + 1 < drills_.size();
    const Answer answer =
        prompt(ui, box, std::nullopt, sentences({say("play.well-played"), session_->drill_news()}),
               {has_more ? say("drill.next") : say("button.done"), Icon::none, Look::primary, true,
                control(Key::n)},
               {say("review.title"), Icon::lens});
    if (answer == Answer::first && has_more) {
      next_drill();
    } else if (answer == Answer::first) {
      app_.navigator.back();
    } else if (answer == Answer::second) {
      review();
    }
  }

  void review() {
    app_.navigator.push(explore_screen(app_, practice().live().to_record(), ExploreTab::review));
  }

  void draw_buttons(Ui& ui, Rect row, bool is_ready) {
    is_ready = is_ready && session_;
    const int count = drills_.empty() ? 3 : 2;
    if (button(ui, row.column(0, count, gap),
               {say("play.hint"), Icon::bulb, Look::plain, scene(is_ready).locked.empty(),
                control(Key::h)})) {
      session_->ask_for_hint();
    }
    if (!drills_.empty()) {
      if (button(ui, row.column(1, count, gap), {say("drill.skip"), Icon::forward})) {
        next_drill();
      }
      return;
    }
    const bool is_drawn = is_ready && practice().goal() == Goal::draw;
    if (button(ui, row.column(1, count, gap),
               {say("practice.other-side"), Icon::mirror, Look::plain, is_drawn})) {
      side_ = opponent(practice().side());
      session_.reset();
    }
    if (button(ui, row.column(2, count, gap),
               {say("practice.start-over"), Icon::first, Look::plain, is_ready})) {
      session_.reset();
    }
  }

  App& app_;
  Game game_;
  Position start_;
  std::optional<Side> side_;  ///< Once the person has chosen one.
  std::vector<Drill> drills_;
  std::size_t index_ = 0;
  BoardView board_view_;
  std::optional<PracticeSession> session_;
};

}  // namespace

void start_practice(App& app, const Game& game, const Position& position) {
  if (const std::optional<GameResult> result = LiveGame(game, position).result()) {
    app.notices.warn(say("practice.nothing", {{"cause", cause_of(game, *result)}}));
    return;
  }
  app.navigator.push(std::make_unique<PracticeScreen>(app, game, position, std::vector<Drill>()));
}

void start_drills(App& app, const Game& game, std::vector<Drill> drills) {
  const Position start = drills.at(0).position;
  app.navigator.push(std::make_unique<PracticeScreen>(app, game, start, std::move(drills)));
}

}  // namespace bagh::viewer
