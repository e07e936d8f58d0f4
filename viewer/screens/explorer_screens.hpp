// The way into a kept study, and the screens that only the explorer leads to.
#pragma once

#include <functional>
#include <optional>

#include "analysis/review/mistake.hpp"
#include "viewer/app/app.hpp"

namespace bagh::viewer {

/// As `explore`. With a claim, the study is kept in that file, whether or not it is edited.
void explore_study(App& app, Record record, std::optional<Claim> claim);

/// What the screens about a mistake can ask of the explorer beneath them.
struct MistakeLesson {
  Mistake mistake;
  /// The person has found a better move, or has been told one.
  std::function<void()> answered;
  /// Adds moves to the study, in the mistake's place.
  std::function<void(const std::vector<Move>&)> keep_line;
};

ScreenPtr retry_screen(App& app, MistakeLesson lesson);
ScreenPtr why_screen(App& app, MistakeLesson lesson);

}  // namespace bagh::viewer
