// bagh-benchmark [--released PROGRAM [--turns N]] [PART...] measures the floor, and then the named
// parts or all. Its databases go in a scratch folder under $TMPDIR. It exits with 1 if a goal is
// missed.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>

#include <fmt/format.h>

#include "db/kernel/fold.hpp"
#include "db/store/location.hpp"
#include "io/errors.hpp"
#include "parts.hpp"
#include "solver/plan/machine.hpp"
#include "support/places.hpp"

namespace bagh {
namespace {

struct Part {
  std::string_view name;
  void (*run)(Bench&);
};

constexpr std::array parts{Part{"solve", bench_solve},
                           Part{"reading", bench_reading},
                           Part{"pack", bench_pack},
                           Part{"serve", bench_serve},
                           Part{"threads", bench_threads},
                           Part{"memory", bench_memory},
                           Part{"outcomes", bench_outcomes},
                           Part{"kernels", bench_kernels},
                           Part{"regional", bench_regional},
                           Part{"baseline", bench_baseline},
                           Part{"piles", bench_piles},
                           Part{"release-solve", bench_release_solve},
                           Part{"release-reading", bench_release_reading},
                           Part{"release-large", bench_release_large}};

int run_benchmark(std::vector<std::string_view> wanted) {
  const auto take_option = [&](std::string_view name) -> std::optional<std::string_view> {
    if (wanted.size() < 2 || wanted[0] != name) {
      return std::nullopt;
    }
    const std::string_view value = wanted[1];
    wanted.erase(wanted.begin(), wanted.begin() + 2);
    return value;
  };
  const std::optional<std::string_view> released = take_option("--released");
  const std::optional<std::string_view> turns = take_option("--turns");
  for (const std::string_view name : wanted) {
    if (std::ranges::find(parts, name, &Part::name) == parts.end()) {
      throw InputError(
          {"unknown-benchmark", "there is no part {name}; docs/performance.md lists them"}, name);
    }
  }
  const auto is_wanted = [&](std::string_view name) {
    return wanted.empty() ? !name.starts_with("release") || released.has_value()
                          : std::ranges::find(wanted, name) != wanted.end();
  };
  const char* const solved = std::getenv("BAGH_FULL_DB");
  if (solved == nullptr && !wanted.empty() &&
      (is_wanted("reading") || is_wanted("pack") || is_wanted("serve"))) {
    wanted.emplace_back("solve");
  }

  const ScratchFolder scratch;
  const double floor = measure_floor();
  fmt::print("{} threads, {}\n", available_threads(), vector_instructions());
  Report::figure("One floor", floor, "s");
  Bench bench{Report(floor), scratch.path() / "databases"};
  if (released) {
    bench.released = std::filesystem::absolute(*released);
  }
  if (turns) {
    bench.turns = std::stoi(std::string(*turns));
  }
  if (solved != nullptr) {
    create_directory(bench.root);
    create_directory_symlink(absolute(database_folder(bench.game, solved)),
                             database_folder(bench.game, bench.root));
  }
  for (const Part& part : parts) {
    if (is_wanted(part.name)) {
      part.run(bench);
    }
  }
  Report::heading("To show how steady the machine was");
  Report::figure("One floor, measured again", measure_floor(), "s");
  return bench.report.missed() > 0 ? 1 : 0;
}

}  // namespace
}  // namespace bagh

int main(int argc, char** argv) {
  try {
    return bagh::run_benchmark({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "bagh-benchmark: %s\n", error.what());
    return 2;
  }
}
