#include "viewer/dialogs/unlock.hpp"

#include <fmt/format.h>

#include "db/pack/pack.hpp"
#include "db/store/database_errors.hpp"
#include "db/store/location.hpp"
#include "engine/notation/catalog.hpp"
#include "io/text.hpp"
#include "solver/plan/duration.hpp"
#include "solver/plan/machine.hpp"
#include "solver/plan/plan.hpp"
#include "solver/solve.hpp"
#include "viewer/app/ban_words.hpp"
#include "viewer/dialogs/dialogs.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

Choice solve_choice(App& app, std::string label, const Game& game, bool outcomes_only) {
  return {std::move(label), "", [&app, game, outcomes_only] {
            app.attempt("", [&] {
              app.solve.emplace(app.paths.program, game, app.database.root(), outcomes_only);
            });
          }};
}

bool can_be_repaired(const Error& problem) {
  return problem.is(database_damaged);
}

std::string_view advice_on_problem(const Error& problem) {
  if (problem.is(pack_damaged)) {
    return " Get the pack again, and drop it on this window.";
  }
  if (problem.is(database_wrong)) {
    return " Delete that folder, and then unlock perfect play again.";
  }
  return problem.is(other_rules) || problem.is(other_tables)
             ? " Move that folder away, and then unlock perfect play."
             : "";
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
    answers.push_back({"Try again", "", [&app] { app.database.reopen(); }});
  } else if (can_be_repaired(problem) && !app.solve) {
    // A repair must not grow an outcomes-only database past what the disk was chosen to hold.
    answers.push_back(
        solve_choice(app, "Repair", *app.database.game(), app.database.is_outcomes_only()));
  }
  app.navigator.open_dialog(std::make_unique<ProblemDialog>(
      app, question_dialog(app, "The database cannot be used",
                           fmt::format("{}{} You can play on without the database.",
                                       sentence(problem.what()), advice_on_problem(problem)),
                           std::move(answers), "Go on")));
}

void show_failure(App& app, const SolveProcess& solve) {
  const auto& [code, clause] = solve.failure();
  const Game& game = solve.game();
  std::string text = sentence(clause);
  std::vector<Choice> answers{solve_choice(app, "Try again", game, solve.is_outcomes_only())};
  if (code == solve_running.name) {
    text += " This window takes up the database when that solve has finished.";
    answers.clear();
  } else if (code == short_of_memory.name) {
    text += " Closing other programs may free enough.";
  } else if (code == short_of_disk.name) {
    text += " Make room on that disk first.";
    app.attempt("", [&] {
      if (!solve.is_outcomes_only() &&
          estimate_needs(game, {.outcomes_only = true}).disk <= room_for_database(app, game)) {
        answers.push_back(solve_choice(app, "Solve outcomes only", game, true));
      }
    });
  }
  app.navigator.open_dialog(
      question_dialog(app, "The solve failed", text, std::move(answers), "Close"));
}

void draw_progress(App& app, Ui& ui, Rect box) {
  SolveProcess& solve = *app.solve;
  Rect inside = card(ui, box).inset(0, 4);
  Rect top = inside.take_top(button_height);
  if (button_from_right(ui, top, {"Cancel", Icon::cross, Look::plain, !solve.is_cancelled()})) {
    solve.cancel();
  }
  ui.text(top, "Solving " + title_of(solve.game()), {Font::strong});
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
    app.notices.tell(
        fmt::format("{} is unlocked for {}",
                    app.repetition() == Repetition::ban ? "the top level" : "perfect play",
                    title_of(app.solve->game())));
    app.database.reopen();
  } else if (outcome == SolveProcess::Outcome::cancelled) {
    app.notices.tell("the solve is stopped, and can go on later from where it was");
  } else {
    show_failure(app, *app.solve);
  }
  app.solve.reset();
  ui.animate();
}

}  // namespace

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
  std::string text = fmt::format(
      "Your computer works out every position of {}, once, while you play on. That takes {} on "
      "this computer, and longer if it is busy. It needs {} of memory for now, and {} of disk for "
      "good, in {}.",
      title_of(game), roughly(estimate_seconds(game, measure_speed())), format_bytes(full.memory),
      format_bytes(full.disk), app.database.root().string());
  std::vector<Choice> answers;
  if (full.disk <= room) {
    answers.push_back(solve_choice(app, "Solve now", game, false));
    if (app.database.is_outcomes_only()) {
      text += fmt::format(" A solve of outcomes only, which takes {}, was begun there.",
                          format_bytes(small.disk));
      answers.push_back(solve_choice(app, "Solve outcomes only", game, true));
    }
  } else if (small.disk <= room) {
    text += fmt::format(
        " Only {} is free. A database of outcomes only takes {}: it never gives up the result, but "
        "does not know how far off a win is while goats are being placed.",
        format_bytes(room), format_bytes(small.disk));
    answers.push_back(solve_choice(app, "Solve outcomes only", game, true));
  } else {
    text += fmt::format(" Only {} is free, and even a database of outcomes only takes {}.",
                        format_bytes(room), format_bytes(small.disk));
  }
  app.navigator.open_dialog(question_dialog(app, "Solve the game", text, std::move(answers)));
}

void unlock_card(App& app, Ui& ui, Rect box, const Game& game, std::string_view meanwhile,
                 Repetition repetition) {
  if (app.solve) {
    draw_progress(app, ui, box);
    return;
  }
  const std::optional<Error>& problem = app.database.problem();
  Rect inside = card(ui, box, problem ? std::optional(colours::bad) : std::nullopt);
  const Rect foot = inside.take_bottom(button_height, 4);
  if (problem) {
    scrolled_paragraph(ui, "problem", inside, sentence(problem->what()),
                       {Font::small, colours::even});
  } else {
    ui.paragraph(inside, meanwhile, {Font::body, colours::even});
  }
  if (problem &&
      button(ui, foot,
             {can_be_repaired(*problem) ? "Details and repair" : "Details", Icon::warning})) {
    show_problem(app);
  }
  if (!problem && button(ui, foot, {unlock_label(repetition), Icon::lock, Look::primary})) {
    app.attempt("", [&] { offer_solve(app, game, room_for_database(app, game)); });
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
    app.notices.warn(title_of(*app.database.game()) + " is not solved here any more");
  } else if (news == DatabaseLink::News::lacks_kills) {
    app.notices.warn("This solution has no forced kills: run “bagh solve” to add them");
  }
  if (news != DatabaseLink::News::none) {
    ui.animate();
  }
}

}  // namespace bagh::viewer
