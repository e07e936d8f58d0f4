// `bagh remove`: deletes one game's database, after asking.

#include "cli/commands.hpp"
#include "db/store/ledger_file.hpp"
#include "db/store/location.hpp"
#include "db/store/write_lock.hpp"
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

  ExitCode run(const Context& context) override {
    const Game& game = context.game();
    const std::filesystem::path folder = database_folder(game, context.root());
    if (!holds_database(game, folder)) {
      throw NotSolvedError(
          fmt::format("{} has no database in {}", game.name(), printable(context.root().string())));
    }
    const std::string what = fmt::format(
        "the database of {} and of all games with its rules ({} in {})", game.name(),
        format_bytes(static_cast<double>(bytes_in(folder))), printable(folder.string()));
    if (!yes_ && !confirm(what)) {
      context.console.write("Nothing was deleted.\n");
      return ExitCode::done;
    }
    WriteLock(folder).remove_database();
    context.console.print("Deleted {}.\n", what);
    if (exists(folder)) {
      context.console.write("The folder stays, because it holds files that are not bagh's.\n");
    }
    return ExitCode::done;
  }

 private:
  /// A damaged one counts; one of a newer format, or for other rules, is refused.
  static bool holds_database(const Game& game, const std::filesystem::path& folder) {
    try {
      return read_ledger(folder, game).has_value();
    } catch (const DamageError&) {
      return true;
    }
  }

  static bool confirm(const std::string& what) {
    Console::status(fmt::format("Delete {}? [y/N] ", what));
    const std::optional<TextInput::InputLine> reply = TextInput::standard_input().read_line();
    if (!reply || !Console::input_is_terminal()) {
      Console::status("\n");
    }
    if (!reply) {
      throw InputError("there was no answer, so nothing was deleted; --yes deletes without asking");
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
