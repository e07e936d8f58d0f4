// Sentences for a terminal.
#pragma once

#include <string>
#include <string_view>

#include "analysis/words/message.hpp"

namespace bagh {

/// The terminal speaks English, as its commands and its help do.
std::string in_english(const Message& message);

/// In lines that fit a terminal, each with its newline; nothing for an empty text. Lines after the
/// first are indented by `hanging` more.
std::string wrapped(std::string_view text, std::size_t margin = 0, std::size_t hanging = 0);

}  // namespace bagh
