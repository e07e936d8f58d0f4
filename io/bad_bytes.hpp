// Bytes that are not UTF-8, in text whose encoding is never guessed.
#pragma once

#include <string>

namespace bagh {

/// Spells each one out, as in `\xeb`, so that texts that differ still do. Says if there were any.
bool spell_out_bad_bytes(std::string& text);

}  // namespace bagh
