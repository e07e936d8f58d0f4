#include "db/probe/ledger.hpp"

#include <string>

#include "db/index/hash.hpp"
#include "engine/notation/catalog.hpp"
#include "io/errors.hpp"
#include "support/catch.hpp"

namespace bagh {
namespace {

TEST_CASE("A ledger with a sound checksum is still damaged if a number of it is not whole") {
  const std::string sealed = format_ledger(Ledger::begin(built_in_game("len-choa")));
  const auto with_points = [&](const std::string& points) {
    const std::string field = R"("points":)";
    std::string text = sealed.substr(0, sealed.size() - to_hex(0).size() - 1);
    text.replace(text.find(field) + field.size(), 2, points);
    return text + to_hex(hash_text(text)) + "\n";
  };
  CHECK(parse_ledger(with_points("10"), "it").rules.points == 10);
  CHECK_THROWS_AS(parse_ledger(with_points("10.5"), "it"), DamageError);
  CHECK_THROWS_AS(parse_ledger(with_points("4e49"), "it"), DamageError);
}

TEST_CASE("A ledger knows whether its game lacks a goat, even if it was written without that") {
  const auto [name, spare] =
      GENERATE(table<std::string, int>({{"sher-bakar-piles", 1}, {"bagh-batti", 0}}));
  const std::string sealed = format_ledger(Ledger::begin(built_in_game(name)));
  CHECK(parse_ledger(sealed, "it").spare_goats == spare);

  const std::size_t field = sealed.find(R"(,"spare_goat")");
  REQUIRE(field != std::string::npos);
  const std::string text = sealed.substr(0, field) + "}\n";
  CHECK(parse_ledger(text + to_hex(hash_text(text)) + "\n", "it").spare_goats == spare);
}

}  // namespace
}  // namespace bagh
