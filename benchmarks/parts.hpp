// The parts of the benchmark. Each prints its figures, and keeps at most one database in `root`.
#pragma once

#include <filesystem>
#include <optional>

#include "engine/notation/catalog.hpp"
#include "measure.hpp"
#include "timed_solve.hpp"

namespace bagh {

struct Bench {
  Report report;
  std::filesystem::path root;
  Game game = built_in_game("bagh-chal");
  std::optional<TimedSolve> full;  ///< What other ways of solving `game` are compared with.
  std::optional<std::filesystem::path> released;  ///< A `bagh` of an earlier release.
  int turns = 3;                                  ///< How often it and this one are each timed.
};

void bench_solve(Bench& bench);
void bench_threads(Bench& bench);
void bench_memory(Bench& bench);
void bench_outcomes(Bench& bench);
void bench_kernels(Bench& bench);
void bench_baseline(Bench& bench);
void bench_regional(Bench& bench);
void bench_piles(Bench& bench);
void bench_release_solve(Bench& bench);
void bench_release_reading(Bench& bench);
void bench_release_large(Bench& bench);

// These need the database of `bench_solve`.

void bench_reading(Bench& bench);
void bench_pack(Bench& bench);
void bench_serve(Bench& bench);

}  // namespace bagh
