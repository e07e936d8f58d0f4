#include "engine/players/ugi.hpp"

#include <algorithm>
#include <charconv>
#include <memory>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/notation/notation.hpp"
#include "engine/players/search/search.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

using UgiWords = std::span<const std::string_view>;

UgiWords::iterator find_keyword(UgiWords words, std::string_view keyword) {
  return std::ranges::find(words, keyword, to_lower);
}

std::string joined(UgiWords words) {
  return fmt::format("{}", fmt::join(words, " "));
}

template <typename Number>
Number whole_number(std::string_view name, std::string_view text) {
  Number number = 0;
  const char* const end = std::to_address(text.end());
  const std::from_chars_result read = std::from_chars(std::to_address(text.begin()), end, number);
  if (read.ec != std::errc() || read.ptr != end) {
    throw InputError({"ugi-number", "{name} takes a whole number, not {text:quoted}"}, name, text);
  }
  return number;
}

/// The number after a keyword of `go`. A clock that has run out may show less than nothing.
std::optional<std::int64_t> go_number(UgiWords words, std::string_view keyword) {
  const auto found = find_keyword(words, keyword);
  if (found == words.end()) {
    return std::nullopt;
  }
  const std::string_view text = found + 1 == words.end() ? "" : found[1];
  return std::clamp<std::int64_t>(whole_number<std::int64_t>(keyword, text), 0, INT32_MAX);
}

/// The limits of `go` only ever shorten the level's own effort. Time is turned into positions, at
/// a rate that a slow machine can keep up, so that a seed still repeats a game.
PlayerOptions go_limits(UgiWords words, PlayerKind level, Side side) {
  constexpr std::int64_t positions_per_ms = 1'000;
  constexpr std::int64_t moves_to_plan_for = 30;
  std::int64_t effort = effort_of(level);
  if (const auto nodes = go_number(words, "nodes")) {
    effort = std::min(effort, *nodes);
  }
  if (const auto time = go_number(words, "movetime")) {
    effort = std::min(effort, *time * positions_per_ms);
  }
  if (const auto clock = go_number(words, side == Side::goats ? "p1time" : "p2time")) {
    effort = std::min(effort, *clock * positions_per_ms / moves_to_plan_for);
  }
  return {.effort = effort,
          .depth = static_cast<int>(go_number(words, "depth").value_or(max_search_depth))};
}

std::string_view ugi_result(const std::optional<GameResult>& result) {
  if (!result) {
    return "none";
  }
  if (result->winner == Winner::draw) {
    return "draw";
  }
  return result->winner == Winner::goats ? "p1win" : "p2win";
}

LiveGame replay(const Game& game, Repetition repetition, std::string_view start, UgiWords moves) {
  LiveGame live(game, parse_position(game, start), repetition);
  for (const std::string_view word : moves) {
    try {
      live.play(live.read_move(word));
    } catch (const InputError& error) {
      throw InputError({"ugi-move", "ply {ply}, {move:quoted}: {cause}"}, live.moves().size() + 1,
                       word, error);
    }
  }
  return live;
}

}  // namespace

UgiEngine::UgiEngine(GameChoice games, std::optional<PlayerKind> level, std::uint64_t seed,
                     OracleSource source, Explainer explain, Repetition repetition)
    : games_(std::move(games)),
      source_(std::move(source)),
      explain_(std::move(explain)),
      asked_level_(level),
      seed_(seed),
      repetition_(repetition),
      game_(games_.game()),
      link_(game_, level, source_),
      live_(std::in_place, game_, repetition) {}

std::string UgiEngine::reply(std::string_view line) {
  const std::string typed = as_typed(line.substr(0, max_line_bytes));
  const std::vector<std::string_view> words = split_words(typed);
  const std::string command = words.empty() ? "" : to_lower(words.front());
  const Words rest = Words(words).subspan(words.empty() ? 0 : 1);
  output_.clear();
  if (command == "position") {
    // If this one is refused, an answer about the last one would be a wrong answer.
    live_.reset();
  }
  try {
    if (line.size() > max_line_bytes) {
      throw InputError(
          {"ugi-line-too-long", "the line is longer than the limit of {limit:commas} bytes"},
          max_line_bytes);
    }
    if (!words.empty()) {
      obey(command, rest);
    }
  } catch (const InputError& error) {
    inform("error: " + explain_(error));
    answer_refused(command, rest);
  }
  return std::exchange(output_, "");
}

/// The other program is waiting, so even a refused line gets the answer that its command has.
void UgiEngine::answer_refused(const std::string& command, Words rest) {
  if (command == "go") {
    release_move();
    say("bestmove none");
  } else if (command == "query") {
    say(fmt::format("response {}", answer(rest.empty() ? "" : to_lower(rest[0])).value_or("none")));
  } else if (command == "ugi" || command == "isready" || command == "stop" || command == "quit") {
    obey(command, {});
  }
}

void UgiEngine::obey(const std::string& command, Words rest) {
  if (command == "ugi") {
    identify();
  } else if (command == "isready") {
    say("readyok");
  } else if (command == "setoption") {
    set_option(rest);
  } else if (command == "uginewgame") {
    ++games_begun_;
    if (link_.has_lost_oracle()) {
      link_ = OracleLink(game_, asked_level_, source_);
    }
    seat(games_.game(), asked_level_);
    live_.emplace(game_, repetition_);
  } else if (command == "position") {
    set_position(rest);
  } else if (command == "go") {
    go(rest);
  } else if (command == "stop") {
    release_move();
  } else if (command == "query") {
    query(rest);
  } else if (command == "quit") {
    has_quit_ = true;
  } else {
    throw InputError({"ugi-command", "unknown command {command:quoted}"}, command);
  }
}

