// The errors of a database for which a front end has advice, and the facts that the advice needs.
#pragma once

#include <filesystem>
#include <optional>
#include <utility>

#include "engine/rules/game.hpp"
#include "io/errors.hpp"

namespace bagh {

inline constexpr ErrorCode no_home_folder{"no-home-folder", "there is no home folder"};
inline constexpr ErrorCode game_not_solved{"not-solved", "{game} is not solved yet in {root}"};
inline constexpr ErrorCode partly_solved{
    "partly-solved", "{game} is only partly solved in {root} ({finished} of {slices} slices)"};
inline constexpr ErrorCode slice_not_solved{
    "slice-not-solved", "{game} is only partly solved in {root} (not yet as far as {slice})"};
inline constexpr ErrorCode distances_not_solved{
    "distances-not-solved",
    "this database has outcomes only, so it knows distances only once the shed is empty"};
inline constexpr ErrorCode kills_not_solved{
    "kills-not-solved", "this solution is from an older Bagh, and has no forced kills"};
inline constexpr ErrorCode distances_gone{"distances-gone",
                                          "{game} is no longer solved with distances in {root}"};
inline constexpr ErrorCode needs_folder{"needs-folder",
                                        "this needs a folder of databases, and {file} is a file"};
inline constexpr ErrorCode solve_running{"solve-running", "another solve is running in {folder}"};
inline constexpr ErrorCode database_damaged{"database-damaged",
                                            "the database in {folder} is damaged: {cause}"};
/// Under sound checksums, so a solve would not notice.
inline constexpr ErrorCode database_wrong{"database-wrong",
                                          "the database in {folder} is wrong: {cause}"};
inline constexpr ErrorCode other_rules{"other-rules",
                                       "the database in {folder} is for other rules, those of "
                                       "{owner} ({its_rules}), and not for {game} ({rules})"};
inline constexpr ErrorCode other_tables{
    "other-tables",
    "the tables in {folder} are not those of {game}, but of other rules or a newer format"};

/// Which database an error is about, and how it was being solved.
struct DatabaseSubject {
  Game game;
  std::filesystem::path root;
  bool outcomes_only = false;

  /// The error, with these as further facts.
  Error about(Error error) const;
  [[noreturn]] void raise(Error error) const { about(std::move(error)).raise(); }

  /// Reads them back.
  static std::optional<DatabaseSubject> of(const Error& error);
};

}  // namespace bagh
