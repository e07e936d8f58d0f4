#include "viewer/state/seating.hpp"

#include <fmt/format.h>

#include "engine/notation/catalog.hpp"
#include "io/text.hpp"

namespace bagh::viewer {

void write_seating(Record& record, const Seating& seating) {
  if (!seating.person) {
    record.set_tag("Mode", "both");
    return;
  }
  record.set_tag("Mode", seating.person == Side::tigers ? "tiger" : "goat");
  record.set_tag("Level", std::string(name_of(seating.level_met())));
  if (seating.stood_in) {
    record.set_tag("WantedLevel", std::string(name_of(seating.level)));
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

std::string describe(const Seating& seating) {
  return seating.person ? fmt::format("You play the {} against {}", name_of(*seating.person),
                                      name_of(seating.level_met()))
                        : "Two players";
}

std::string title_of(const Game& game) {
  for (const CatalogEntry& entry : catalog()) {
    if (entry.name == game.name()) {
      return std::string(entry.title) + (built_in_game(entry.name) == game ? "" : " (varied)");
    }
  }
  return game.name();
}

}  // namespace bagh::viewer
