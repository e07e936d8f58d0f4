// What a message says in English, for tests of what is said.
#pragma once

#include <string>

#include "analysis/words/game_words.hpp"
#include "analysis/words/play_words.hpp"
#include "language/catalogue.hpp"

namespace bagh {

inline std::string said(const Message& message) {
  return english().text_of(message);
}

}  // namespace bagh
