#include "viewer/app/unlock.hpp"

#include <fmt/format.h>

#include "db/store/location.hpp"
#include "io/folders.hpp"
#include "io/text.hpp"
#include "solver/plan/machine.hpp"
#include "solver/plan/plan.hpp"
#include "viewer/dialogs/dialogs.hpp"
#include "viewer/state/seating.hpp"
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

void show_problem(App& app) {
  // A repair must not grow an outcomes-only database past what the disk was chosen to hold.
  const Choice repair =
      solve_choice(app, "Repair", *app.database.game(), !app.database.has_distances());
  app.navigator.open_dialog(question_dialog(
      app, "The database cannot be used",
      sentence(*app.database.problem()) + " Your game is kept, and goes on without the database.",
      app.solve ? std::vector<Choice>() : std::vector{repair}, "Go on"));
}

void draw_progress(App& app, Ui& ui, Rect box) {
  SolveProcess& solve = *app.solve;
  Rect inside = card(ui, box).inset(0, 4);
  Rect top = inside.take_top(button_height);
  if (button_from_right(ui, top, {"Cancel", Icon::cross, Look::plain, !solve.is_cancelled()})) {
    solve.cancel();
  }
  ui.text(top, "Solving " + title_of(solve.game()), {Font::strong});
  ui.text(inside.take_bottom(22), solve.progress().empty() ? "Starting" : solve.progress(),
          {Font::small, colours::faint});
  progress_bar(ui, inside.centred(inside.w, 12), solve.fraction());
}

void follow_solve(App& app, Ui& ui) {
  const std::optional<SolveProcess::Outcome> outcome = app.solve->update();
  if (!outcome) {
    ui.wake_at(ui.now() + 0.25);
    return;
  }
  if (outcome == SolveProcess::Outcome::solved) {
    app.notices.tell("perfect play is unlocked for " + title_of(app.solve->game()));
    app.database.reopen();
  } else if (outcome == SolveProcess::Outcome::cancelled) {
    app.notices.tell("the solve is stopped, and can go on later from where it was");
  } else {
    app.navigator.open_dialog(
        question_dialog(app, "The solve failed", sentence(app.solve->failure()), {}, "Close"));
  }
  app.solve.reset();
  ui.animate();
}

}  // namespace

bool is_locked(App& app, const Game& game) {
  return !app.database.oracle_for(game) && !app.database.is_opening();
}

double room_for_database(const App& app, const Game& game) {
  const std::filesystem::path& root = app.database.root();
  return available_disk(root) + static_cast<double>(bytes_in(database_folder(game, root)));
}

void offer_solve(App& app, const Game& game, double room) {
  const Needs full = estimate_needs(game, {});
  const Needs small = estimate_needs(game, {.outcomes_only = true});
  std::string text = fmt::format(
      "Your computer works out every position of {}, once, while you play on. That takes {} of "
      "memory for now, and {} of disk for good, in {}.",
      title_of(game), format_bytes(full.memory), format_bytes(full.disk),
      app.database.root().string());
  std::vector<Choice> answers;
  if (full.disk <= room) {
    answers.push_back(solve_choice(app, "Solve now", game, false));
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

void unlock_card(App& app, Ui& ui, Rect box, const Game& game, std::string_view meanwhile) {
  if (app.solve) {
    draw_progress(app, ui, box);
    return;
  }
  const std::optional<std::string>& problem = app.database.problem();
  Rect inside = card(ui, box, problem ? std::optional(colours::bad) : std::nullopt);
  const Rect foot = inside.take_bottom(button_height, 4);
  ui.paragraph(inside, problem ? sentence(*problem) : std::string(meanwhile),
               {problem ? Font::small : Font::body, colours::even});
  if (problem && button(ui, foot, {"Details and repair", Icon::warning})) {
    show_problem(app);
  }
  if (!problem && button(ui, foot, {"Unlock perfect play", Icon::lock, Look::primary})) {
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
  if (app.database.update()) {
    show_problem(app);
    ui.animate();
  }
}

}  // namespace bagh::viewer
