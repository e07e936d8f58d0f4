// The first screen.

#include "analysis/words/game_words.hpp"
#include "engine/notation/catalog.hpp"
#include "io/text.hpp"
#include "viewer/board/scenery.hpp"
#include "viewer/dialogs/dialogs.hpp"
#include "viewer/dialogs/unlock.hpp"
#include "viewer/screens/screens.hpp"
#include "viewer/screens/training_screens.hpp"
#include "viewer/screens/transfers.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

/// One of `count` equal cells of the box, in rows of `across`.
Rect menu_cell(Rect box, int index, int count, int across, double space) {
  const int rows = (count + across - 1) / across;
  const int row = index / across;
  const double height = (box.h - space * (rows - 1)) / rows;
  return Rect{box.x, box.y + (height + space) * row, box.w, height}.column(
      index % across, std::min(across, count - row * across), space);
}

class HomeScreen final : public Screen {
 public:
  explicit HomeScreen(App& app) : app_(app) {}

  void appear() override {
    app_.training.refresh();
    unfinished_.reset();
    constexpr std::size_t windows_at_most = 4;
    KeptGames kept_games = app_.library.latest(windows_at_most);
    for (KeptGame& kept : kept_games.games) {
      if (!kept.in_use) {
        unfinished_ = kept.record.result ? std::nullopt : std::optional(std::move(kept));
        break;
      }
    }
  }

  void draw(Ui& ui) override {
    follow_drills(ui);
    Rect page = ui.is_tall() ? ui.canvas().centred(680, 1130) : ui.canvas().centred(900, 716);
    ui.text(page.take_top(96), say("app.name"), {Font::title, colours::saffron, Align::centre});
    ui.text(page.take_top(34, 22), say("app.motto"), {Font::heading, colours::even, Align::centre});
    draw_modes(ui, page.take_top(ui.is_tall() ? 432 : 262, 20));
    draw_choices(ui, page.take_top(ui.is_tall() ? 100 : 44, 12));
    draw_places(ui, page.take_top(ui.is_tall() ? 100 : 44, 20));
    draw_news(ui, page.take_top(128));
    draw_corner(ui, ui.canvas().inset(12).take_top(button_height));
    if (ui.pressed(control(Key::v))) {
      paste(app_, ui.clipboard(), app_.game(),
            [this](Record record) { explore(app_, std::move(record)); });
    }
  }

 private:
  void draw_corner(Ui& ui, Rect row) {
    if (option(ui, row.take_left(110), say("home.sound"), app_.settings().sound)) {
      app_.change_settings([](Settings& settings) { settings.sound = !settings.sound; });
    }
    if (button_from_right(ui, row, {.label = say("language.name"), .tip = say("app.language")})) {
      ask_for_language();
    }
  }

  void follow_drills(Ui& ui) {
    const TrainingLog& log =
        app_.training.follow(app_.game(), app_.database.oracle_for(app_.game()));
    const WallTime now = app_.training.now();
    due_ = log.due(now);
    what_is_due_ = log.what_is_due(now);
    if (due_.size() < log.drills().size()) {
      ui.wake_at(ui.now() + static_cast<double>((log.drills()[due_.size()].due - now).count()));
    }
    if (app_.training.is_working()) {
      ui.await_work();
    }
  }

  void draw_modes(Ui& ui, Rect box) {
    const Game& game = app_.game();
    const auto cell = [&](int index) {
      return ui.is_tall() ? menu_cell(box, index, 3, 1, 12) : box.column(index, 3, 20);
    };
    draw_mode(ui, cell(0), say("home.tiger"),
              say("home.tiger-aim", {{"count", game.captures_to_win()}}), Side::tigers);
    draw_mode(ui, cell(1), say("home.goat"), say("home.goat-aim", {{"count", game.tigers()}}),
              Side::goats);
    draw_mode(ui, cell(2), say("home.both"), say("home.both-aim"), std::nullopt);
  }

