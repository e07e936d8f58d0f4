// `bagh review`: judges each move of each record in a file.

#include "analysis/review/review.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <utility>

#include "analysis/answers/json.hpp"
#include "analysis/reports/class_report.hpp"
#include "analysis/review/annotation.hpp"
#include "analysis/review/review_words.hpp"
#include "analysis/review/search_review.hpp"
#include "analysis/review/story.hpp"
#include "analysis/review/totals.hpp"
#include "cli/advice.hpp"
#include "cli/commands.hpp"
#include "cli/csv/review_csv.hpp"
#include "cli/input_argument.hpp"
#include "cli/language_option.hpp"
#include "cli/printing/prose.hpp"
#include "cli/printing/review_report.hpp"
#include "cli/repetition_option.hpp"
#include "db/store/open_tablebases.hpp"
#include "engine/records/record_reader.hpp"
#include "io/errors.hpp"
#include "io/file_kind.hpp"
#include "io/output_file.hpp"
#include "io/text.hpp"
#include "language/catalogue.hpp"
#include "language/names.hpp"

namespace bagh {
namespace {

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
    arguments.flag("--csv", csv_, "Print one row for each move");
    arguments.flag("--brief", brief_, "List only the blunders and the only moves");
    arguments.flag("--totals", wants_totals_, "End with the totals even in JSON, or of one game");
    arguments.flag("--search", search_, "Use a short search, and no database: not proven");
    repetition_.declare(arguments);
    arguments.text(
        "-o,--output", "FILE", output_,
        "Write the annotated records too (- prints only those); *.html is a report to print");
    language_.declare(arguments, "a report");
    arguments.exclusive("--json", "--brief");
    for (const char* const other : {"--json", "--brief", "--totals", "--search"}) {
      arguments.exclusive("--csv", other);
    }
    arguments.exclusive("--search", "--totals");
  }

  ExitCode run(const Context& context) override {
    choose_output();
    const bool piped = *file_ == "-";
    RecordReader reader(open_input(*file_, output_), context.games);
    if (saves()) {
      context.console.outlive_reader();
    }
    OpenTablebases tablebases(context.db_option);
    ExitCode code = ExitCode::done;
    bool any = false;
    while (std::optional<RecordEntry> entry = reader.next()) {
      any = true;
      if (entry->record && repetition_.given()) {
        entry->record->repetition = repetition_.value();
      }
      code = std::max(code, review_entry(*entry, tablebases, context));
      if (piped) {
        context.console.flush();
      }
    }
    if (!any && piped) {
      throw InputError({"nothing-to-review", "the input holds no record"});
    }
    if (!any) {
      throw InputError({"nothing-to-review-in-file", "{file} holds no record"}, *file_);
    }
    report_totals(context.console);
    finish_saving(context.console);
    return code;
  }

 private:
  /// What there is to write about one record.
  struct Texts {
    std::string report;
    std::string annotated;
  };

  bool saves() const { return output_ && *output_ != "-"; }

  void choose_output() {
    const std::string name = output_.value_or("-");
    if (kind_named_by(name) != FileKind::html) {
      check_file_name(name, FileKind::records);
    } else if (search_) {
      throw InputError(
          {"report-needs-database",
           "a report to print needs the database, so it cannot be made with --search"});
    } else {
      to_print_.emplace(catalogue_.emplace(language_.value()));
    }
  }

  ExitCode review_entry(const RecordEntry& entry, OpenTablebases& tablebases,
                        const Context& context) {
    Console& console = context.console;
    print_notes(entry, console);
    if (!entry.record) {
      if (entry.broken) {
        totals_.add_result(entry.broken->before_mistake, entry.broken->result);
      }
      refuse(entry.number, explain_error(*entry.error), console);
      return ExitCode::bad_input;
    }
    Texts texts;
    try {
      texts = search_ ? by_search(entry, console) : by_database(entry, tablebases, context);
    } catch (const Error& error) {
      totals_.add_result(*entry.record, result_of(*entry.record));
      refuse(entry.number, fmt::format("record {}: {}", entry.number, explain_error(error)),
             console);
      if (error.kind() == ErrorKind::not_solved) {
        console.note_once(
            "`bagh review --search` needs no database, but what it finds is not proven.");
      }
      met_fault_ |= error.kind() == ErrorKind::machine || error.kind() == ErrorKind::damage;
      return exit_code_of(error);
    }
    report(texts, console);
    return ExitCode::done;
  }

