// A game against the computer, or between two people.

#include <utility>

#include "analysis/words/game_words.hpp"
#include "analysis/words/play_words.hpp"
#include "engine/rules/moves.hpp"
#include "viewer/board/board_view.hpp"
#include "viewer/dialogs/dialogs.hpp"
#include "viewer/dialogs/unlock.hpp"
#include "viewer/panels/board_screen_layout.hpp"
#include "viewer/panels/recent_moves.hpp"
#include "viewer/screens/screens.hpp"
#include "viewer/screens/transfers.hpp"
#include "viewer/sessions/play_session.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

class PlayScreen final : public Screen {
 public:
  PlayScreen(App& app, LiveGame live, Seating seating, std::optional<Claim> claim)
      : app_(app),
        board_view_(live.game()),
        was_over_(live.is_over()),
        session_(app, std::move(live), seating, std::move(claim)) {}

  void draw(Ui& ui) override {
    BoardScreenLayout screen(ui);
    draw_commentary(ui, screen.column.take_top(116, gap));
    const Rect ending_row = screen.column.take_bottom(button_height, gap);
    const Rect history_row = screen.column.take_bottom(button_height, gap);
    const Rect talk = screen.column.take_bottom(ui.is_tall() ? screen.column.h : 132, gap);
    const BoardViewLayout layout = screen.take_pens(ui, game(), live().position(), screen.column.h);
    draw_talk(ui, talk);
    draw_history_buttons(ui, history_row);
    draw_ending_buttons(ui, ending_row);
    draw_tools(ui, screen.bar);

    const std::optional<Move> move = board_view_.draw(ui, layout, scene());
    if (!std::exchange(was_over_, live().is_over()) && was_over_) {
      ui.make_sound(Sound::end);
    }
    if (move) {
      session_.play(*move);
    } else {
      session_.update(board_view_.is_moving());
    }
    const Seating shown{session_.seating().person, session_.shown_level()};
    screen.finish_bar(ui, app_.navigator, say("button.menu"), title_of(game(), live().repetition()),
                      words_for(shown, live().repetition()));
    if (session_.is_working()) {
      ui.await_work();
    }
  }

 private:
  const LiveGame& live() const { return session_.live(); }
  const Game& game() const { return live().game(); }

  Scene scene() const {
    Scene scene{live().position(), live().last_move()};
    scene.locked = why_locked(live(), session_.seating().person, session_.warning().has_value());
    scene.is_banned = [this](Move move) {
      return live().history().is_banned(after(game(), live().position(), move));
    };
    if (session_.hint()) {
      scene.advice = session_.hint()->move;
    }
    return scene;
  }

  void draw_commentary(Ui& ui, Rect box) const {
    Prompt commentary =
        prompt_for(live(), session_.seating().person, session_.is_feat(), Hand::pointer);
    if (session_.hint()) {
      commentary.detail = words_for(game(), *session_.hint());
    } else if (session_.warning() && session_.is_computers_turn()) {
      commentary.detail = say("play.waiting");
    }
    const bool is_over = live().is_over();
    Rect inside = card(ui, box, is_over ? std::optional(colours::saffron) : std::nullopt);
    if (!commentary.side) {
      const Vec2 centre = inside.take_left(68, 14).centre();
      ui.disc(centre, 32, session_.is_feat() ? colours::saffron : colours::even);
      ui.icon(session_.is_feat() ? Icon::star : Icon::equals, centre, 42, colours::ink);
    }
    message(ui, inside.inset(0, -6), commentary.side ? svg_of(*commentary.side) : "",
            commentary.heading, commentary.detail, is_over ? colours::saffron : colours::text);
  }

  void draw_talk(Ui& ui, Rect box) {
    if (live().is_over()) {
      draw_farewell(ui, box);
    } else if (session_.warning()) {
      const Answer answer =
          prompt(ui, box, colours::bad, session_.warning()->words,
                 {say("play.take-back"), Icon::undo, Look::primary}, {say("play.on")});
      if (answer == Answer::first) {
        session_.undo();
      } else if (answer == Answer::second) {
        session_.dismiss_warning();
      }
    } else if (session_.is_draw_offered()) {
      const Answer answer =
          prompt(ui, box, colours::saffron, say("play.draw-offered"),
                 {say("play.accept-draw"), Icon::equals, Look::primary}, {say("play.on")});
      if (answer == Answer::first) {
        session_.agree_draw();
      } else if (answer == Answer::second) {
        session_.decline_draw();
      }
    } else if (is_locked(app_, game())) {
      unlock_card(app_, ui, box, game(), say("play.unsolved"), live().repetition());
    } else {
      Rect inside = card(ui, box);
      ui.text(inside.take_top(24, 2), say("play.latest"), {Font::label, colours::faint});
      ui.paragraph(inside,
                   live().moves().empty() ? say("play.no-moves") : recent_moves(live(), 12));
    }
  }

