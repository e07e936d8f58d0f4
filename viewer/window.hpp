// The whole window: its screens, drawn on a display a frame at a time.
#pragma once

#include <optional>

#include "engine/records/imported_games.hpp"
#include "viewer/app/app.hpp"
#include "viewer/ui/ui.hpp"

namespace bagh::viewer {

class Window {
 public:
  /// The display must outlive it. With no game, it takes the one that was chosen last.
  Window(Display& display, Paths paths, const std::optional<Game>& game);

  /// In the explorer.
  void show(ImportedGames imported);

  /// Until the person closes it. It sleeps whenever nothing changes.
  void run();

  /// Builds one frame for that time. False if an error cut it short, and it is not fit to show.
  bool frame(double now);

  /// Call now and then. True if another process has changed the database.
  bool poll();

  /// What the frames since the last call have to play, unless the person wants silence.
  std::optional<Sound> take_sound();

  Ui& ui() { return ui_; }
  App& app() { return app_; }

 private:
  void draw_screens();

  Display& display_;
  App app_;
  Ui ui_;
};

}  // namespace bagh::viewer
