// Property tests. RapidCheck draws the cases, the same in every run, and shrinks one that fails.
#pragma once

#include <exception>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include <rapidcheck.h>

#include "support/catch.hpp"

/// For a property with several parts: says which one failed. Catch2's own checks would report each
/// step of the shrinking.
#define ENSURE(...) ::bagh::ensure(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__)

namespace bagh {

inline void ensure(bool holds, const char* condition) {
  if (!holds) {
    throw std::logic_error(std::string("not so: ") + condition);
  }
}

/// Why the property is false or throws. Nothing if it holds.
std::optional<std::string> failure_of(const std::function<bool()>& holds);

/// The smallest case found for which `holds` fails, written out with the reason.
template <typename Case, typename Property>
std::optional<std::string> counterexample(int count, const rc::Gen<Case>& cases,
                                          const Property& holds) {
  const auto failure = [&](const Case& each) { return failure_of([&] { return holds(each); }); };
  const auto fails = [&](const Case& each) { return failure(each).has_value(); };
  rc::Random random;
  for (int i = 0; i < count; ++i) {
    const rc::Shrinkable<Case> drawn = cases(random.split());
    if (fails(drawn.value())) {
      const Case smallest = rc::shrinkable::findLocalMin(drawn, fails).first;
      return rc::toString(smallest) + "\n" + failure(smallest).value_or("it fails only at times");
    }
  }
  return std::nullopt;
}

/// Fails the test unless `holds` returns true for each of `count` cases (support/generators.hpp).
template <typename Case, typename Property>
void check_property(int count, const rc::Gen<Case>& cases, const Property& holds) {
  const std::optional<std::string> found = counterexample(count, cases, holds);
  INFO(found.value_or(""));
  CHECK_FALSE(found.has_value());
}

template <typename First, typename Second, typename Property>
void check_property(int count, const rc::Gen<First>& firsts, const rc::Gen<Second>& seconds,
                    const Property& holds) {
  check_property(count, rc::gen::pair(firsts, seconds), [&](const std::pair<First, Second>& both) {
    return holds(both.first, both.second);
  });
}

}  // namespace bagh