  void draw_farewell(Ui& ui, Rect box) {
    const Answer answer =
        prompt(ui, box, std::nullopt, say("play.farewell"),
               {say("button.review"), Icon::lens, Look::primary}, {say("play.again"), Icon::plus});
    if (answer == Answer::first) {
      app_.navigator.push(explore_screen(app_, session_.record(), ExploreTab::review));
    } else if (answer == Answer::second) {
      start_again();
    }
  }

  void draw_history_buttons(Ui& ui, Rect row) {
    if (button(ui, row.column(0, 3, gap),
               {say("play.undo"), Icon::undo, Look::plain, session_.can_undo(), control(Key::z),
                std::string("Ctrl+Z")})) {
      session_.undo();
    }
    if (button(ui, row.column(1, 3, gap),
               {say("play.redo"), Icon::redo, Look::plain, live().can_redo(), control(Key::y),
                std::string("Ctrl+Y")}) ||
        ui.pressed({Key::z, true, true})) {
      session_.redo();
    }
    const bool may_move = !live().is_over() && !session_.is_computers_turn();
    if (button(ui, row.column(2, 3, gap),
               {say("play.hint"), Icon::bulb, Look::plain, may_move, control(Key::h),
                std::string("Ctrl+H")})) {
      session_.ask_for_hint();
    }
  }

  void draw_ending_buttons(Ui& ui, Rect row) {
    const bool goes_on = !live().is_over();
    if (button(ui, row.column(0, 3, gap),
               {say("play.offer-draw"), Icon::equals, Look::plain, goes_on})) {
      offer_draw();
    }
    if (button(ui, row.column(1, 3, gap), {say("play.resign"), Icon::flag, Look::plain, goes_on})) {
      const Side side = session_.seating().person.value_or(live().to_move());
      ask(say("play.resign-for", {{"side", name_of(side)}}),
          say("play.will-win", {{"side", name_of(opponent(side))}}),
          {say("play.resign-yes"), {}, [this, side] { session_.resign(side); }});
    }
    const bool coach = app_.settings().coach;
    if (button(ui, row.column(2, 3, gap),
               {.label = coach ? say("play.coach-is-on") : say("play.coach-is-off"),
                .icon = coach ? Icon::tick : Icon::cross,
                .tip = say("play.coach-tip")})) {
      app_.change_settings([&](Settings& settings) { settings.coach = !coach; });
    }
  }

  void offer_draw() {
    if (!session_.seating().person) {
      ask(say("play.agree"), say("play.agree-text"),
          {say("play.agree-yes"), {}, [this] { session_.agree_draw(); }});
    } else if (const DrawAnswer answer = session_.offer_draw(); answer != DrawAnswer::accepted) {
      app_.notices.tell(words_for(answer));
    }
  }

  void draw_tools(Ui& ui, Rect& bar) {
    if (button_from_right(ui, bar, {say("home.rules"), Icon::question, Look::icon_only})) {
      app_.navigator.open_dialog(rules_dialog(app_, game(), live().repetition()));
    }
    if (button_from_right(ui, bar,
                          {say("home.explore"), Icon::lens, Look::plain, true, control(Key::e)})) {
      app_.navigator.push(explore_screen(app_, session_.record(), ExploreTab::moves));
    }
    if (button_from_right(ui, bar,
                          {say("button.open"), Icon::folder, Look::plain, true, control(Key::o)})) {
      ask_to_open(app_, game(),
                  [this](Record record) { continue_or_explore(app_, std::move(record)); });
    }
    if (button_from_right(
            ui, bar, {say("button.save-file"), Icon::save, Look::plain, true, control(Key::s)})) {
      ask_to_save(app_, session_.record());
    }
    if (button_from_right(ui, bar,
                          {say("play.new-game"), Icon::plus, Look::plain, true, control(Key::n)})) {
      if (!live().is_over() && session_.is_kept()) {
        app_.notices.tell(say("play.left-kept"));
      }
      start_again();
    }
  }

  void ask(Message title, Message text, Choice answer) {
    app_.navigator.open_dialog(
        question_dialog(app_, std::move(title), std::move(text), {std::move(answer)}));
  }

  void start_again() {
    const Seating& seating = session_.seating();
    app_.navigator.replace(
        play_screen(app_, LiveGame(game(), live().repetition()), {seating.person, seating.level}));
  }

  App& app_;
  BoardView board_view_;
  bool was_over_;
  PlaySession session_;
};

}  // namespace

ScreenPtr play_screen(App& app, LiveGame live, Seating seating, std::optional<Claim> claim) {
  return std::make_unique<PlayScreen>(app, std::move(live), seating, std::move(claim));
}

}  // namespace bagh::viewer
