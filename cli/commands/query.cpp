// `bagh query`: the value of a position and of its moves, or of each line of a batch.

#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <tbb/parallel_for.h>

#include "analysis/answers/json.hpp"
#include "cli/advice.hpp"
#include "cli/commands.hpp"
#include "cli/csv/query_csv.hpp"
#include "cli/input_argument.hpp"
#include "cli/printing/query_text.hpp"
#include "cli/threads_option.hpp"
#include "db/store/open_tablebases.hpp"
#include "engine/notation/list_line.hpp"
#include "engine/notation/notation.hpp"
#include "engine/records/record_reader.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"
#include "io/text_input.hpp"

namespace bagh {
namespace {

/// One line of a batch, on its way from text to an answer or a failure.
struct BatchLine {
  TextInput::InputLine input;
  std::optional<GameChoice::Reading> reading;
  Position position;
  std::shared_ptr<const Tablebase> tablebase;
  std::string answer;
  std::string error;
  ExitCode code = ExitCode::done;

  /// Runs the next step, unless the line has failed or has its answer.
  template <typename Step>
  void attempt(const Step& step) {
    try {
      if (code == ExitCode::done && answer.empty()) {
        step();
      }
    } catch (const Error& failure) {
      error = explain_error(failure);
      code = exit_code_of(failure);
    }
  }
};

/// Another process may have changed a database under its reader, so a failed read proves nothing
/// until the database has been opened afresh. Clears such failures, and says if there were any.
bool retry_failed_reads(std::vector<BatchLine>& lines) {
  bool any = false;
  for (BatchLine& line : lines) {
    if (line.tablebase && (line.code == ExitCode::damaged || line.code == ExitCode::machine)) {
      line.code = ExitCode::done;
      any = true;
    }
  }
  return any;
}

/// At least one line that is no blank or comment, unless the input ends, and then all that have
/// arrived.
std::vector<BatchLine> read_batch_lines(TextInput& input) {
  constexpr std::size_t most_lines = 8192;
  constexpr std::size_t most_bytes = 4'000'000;
  std::vector<BatchLine> lines;
  std::size_t bytes = 0;
  while (lines.empty() ||
         (lines.size() < most_lines && bytes < most_bytes && input.line_is_ready())) {
    std::optional<TextInput::InputLine> line = input.read_line();
    if (!line) {
      break;
    }
    if (line->too_long || !is_blank_or_comment(line->text)) {
      bytes += line->text.size();
      lines.push_back({*std::move(line)});
    }
  }
  return lines;
}

class QueryCommand final : public Command {
 public:
  Help help() const override {
    return {"query", "Give the value of a position and of each of its moves",
            R"(bagh query "TGXXT/XXXXX/XXXXX/XXXXX/TXXGT t @14 c4" --line)"};
  }

  void declare(Arguments& arguments) override {
    arguments.words("POSITION", words_,
                    "A position (start), or - for one a line on standard input");
    arguments.text("--moves", "MOVES", moves_, R"(Play these first, as in "C3 A1B1")");
    arguments.flag("--json", json_, "Print one JSON object a position");
    arguments.flag("--value-only", value_only_, "Leave out the moves");
    arguments.flag("--line", line_, "Add the best moves to the end (20 plies of a draw)");
    arguments.flag("--replies", replies_, "Count each move's replies, and those that lose value");
    arguments.flag("--csv", csv_, "Print a table, with one row a position");
    threads_.declare(arguments);
    arguments.exclusive("--csv", "--json");
    arguments.exclusive("--replies", "--csv");
    arguments.exclusive("--replies", "--value-only");
  }

  ExitCode run(const Context& context) override {
    const std::string text = words_.empty() ? "start" : fmt::format("{}", fmt::join(words_, " "));
    if (text == "-") {
      ExitCode worst = ExitCode::done;
      threads_.run([&] { worst = run_batch(context); });
      return worst;
    }
    const auto [reading, position] = read_position(context.games, text, moves_);
    if (reading.note) {
      context.console.note(fmt::format("Note: {}.", reading.note->what()));
    }
    const Tablebase tablebase = context.open(reading.game);
    const QueryAnswer found = answer(tablebase, position);
    if (csv_) {
      context.console.write(query_csv_heading(parts()) + query_csv_row(found));
    } else {
      context.console.write(json_ ? json_of(found).line() : answer_as_text(context.console, found));
    }
    return ExitCode::done;
  }

