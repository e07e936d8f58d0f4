// `bagh games`: lists the built-in games, or prints one's file.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "db/store/location.hpp"
#include "db/store/open.hpp"
#include "engine/notation/game_file.hpp"
#include "io/text.hpp"
#include "solver/plan/plan.hpp"

namespace bagh {
namespace {

class GamesCommand final : public Command {
 public:
  Help help() const override {
    return {"games", "List the built-in games, or print a game's file",
            "bagh games len-choa > my-game.json"};
  }

  void declare(Arguments& arguments) override {
    arguments.words("NAME", name_, "Print this game's file, as a start for your own");
  }

  bool takes_packs() const override { return false; }

  ExitCode run(const Context& context) override {
    if (!name_.empty()) {
      const Game game = load_game(fmt::format("{}", fmt::join(name_, " ")));
      context.console.write(format_game(game.with(context.games.changes())));
    } else if (context.games.is_named()) {
      context.console.write(format_game(context.game()));
    } else {
      list(context);
    }
    return ExitCode::done;
  }

 private:
  static void list(const Context& context) {
    constexpr std::string_view row = "{:<20}{:<12}{:>6}{:>7}{:>6}{:>6}{:>8}{:>9}  {}\n";
    Console& console = context.console;
    console.print(row, "Game", "Region", "Points", "Tigers", "Goats", "Kills", "Opening", "Disk",
                  "Solved");
    for (const CatalogEntry& entry : catalog()) {
      const Game game = built_in_game(entry.name);
      const bool solved = is_solved(game, context.root());
      const double bytes =
          solved ? static_cast<double>(database_bytes(database_folder(game, context.root())))
                 : estimate_needs(game, {}).disk;
      console.print(row, entry.name, entry.region, game.board().size(), game.tigers(), game.goats(),
                    game.captures_to_win(), game.opening_goats(), format_bytes(bytes),
                    solved ? "yes" : "no");
    }
    console.write(R"(
Kills is how many the tigers need. Opening is how many goats are placed before the tigers move.
Disk is the database's size, or an estimate if it is not solved here.

bagh-bakri is the default, and is also found as Bagha Chheli, Sher Bakar and Bagh Bandi.
For Sher Bakar and Bagh Bandi as Punjab and Bengal play them, with two tigers against piles
of goats, take sher-bakar-piles and bagh-bandi-piles.
The southern names, Aadu Puli Aatam and Adu Huli, are also used for the 25-point game; here
they mean the 23-point board.
`bagh games NAME` prints a game's file, and `--game FILE` takes your own.
)");
  }

  std::vector<std::string> name_;
};

}  // namespace

std::unique_ptr<Command> games_command() {
  return std::make_unique<GamesCommand>();
}

}  // namespace bagh
