#include "cli/printing/csv.hpp"

#include <fmt/format.h>

namespace bagh {

std::string csv_value_fields(Value value) {
  return fmt::format("{},{}", name_of(value.winner),
                     value.plies ? std::to_string(*value.plies) : "");
}

}  // namespace bagh
