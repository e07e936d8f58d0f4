#include "engine/players/exponential.hpp"

#include <cmath>

namespace bagh {
namespace {

/// A number of twice a double's precision, as a sum. `low` is what rounding left out of `high`.
struct WideNumber {
  double high;
  double low;
};

WideNumber wide_sum(double larger, double smaller) {
  const double sum = larger + smaller;
  return {sum, smaller - (sum - larger)};
}

WideNumber wide_product(WideNumber a, WideNumber b) {
  const double product = a.high * b.high;
  return wide_sum(product, std::fma(a.high, b.high, -product) + a.high * b.low + a.low * b.high);
}

WideNumber wide_quotient(double a, double b) {
  const double quotient = a / b;
  return {quotient, std::fma(-quotient, b, a) / b};
}

}  // namespace

// Taylor's series for a small part of x, squared until it is for the whole.
double exponential(double x) {
  constexpr int halvings = 16;
  constexpr int terms = 10;
  const double part = std::ldexp(x, -halvings);
  WideNumber power{1, 0};
  for (int term = terms; term > 0; --term) {
    const WideNumber rest = wide_product(power, wide_quotient(part, term));
    const WideNumber rough = wide_sum(1, rest.high);
    power = wide_sum(rough.high, rough.low + rest.low);
  }
  for (int i = 0; i < halvings; ++i) {
    power = wide_product(power, power);
  }
  return power.high;
}

}  // namespace bagh
