// The time on the person's own clock.
#pragma once

#include <string>

namespace bagh {

/// In a format of `strftime`. The default is that of a record's `Date`.
std::string time_now(const char* format = "%Y-%m-%d %H:%M");

}  // namespace bagh