  void draw_mode(Ui& ui, Rect box, const Message& label, const Message& aim,
                 std::optional<Side> person) {
    const Touch touch = tile(ui, box, label);
    const Vec2 centre = ui.is_tall() ? box.at(0.24, 0.5) : box.at(0.5, 0.36);
    const double size = ui.is_tall() ? 0.7 : 1;
    const double zoom = touch.hovered ? 1.05 : 1;
    ui.picture(svg_of(Drawing::glow), Rect::square(centre, 188 * size),
               colours::saffron.faded(0.14));
    if (person) {
      paint_piece(ui, *person, Rect::square(centre, 150 * size), zoom);
    } else {
      paint_piece(ui, Side::tigers, Rect::square(centre - Vec2{56 * size, 0}, 120 * size), zoom);
      paint_piece(ui, Side::goats, Rect::square(centre + Vec2{58 * size, 0}, 120 * size), zoom);
    }
    Rect words = ui.is_tall() ? Rect::around(box.at(0.68, 0.5), 320, 58) : box.inset(8, 18);
    ui.text(words.take_bottom(24), aim, {Font::body, colours::faint, Align::centre});
    ui.text(words.take_bottom(34), label, {Font::heading, colours::text, Align::centre});
    if (touch.clicked) {
      app_.navigator.push(play_screen(app_, LiveGame(app_.game(), app_.repetition()),
                                      {person, app_.settings().level}));
    }
  }

  void draw_choices(Ui& ui, Rect box) {
    const auto cell = [&](int index) {
      return ui.is_tall() ? menu_cell(box, index, 3, 2, 12) : box.column(index, 3, 20);
    };
    if (chooser(ui, cell(0), say("home.game"), title_of(app_.game(), app_.repetition()))) {
      app_.navigator.open_dialog(games_dialog(app_));
    }
    const Level level = app_.settings().level;
    const bool waits = needs_oracle(level) && is_locked(app_, app_.game());
    if (chooser(ui, cell(1), say("home.level"), words_for(level, app_.repetition(), waits))) {
      ask_for_level();
    }
    if (button(ui, cell(2), {say("home.rules"), Icon::question})) {
      app_.navigator.open_dialog(rules_dialog(app_, app_.game(), app_.repetition()));
    }
  }

  void ask_for_level() {
    std::vector<Choice> choices;
    for (const Level level : all_levels) {
      const bool waits = needs_oracle(level) && is_locked(app_, app_.game());
      choices.push_back({words_for(level, app_.repetition()),
                         waits ? stand_in_note() : heading(manner_of(level, app_.repetition())),
                         [this, level] {
                           app_.change_settings(
                               [&](Settings& settings) { settings.level = level; });
                         },
                         level == app_.settings().level});
    }
    app_.navigator.open_dialog(list_dialog(app_, say("home.choose-level"), std::move(choices)));
  }

  void ask_for_language() {
    std::vector<Choice> choices;
    const auto offer = [&](Message name, const std::string& tag) {
      choices.push_back({std::move(name),
                         {},
                         [this, tag] {
                           app_.change_settings(
                               [&](Settings& settings) { settings.language = tag; });
                         },
                         tag == app_.settings().language});
    };
    offer(say("language.desktop"), "");
    for (const std::string& tag : language_tags()) {
      offer(Catalogue(tag).text_of(say("language.name")), tag);
    }
    if (app_.language().tag() != "en") {
      choices.push_back({{}, say("language.model-made")});
    }
    app_.navigator.open_dialog(list_dialog(app_, say("app.language"), std::move(choices)));
  }

