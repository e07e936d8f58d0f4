// `bagh remove`: deletes one game's database, after asking.

#include "cli/commands.hpp"
#include "db/store/ledger_file.hpp"
#include "db/store/location.hpp"
#include "db/store/writing/repair.hpp"
#include "io/errors.hpp"
#include "io/folders.hpp"
#include "io/text.hpp"
#include "io/text_input.hpp"

namespace bagh {
namespace {

class RemoveCommand final : public Command {
 public:
  Help help() const override {
    return {"remove", "Delete a game's database", "bagh remove --game square-4x4"};
  }

  void declare(Arguments& arguments) override { arguments.flag("-y,--yes", yes_, "Do not ask"); }

  bool takes_packs() const override { return false; }

  ExitCode run(const Context& context) override {
    const Game& game = context.game();
    const std::filesystem::path folder = database_folder(game, context.root());
    const std::optional<Ledger> ledger = ledger_to_remove(game, folder);
    if (!ledger) {
      throw NotSolvedError({"nothing-to-remove", "{game} has no database in {root}"},
                           name_with_changes(game), context.root());
    }
    const std::string what = fmt::format(
        "the database of {} and of all games that share it ({} in {})", name_with_changes(game),
        format_bytes(static_cast<double>(database_bytes(folder))), printable(folder.string()));
    if (!yes_ && !confirm(what)) {
      context.console.write("Nothing was deleted.\n");
      return ExitCode::done;
    }
    remove_database(folder, Keys(*ledger));
    context.console.print("Deleted {}.\n", what);
    if (exists(folder)) {
      context.console.write(
          "The folder stays, because it holds files that are not this database's.\n");
    }
    return ExitCode::done;
  }

 private:
  /// A damaged one counts; one of a newer format, or for other rules, is refused.
  static std::optional<Ledger> ledger_to_remove(const Game& game,
                                                const std::filesystem::path& folder) {
    std::optional<Ledger> ledger;
    bool has_remains = is_there(removal_mark(folder));
    try {
      ledger = read_ledger(folder, game);
    } catch (const DamageError&) {
      has_remains = true;
    }
    if (!ledger && has_remains) {
      expect_own_tables(folder, game);
      ledger = Ledger::begin(game);
    }
    return ledger;
  }

  static bool confirm(const std::string& what) {
    Console::status(fmt::format("Delete {}? [y/N] ", what));
    const std::optional<TextInput::InputLine> reply = TextInput::standard_input().read_line();
    if (!reply || !Console::input_is_terminal()) {
      Console::status("\n");
    }
    if (!reply) {
      throw InputError(
          {"no-answer",
           "there was no answer, so nothing was deleted; --yes deletes without asking"});
    }
    const std::string word = to_lower(trim(reply->text));
    return word == "y" || word == "yes";
  }

  bool yes_ = false;
};

}  // namespace

std::unique_ptr<Command> remove_command() {
  return std::make_unique<RemoveCommand>();
}

}  // namespace bagh