 private:
  QueryParts parts() const { return {.moves = !value_only_, .line = line_, .replies = replies_}; }

  QueryAnswer answer(const Oracle& oracle, const Position& position) const {
    return answer_query(oracle, position, parts());
  }

  ExitCode run_batch(const Context& context) {
    TextInput input = TextInput::standard_input();
    OpenTablebases tablebases(context.db_option);
    ExitCode worst = ExitCode::done;
    if (csv_) {
      context.console.write(query_csv_heading(parts()));
      context.console.flush();
    }
    for (auto lines = read_batch_lines(input); !lines.empty(); lines = read_batch_lines(input)) {
      read_lines(context, lines);
      tablebases.close_outdated();
      answer_lines(context.console, tablebases, lines);
      if (retry_failed_reads(lines)) {
        tablebases.close_all();
        answer_lines(context.console, tablebases, lines);
      }
      worst = std::max(worst, std::ranges::max_element(lines, {}, &BatchLine::code)->code);
      print_lines(context, lines);
    }
    return worst;
  }

  void read_lines(const Context& context, std::vector<BatchLine>& lines) const {
    tbb::parallel_for(std::size_t{0}, lines.size(), [&](std::size_t i) {
      BatchLine& line = lines[i];
      line.attempt([&] {
        if (line.input.too_long) {
          throw InputError(listed_line_too_long, max_line_bytes);
        }
        PositionReading read =
            read_position(context.games, listed_position(line.input.text), moves_);
        line.reading = std::move(read.reading);
        line.position = read.position;
      });
    });
  }

  void answer_lines(const Console& console, OpenTablebases& tablebases,
                    std::vector<BatchLine>& lines) const {
    for (BatchLine& line : lines) {
      line.attempt([&] { line.tablebase = tablebases.of(line.reading->game); });
    }
    tbb::parallel_for(std::size_t{0}, lines.size(), [&](std::size_t i) {
      BatchLine& line = lines[i];
      line.attempt([&] { line.answer = format(console, answer(*line.tablebase, line.position)); });
    });
  }

  std::string format(const Console& console, const QueryAnswer& found) const {
    if (json_) {
      return json_of(found).line();
    }
    if (csv_) {
      return query_csv_row(found);
    }
    return value_only_ && !line_ ? answer_as_line(found) : answer_as_text(console, found) + "\n";
  }

  void print_lines(const Context& context, const std::vector<BatchLine>& lines) const {
    Console& console = context.console;
    const Tablebase* last = nullptr;
    for (const BatchLine& line : lines) {
      if (line.reading && line.reading->note) {
        console.note_once(fmt::format("some lines are {}.", line.reading->note->what()));
      }
      if (line.tablebase && line.tablebase.get() != std::exchange(last, line.tablebase.get())) {
        context.note_if_older(line.tablebase->source());
      }
      if (line.code == ExitCode::done) {
        console.write(line.answer);
      } else if (json_) {
        console.write(json_of(QueryFailure{line.input.text, line.error}).line());
      } else if (csv_) {
        console.write(query_csv_row({line.input.text, line.error}, parts()));
      } else {
        console.note(
            fmt::format("bagh: {}: {}", in_quotes(line.input.text), printable(line.error)));
      }
    }
    console.flush();
  }

  std::vector<std::string> words_;
  std::optional<std::string> moves_;
  bool json_ = false;
  bool value_only_ = false;
  bool line_ = false;
  bool replies_ = false;
  bool csv_ = false;
  ThreadsOption threads_;
};

}  // namespace

std::unique_ptr<Command> query_command() {
  return std::make_unique<QueryCommand>();
}

}  // namespace bagh
