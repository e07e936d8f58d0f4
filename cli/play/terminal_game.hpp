// A game in the terminal: one typed line at a time, against the computer or between two people.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "cli/command.hpp"
#include "engine/players/oracle_link.hpp"

namespace bagh {

/// The end of the first record in a file, or else a position; notes go to the console.
/// A record is played by the rule `asked`, or else by its own, and a position by `of_positions`.
LiveGame load_live_game(const Context& context, const std::string& file_or_position,
                        std::optional<Repetition> asked, Repetition of_positions);

class TerminalGame {
 public:
  struct Settings {
    std::optional<Side> person;  ///< Nothing when two people play.
    std::optional<Level> level;
    std::uint64_t seed = 0;
    bool coach = false;
    std::optional<Repetition> repetition;  ///< In place of the rule of a record that is loaded.
  };

  /// Throws as `OracleLink` does.
  TerminalGame(const Context& context, const Settings& settings, LiveGame loaded);

  /// Reads the standard input to its end, or to `quit`. If the database is removed, the game goes
  /// on; if it fails, the record so far is printed before the error is passed on.
  ExitCode run();

 private:
  void converse();
  void obey(std::string_view line);
  bool run_command(const std::string& name, const std::string& argument);
  void play_line(std::string_view line);
  void play_move(std::string_view text, bool is_in_a_list);
  void let_computer_move();
  void begin(LiveGame loaded);
  void introduce();
  void pass_on_note();
  void show();
  void step_back();
  void step_forward();
  void offer_draw();
  void save(const std::string& name);
  const LiveGame& live() const { return game_.live(); }
  SeatedGame seat(LiveGame loaded) const;
  OracleLink link_for(const Game& game) const;
  std::string kept_record() const;

  const Context& context_;
  Console& console_;
  Settings settings_;
  SeatedGame game_;
  OracleLink link_;
  std::set<std::filesystem::path> replaceable_;  ///< Files that `save` need not ask about.
  bool changed_ = true;                          ///< Since the board was last shown.
  std::optional<Error> last_note_;               ///< Of the link's, so that each is told once.
  bool save_failed_ = false;
  bool has_quit_ = false;
};

}  // namespace bagh
