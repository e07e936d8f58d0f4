#include "cli/play/ugi_program.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include <fmt/format.h>

#include "analysis/agents/answer.hpp"
#include "engine/notation/notation.hpp"
#include "engine/players/match.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

constexpr std::chrono::milliseconds time_to_end(500);

ChildProcess::Deadline from_now(std::chrono::milliseconds limit) {
  return std::chrono::steady_clock::now() + limit;
}

bool offers_option(const std::vector<std::string_view>& words, std::string_view name,
                   std::string_view type) {
  const std::array<std::string_view, 5> option{"option", "name", name, "type", type};
  return words.size() >= option.size() &&
         std::equal(option.begin(), option.end(), words.begin(),
                    [](std::string_view a, std::string_view b) { return a == to_lower(b); });
}

}  // namespace

UgiProgram::UgiProgram(const std::string& command, const UgiLimits& limits, Repetition repetition)
    : limits_(limits), process_({{"/bin/sh", "-c", command}}) {
  ask("ugi\n", "ugiok", limits_.start);
  const bool tells_of_ban = takes_repetition_ && repetition == Repetition::ban;
  ask(tells_of_ban ? "setoption name Repetition value ban\nisready\n" : "isready\n", "readyok",
      limits_.start);
}

void UgiProgram::begin_game(std::uint64_t seed) {
  ask(fmt::format("{}uginewgame\nisready\n",
                  takes_seed_ ? fmt::format("setoption name Seed value {}\n", seed) : ""),
      "readyok", limits_.move + limits_.margin);
}

Move UgiProgram::choose(const LiveGame& live) {
  const std::string start = live.start() == live.game().start()
                                ? "startpos"
                                : "fen " + format_position(live.game(), live.start());
  const std::string moves =
      live.moves().empty() ? "" : " moves " + format_moves(live.game(), live.moves());
  const std::string answer =
      ask(fmt::format("position {}{}\ngo movetime {}\n", start, moves, limits_.move.count()),
          "bestmove", limits_.move + limits_.margin);
  return read_answer(live, answer);
}

void UgiProgram::quit() {
  const ChildProcess::Deadline deadline = from_now(time_to_end);
  process_.write("quit\n", deadline);
  process_.finish(deadline);
}

std::string UgiProgram::ask(const std::string& lines, std::string_view answer,
                            std::chrono::milliseconds limit) {
  const ChildProcess::Deadline deadline = from_now(limit);
  if (process_.write(lines, deadline)) {
    while (const std::optional<std::string> line = process_.read_line(deadline)) {
      const std::vector<std::string_view> words = split_words(*line);
      if (!words.empty() && to_lower(words.front()) == answer) {
        return words.size() > 1 ? std::string(words[1]) : "";
      }
      // A seed has 64 bits, which no other type of option holds.
      takes_seed_ = takes_seed_ || offers_option(words, "seed", "string");
      takes_repetition_ = takes_repetition_ || offers_option(words, "repetition", "combo");
    }
  }
  fail(answer, limit);
}

void UgiProgram::fail(std::string_view answer, std::chrono::milliseconds limit) {
  if (!process_.has_hung_up()) {
    throw Forfeit(Foul::time, InputError({"program-too-slow",
                                          "it did not say {answer} within {limit:commas} ms"},
                                         answer, limit.count()));
  }
  if (const std::optional<Child::End> end = process_.finish(from_now(time_to_end))) {
    throw Forfeit(Foul::crash, InputError({"program-ended",
                                           "it ended with status {status} before it said {answer}"},
                                          end->status, answer));
  }
  throw Forfeit(Foul::crash, InputError({"program-hung-up",
                                         "it closed its input or output before it said {answer}"},
                                        answer));
}

}  // namespace bagh