void UgiEngine::identify() {
  say("id name Bagh");
  say("id author the Bagh project");
  std::vector<std::string> levels = player_names(repetition_);
  if (link_.oracle() == nullptr) {
    std::erase_if(levels, [](const std::string& name) { return needs_oracle(*find_player(name)); });
  }
  say(fmt::format("option name Level type combo default {} var {}",
                  name_of(link_.level(), repetition_), fmt::join(levels, " var ")));
  say(fmt::format("option name Seed type string default {}", seed_));
  say(fmt::format("option name Repetition type combo default {} var draw var ban",
                  name_of(repetition_)));
  pass_on_note();
  say("ugiok");
}

void UgiEngine::set_option(Words words) {
  const auto value_word = find_keyword(words, "value");
  if (value_word == words.end() || to_lower(words.front()) != "name") {
    throw InputError({"ugi-setoption-form", "the form is: setoption name NAME value VALUE"});
  }
  const std::string name = joined({words.begin() + 1, value_word});
  const std::string value = joined({value_word + 1, words.end()});
  if (to_lower(name) == "seed") {
    seed_ = whole_number<std::uint64_t>("Seed", value);
    games_begun_ = 0;
    return;
  }
  if (to_lower(name) == "repetition") {
    set_repetition(value);
    return;
  }
  if (to_lower(name) != "level") {
    throw InputError({"ugi-option", "unknown option {option:quoted}"}, name);
  }
  const std::optional<PlayerKind> level = find_player(value);
  if (!level) {
    throw InputError({"ugi-level", "Level takes one of {levels}, not {text:quoted}"},
                     fmt::format("{}", fmt::join(player_names(repetition_), ", ")), value);
  }
  seat(game_, level);
}

/// A game that has moves keeps its rule, as they may not fit the other one.
void UgiEngine::set_repetition(std::string_view name) {
  const std::optional<Repetition> repetition = find_repetition(name);
  if (!repetition) {
    throw InputError({"ugi-repetition", "Repetition takes draw or ban, not {text:quoted}"}, name);
  }
  repetition_ = *repetition;
  if (live_ && live_->moves().empty()) {
    live_ = LiveGame(live_->game(), live_->start(), repetition_);
  }
}

void UgiEngine::set_position(Words words) {
  const auto moves_word = find_keyword(words, "moves");
  const Words head(words.begin(), moves_word);
  const Words moves = moves_word == words.end() ? Words() : Words(moves_word + 1, words.end());
  const std::string kind = head.empty() ? "" : to_lower(head.front());
  if (head.size() == 1 ? kind != "startpos" : kind != "fen") {
    throw InputError(
        {"ugi-position-form", "the form is: position startpos|fen POSITION [moves MOVE...]"});
  }
  const std::string start = kind == "fen" ? joined(head.subspan(1)) : "start";
  std::optional<LiveGame> read;
  const GameChoice::Reading reading = games_.read(
      [&](const Game& game) { read = replay(game, repetition_, start, moves); }, start, moves);
  if (reading.note) {
    inform(reading.note->what());
  }
  seat(reading.game, asked_level_);
  live_ = std::move(read);
}

void UgiEngine::go(Words words) {
  release_move();
  expect_position();
  PlayerOptions options = go_limits(words, link_.level(), live_->to_move());
  // The first game has the seed itself, with or without `uginewgame`.
  options.seed = seed_ + std::max<std::uint64_t>(games_begun_, 1) - 1;
  const bool had_oracle = link_.oracle() != nullptr;
  held_move_ = format_move(game_, link_.consult([&](const Oracle* oracle) {
    options.oracle = oracle;
    return choose_reply(*live_, link_.wanted(), options).move;
  }));
  if (had_oracle && link_.has_lost_oracle()) {
    pass_on_note();
  }
  if (find_keyword(words, "infinite") == words.end()) {
    release_move();
  }
}

void UgiEngine::query(Words words) {
  const std::string question = to_lower(joined(words));
  const std::optional<std::string_view> response = answer(question);
  if (!response) {
    throw InputError({"ugi-query", "query takes gameover, p1turn or result, not {text:quoted}"},
                     question);
  }
  expect_position();
  say(fmt::format("response {}", *response));
}

/// With no position the game is over, and has no result: a runner would otherwise ask for ever.
std::optional<std::string_view> UgiEngine::answer(std::string_view question) const {
  if (question == "gameover") {
    return !live_ || live_->is_over() ? "true" : "false";
  }
  if (question == "p1turn") {
    return !live_ || live_->to_move() == Side::goats ? "true" : "false";
  }
  if (question == "result") {
    return ugi_result(live_ ? live_->result() : std::nullopt);
  }
  return std::nullopt;
}

void UgiEngine::seat(const Game& game, std::optional<PlayerKind> level) {
  if (game != game_ || level != asked_level_) {
    const PlayerKind before = link_.level();
    link_ = OracleLink(game, level, source_);
    if (!level && link_.level() != before) {
      pass_on_note();
    }
    game_ = game;
    asked_level_ = level;
  }
}

void UgiEngine::release_move() {
  if (const std::optional<std::string> move = std::exchange(held_move_, std::nullopt)) {
    say("bestmove " + *move);
  }
}

void UgiEngine::expect_position() const {
  if (!live_) {
    throw InputError({"ugi-no-position", "there is no position, because the last one was refused"});
  }
}

void UgiEngine::pass_on_note() {
  if (link_.note()) {
    inform(explain_(*link_.note()));
  }
}

void UgiEngine::say(std::string_view line) {
  output_ += line;
  output_ += '\n';
}

void UgiEngine::inform(std::string_view text) {
  say("info string " + printable(text));
}

}  // namespace bagh
