#include "support/property.hpp"

#include <sstream>

#include <rapidcheck.h>

#include "support/catch.hpp"

namespace bagh {

void check_property(int cases, const std::function<bool(std::mt19937_64&)>& holds) {
  rc::detail::TestParams parameters;
  parameters.seed = 1;
  parameters.maxSuccess = cases;
  // A smaller seed is not a simpler case.
  parameters.disableShrinking = true;
  const rc::detail::TestResult result = rc::detail::checkTestable(
      [&] {
        std::mt19937_64 random(
            *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
        return holds(random);
      },
      rc::detail::TestMetadata(), parameters);
  std::ostringstream report;
  printResultMessage(result, report);
  INFO(report.str());
  CHECK(result.is<rc::detail::SuccessResult>());
}

}  // namespace bagh
