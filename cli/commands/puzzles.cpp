// `bagh puzzles`: positions in which just one move wins, or just one holds.

#include "analysis/puzzles/puzzles.hpp"

#include "analysis/answers/json.hpp"
#include "cli/choices.hpp"
#include "cli/commands.hpp"
#include "cli/printing/board_drawing.hpp"
#include "db/store/open.hpp"
#include "engine/notation/notation.hpp"
#include "engine/players/player.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

std::string puzzle_as_text(const Console& console, const Game& game, const Puzzle& puzzle,
                           int number) {
  const std::string task = fmt::format("{}. {}", number, describe(puzzle));
  return fmt::format("{} ({})\n\n{}\n{} in the shed, {} killed: {}\n\n",
                     console.paint(Ink::strong, task), name_of(puzzle.difficulty()),
                     draw_board(console, game, puzzle.position), puzzle.position.shed,
                     puzzle.position.killed, format_position(game, puzzle.position));
}

class PuzzlesCommand final : public Command {
 public:
  Help help() const override {
    return {"puzzles", "Find positions in which only one move wins or holds",
            "bagh puzzles --count 3 --side goats --difficulty easy"};
  }

  void declare(Arguments& arguments) override {
    constexpr int most = 100'000;
    arguments.number("--count", count_, "How many (5)", 1, most);
    arguments.number("--seed", seed_, "The same seed gives the same puzzles");
    side_.declare(arguments, "--side", "The side that solves");
    goal_.declare(arguments, "--goal", "Win in N, or find the only move that holds the draw");
    difficulty_.declare(arguments, "--difficulty", "By how deep a search must look");
    arguments.flag("--json", json_, "Print one object for each puzzle");
  }

  ExitCode run(const Context& context) override {
    Console& console = context.console;
    const Game& game = context.game();
    const Tablebase tablebase = open_tablebase(game, context.root());
    if (!tablebase.has_distances() && goal_.value() != Goal::draw) {
      console.note(
          "Note: this database has outcomes only, so every puzzle to win starts with an empty "
          "shed.");
    }
    PuzzleFinder finder(tablebase, seed_ ? *seed_ : fresh_seed(),
                        {side_.value(), goal_.value(), difficulty_.value()});
    std::string solutions;
    for (int number = 1; number <= count_.value_or(5); ++number) {
      const std::optional<Puzzle> puzzle = finder.next();
      if (!puzzle) {
        console.note(fmt::format("Note: play in {} brought up {} of this kind, and no more.",
                                 printable(game.name()), count_of(number - 1, "puzzle")));
        break;
      }
      console.write(json_ ? json_line(PuzzleAnswer{game, *puzzle})
                          : puzzle_as_text(console, game, *puzzle, number));
      console.flush();
      solutions += fmt::format("{}. {}\n", number, format_moves(game, puzzle->solution));
    }
    if (!json_ && !solutions.empty()) {
      console.print("{}\n{}", console.paint(Ink::strong, "Solutions"), solutions);
    }
    return ExitCode::done;
  }

 private:
  std::optional<int> count_;
  std::optional<std::uint64_t> seed_;
  ChoiceOption<Side> side_{{Side::tigers, Side::goats}};
  ChoiceOption<Goal> goal_{{Goal::win, Goal::draw}};
  ChoiceOption<Difficulty> difficulty_{{all_difficulties.begin(), all_difficulties.end()}};
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> puzzles_command() {
  return std::make_unique<PuzzlesCommand>();
}

}  // namespace bagh
