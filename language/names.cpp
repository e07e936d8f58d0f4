#include "language/names.hpp"

#include <unicode/normalizer2.h>

namespace bagh {

std::string key_of_name(std::string_view name) {
  UErrorCode status = U_ZERO_ERROR;
  // It also turns each kind of space into the plain one.
  const icu::Normalizer2* const folder = icu::Normalizer2::getNFKCCasefoldInstance(status);
  std::string key;
  folder->normalize(icu::UnicodeString::fromUTF8(name), status).toUTF8String(key);
  std::erase(key, ' ');
  return key;
}

}  // namespace bagh
