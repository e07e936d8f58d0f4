// `bagh serve`: hands over to bagh-server, the only program that needs an HTTP library.

#include <cstdint>
#include <map>
#include <utility>

#include "cli/commands.hpp"
#include "cli/hand_over.hpp"

namespace bagh {
namespace {

class ServeCommand final : public Command {
 public:
  Help help() const override {
    return {"serve", "Serve the page for phones, and answer queries over HTTP",
            "bagh serve --port 8000 --game bagh-chal"};
  }

  void declare(Arguments& arguments) override {
    arguments.number("--port", port_, "The port, or 0 for any free one (8420)");
    arguments.text("--host", "ADDRESS", host_,
                   "Where to listen; 0.0.0.0 lets other machines in (127.0.0.1)");
    arguments.text("--page", "DIR", page_, "The page's folder (web, beside the program)");
    arguments.text("--allow-origin", "ORIGIN", origin_,
                   "Let pages of that origin, or *, call /api/query (none)");
  }

  ExitCode run(const Context& context) override {
    std::map<std::string, std::string> options{{"--port", std::to_string(port_.value_or(8420))},
                                               {"--host", host_.value_or("127.0.0.1")}};
    if (page_) {
      options["--page"] = *page_;
    }
    if (origin_) {
      options["--allow-origin"] = *origin_;
    }
    hand_over({"bagh-server", "server", "build with -DBAGH_SERVER=ON"}, context,
              std::move(options));
  }

 private:
  std::optional<std::uint16_t> port_;
  std::optional<std::string> host_;
  std::optional<std::string> page_;
  std::optional<std::string> origin_;
};

}  // namespace

std::unique_ptr<Command> serve_command() {
  return std::make_unique<ServeCommand>();
}

}  // namespace bagh
