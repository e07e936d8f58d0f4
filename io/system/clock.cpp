#include "io/system/clock.hpp"

#include <array>
#include <ctime>

namespace bagh {

std::string time_now(const char* format) {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, &local)};
}

}  // namespace bagh
