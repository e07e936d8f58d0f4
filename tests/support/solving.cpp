#include "support/solving.hpp"

#include <algorithm>
#include <optional>
#include <random>

#include <fmt/format.h>
#include <hwy/targets.h>

#include "db/index/slice.hpp"
#include "db/store/open.hpp"
#include "engine/notation/notation.hpp"
#include "io/errors.hpp"
#include "support/places.hpp"
#include "support/plain_solver.hpp"
#include "support/samples.hpp"

namespace bagh {

std::size_t solve_into(const Game& game, const std::filesystem::path& root,
                       const SolveOptions& options) {
  SolveObserver silent;
  return solve(game, root, options, silent).slices_solved;
}

std::string digest_of(const Game& game, const std::filesystem::path& root) {
  return open_tablebase(game, root).digest();
}

std::string digest_with(const Game& game, const SolveOptions& options) {
  const ScratchFolder root;
  solve_into(game, root.path(), options);
  return digest_of(game, root.path());
}

std::string first_difference(const Oracle& expected, const Oracle& found) {
  std::string difference;
  for_each_position(expected.game(), [&](const Position& position) {
    if (!difference.empty()) {
      return;
    }
    if (const Value value = expected.value(position); value != found.value(position)) {
      difference = fmt::format("{}: {}, not {}", format_position(expected.game(), position),
                               describe(value), describe(found.value(position)));
    } else if (value.forced_kills && expected.countdown(position) != found.countdown(position)) {
      difference =
          fmt::format("{}: a countdown of {}, not {}", format_position(expected.game(), position),
                      expected.countdown(position), found.countdown(position));
    }
  });
  return difference;
}

Probes probe_every_slice(const Oracle& truth, const std::filesystem::path& root) {
  Probes probes;
  const auto attempt = [&](const auto& action) {
    try {
      action();
    } catch (const NotSolvedError&) {
      ++probes.not_solved;
    } catch (const DamageError&) {
      ++probes.damaged;
    }
  };
  std::optional<Tablebase> tablebase;
  attempt([&] { tablebase.emplace(open_tablebase(truth.game(), root)); });
  std::mt19937_64 random(1);
  for (std::size_t i = 0; tablebase && i < 12 * all_slices(truth.game()).size(); ++i) {
    const Position position = random_position(truth.game(), random);
    attempt([&] {
      ++(tablebase->value(position) == truth.value(position) ? probes.right : probes.wrong);
    });
  }
  return probes;
}

std::vector<std::filesystem::path> files_below(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) {
      files.push_back(entry.path());
    }
  }
  std::ranges::sort(files);
  return files;
}

void for_each_instruction_set(const std::function<void()>& action) {
  struct Restorer {
    ~Restorer() { hwy::SetSupportedTargetsForTest(0); }
  } const restorer;
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    action();
  }
}

}  // namespace bagh
