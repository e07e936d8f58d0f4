#include "viewer/state/settings.hpp"

#include <nlohmann/json.hpp>

#include "io/errors.hpp"
#include "io/text_input.hpp"
#include "viewer/state/file_lock.hpp"
#include "viewer/state/presence.hpp"

namespace bagh::viewer {
namespace {

using Json = nlohmann::json;

constexpr int settings_version = 1;
constexpr std::size_t max_settings_bytes = 20'000;

template <typename Choice>
std::string name_or_any(std::optional<Choice> choice) {
  return choice ? std::string(name_of(*choice)) : "any";
}

template <typename Choices>
auto choice_named(const Choices& choices, const std::string& name) {
  std::optional<typename Choices::value_type> found;
  for (const auto each : choices) {
    found = name_of(each) == name ? each : found;
  }
  return found;
}

Json json_of(const Settings& settings) {
  return {{"game", settings.game},
          {"level", name_of(settings.level)},
          {"coach", settings.coach},
          {"sound", settings.sound},
          {"puzzle_side", name_or_any(settings.puzzle_side)},
          {"puzzle_difficulty", name_or_any(settings.puzzle_difficulty)},
          {"puzzle_theme", name_or_any(settings.puzzle_theme)},
          {"repetition", name_of(settings.repetition)},
          {"language", settings.language}};
}

Settings settings_of(const Json& json) {
  Settings settings;
  settings.game = json.value("game", "");
  settings.level = find_level(json.value("level", "")).value_or(settings.level);
  settings.language = json.value("language", "");
  settings.coach = json.value("coach", settings.coach);
  settings.sound = json.value("sound", settings.sound);
  settings.puzzle_side =
      choice_named(std::array{Side::tigers, Side::goats}, json.value("puzzle_side", ""));
  settings.puzzle_difficulty = choice_named(all_difficulties, json.value("puzzle_difficulty", ""));
  settings.puzzle_theme = choice_named(all_themes, json.value("puzzle_theme", ""));
  settings.repetition = find_repetition(json.value("repetition", "")).value_or(settings.repetition);
  return settings;
}

/// Nothing if the file is there but holds no settings.
std::optional<Json> read_settings_json(const std::filesystem::path& file) {
  if (!is_there(file)) {
    return Json{{"version", settings_version}};
  }
  try {
    Json json = Json::parse(read_text_file(file, max_settings_bytes));
    settings_of(json);
    return json.at("version").is_number() ? std::optional(std::move(json)) : std::nullopt;
  } catch (const Json::exception&) {
    return std::nullopt;
  } catch (const InputError& error) {
    if (error.is(cannot_read)) {
      throw;
    }
    return std::nullopt;
  }
}

/// Under a name that no earlier broken file has.
std::filesystem::path set_aside(const std::filesystem::path& file) {
  std::filesystem::path aside = file.string() + ".broken";
  for (int number = 2; is_there(aside); ++number) {
    aside = file.string() + ".broken" + std::to_string(number);
  }
  std::error_code error;
  rename(file, aside, error);
  if (error) {
    throw MachineError(
        {"settings-stuck", "{file} holds no settings, and cannot be set aside: {reason}"}, file,
        error);
  }
  return aside;
}

}  // namespace

Settings load_settings(const std::filesystem::path& file) {
  if (const std::optional<Json> json = read_settings_json(file)) {
    return settings_of(*json);
  }
  throw InputError(
      {"settings-set-aside", "the settings could not be read, and are set aside as {file}"},
      set_aside(file));
}

void save_settings(const std::filesystem::path& file, const Settings& before,
                   const Settings& after) {
  const Descriptor lock = wait_for_lock(file.parent_path(), "settings");
  std::optional<Json> stored = read_settings_json(file);
  if (!stored) {
    set_aside(file);
    stored = Json{{"version", settings_version}};
  }
  const Json old_fields = json_of(before);
  const Json new_fields = json_of(after);
  for (const auto& [name, value] : new_fields.items()) {
    if (value != old_fields.at(name) || !stored->contains(name)) {
      (*stored)[name] = value;
    }
  }
  write_file(file, stored->dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
}

}  // namespace bagh::viewer
