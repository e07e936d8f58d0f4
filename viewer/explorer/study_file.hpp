// Where a study is kept, and the other files that it has been written to.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "viewer/app/app.hpp"

namespace bagh::viewer {

/// The tag in which a record that was alone in its file carries that file's name to the explorer.
/// Only a kept study is written with it.
inline constexpr std::string_view file_name_tag = "FileName";

/// It shows its own errors.
class StudyFile {
 public:
  /// Takes the tags that are about files out of the record. `claim` is that of a kept study.
  StudyFile(App& app, Record& record, std::optional<Claim> claim);

  /// Writes the study if it was kept before or `has_work`. One that was only looked at is not kept,
  /// and nor is one whose every edit has been undone.
  void update(Record record, bool has_work);
  /// Whether the latest update is on disk.
  bool is_kept() const { return claim_ && !has_failed_; }
  bool has_failed() const { return has_failed_; }

  /// Of the file that it was opened from, or last saved as.
  const std::optional<std::string>& name() const { return name_; }
  void set_name(const std::filesystem::path& file) { name_ = file.filename(); }

  bool is_in_games() const { return game_name_.has_value(); }
  /// Puts the main line among "Your games", in place of what this study put there before.
  void add_to_games(const Record& record);

 private:
  Claim claim_game() const;

  App& app_;
  std::optional<Claim> claim_;
  bool was_kept_;
  bool has_failed_ = false;
  std::optional<std::string> name_;
  std::optional<std::string> game_name_;
  std::string date_;
};

/// A study of a position, by the rules of another.
Record study_from(const Record& other, const Position& position);

/// Writes it, to a new file if there is no claim yet. It shows its own errors.
void keep_new_study(App& app, std::optional<Claim>& claim, const Record& study);

}  // namespace bagh::viewer
