// `bagh verify`: checks a database, or proves it.

#include "solver/verify/verify.hpp"

#include "cli/commands.hpp"
#include "cli/printing/progress.hpp"
#include "io/text.hpp"
#include "solver/verify/proof.hpp"

namespace bagh {
namespace {

class VerifyCommand final : public Command {
 public:
  Help help() const override {
    return {"verify", "Check that a database is whole and right", "bagh verify --full"};
  }

  void declare(Arguments& arguments) override {
    arguments.flag("--full", full_, "Prove it: check every position against its successors");
  }

  ExitCode run(const Context& context) override {
    const Stopwatch stopwatch;
    const Database database(context.game(), context.root());
    const Tablebase tablebase(database);
    Console& console = context.console;

    const std::uint64_t blocks = with_progress("Checking", check_blocks, database);
    database.expect_complete();
    check_manifest(database);
    console.print("Blocks     all {} are there and intact\n", with_commas(blocks));
    console.flush();
    // The proof comes before the digest, because it can name the position that is wrong.
    if (full_) {
      console.print("Proof      all {} stored values agree with their successors\n",
                    with_commas(with_progress("Proving", prove, database)));
    }
    console.print("Sample     {} positions agree with one ply of the rules\n",
                  with_commas(check_sample(database)));
    console.print("Digest     {}, {}\n", tablebase.digest(),
                  check_digest(database) ? "the known one" : "with no known one to compare");
    console.print("The database of {} is sound ({}).\n", context.game().name(),
                  format_seconds(stopwatch.seconds()));
    return ExitCode::done;
  }

 private:
  static std::uint64_t with_progress(const std::string& doing,
                                     std::uint64_t (*check)(const Database&, const OnProgress&),
                                     const Database& database) {
    Progress progress(doing);
    return check(database, [&](double fraction) { progress.update(fraction); });
  }

  bool full_ = false;
};

}  // namespace

std::unique_ptr<Command> verify_command() {
  return std::make_unique<VerifyCommand>();
}

}  // namespace bagh
