// What `bagh view` hands to `bagh-viewer`, and where the window keeps its files.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "engine/records/imported_games.hpp"
#include "viewer/app/app.hpp"

namespace bagh::viewer {

struct Launch {
  Paths paths;
  /// None unless the command line names or changes one.
  std::optional<Game> game;
  /// None unless the command line gives one. The imported records have it already.
  std::optional<Repetition> repetition;
  std::optional<ImportedGames> imported;
  /// If that is what --db names. Other games are then solved in the usual folder.
  std::shared_ptr<const Pack> pack;

  /// Where to put the manual's pictures, in place of opening the window.
  std::optional<std::string> screenshots;
};

/// The words are a `Handover` from cli/commands/view.cpp. Maintainers have `--screenshots FOLDER`.
/// Throws InputError.
Launch read_launch(std::span<const std::string> words);

}  // namespace bagh::viewer
