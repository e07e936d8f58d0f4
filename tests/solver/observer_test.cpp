#include <cstddef>
#include <stdexcept>
#include <string>

#include "engine/notation/catalog.hpp"
#include "solver/solve.hpp"
#include "support/catch.hpp"
#include "support/places.hpp"
#include "support/solving.hpp"

namespace bagh {
namespace {

/// Throws at one of its calls, and at every call after it.
class ImpatientObserver final : public SolveObserver {
 public:
  explicit ImpatientObserver(int patience) : patience_(patience) {}

  void checking(double /*fraction*/) override { hear(); }
  void starting(const Needs& /*needs*/, int /*threads*/, std::size_t /*slices_left*/,
                std::size_t /*slices*/) override {
    hear();
  }
  void solving(double /*fraction*/, double /*positions*/) override { hear(); }

 private:
  void hear() {
    if (--patience_ < 0) {
      throw std::out_of_range("enough");
    }
  }

  int patience_;
};

TEST_CASE("An observer that throws stops a solve, which the same process can then resume") {
  const Game game = built_in_game("len-choa").with({.goats = 4, .captures_to_win = 2});
  const std::string digest = digest_with(game);
  for (const int patience : {0, 1, 2, 7, 20, 30}) {
    INFO(patience);
    const ScratchFolder folder;
    ImpatientObserver solving(patience);
    CHECK_THROWS_AS(solve(game, folder.path(), {.threads = 3}, solving), std::out_of_range);
    CHECK(solve_into(game, folder.path()) > 0);

    ImpatientObserver checking(1);
    CHECK_THROWS_AS(solve(game, folder.path(), {.threads = 3}, checking), std::out_of_range);
    CHECK(solve_into(game, folder.path()) == 0);
    CHECK(digest_of(game, folder.path()) == digest);
  }
}

}  // namespace
}  // namespace bagh
