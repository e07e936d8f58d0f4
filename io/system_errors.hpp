// What the standard library throws, as one of our errors.
#pragma once

#include <exception>

#include "io/errors.hpp"

namespace bagh {

/// One of ours stays as it is, and any other is the machine's fault.
Error as_error(const std::exception& thrown);

}  // namespace bagh
