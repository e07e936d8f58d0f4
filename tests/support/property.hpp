// Seeded property tests, run by RapidCheck.
#pragma once

#include <cstdint>
#include <functional>
#include <random>

namespace bagh {

/// Fails the test unless `holds` is true for each of `cases` random sources. Their seeds are the
/// same in every run, and a failure names the one that broke the property.
void check_property(int cases, const std::function<bool(std::mt19937_64&)>& holds);

}  // namespace bagh
