#include "io/bad_bytes.hpp"

#include <string_view>
#include <utility>

#include <utf8.h>

#include "io/text.hpp"

namespace bagh {

bool spell_out_bad_bytes(std::string& text) {
  if (utf8::is_valid(text.begin(), text.end())) {
    return false;
  }
  const std::string bytes = std::exchange(text, "");
  for (std::string_view rest = bytes; !rest.empty();) {
    const std::string_view good(rest.begin(), utf8::find_invalid(rest.begin(), rest.end()));
    const std::string_view bad = rest.substr(good.size(), 1);
    text.append(good).append(printable(bad));
    rest.remove_prefix(good.size() + bad.size());
  }
  return true;
}

}  // namespace bagh
