#include "viewer/explorer/study_file.hpp"

#include <utility>

#include "analysis/studies/study_tags.hpp"
#include "engine/play/seating.hpp"
#include "io/system/clock.hpp"
#include "viewer/state/presence.hpp"

namespace bagh::viewer {
namespace {

constexpr std::string_view game_name_tag = "KeptGame";

std::optional<std::string> take_file_name(Record& record, std::string_view tag) {
  const std::string name = std::filesystem::path(record.take_tag(tag).value_or("")).filename();
  return name.empty() ? std::nullopt : std::optional(name);
}

}  // namespace

StudyFile::StudyFile(App& app, Record& record, std::optional<Claim> claim)
    : app_(app),
      claim_(std::move(claim)),
      was_kept_(claim_.has_value()),
      name_(take_file_name(record, file_name_tag)),
      game_name_(take_file_name(record, game_name_tag)),
      date_(record.tag("Date").value_or(time_now())) {
  // A copy of a study must not write over the game of its original.
  if (!claim_) {
    game_name_.reset();
  }
}

void StudyFile::update(Record record, bool has_work) {
  has_failed_ = !app_.attempt(say("failed.study"), [&] {
    if (!has_work && !was_kept_) {
      if (claim_) {
        GameLibrary::remove(*claim_);
        claim_.reset();
      }
      return;
    }
    record.set_tag("Date", date_);
    if (name_) {
      record.set_tag(file_name_tag, *name_);
    }
    if (game_name_) {
      record.set_tag(game_name_tag, *game_name_);
    }
    if (!claim_) {
      claim_ = app_.studies.claim_new();
    }
    write_file(claim_->file, format_record(as_study(std::move(record))));
  });
}

Claim StudyFile::claim_game() const {
  if (game_name_) {
    Claim claim = app_.library.claim(app_.library.folder() / *game_name_);
    // One that has been played on since is a game of its own.
    if (is_there(claim.file) && !seating_of(GameLibrary::read(claim.file))) {
      return claim;
    }
  }
  return app_.library.claim_new();
}

void StudyFile::add_to_games(const Record& record) {
  app_.attempt(say("failed.game"), [&] {
    Record game = as_played_game(record);
    game.set_tag("Date", date_);
    const Claim claim = claim_game();
    write_file(claim.file, format_record(game));
    game_name_ = claim.file.filename();
    app_.notices.tell(say("games.kept"));
  });
}

Record study_from(const Record& other, const Position& position) {
  Record record = as_study(Record(other.game, position));
  record.repetition = other.repetition;
  record.set_tag("Date", time_now());
  return record;
}

void keep_new_study(App& app, std::optional<Claim>& claim, const Record& study) {
  app.attempt(say("failed.study"), [&] {
    Claim held = claim ? *std::exchange(claim, std::nullopt) : app.studies.claim_new();
    write_file(held.file, format_record(study));
    claim = std::move(held);
  });
}

}  // namespace bagh::viewer
