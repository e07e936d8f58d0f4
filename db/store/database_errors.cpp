#include "db/store/database_errors.hpp"

#include "engine/notation/game_file.hpp"

namespace bagh {

Error DatabaseSubject::about(Error error) const {
  error.add_fact("game_json", format_game_on_one_line(game));
  error.add_fact("game_file", game.file());
  error.add_fact("databases", root.string());
  error.add_fact("outcomes_only", fact_of(outcomes_only));
  return error;
}

std::optional<DatabaseSubject> DatabaseSubject::of(const Error& error) {
  const auto* const json = error.fact<std::string>("game_json");
  if (json == nullptr) {
    return std::nullopt;
  }
  return DatabaseSubject{parse_game(*json, *error.fact<std::string>("game_file")),
                         *error.fact<std::string>("databases"),
                         *error.fact<std::int64_t>("outcomes_only") != 0};
}

}  // namespace bagh
