// `bagh puzzles`: positions in which just one move wins, or just one holds.

#include "analysis/puzzles/puzzles.hpp"

#include "analysis/answers/json.hpp"
#include "analysis/diagrams/diagram.hpp"
#include "analysis/puzzles/worksheet.hpp"
#include "cli/choices.hpp"
#include "cli/commands.hpp"
#include "cli/printing/board_drawing.hpp"
#include "db/store/open.hpp"
#include "engine/notation/notation.hpp"
#include "engine/players/player.hpp"
#include "io/file_kind.hpp"
#include "io/output_file.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

std::string puzzle_as_text(const Console& console, const Game& game, const Puzzle& puzzle,
                           int number) {
  const std::string task = fmt::format("{}. {}", number, describe(puzzle));
  return fmt::format("{} ({})\n\n{}\n{}, {} killed: {}\n{}\n", console.paint(Ink::strong, task),
                     name_of(puzzle.difficulty()), draw_board(console, game, puzzle.position),
                     goats_in_play(game, puzzle.position), puzzle.position.killed,
                     format_position(game, puzzle.position),
                     game.kills_compulsory() ? "The tigers must kill when they can.\n" : "");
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
    arguments.text("-o,--output", "FILE", output_,
                   "Write them to a file; one named *.html is a worksheet to print");
  }

  ExitCode run(const Context& context) override {
    Console& console = context.console;
    const Game& game = context.game();
    const FileKind form = chosen_form();
    const Tablebase tablebase = open_tablebase(game, context.root());
    if (!tablebase.has_distances() && goal_.value() != Goal::draw) {
      console.note(
          "Note: this database has outcomes only, so every puzzle to win starts with an empty "
          "shed.");
    }
    PuzzleFinder finder(tablebase, seed_ ? *seed_ : fresh_seed(),
                        {side_.value(), goal_.value(), difficulty_.value()});
    if (output_.value_or("-") == "-") {
      write_puzzles(console, console, game, finder, form, [&](std::string_view text) {
        console.write(text);
        console.flush();
      });
      return ExitCode::done;
    }
    OutputFile file(*output_);
    const std::size_t count = write_puzzles(console, Console::plain(), game, finder, form,
                                            [&](std::string_view text) { file.write(text); });
    // An older file is worth more than an empty one.
    if (count > 0) {
      file.commit();
    }
    return ExitCode::done;
  }

 private:
  FileKind chosen_form() const {
    const std::string name = output_.value_or("-");
    const std::optional<FileKind> named = kind_named_by(name);
    FileKind form = named == FileKind::html ? FileKind::html : FileKind::text;
    if (json_ || named == FileKind::json) {
      form = FileKind::json;
    }
    check_file_name(name, form);
    return form;
  }

  /// Returns how many were found. `style` says whether they are in colour.
  std::size_t write_puzzles(Console& console, const Console& style, const Game& game,
                            PuzzleFinder& finder, FileKind form,
                            const std::function<void(std::string_view)>& write) const {
    std::vector<Puzzle> puzzles;
    std::string solutions;
    for (int number = 1; number <= count_.value_or(5); ++number) {
      const std::optional<Puzzle> puzzle = finder.next();
      if (!puzzle) {
        console.note(fmt::format("Note: play in {} brought up {} of this kind, and no more.",
                                 printable(game.name()), count_of(number - 1, "puzzle")));
        break;
      }
      if (form == FileKind::json) {
        write(json_line(PuzzleAnswer{game, *puzzle}));
      } else if (form == FileKind::text) {
        write(puzzle_as_text(style, game, *puzzle, number));
        solutions += fmt::format("{}. {}\n", number, format_moves(game, puzzle->solution));
      }
      puzzles.push_back(*puzzle);
    }
    if (form == FileKind::html) {
      write(format_worksheet(game, puzzles));
    } else if (!solutions.empty()) {
      write(style.paint(Ink::strong, "Solutions") + "\n" + solutions);
    }
    return puzzles.size();
  }

  std::optional<std::string> output_;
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