  void draw_places(Ui& ui, Rect box) {
    constexpr int count = 7;
    int index = 0;
    const auto place = [&](const Button& each) {
      return button(ui, menu_cell(box, index++, count, ui.is_tall() ? (count + 1) / 2 : count, gap),
                    each);
    };
    if (place({say("course.title"), Icon::bulb, Look::quiet})) {
      app_.navigator.push(course_screen(app_));
    }
    if (place({say("home.explore"), Icon::lens, Look::quiet, true, control(Key::e)})) {
      Record record(app_.game());
      record.repetition = app_.repetition();
      explore(app_, std::move(record));
    }
    if (place({say("home.openings"), Icon::book, Look::quiet})) {
      app_.navigator.push(book_screen(app_, app_.game(), app_.game().start()));
    }
    if (place({say("home.practice"), Icon::target, Look::quiet})) {
      ask_what_to_practise();
    }
    if (place({say("home.puzzles"), Icon::star, Look::quiet})) {
      app_.navigator.push(puzzle_screen(app_));
    }
    if (place({say("home.games"), Icon::clock, Look::quiet})) {
      app_.navigator.push(library_screen(app_));
    }
    if (place({say("button.open"), Icon::folder, Look::quiet, true, control(Key::o)})) {
      ask_to_open(app_, app_.game(),
                  [this](Record record) { continue_or_explore(app_, std::move(record)); });
    }
  }

  void ask_what_to_practise() {
    const auto practise = [&app = app_](const Position& position) {
      start_practice(app, app.game(), position);
    };
    std::vector<Choice> choices{
        {say("practice.from-start"), say("practice.from-start-text"),
         [this, practise] { practise(app_.game().start()); }},
        {say("practice.from-set-up"), say("practice.from-set-up-text"),
         [this, practise] {
           app_.navigator.push(editor_screen(app_, app_.game(), app_.game().start(), practise,
                                             say("practice.this")));
         }},
        {say("drill.yours"), what_is_due_}};
    if (!due_.empty()) {
      choices.back().action = [this, due = due_] { start_drills(app_, app_.game(), due); };
    }
    app_.navigator.open_dialog(list_dialog(app_, say("practice.what"), std::move(choices)));
  }

  /// Drills need the database, so their card takes the place of the one that offers it.
  void draw_news(Ui& ui, Rect box) {
    const bool locked = is_locked(app_, app_.game());
    const bool both = unfinished_ && (locked || !due_.empty());
    const auto next_card = [&] {
      if (ui.is_tall()) {
        return box.take_top(128, 12);
      }
      return both ? box.take_left(440, 20) : box.centred(480, box.h);
    };
    if (unfinished_) {
      draw_unfinished(ui, next_card());
    }
    if (locked) {
      unlock_card(app_, ui, next_card(), app_.game(), stand_in_note(), app_.repetition());
    } else if (!due_.empty()) {
      draw_due(ui, next_card());
    }
  }

  void draw_due(Ui& ui, Rect box) {
    Rect inside = card(ui, box);
    paint_miniature(ui, BoardLayout(app_.game().board(), inside.take_left(inside.h, 16)),
                    due_.front().position);
    if (button(ui, inside.take_bottom(button_height, 6),
               {say("drill.start"), Icon::target, Look::primary})) {
      start_drills(app_, app_.game(), due_);
    }
    ui.text(inside.take_top(28), say("drill.learn"), {Font::strong});
    ui.text(inside.take_top(22), what_is_due_, {Font::body, colours::faint});
  }

  void draw_unfinished(Ui& ui, Rect box) {
    const Record& record = unfinished_->record;
    Rect inside = card(ui, box);
    paint_miniature(ui, BoardLayout(record.game.board(), inside.take_left(inside.h, 16)),
                    record.moves[record.moves.end_of_line()].position);
    if (button(ui, inside.take_bottom(button_height, 6),
               {say("home.continue"), Icon::play, Look::primary})) {
      continue_kept_game(app_, unfinished_->file);
    }
    ui.text(inside.take_top(28), title_of(record.game, record.repetition), {Font::strong});
    ui.text(inside.take_top(22),
            words_for(seating_of(record).value_or(Seating()), record.repetition),
            {Font::body, colours::faint});
  }

  App& app_;
  std::optional<KeptGame> unfinished_;
  std::vector<Drill> due_;
  Message what_is_due_;
};

}  // namespace

ScreenPtr home_screen(App& app) {
  return std::make_unique<HomeScreen>(app);
}

}  // namespace bagh::viewer
