// For the calls that a signal may interrupt.
#pragma once

#include <cerrno>

namespace bagh {

template <typename Call>
auto uninterrupted(const Call& call) {
  auto result = call();
  while (result < 0 && errno == EINTR) {
    result = call();
  }
  return result;
}

}  // namespace bagh
