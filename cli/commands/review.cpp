// `bagh review`: judges each move of each record in a file.

#include "analysis/review/review.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <list>
#include <set>

#include "analysis/answers/json.hpp"
#include "cli/advice.hpp"
#include "cli/commands.hpp"
#include "cli/printing/review_report.hpp"
#include "db/store/open.hpp"
#include "engine/records/record_reader.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

/// A file may mix games, so the last few of their databases are kept open.
class OpenTablebases {
 public:
  const Tablebase& of(const Game& game, const Context& context) {
    const auto found = std::ranges::find(open_, game, &Tablebase::game);
    if (found != open_.end()) {
      return *found;
    }
    constexpr std::size_t most = 4;
    if (open_.size() == most) {
      open_.pop_front();
    }
    return open_.emplace_back(open_tablebase(game, context.root()));
  }

 private:
  std::list<Tablebase> open_;
};

class ReviewCommand final : public Command {
 public:
  Help help() const override {
    return {"review", "Judge each move of recorded games",
            "bagh review games.txt --brief -o annotated.txt"};
  }

  void declare(Arguments& arguments) override {
    arguments.text("FILE", "FILE", file_, "A file of records, or - for standard input");
    arguments.required("FILE");
    arguments.flag("--json", json_, "Print one object for each record");
    arguments.flag("--brief", brief_, "List only the blunders and the only moves");
    arguments.text("-o,--output", "FILE", output_,
                   "Write the annotated records too; with -, print them in place of the report");
    arguments.exclusive("--json", "--brief");
  }

  ExitCode run(const Context& context) override {
    const bool piped = *file_ == "-";
    std::error_code absent;
    if (output_ && *output_ != "-" &&
        std::filesystem::equivalent(piped ? "/dev/stdin" : *file_, *output_, absent)) {
      throw InputError(
          ErrorCode{"output-is-input", "-o names the file that is being reviewed; choose another"});
    }
    RecordReader reader(piped ? TextInput::standard_input() : TextInput(*file_), context.games);
    ExitCode code = ExitCode::done;
    bool any = false;
    while (const std::optional<RecordEntry> entry = reader.next()) {
      any = true;
      code = std::max(code, review_entry(*entry, context));
      if (piped) {
        context.console.flush();
      }
    }
    if (!any && piped) {
      throw InputError(ErrorCode{"nothing-to-review", "the input holds no record"});
    }
    if (!any) {
      throw InputError({"nothing-to-review-in-file", "{file} holds no record"}, *file_);
    }
    return code;
  }

 private:
  ExitCode review_entry(const RecordEntry& entry, const Context& context) {
    if (!entry.record) {
      refuse(entry.number, entry.error->what(), context.console);
      return ExitCode::bad_input;
    }
    Review review;
    try {
      review = review_game(tablebases_.of(entry.record->game, context), *entry.record);
    } catch (const Error& error) {
      refuse(entry.number, fmt::format("record {}: {}", entry.number, explain_error(error)),
             context.console);
      return exit_code_of(error);
    }
    if (entry.note) {
      note_once("records that name no game and do not fit the default are " + *entry.note,
                context.console);
    }
    if (!review.has_distances) {
      note_once(
          "this database has outcomes only, so while goats are being placed a slower move "
          "counts as best",
          context.console);
    }
    report(entry, review, context.console);
    return ExitCode::done;
  }

  void report(const RecordEntry& entry, const Review& review, Console& console) {
    const std::string gap = std::exchange(reported_any_, true) ? "\n" : "";
    if (output_ == "-") {
      console.write(gap + format_record(annotate(*entry.record, review)));
      return;
    }
    if (output_) {
      save(gap + format_record(annotate(*entry.record, review)));
    }
    const ReviewAnswer answer{entry.number, *entry.record, review};
    console.write(json_ ? json_line(answer) : gap + review_as_text(console, answer, !brief_));
  }

  /// The file is opened only once there is something to put in it.
  void save(const std::string& text) {
    if (!saved_.is_open()) {
      saved_.open(*output_, std::ios::binary);
    }
    if (!(saved_ << text << std::flush)) {
      throw MachineError(
          fmt::format("cannot write {}: {}", printable(*output_), std::strerror(errno)));
    }
  }

  void refuse(std::int64_t number, const std::string& message, Console& console) const {
    if (json_ && output_ != "-") {
      console.write(json_line(ReviewFailure{number, message}));
    }
    console.note("bagh: " + printable(message));
  }

  void note_once(const std::string& note, Console& console) {
    if (noted_.insert(note).second) {
      console.note("Note: " + note + ".");
    }
  }

  std::optional<std::string> file_;
  std::optional<std::string> output_;
  bool json_ = false;
  bool brief_ = false;

  OpenTablebases tablebases_;
  std::ofstream saved_;
  std::set<std::string> noted_;
  bool reported_any_ = false;
};

}  // namespace

std::unique_ptr<Command> review_command() {
  return std::make_unique<ReviewCommand>();
}

}  // namespace bagh
