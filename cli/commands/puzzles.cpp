// `bagh puzzles`: positions in which just one move wins, or just one holds.

#include "analysis/puzzles/puzzles.hpp"

#include <fmt/ranges.h>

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
#include "language/catalogue.hpp"

namespace bagh {
namespace {

/// `read_puzzles` reads it back, so it is a part of the file's format.
std::string heading_in_file(const Puzzle& puzzle) {
  const std::string side = capitalised(name_of(puzzle.position.to_move));
  return puzzle.goal == Goal::win
             ? fmt::format("{} to move and win in {}", side, puzzle.solver_moves())
             : fmt::format("{} to move: find the only move that holds", side);
}

std::string puzzle_as_text(const Console& console, const Game& game, const Puzzle& puzzle,
                           int number) {
  const std::string task = fmt::format("{}. {}", number, heading_in_file(puzzle));
  return fmt::format("{} ({})\n\n{}\n{}, {} killed: {}\n{}\n", console.paint(Ink::strong, task),
                     name_of(puzzle.difficulty()), draw_board(console, game, puzzle.position),
                     count_goats(game, puzzle.position), puzzle.position.killed,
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
    arguments.text(
        "--language", "TAG", language_,
        fmt::format("Of a worksheet: {} (the desktop's)", fmt::join(language_tags(), ", ")));
  }

  ExitCode run(const Context& context) override {
    Console& console = context.console;
    const Game& game = context.game();
    const FileKind form = chosen_form();
    const Catalogue language(language_.value_or(desktop_language()));
    const Tablebase tablebase = open_tablebase(game, context.root());
    if (!tablebase.has_distances() && goal_.value() != Goal::draw) {
      console.note(
          "Note: this database has outcomes only, so every puzzle to win starts with an empty "
          "shed.");
    }
    PuzzleFinder finder(tablebase, seed_ ? *seed_ : fresh_seed(),
                        {side_.value(), goal_.value(), difficulty_.value()});
    if (output_.value_or("-") == "-") {
      write_puzzles(console, console, game, finder, form, language, [&](std::string_view text) {
        console.write(text);
        console.flush();
      });
      return ExitCode::done;
    }
    OutputFile file(*output_);
    const std::size_t count = write_puzzles(console, Console::plain(), game, finder, form, language,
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
                            PuzzleFinder& finder, FileKind form, const Language& language,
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
        write(json_of(game, *puzzle).line());
      } else if (form == FileKind::text) {
        write(puzzle_as_text(style, game, *puzzle, number));
        solutions += fmt::format("{}. {}\n", number, format_moves(game, puzzle->solution));
      }
      puzzles.push_back(*puzzle);
    }
    if (form == FileKind::html) {
      write(format_worksheet(game, puzzles, language));
    } else if (!solutions.empty()) {
      write(style.paint(Ink::strong, "Solutions") + "\n" + solutions);
    }
    return puzzles.size();
  }

  std::optional<std::string> output_;
  std::optional<std::string> language_;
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