  Texts by_database(const RecordEntry& entry, OpenTablebases& tablebases, const Context& context) {
    Console& console = context.console;
    const Record& record = *entry.record;
    if (!record.has_game()) {
      return without_game(entry, console);
    }
    tablebases.close_outdated();
    const auto oracle = tablebases.of(record.game);
    context.note_if_older(oracle->source());
    const Review review = review_game(*oracle, record);
    const Stories stories =
        output_ || csv_ || !(json_ || brief_) ? stories_of(*oracle, review) : Stories();
    const ReviewAnswer answer{entry.number, record, review};
    Texts texts = texts_of(answer, stories, console);
    totals_.add(record, review);
    print_caveats(entry, review, console);
    return texts;
  }

  /// There is nothing to judge, so no database is needed.
  Texts without_game(const RecordEntry& entry, const Console& console) {
    Review review;
    review.result = entry.record->result;
    totals_.add(*entry.record, review);
    return texts_of({entry.number, *entry.record, review}, {}, console);
  }

  Texts texts_of(const ReviewAnswer& answer, const Stories& stories, const Console& console) {
    const auto& [number, record, review] = answer;
    Texts texts;
    if (csv_) {
      texts.report = review_as_csv(answer, stories);
    } else {
      texts.report =
          json_ ? json_of(answer).line() : review_as_text(console, answer, stories, !brief_);
    }
    if (to_print_) {
      to_print_->add(number, record, review, stories);
    } else if (output_) {
      texts.annotated =
          format_record(record.has_game() ? annotate(record, review, english(), stories) : record);
    }
    return texts;
  }

  Texts by_search(const RecordEntry& entry, const Console& console) const {
    const Record& record = *entry.record;
    const SearchReview review = review_by_search(record).value();
    const SearchReviewAnswer answer{entry.number, record, review};
    return {json_ ? json_of(answer).line() : review_as_text(console, answer),
            output_ ? format_record(annotate(record, review, english())) : ""};
  }

  static void print_notes(const RecordEntry& entry, Console& console) {
    for (const InputError& note : entry.notes) {
      if (tells_guessed_game(note)) {
        console.note_once(fmt::format("some records that name no game are {}.", note.what()));
      } else {
        console.note(fmt::format("Note on record {}: {}.", entry.number, note.what()));
      }
    }
  }

  void print_caveats(const RecordEntry& entry, const Review& review, Console& console) const {
    if (!review.has_distances()) {
      console.note_once(in_english(say("review.unranked-note")));
    }
    if (json_ && review.ignored_repetition) {
      console.note(fmt::format("Note on record {}: {}", entry.number,
                               in_english(repetition_note(*entry.record, review))));
    }
  }

  void report(const Texts& texts, Console& console) {
    const std::string gap = std::exchange(reported_any_, true) ? "\n" : "";
    if (output_ == "-") {
      console.write(gap + texts.annotated);
      return;
    }
    if (saves() && !to_print_) {
      // The file is opened only once there is something to put in it.
      (saved_ ? *saved_ : saved_.emplace(*output_)).write(gap + texts.annotated);
    }
    if (csv_ && gap.empty()) {
      console.write(review_csv_head);
    }
    console.write(json_ || csv_ ? texts.report : gap + texts.report);
  }

  void report_totals(Console& console) const {
    if (output_ != "-" && !search_ && !csv_ && (wants_totals_ || (!json_ && totals_.games() > 1))) {
      const std::string gap = reported_any_ ? "\n" : "";
      console.write(json_ ? json_of(totals_).line() : gap + totals_as_text(console, totals_));
    }
  }

  /// A run that the machine or a damaged database cut short is no replacement for an older file.
  void finish_saving(Console& console) {
    if (to_print_ && reported_any_) {
      saved_.emplace(*output_).write(to_print_->html(totals_));
    }
    if (saved_ && met_fault_ && saved_->replaces_a_file()) {
      console.note(fmt::format("Note: {} is left as it was.", printable(*output_)));
    } else if (saved_) {
      console.flush();
      saved_->commit();
    }
  }

  void refuse(std::int64_t number, const std::string& message, Console& console) {
    ++totals_.not_reviewed;
    if (to_print_) {
      to_print_->add_failure(message);
    }
    if (json_ && output_ != "-") {
      console.write(json_of(ReviewFailure{number, message}).line());
    }
    console.note("bagh: " + printable(message));
  }

  std::optional<std::string> file_;
  std::optional<std::string> output_;
  bool json_ = false;
  bool csv_ = false;
  bool brief_ = false;
  bool search_ = false;
  bool wants_totals_ = false;
  RepetitionOption repetition_;

  LanguageOption language_;
  std::optional<Catalogue> catalogue_;
  std::optional<ClassReport> to_print_;
  ReviewTotals totals_{key_of_name};
  std::optional<OutputFile> saved_;
  bool reported_any_ = false;
  bool met_fault_ = false;
};

}  // namespace

std::unique_ptr<Command> review_command() {
  return std::make_unique<ReviewCommand>();
}

}  // namespace bagh
