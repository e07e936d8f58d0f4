#include "engine/play/level.hpp"

#include "io/text.hpp"

namespace bagh {

std::string_view name_of(Level level) {
  constexpr std::array names{"beginner", "casual", "club", "expert", "perfect"};
  return names.at(static_cast<std::size_t>(level));
}

std::string_view name_of(Level level, Repetition repetition) {
  return level == Level::perfect && repetition == Repetition::ban ? "strongest" : name_of(level);
}

std::optional<Level> find_level(std::string_view name) {
  for (const Level level : all_levels) {
    if (name_of(level) == to_lower(name) || name_of(level, Repetition::ban) == to_lower(name)) {
      return level;
    }
  }
  return std::nullopt;
}

std::vector<std::string> level_names() {
  std::vector<std::string> names;
  names.reserve(all_levels.size());
  for (const Level level : all_levels) {
    names.emplace_back(name_of(level));
  }
  return names;
}

}  // namespace bagh
