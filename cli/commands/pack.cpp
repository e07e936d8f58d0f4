// `bagh pack`: writes a complete database as one small file.

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/printing/progress.hpp"
#include "cli/signals.hpp"
#include "cli/threads_option.hpp"
#include "io/file_kind.hpp"
#include "io/output_file.hpp"
#include "io/text.hpp"
#include "solver/packing/make_pack.hpp"

namespace bagh {
namespace {

class PackCommand final : public Command {
 public:
  Help help() const override {
    return {"pack", "Write a solved game as one small file, to carry anywhere",
            "bagh pack -o bagh-bakri.baghpack"};
  }

  void declare(Arguments& arguments) override {
    arguments.text("-o,--output", "FILE", output_, "The file to write, usually NAME.baghpack");
    arguments.required("--output");
    threads_.declare(arguments);
  }

  bool takes_packs() const override { return false; }

  ExitCode run(const Context& context) override {
    const Stopwatch stopwatch;
    check_file_name(*output_, FileKind::pack);
    expect_packable(context.game());
    const Database database(context.game(), context.root());
    expect_packable(database);
    const std::string name = *output_ == "-" ? "/dev/stdout" : *output_;
    double bytes = 0;
    tidy_up_on_signals([&](const std::function<void()>& stop_if_asked) {
      OutputFile file(name);
      Progress progress("Packing");
      const auto write = [&](std::string_view piece) {
        file.write(piece);
        bytes += static_cast<double>(piece.size());
      };
      threads_.run([&] {
        make_pack(database, write, [&](double fraction) {
          stop_if_asked();
          progress.update(fraction);
        });
      });
      file.commit();
    });

    const std::string summary =
        fmt::format("Packed {} positions for {} in {}: {} in {}",
                    with_commas(database.ledger().positions()), context.game().name(),
                    format_seconds(stopwatch.seconds()), format_bytes(bytes), printable(name));
    // The pack itself may have gone to the standard output.
    if (std::error_code absent; std::filesystem::equivalent(name, "/dev/stdout", absent) ||
                                !std::filesystem::is_regular_file(name, absent)) {
      context.console.note(summary);
    } else {
      context.console.print("{}\n", summary);
    }
    return ExitCode::done;
  }

 private:
  std::optional<std::string> output_;
  ThreadsOption threads_;
};

}  // namespace

std::unique_ptr<Command> pack_command() {
  return std::make_unique<PackCommand>();
}

}  // namespace bagh
