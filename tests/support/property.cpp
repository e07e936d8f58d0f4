#include "support/property.hpp"

namespace bagh {

std::optional<std::string> failure_of(const std::function<bool()>& holds) {
  try {
    return holds() ? std::nullopt : std::optional<std::string>("the property is false");
  } catch (const std::exception& error) {
    return error.what();
  }
}

}  // namespace bagh
