// "How to play": a game's rules in words, most of them with a picture.
#pragma once

#include <optional>
#include <vector>

#include "analysis/words/message.hpp"
#include "analysis/words/play_words.hpp"
#include "engine/play/lessons.hpp"
#include "engine/rules/repetition.hpp"

namespace bagh {

struct RuleInWords {
  Message heading;
  Message text;
  std::optional<Lesson> picture;
};

/// Four with pictures, and then three without.
std::vector<RuleInWords> rules_in_words(const Game& game, Repetition repetition, Hand hand);

}  // namespace bagh
