// `bagh diagram`: a position as a picture in SVG.

#include "analysis/diagrams/diagram.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "db/probe/tablebase.hpp"
#include "engine/notation/notation.hpp"
#include "engine/records/record_reader.hpp"
#include "io/errors.hpp"
#include "io/file_kind.hpp"
#include "io/files.hpp"

namespace bagh {
namespace {

class DiagramCommand final : public Command {
 public:
  Help help() const override {
    return {"diagram", "Draw a position as an SVG picture",
            "bagh diagram start --moves \"C1 A3 E3\" --values -o opening.svg"};
  }

  void declare(Arguments& arguments) override {
    arguments.words("POSITION", position_, "A position (start)");
    arguments.text("--moves", "MOVES", moves_, "Play these moves first");
    arguments.flag("--values", values_, "Show each move's value, from the database");
    arguments.text("--caption", "TEXT", caption_, "A line to put under the board");
    arguments.text("-o,--output", "FILE", output_, "The file to write (standard output)");
  }

  ExitCode run(const Context& context) override {
    constexpr std::size_t longest_caption = 500;
    if (caption_ && caption_->size() > longest_caption) {
      throw InputError({"caption-too-long", "--caption takes at most {limit} bytes"},
                       longest_caption);
    }
    check_file_name(output_.value_or("-"), FileKind::svg);
    const std::string text =
        position_.empty() ? "start" : fmt::format("{}", fmt::join(position_, " "));
    const auto [reading, position] = read_position(context.games, text, moves_);
    if (reading.note) {
      context.console.note(fmt::format("Note: {}.", reading.note->what()));
    }
    std::vector<RatedMove> moves;
    if (values_) {
      moves = rate_moves(context.open(reading.game), position);
    }
    const std::string svg = draw_diagram(reading.game, position, moves, caption_.value_or(""));
    if (output_.value_or("-") == "-") {
      context.console.write(svg);
    } else {
      write_file(*output_, svg);
    }
    return ExitCode::done;
  }

 private:
  std::vector<std::string> position_;
  std::optional<std::string> moves_;
  std::optional<std::string> caption_;
  std::optional<std::string> output_;
  bool values_ = false;
};

}  // namespace

std::unique_ptr<Command> diagram_command() {
  return std::make_unique<DiagramCommand>();
}

}  // namespace bagh
