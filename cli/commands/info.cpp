// `bagh info`: what is solved, where, and how much of the disk it takes.

#include "analysis/answers/json.hpp"
#include "cli/commands.hpp"
#include "cli/printing/position_count.hpp"
#include "db/pack/pack.hpp"
#include "db/store/database.hpp"
#include "db/store/ledger_file.hpp"
#include "db/store/location.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

std::string state_of(const Ledger& ledger) {
  const std::string kept =
      fmt::format("{}{}", ledger.has_distances() ? "with distances" : "outcomes only",
                  ledger.has_kills() ? "" : ", without forced kills");
  return ledger.complete() ? fmt::format("solved, {}", kept)
                           : fmt::format("partly solved ({} of {} slices), {}",
                                         ledger.finished_slices(), ledger.slices_in_all(), kept);
}

std::string size_of(const std::filesystem::path& folder) {
  return format_bytes(static_cast<double>(database_bytes(folder)));
}

class InfoCommand final : public Command {
 public:
  Help help() const override {
    return {"info", "Say what is solved, where, and how large it is", "bagh info --all"};
  }

  void declare(Arguments& arguments) override {
    arguments.flag("--json", json_, "Print JSON, one object a database");
    arguments.flag("--all", all_, "List every database in the folder");
  }

  ExitCode run(const Context& context) override {
    return all_ && !names_pack(context.root()) ? list_all(context) : describe_one(context);
  }

 private:
  ExitCode describe_one(const Context& context) const {
    if (names_pack(context.root())) {
      const Pack pack(context.root(), context.game());
      print(pack, "Pack", pack.path(), pack.bytes(), pack.format(), context);
    } else {
      const Database database(context.game(), context.root());
      database.expect_tables();
      print(database, "Folder", database.folder(), database_bytes(database.folder()),
            database.ledger().format, context);
    }
    return ExitCode::done;
  }

  void print(const BlockSource& source, std::string_view place, const std::filesystem::path& path,
             std::uint64_t bytes, int format, const Context& context) const {
    context.note_if_older(source);
    Console& console = context.console;
    const Game& game = source.game();
    const Ledger& ledger = source.ledger();
    const InfoAnswer answer{game.name(), spare_goats(game), path, bytes, ledger};
    if (json_) {
      console.write(json_of(answer).line());
      return;
    }
    console.print("Game       {} ({})\n", answer.game, describe_rules(game));
    console.print("State      {}\n", state_of(ledger));
    console.print("Positions  {} {}\n", with_commas(ledger.positions(answer.spare_goats)),
                  how_counted(game));
    console.print("{:<11}{}\n", place, printable(answer.folder));
    console.print("Size       {}\n", format_bytes(static_cast<double>(answer.bytes)));
    console.print("Format     {}\n", format);
    console.print("Digest     {}\n", ledger.complete() ? ledger.digest() : "none yet");
  }

  ExitCode list_all(const Context& context) const {
    const std::vector<std::filesystem::path> folders = database_folders(context.root());
    ExitCode worst = ExitCode::done;
    std::uint64_t bytes = 0;
    for (const std::filesystem::path& folder : folders) {
      bytes += database_bytes(folder);
      worst = std::max(worst, list_one(context.console, folder));
    }
    if (!json_) {
      context.console.print("{:>8}  in {}, under {}\n", format_bytes(static_cast<double>(bytes)),
                            count_of(std::ssize(folders), "database"),
                            printable(context.root().string()));
    }
    return worst;
  }

  ExitCode list_one(Console& console, const std::filesystem::path& folder) const {
    std::optional<Ledger> ledger;
    std::string trouble = "nothing is solved in it";
    ExitCode code = ExitCode::done;
    try {
      ledger = read_ledger(folder);
      if (ledger) {
        check_tables_are_there(folder, *ledger);
      }
    } catch (const Error& error) {
      ledger.reset();
      code = exit_code_of(error);
      trouble = code == ExitCode::damaged
                    ? fmt::format("damaged: {}; `bagh solve` for its game mends it", error.what())
                    : error.what();
    }
    if (json_) {
      const std::uint64_t bytes = database_bytes(folder);
      console.write(ledger ? json_of(InfoAnswer{ledger->game_name, ledger->spare_goats, folder,
                                                bytes, *ledger})
                                 .line()
                           : json_of(InfoFailure{folder, bytes, trouble}).line());
      return code;
    }
    const std::string what =
        ledger ? fmt::format("{} ({}): {}", ledger->game_name,
                             describe_rules(ledger->rules, ledger->spare_goats), state_of(*ledger))
               : trouble;
    console.print("{:>8}  {}\n{:10}{}\n", size_of(folder), printable(what), "",
                  printable(folder.filename().string()));
    return code;
  }

  bool json_ = false;
  bool all_ = false;
};

}  // namespace

std::unique_ptr<Command> info_command() {
  return std::make_unique<InfoCommand>();
}

}  // namespace bagh
