#include "viewer/dialogs/unlock.hpp"

#include "analysis/words/game_words.hpp"
#include "db/pack/pack.hpp"
#include "db/store/database_errors.hpp"
#include "db/store/location.hpp"
#include "engine/notation/catalog.hpp"
#include "io/text.hpp"
#include "solver/plan/duration.hpp"
#include "solver/plan/machine.hpp"
#include "solver/plan/plan.hpp"
#include "solver/solve.hpp"
#include "viewer/dialogs/dialogs.hpp"
#include "viewer/state/solve_cost.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

Choice solve_choice(App& app, Message label, const Game& game, bool outcomes_only) {
  return {std::move(label), {}, [&app, game, outcomes_only] {
            app.attempt({}, [&] {
              app.solve.emplace(app.paths.program, game, app.database.root(), outcomes_only);
            });
          }};
}

bool can_be_repaired(const Error& problem) {
  return problem.is(database_damaged);
}

Message advice_on_problem(const Error& problem) {
  if (problem.is(pack_damaged)) {
    return say("solve.get-pack");
  }
  if (problem.is(database_wrong)) {
    return say("solve.delete-folder");
  }
  return problem.is(other_rules) || problem.is(other_tables) ? say("solve.move-folder") : Message();
}

/// Closes by itself once the problem is gone, as when another process mends the database.
class ProblemDialog final : public Screen {
 public:
  ProblemDialog(App& app, ScreenPtr question) : app_(app), question_(std::move(question)) {}

  void draw(Ui& ui) override {
    if (app_.database.problem()) {
      question_->draw(ui);
    } else {
      app_.navigator.close_dialog();
    }
  }

 private:
  App& app_;
  ScreenPtr question_;
};

void show_problem(App& app) {
  const Error& problem = *app.database.problem();
  std::vector<Choice> answers;
  if (problem.kind() != ErrorKind::damage) {
    answers.push_back({say("play.retry"), {}, [&app] { app.database.reopen(); }});
  } else if (can_be_repaired(problem) && !app.solve) {
    // A repair must not grow an outcomes-only database past what the disk was chosen to hold.
    answers.push_back(solve_choice(app, say("solve.repair"), *app.database.game(),
                                   app.database.is_outcomes_only()));
  }
  app.navigator.open_dialog(std::make_unique<ProblemDialog>(
      app, question_dialog(app, say("solve.unusable"),
                           sentences({sentence(words_for(problem)), advice_on_problem(problem),
                                      say("solve.play-without")}),
                           std::move(answers), say("solve.go-on"))));
}

void show_failure(App& app, const SolveProcess& solve) {
  const auto& [code, clause] = solve.failure();
  const Game& game = solve.game();
  Message advice;
  std::vector<Choice> answers{solve_choice(app, say("play.retry"), game, solve.is_outcomes_only())};
  if (code == solve_running.name) {
    advice = say("solve.await-other");
    answers.clear();
  } else if (code == short_of_memory.name) {
    advice = say("solve.free-memory");
  } else if (code == short_of_disk.name) {
    advice = say("solve.free-disk");
    app.attempt({}, [&] {
      if (!solve.is_outcomes_only() &&
          estimate_needs(game, {.outcomes_only = true}).disk <= room_for_database(app, game)) {
        answers.push_back(solve_choice(app, say("solve.small"), game, true));
      }
    });
  }
  app.navigator.open_dialog(question_dialog(app, say("solve.failed"),
                                            sentences({sentence(clause), advice}),
                                            std::move(answers), say("button.close")));
}

void draw_progress(App& app, Ui& ui, Rect box) {
  SolveProcess& solve = *app.solve;
  Rect inside = card(ui, box).inset(0, 4);
  Rect top = inside.take_top(button_height);
  if (button_from_right(ui, top,
                        {say("button.cancel"), Icon::cross, Look::plain, !solve.is_cancelled()})) {
    solve.cancel();
  }
  ui.text(top, say("solve.solving", {{"game", title_of(solve.game())}}), {Font::strong});
  ui.text(inside.take_bottom(22), solve.progress(), {Font::small, colours::faint});
  progress_bar(ui, inside.centred(inside.w, 12), solve.fraction());
}

