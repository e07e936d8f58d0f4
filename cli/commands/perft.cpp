// `bagh perft`: counts move sequences, to compare the rules with other programs'.

#include "cli/commands.hpp"
#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

class PerftCommand final : public Command {
 public:
  Help help() const override {
    return {"perft", "Count the move sequences of a given length", "bagh perft 5 --game bagh-chal"};
  }

  void declare(Arguments& arguments) override {
    constexpr int deepest = 30;
    arguments.number("DEPTH", depth_, "The length in plies", 0, deepest);
    arguments.required("DEPTH");
  }

  bool takes_packs() const override { return false; }

  ExitCode run(const Context& context) override {
    const Game& game = context.game();
    context.console.print("{}, depth {}: {}\n", game.name(), *depth_,
                          perft(game, game.start(), *depth_));
    return ExitCode::done;
  }

 private:
  std::optional<int> depth_;
};

}  // namespace

std::unique_ptr<Command> perft_command() {
  return std::make_unique<PerftCommand>();
}

}  // namespace bagh
