// `bagh verify`: checks a database, or proves it.

#include "solver/verify/verify.hpp"

#include <type_traits>

#include "cli/commands.hpp"
#include "cli/printing/progress.hpp"
#include "io/text.hpp"
#include "solver/plan/threads.hpp"
#include "solver/verify/proof.hpp"
#include "solver/verify/verify_pack.hpp"

namespace bagh {
namespace {

class VerifyCommand final : public Command {
 public:
  Help help() const override {
    return {"verify", "Check that a database or a pack is whole and right", "bagh verify --full"};
  }

  void declare(Arguments& arguments) override {
    arguments.flag("--full", full_, "Prove it: check every position against its successors");
  }

  ExitCode run(const Context& context) override {
    const Stopwatch stopwatch;
    const bool is_pack = names_pack(context.root());
    run_in_parallel([&] {
      if (is_pack) {
        check(Pack(context.root(), context.game()), context.console);
      } else {
        check(Database(context.game(), context.root()), context.console);
      }
    });
    context.console.print("The {} of {} is sound ({}).\n", is_pack ? "pack" : "database",
                          context.game().name(), format_seconds(stopwatch.seconds()));
    return ExitCode::done;
  }

 private:
  template <typename Source>
  void check(const Source& source, Console& console) const {
    const std::uint64_t blocks = with_progress(
        "Checking", [&](const OnProgress& told) { return check_blocks(source, told); });
    source.expect_complete();
    if constexpr (std::is_same_v<Source, Database>) {
      check_manifest(source);
    }
    console.print("Blocks     all {} are there and intact\n", with_commas(blocks));
    console.flush();
    // The proof comes before the digest, because it can name the position that is wrong.
    if (full_) {
      console.print("Proof      all {} stored values agree with their successors\n",
                    with_commas(with_progress(
                        "Proving", [&](const OnProgress& told) { return prove(source, told); })));
    }
    console.print("Sample     {} positions agree with one ply of the rules\n",
                  with_commas(check_sample(source)));
    console.print("Digest     {}, {}\n", source.ledger().digest(),
                  check_digest(source) ? "the known one" : "with no known one to compare");
  }

  static std::uint64_t with_progress(const std::string& doing,
                                     const std::function<std::uint64_t(const OnProgress&)>& work) {
    Progress progress(doing);
    return work([&](double fraction) { progress.update(fraction); });
  }

  bool full_ = false;
};

}  // namespace

std::unique_ptr<Command> verify_command() {
  return std::make_unique<VerifyCommand>();
}

}  // namespace bagh
