#include "analysis/training/training_log.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "engine/rules/symmetry.hpp"
#include "io/text_input.hpp"

namespace bagh {
namespace {

using LogLine = nlohmann::ordered_json;

constexpr std::string_view log_heading = "bagh training 1";
constexpr std::array<std::string_view, 3> source_names{"game", "puzzle", "practice"};

void expect_in_log(bool holds) {
  if (!holds) {
    throw std::out_of_range("a field of the training log");
  }
}

template <typename Choices>
auto logged_choice(const Choices& choices, const LogLine& name) {
  const auto found =
      std::ranges::find(choices, name.get<std::string>(), [](auto each) { return name_of(each); });
  expect_in_log(found != choices.end());
  return *found;
}

Drill logged_drill(const Game& game, const LogLine& line) {
  const auto source = static_cast<std::size_t>(
      std::ranges::find(source_names, line.at("drill").get<std::string>()) - source_names.begin());
  expect_in_log(source < source_names.size());
  Drill drill;
  drill.source = static_cast<DrillSource>(source);
  drill.position = parse_position(game, line.at("position").get<std::string>());
  if (!line.at("mistake").is_null()) {
    drill.mistake = parse_move(game, drill.position, line.at("mistake").get<std::string>());
  }
  expect_in_log(!line.at("plies").is_number_float() && line.at("streak").is_number_unsigned() &&
                line.at("due").is_number_unsigned());
  drill.plies =
      line.at("plies").is_null() ? std::nullopt : std::optional(line.at("plies").get<int>());
  drill.streak = line.at("streak").get<int>();
  drill.counts_goats = line.value("counts_goats", false);
  drill.due = WallTime(std::chrono::seconds(line.at("due").get<std::int64_t>()));
  expect_in_log(drill.plies.value_or(1) > 0 && drill.streak >= 0 &&
                drill.streak < std::ssize(drill_waits) && drill.due >= WallTime() &&
                !ending_of(game, drill.position));
  return drill;
}

TrainingLog::Entry logged_game(const LogLine& line) {
  PlayedGame played{line.at("day").get<std::string>(),
                    logged_choice(std::array{Side::tigers, Side::goats}, line.at("side")),
                    logged_choice(all_levels, line.at("level"))};
  if (!line.at("result").is_null()) {
    played.result =
        logged_choice(std::array{Winner::tigers, Winner::draw, Winner::goats}, line.at("result"));
  }
  if (!line.at("blunders").is_null()) {
    played.blunders = line.at("blunders").get<std::vector<std::string>>();
  }
  if (line.contains("concessions")) {
    played.concessions = line.at("concessions").get<std::vector<std::string>>();
  }
  if (line.contains("repetition")) {
    played.repetition = logged_choice(all_repetitions, line.at("repetition"));
  }
  return {line.at("stamp").get<std::string>(), std::move(played)};
}

std::string log_text(const LogLine& line) {
  return line.dump(-1, ' ', /*ensure_ascii=*/true, LogLine::error_handler_t::replace) + '\n';
}

}  // namespace

std::string training_key(const Game& game) {
  return fmt::format("{}-{}", puzzle_id(game, game.start()), game.opening_goats());
}

TrainingLog::TrainingLog(Game game, std::string_view text)
    : game_(std::move(game)), key_(training_key(game_)) {
  TextInput input = TextInput::from_bytes(std::string(text));
  while (const std::optional<TextInput::InputLine> line = input.read_line()) {
    if (!line->text.empty() && line->text != log_heading && !take_line(line->text)) {
      other_lines_ += line->text + '\n';
    }
  }
  std::ranges::stable_sort(drills_, {}, &Drill::due);
}

bool TrainingLog::take_line(std::string_view line) {
  try {
    const LogLine fields = LogLine::parse(line);
    if (fields.at("rules").get<std::string>() != key_) {
      return false;
    }
    if (fields.contains("drill")) {
      drills_.push_back(logged_drill(game_, fields));
    } else {
      games_.insert_or_assign(fields.at("game").get<std::string>(), logged_game(fields));
    }
    return true;
  } catch (const LogLine::exception&) {
    return false;
  } catch (const std::out_of_range&) {
    return false;
  } catch (const InputError&) {
    return false;
  }
}

std::string TrainingLog::text() const {
  std::string text = fmt::format("{}\n{}", log_heading, other_lines_);
  for (const Drill& drill : drills_) {
    text += log_text(
        {{"rules", key_},
         {"drill", source_names.at(static_cast<std::size_t>(drill.source))},
         {"position", format_position(game_, drill.position)},
         {"mistake", drill.mistake ? LogLine(format_move(game_, *drill.mistake)) : LogLine()},
         {"plies", drill.plies ? LogLine(*drill.plies) : LogLine()},
         {"streak", drill.streak},
         {"due", drill.due.time_since_epoch().count()},
         {"counts_goats", drill.counts_goats}});
  }
  for (const auto& [file, entry] : games_) {
    const PlayedGame& played = entry.played;
    LogLine line{{"rules", key_},
                 {"game", file},
                 {"stamp", entry.stamp},
                 {"day", played.day},
                 {"side", name_of(played.side)},
                 {"level", name_of(played.level)},
                 {"result", played.result ? LogLine(name_of(*played.result)) : LogLine()},
                 {"blunders", played.blunders ? LogLine(*played.blunders) : LogLine()}};
    if (played.concessions) {
      line["concessions"] = *played.concessions;
    }
    if (played.repetition != Repetition::draw) {
      line["repetition"] = name_of(played.repetition);
    }
    text += log_text(line);
  }
  return text;
}

std::vector<Drill> TrainingLog::due(WallTime now) const {
  return {drills_.begin(), std::ranges::upper_bound(drills_, now, {}, &Drill::due)};
}

Message TrainingLog::what_is_due(WallTime now) const {
  if (drills_.empty()) {
    return say("drill.none");
  }
  return drills_.front().due <= now
             ? say("drill.due", {{"count", due(now).size()}})
             : say("drill.next-due", {{"wait", words_for(drills_.front().due - now)}});
}

void TrainingLog::set(const Drill& drill) {
  forget(drill);
  drills_.insert(std::ranges::upper_bound(drills_, drill.due, {}, &Drill::due), drill);
}

void TrainingLog::forget(const Drill& drill) {
  const Position least = canonical(game_, drill.position);
  std::erase_if(drills_, [&](const Drill& each) {
    return each.position.shed == least.shed && canonical(game_, each.position) == least;
  });
}

void TrainingLog::answer(const Drill& drill, bool right, WallTime now) {
  if (std::erase(drills_, drill) == 0) {
    return;
  }
  if (const std::optional<Drill> next = after_answer(drill, right, now)) {
    set(*next);
  }
}

void TrainingLog::note_game(const std::string& file, std::string stamp, const JudgedGame& judged) {
  Entry& entry = games_[file];
  if (entry.stamp == stamp && entry.played.blunders &&
      (entry.played.concessions || !judged.played.concessions)) {
    return;
  }
  std::vector<std::string> known = entry.played.blunders.value_or(std::vector<std::string>());
  std::ranges::copy(entry.played.concessions.value_or(std::vector<std::string>()),
                    std::back_inserter(known));
  for (const Drill& drill : judged.drills) {
    if (std::ranges::count(known, puzzle_id(game_, drill.position)) == 0) {
      set(drill);
    }
  }
  entry = {std::move(stamp), judged.played};
}

Score TrainingLog::score() const {
  std::vector<PlayedGame> played;
  played.reserve(games_.size());
  for (const auto& [file, entry] : games_) {
    played.push_back(entry.played);
  }
  std::ranges::stable_sort(played, {}, &PlayedGame::day);
  return score_of(played);
}

}  // namespace bagh
