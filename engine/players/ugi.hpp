// UGI, the protocol by which other programs play against this one (docs/opponent.md). It does no
// input or output of its own.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/notation/catalog.hpp"
#include "engine/play/live_game.hpp"
#include "engine/players/oracle_link.hpp"

namespace bagh {

class UgiEngine {
 public:
  /// Puts an error into a front end's words.
  using Explainer = std::function<std::string(const Error&)>;

  /// Throws as `OracleLink` does.
  UgiEngine(GameChoice games, std::optional<PlayerKind> level, std::uint64_t seed,
            OracleSource source, Explainer explain = &Error::what,
            Repetition repetition = Repetition::draw);

  /// The answer to one line: any number of lines, each with its newline. A line that cannot be
  /// accepted is answered too; only the database's errors are thrown, and its removal is none.
  std::string reply(std::string_view line);
  bool has_quit() const { return has_quit_; }

 private:
  using Words = std::span<const std::string_view>;

  void obey(const std::string& command, Words rest);
  void identify();
  void set_option(Words words);
  void set_repetition(std::string_view name);
  void set_position(Words words);
  void go(Words words);
  void query(Words words);
  std::optional<std::string_view> answer(std::string_view question) const;
  void answer_refused(const std::string& command, Words rest);
  void seat(const Game& game, std::optional<PlayerKind> level);
  void release_move();
  void expect_position() const;
  void pass_on_note();
  void say(std::string_view line);
  void inform(std::string_view text);

  GameChoice games_;
  OracleSource source_;
  Explainer explain_;
  std::optional<PlayerKind> asked_level_;
  std::uint64_t seed_;
  Repetition repetition_;
  std::uint64_t games_begun_ = 0;
  Game game_;  ///< The one that the link is for.
  OracleLink link_;
  std::optional<LiveGame> live_;          ///< Nothing after a `position` that was refused.
  std::optional<std::string> held_move_;  ///< The answer to `go infinite`, until `stop`.
  std::string output_;
  bool has_quit_ = false;
};

}  // namespace bagh
