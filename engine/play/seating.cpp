#include "engine/play/seating.hpp"

#include "io/text.hpp"

namespace bagh {

void write_seating(Record& record, const Seating& seating) {
  if (!seating.person) {
    record.set_tag("Mode", "both");
    return;
  }
  record.set_tag("Mode", seating.person == Side::tigers ? "tiger" : "goat");
  record.set_tag("Level", std::string(name_of(seating.level_met(), record.repetition)));
  if (seating.stood_in) {
    record.set_tag("WantedLevel", std::string(name_of(seating.level, record.repetition)));
  }
}

std::optional<Seating> seating_of(const Record& record) {
  const std::string mode = to_lower(record.tag("Mode").value_or(""));
  if (mode == "both") {
    return Seating{};
  }
  const std::optional<Level> met = find_level(record.tag("Level").value_or(""));
  if (!met || (mode != "tiger" && mode != "goat")) {
    return std::nullopt;
  }
  const std::optional<Level> wanted = find_level(record.tag("WantedLevel").value_or(""));
  return Seating{mode == "tiger" ? Side::tigers : Side::goats, wanted.value_or(*met),
                 wanted.has_value()};
}

}  // namespace bagh