void follow_solve(App& app, Ui& ui) {
  const std::optional<SolveProcess::Outcome> outcome = app.solve->update();
  if (!outcome) {
    ui.wake_at(ui.now() + 0.25);
    return;
  }
  if (outcome == SolveProcess::Outcome::solved) {
    app.notices.tell(say("solve.unlocked", {{"banned", app.repetition() == Repetition::ban},
                                            {"game", title_of(app.solve->game())}}));
    app.database.reopen();
  } else if (outcome == SolveProcess::Outcome::cancelled) {
    app.notices.tell(say("solve.stopped"));
  } else {
    show_failure(app, *app.solve);
  }
  app.solve.reset();
  ui.animate();
}

}  // namespace

Message unlock_label(Repetition repetition) {
  return say(repetition == Repetition::ban ? "solve.unlock-top" : "solve.unlock");
}

bool is_locked(App& app, const Game& game) {
  return !app.database.oracle_for(game) && !app.database.is_opening();
}

double room_for_database(const App& app, const Game& game) {
  const std::filesystem::path folder = database_folder(game, app.database.root());
  return available_disk(tables_folder(folder)) + static_cast<double>(database_bytes(folder));
}

void offer_solve(App& app, const Game& game, double room) {
  const Needs full = estimate_needs(game, {});
  const Needs small = estimate_needs(game, {.outcomes_only = true});
  const Message offer =
      say("solve.offer", {{"game", title_of(game)},
                          {"time", words_for_estimate(estimate_seconds(game, measure_speed()))},
                          {"memory", format_bytes(full.memory)},
                          {"disk", format_bytes(full.disk)},
                          {"folder", app.database.root().string()}});
  const std::vector<Message::Fact> sizes{{"free", format_bytes(room)},
                                         {"small", format_bytes(small.disk)}};
  Message shortage;
  std::vector<Choice> answers;
  if (full.disk <= room) {
    answers.push_back(solve_choice(app, say("solve.now"), game, false));
    if (app.database.is_outcomes_only()) {
      shortage = say("solve.small-begun", sizes);
      answers.push_back(solve_choice(app, say("solve.small"), game, true));
    }
  } else if (small.disk <= room) {
    shortage = say("solve.small-fits", sizes);
    answers.push_back(solve_choice(app, say("solve.small"), game, true));
  } else {
    shortage = say("solve.nothing-fits", sizes);
  }
  app.navigator.open_dialog(
      question_dialog(app, say("solve.title"), sentences({offer, shortage}), std::move(answers)));
}

void unlock_card(App& app, Ui& ui, Rect box, const Game& game, const Message& meanwhile,
                 Repetition repetition) {
  if (app.solve) {
    draw_progress(app, ui, box);
    return;
  }
  const std::optional<Error>& problem = app.database.problem();
  Rect inside = card(ui, box, problem ? std::optional(colours::bad) : std::nullopt);
  const Rect foot = inside.take_bottom(button_height, 4);
  if (problem) {
    scrolled_paragraph(ui, "problem", inside, sentence(words_for(*problem)),
                       {Font::small, colours::even});
  } else {
    ui.paragraph(inside, meanwhile, {Font::body, colours::even});
  }
  if (problem &&
      button(ui, foot,
             {can_be_repaired(*problem) ? say("solve.details-repair") : say("solve.details"),
              Icon::warning})) {
    show_problem(app);
  }
  if (!problem && button(ui, foot, {unlock_label(repetition), Icon::lock, Look::primary})) {
    app.attempt({}, [&] { offer_solve(app, game, room_for_database(app, game)); });
  }
}

void follow_database(App& app, Ui& ui) {
  if (app.solve) {
    follow_solve(app, ui);
  }
  if (app.database.is_opening()) {
    ui.await_work();
  }
  const DatabaseLink::News news = app.database.update();
  if (news == DatabaseLink::News::problem && app.database.problem()) {
    show_problem(app);
  } else if (news == DatabaseLink::News::no_longer_solved) {
    app.notices.warn(say("solve.gone", {{"game", title_of(*app.database.game())}}));
  } else if (news == DatabaseLink::News::lacks_kills) {
    app.notices.warn(say("solve.lacks-kills"));
  }
  if (news != DatabaseLink::News::none) {
    ui.animate();
  }
}

}  // namespace bagh::viewer
