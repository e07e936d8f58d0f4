// `bagh puzzles`: positions in which just one move wins, or just one holds.

#include "analysis/puzzles/puzzles.hpp"

#include <unordered_set>

#include <fmt/ranges.h>

#include "analysis/answers/json.hpp"
#include "analysis/diagrams/diagram.hpp"
#include "analysis/puzzles/puzzle_finder.hpp"
#include "analysis/puzzles/worksheet.hpp"
#include "cli/advice.hpp"
#include "cli/choices.hpp"
#include "cli/commands.hpp"
#include "cli/input_argument.hpp"
#include "cli/language_option.hpp"
#include "cli/printing/board_drawing.hpp"
#include "db/store/open.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/players/player.hpp"
#include "engine/records/record_reader.hpp"
#include "io/file_kind.hpp"
#include "io/output_file.hpp"
#include "io/text.hpp"
#include "language/catalogue.hpp"

namespace bagh {
namespace {

/// `read_puzzles` reads it back, so it is a part of the file's format.
std::string heading_in_file(const Puzzle& puzzle) {
  const std::string side = capitalised(name_of(puzzle.position.to_move));
  if (puzzle.goal == Goal::win) {
    return fmt::format("{} to move and win in {}", side, puzzle.solver_moves());
  }
  const std::string_view gains =
      puzzle.position.to_move == Side::goats ? "saves a goat" : "wins a goat";
  return fmt::format("{} to move: find {} that {}", side,
                     puzzle.also_right.empty() ? "the only move" : "a move",
                     puzzle.goal == Goal::kill ? gains : "holds");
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

/// `read_puzzles` stops at the semicolon.
std::string solution_as_text(const Game& game, const Puzzle& puzzle, std::size_t number) {
  return fmt::format(
      "{}. {}{}{}\n", number, format_moves(game, puzzle.solution),
      puzzle.also_right.empty() ? "" : "; or " + format_moves(game, puzzle.also_right),
      puzzle.played.empty() ? "" : "; played: " + puzzle.played);
}

/// Gives one puzzle after another, and then nothing.
using PuzzleSource = std::function<std::optional<Puzzle>()>;

class PuzzlesCommand final : public Command {
 public:
  Help help() const override {
    return {"puzzles", "Find positions in which one move wins, holds, or decides a goat",
            "bagh puzzles --count 3 --side goats --difficulty easy"};
  }

  void declare(Arguments& arguments) override {
    arguments.number("--count", count_, "How many (5, or all that the records have)", 1, most);
    arguments.number("--seed", seed_, "The same seed gives the same puzzles");
    side_.declare(arguments, "--side", "The side that solves");
    goal_.declare(arguments, "--goal",
                  "Win in N, hold the draw, or (only if asked) save or win a goat");
    phase_.declare(arguments, "--phase", "Only while goats are in the shed, or only after");
    theme_.declare(arguments, "--theme", "By what is wrong with the most tempting move");
    arguments.text("--from", "FILE", records_, "Make them from the mistakes in these records");
    difficulty_.declare(arguments, "--difficulty", "By how deep a search must look");
    arguments.flag("--json", json_, "Print one object for each puzzle");
    arguments.text("-o,--output", "FILE", output_,
                   "Write them to a file; one named *.html is a worksheet to print");
    language_.declare(arguments, "a worksheet");
    arguments.exclusive("--from", "--seed");
  }

  ExitCode run(const Context& context) override {
    Console& console = context.console;
    const FileKind form = chosen_form();
    const Catalogue language(language_.value());
    ExitCode code = ExitCode::done;
    const std::vector<Record> records =
        records_ ? read_records(context, code) : std::vector<Record>();
    const Game& game = records.empty() ? context.game() : records.front().game;
    const Tablebase tablebase = open_tablebase(game, context.root());
    if (const std::optional<Error> lack = lack_of_kills(tablebase.source());
        lack && goal_.value() == Goal::kill) {
      lack->raise();
    }
    if (!tablebase.has_distances() && goal_.value().value_or(Goal::win) == Goal::win) {
      console.note(
          "Note: this database has outcomes only, so every puzzle to win starts with an empty "
          "shed.");
    }
    const PuzzleSource finder = records_ ? from_mistakes(tablebase, records) : from_play(tablebase);
    if (output_.value_or("-") == "-") {
      write_puzzles(console, console, game, finder, form, language, [&](std::string_view text) {
        console.write(text);
        console.flush();
      });
      return code;
    }
    OutputFile file(*output_);
    const std::size_t count = write_puzzles(console, Console::plain(), game, finder, form, language,
                                            [&](std::string_view text) { file.write(text); });
    // An older file is worth more than an empty one.
    if (count > 0) {
      file.commit();
    }
    return code;
  }

 private:
  PuzzleFilter filter() const {
    return {side_.value(),
            goal_.value() ? std::vector{*goal_.value()} : std::vector{Goal::win, Goal::draw},
            difficulty_.value(), phase_.value(), theme_.value()};
  }

  PuzzleSource from_play(const Oracle& oracle) const {
    return [finder = std::make_shared<PuzzleFinder>(oracle, seed_ ? *seed_ : fresh_seed(),
                                                    filter())] { return finder->next(); };
  }

  PuzzleSource from_mistakes(const Oracle& oracle, std::span<const Record> records) const {
    std::vector<Puzzle> puzzles;
    std::unordered_set<Position> seen;
    for (const Record& record : records) {
      for (Puzzle& puzzle : puzzles_from(oracle, record)) {
        if (filter().admits(puzzle) &&
            seen.insert(canonical(record.game, puzzle.position)).second) {
          puzzles.push_back(std::move(puzzle));
        }
      }
    }
    return [puzzles, next = std::size_t{0}]() mutable {
      return next < puzzles.size() ? std::optional(puzzles[next++]) : std::nullopt;
    };
  }

  /// Those of one game, as a file of puzzles is: the first record's. Any other is reported.
  std::vector<Record> read_records(const Context& context, ExitCode& code) const {
    RecordReader reader(open_input(*records_, output_), context.games);
    std::vector<Record> records;
    while (std::optional<RecordEntry> entry = reader.next()) {
      try {
        if (!entry->record) {
          entry->error.value().raise();
        }
        check_ban(*entry->record);
      } catch (const InputError& error) {
        context.console.note("bagh: " + printable(explain_error(error)));
        code = ExitCode::bad_input;
        continue;
      }
      if (!entry->record->has_game()) {
        continue;
      }
      if (records.empty() || entry->record->game == records.front().game) {
        records.push_back(*std::move(entry->record));
      } else {
        context.console.note(fmt::format("Note: record {} is left out, as it is not of {}.",
                                         entry->number,
                                         printable(name_with_changes(records.front().game))));
      }
    }
    if (records.empty()) {
      throw InputError({"no-games-for-puzzles", "{file} holds no game to make puzzles from"},
                       *records_);
    }
    return records;
  }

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
                            const PuzzleSource& finder, FileKind form, const Language& language,
                            const std::function<void(std::string_view)>& write) const {
    std::vector<Puzzle> puzzles;
    std::string solutions;
    for (int number = 1; number <= count_.value_or(records_ ? most : 5); ++number) {
      const std::optional<Puzzle> puzzle = finder();
      if (!puzzle && records_) {
        if (number == 1) {
          console.note(
              fmt::format("Note: the records have no mistake of this kind.{}",
                          goal_.value() ? "" : " `--goal kill` finds those that cost a goat."));
        }
        break;
      }
      if (!puzzle) {
        console.note(fmt::format("Note: play in {} brought up {} of this kind, and no more.",
                                 printable(game.name()), count_of(number - 1, "puzzle")));
        break;
      }
      if (form == FileKind::json) {
        write(json_of(game, *puzzle).line());
      } else if (form == FileKind::text) {
        write(puzzle_as_text(style, game, *puzzle, number));
        solutions += solution_as_text(game, *puzzle, number);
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

  static constexpr int most = 100'000;

  std::optional<std::string> output_;
  std::optional<std::string> records_;
  LanguageOption language_;
  std::optional<int> count_;
  std::optional<std::uint64_t> seed_;
  ChoiceOption<Side> side_{{Side::tigers, Side::goats}};
  ChoiceOption<Goal> goal_{{all_goals.begin(), all_goals.end()}};
  ChoiceOption<GamePhase> phase_{{all_phases.begin(), all_phases.end()}};
  ChoiceOption<Theme> theme_{{all_themes.begin(), all_themes.end()}};
  ChoiceOption<Difficulty> difficulty_{{all_difficulties.begin(), all_difficulties.end()}};
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> puzzles_command() {
  return std::make_unique<PuzzlesCommand>();
}

}  // namespace bagh
