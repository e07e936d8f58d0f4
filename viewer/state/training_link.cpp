#include "viewer/state/training_link.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <xxhash.h>

#include "engine/records/record_reader.hpp"
#include "io/files.hpp"
#include "io/folders.hpp"
#include "viewer/state/file_lock.hpp"

namespace bagh::viewer {
namespace {

constexpr std::size_t max_training_bytes = 50'000'000;

/// "Your games" reports the files that cannot be read, so here they are passed over.
template <typename Read>
auto if_readable(const Read& read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

TrainingLink::TrainingLink(std::filesystem::path file, std::filesystem::path games,
                           Workers& workers)
    : file_(std::move(file)), games_(std::move(games)), workers_(workers), clock_([] {
        return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
      }) {}

std::string TrainingLink::stored_text() const {
  return bagh::is_there(file_) ? read_text_file(file_, max_training_bytes) : "";
}

void TrainingLink::change(const Game& game, const std::function<void(TrainingLog&)>& edit) {
  const Descriptor lock = wait_for_lock(file_.parent_path(), "training");
  TrainingLog log(game, stored_text());
  edit(log);
  write_file(file_, log.text());
  if (log_ && log_->game() == game) {
    log_ = std::move(log);
  }
}

const TrainingLog& TrainingLink::follow(const Game& game, const SharedOracle& oracle) {
  const bool has_oracle = oracle != nullptr;
  if (!log_ || log_->game() != game || had_oracle_ != has_oracle) {
    had_oracle_ = has_oracle;
    trouble_.reset();
    try {
      log_ = TrainingLog(game, stored_text());
    } catch (const Error& error) {
      log_ = TrainingLog(game);
      trouble_ = error;
    }
    survey_ =
        workers_.start([folder = games_, log = *log_, oracle, now = now()](const StopFlag& stop) {
          return survey(folder, log, oracle.get(), now, stop);
        });
  }
  if (const std::optional<std::vector<GameNews>> news = survey_.take(); news && !news->empty()) {
    take_in(*news);
  }
  return *log_;
}

void TrainingLink::take_in(const std::vector<GameNews>& news) {
  const auto note = [&](TrainingLog& log) {
    for (const GameNews& each : news) {
      if (each.judged) {
        log.note_game(each.file, each.stamp, *each.judged);
      } else {
        log.forget_game(each.file);
      }
    }
  };
  try {
    change(Game(log_->game()), note);
  } catch (const Error& error) {
    note(*log_);
    trouble_ = error;
  }
}

std::vector<TrainingLink::GameNews> TrainingLink::survey(const std::filesystem::path& folder,
                                                         const TrainingLog& log,
                                                         const Oracle* oracle, WallTime now,
                                                         const StopFlag& stop) {
  const auto files = if_readable([&] { return entries_of(folder); });
  if (!files) {
    return {};
  }
  std::vector<GameNews> news;
  for (const auto& [name, entry] : log.games()) {
    if (!std::ranges::binary_search(*files, folder / name)) {
      news.push_back({name, "", std::nullopt});
    }
  }
  const std::string key = training_key(log.game());
  for (const std::filesystem::path& file : *files) {
    if (std::error_code error;
        stop.stop_requested() || file.extension() != ".txt" || !is_regular_file(file, error)) {
      continue;
    }
    const std::string text =
        if_readable([&] { return read_text_file(file, max_record_bytes); }).value_or("");
    const std::string stamp = fmt::format("{:016x}", XXH64(text.data(), text.size(), 0));
    const auto known = log.games().find(file.filename().string());
    if (known != log.games().end() && known->second.stamp == stamp &&
        (oracle == nullptr || is_judged(known->second.played, *oracle))) {
      continue;
    }
    const std::optional<Record> record = if_readable([&] { return parse_record(text); });
    if (!record || training_key(record->game) != key) {
      continue;
    }
    if (std::optional<JudgedGame> judged = judge_game(*record, oracle, now)) {
      news.push_back({file.filename().string(), stamp, std::move(judged)});
    }
  }
  return news;
}

}  // namespace bagh::viewer
