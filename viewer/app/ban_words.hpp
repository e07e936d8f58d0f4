// How the window's words change where repetition is banned, and the database is no longer exact.
#pragma once

#include <string>
#include <string_view>

#include "engine/notation/catalog.hpp"
#include "engine/players/advice.hpp"
#include "engine/rules/repetition.hpp"

namespace bagh::viewer {

inline std::string title_of_play(const Game& game, Repetition repetition) {
  return title_of(game) + (repetition == Repetition::ban ? ", no repeats" : "");
}

/// For what comes from the database.
inline std::string with_ban_caveat(std::string words, Repetition repetition) {
  return words.append(repetition == Repetition::ban ? ban_caveat : "");
}

inline std::string_view unlock_label(Repetition repetition) {
  return repetition == Repetition::ban ? "Unlock the top level" : "Unlock perfect play";
}

}  // namespace bagh::viewer
