// An error as the command line tells it: its words, and then what to type to put it right.
#pragma once

#include <exception>
#include <string>

namespace bagh {

/// Printable, and with no full stop.
std::string explain_error(const std::exception& error);

}  // namespace bagh
