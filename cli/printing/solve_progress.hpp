// How a solve is going, on standard error: for people, or as one JSON object a line for programs.
#pragma once

#include <exception>
#include <memory>

#include "cli/printing/console.hpp"
#include "engine/rules/game.hpp"
#include "solver/solve.hpp"

namespace bagh {

std::unique_ptr<SolveObserver> solve_progress_as_text(Console& console, const Game& game,
                                                      const SolveOptions& options);

std::unique_ptr<SolveObserver> solve_progress_as_json(const Game& game);

// The last object is one of these, unless a signal stops the solve.

/// Says why a complete database of an older format stays so.
void print_not_upgraded(Console& console, const Error& cause, bool as_json);

void print_solve_done();
void print_solve_failure(const std::exception& error);

}  // namespace bagh
