// Every dialog. Each is made in the file of its name.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "analysis/words/message.hpp"
#include "viewer/app/app.hpp"

namespace bagh::viewer {

struct Choice {
  Message label;
  Message detail;
  /// Runs once the dialog has closed. Without one, the choice is shown but cannot be taken.
  std::function<void()> action;
  bool is_current = false;
};

/// A question with a few answers, the first of them the usual one, and a way out.
ScreenPtr question_dialog(App& app, Message title, Message text, std::vector<Choice> answers,
                          Message way_out = say("button.cancel"));
ScreenPtr list_dialog(App& app, Message title, std::vector<Choice> choices);
ScreenPtr games_dialog(App& app);
/// Over the list of games, which closes with it if the person takes the rules.
ScreenPtr variation_dialog(App& app, const Game& game);
ScreenPtr rules_dialog(App& app, const Game& game, Repetition repetition);

/// To save, suggest a name. If `use` throws, the dialog shows why and stays open.
ScreenPtr file_dialog(App& app, Message title, std::optional<std::string> name_to_save,
                      std::function<void(const std::filesystem::path&)> use);

}  // namespace bagh::viewer
