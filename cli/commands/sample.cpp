// `bagh sample`: seeded positions with their values.

#include "analysis/sample/sample.hpp"

#include <fmt/format.h>

#include "cli/choices.hpp"
#include "cli/commands.hpp"
#include "cli/position_filters.hpp"
#include "cli/printing/position_list.hpp"
#include "cli/threads_option.hpp"
#include "db/probe/tablebase.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

class SampleCommand final : public Command {
 public:
  Help help() const override {
    return {"sample", "Draw positions at random, with their values",
            "bagh sample --count 10000 --seed 1 --from play --csv"};
  }

  void declare(Arguments& arguments) override {
    arguments.number("--count", count_, "How many positions (10)", 1);
    arguments.number("--seed", seed_, "Which positions they are (0)");
    from_.declare(arguments, "--from", "All positions alike (uniform), or those of games");
    arguments.flag("--distinct", distinct_, "No position twice, mirror images included");
    arguments.flag("--with-moves", with_moves_, "Add each position's moves, with their values");
    filters_.declare(arguments);
    threads_.declare(arguments);
    arguments.flag("--csv", csv_, "Print a table for spreadsheets");
    arguments.flag("--json", json_, "Print one object for each position");
    arguments.exclusive("--csv", "--json");
  }

  ExitCode run(const Context& context) override {
    const SampleRequest request{filters_.criteria(context.game()), count_.value_or(10),
                                seed_.value_or(0), from_.value().value_or(SampleSource::uniform),
                                distinct_};
    const Tablebase tablebase = context.open(context.game());
    PositionList positions(context.console, tablebase, output_form(csv_, json_),
                           {request.criteria.zugzwang, with_moves_});
    threads_.run([&] {
      sample_positions(tablebase, request,
                       [&](std::span<const Found> batch) { positions.print(batch); });
    });
    if (positions.printed() == request.count) {
      return ExitCode::done;
    }
    if (request.from == SampleSource::uniform) {
      throw positions.printed() == 0
          ? InputError({"nothing-to-sample", "no position matches the filters"})
          : InputError({"too-few-distinct", "only {found:position} of {wanted} can be distinct"},
                       positions.printed(), with_commas(request.count));
    }
    if (distinct_ && positions.printed() > 0) {
      throw InputError({"too-few-in-play",
                        "play gives no more that are distinct, after {found:position} of {wanted}; "
                        "--from uniform draws from all that match"},
                       positions.printed(), with_commas(request.count));
    }
    throw InputError({"too-rare-in-play",
                      "play seldom or never matches the filters, and gave {found:position} of "
                      "{wanted}; --from uniform draws from all that match"},
                     positions.printed(), with_commas(request.count));
  }

 private:
  std::optional<std::uint64_t> count_;
  std::optional<std::uint64_t> seed_;
  ChoiceOption<SampleSource> from_{{SampleSource::uniform, SampleSource::play}};
  PositionFilters filters_;
  ThreadsOption threads_;
  bool distinct_ = false;
  bool with_moves_ = false;
  bool csv_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> sample_command() {
  return std::make_unique<SampleCommand>();
}

}  // namespace bagh
