// Small databases, made on the spot and held to the plain solver.
#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "db/probe/ledger.hpp"
#include "engine/rules/oracle.hpp"
#include "solver/solve.hpp"

namespace bagh {

/// Returns the number of slices that had to be solved.
std::size_t solve_into(const Game& game, const std::filesystem::path& root,
                       const SolveOptions& options = {});

/// Options that share even a small slice among several tables.
inline SolveOptions in_tables(int most, double values_a_table = 1) {
  return {.most_tables = most, .values_a_table = values_a_table};
}

/// Whether a byte was too short for some of the wins.
inline bool has_long_wins(const Ledger& ledger) {
  return std::ranges::any_of(ledger.slices,
                             [](const auto& entry) { return entry.second.has_next_layer; });
}

std::string digest_of(const Game& game, const std::filesystem::path& root);

/// The digest of a fresh solve.
std::string digest_with(const Game& game, const SolveOptions& options = {});

/// The first position whose values or countdowns differ, with both; empty if there is none.
std::string first_difference(const Oracle& expected, const Oracle& found);

struct Probes {
  int right = 0;
  int wrong = 0;
  int not_solved = 0;
  int damaged = 0;
};

/// Asks the database for a few positions of every slice.
Probes probe_every_slice(const Oracle& truth, const std::filesystem::path& root);

/// All the files below a folder, in order.
std::vector<std::filesystem::path> files_below(const std::filesystem::path& folder);

/// Calls `action` once with each set of vector instructions that this machine has.
void for_each_instruction_set(const std::function<void()>& action);

}  // namespace bagh
