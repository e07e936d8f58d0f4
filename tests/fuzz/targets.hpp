// One fuzz target for each of our parsers. Any input must be read or refused with a typed error,
// and whatever is read must be written in a form that reads back the same.
#pragma once

#include <stdexcept>
#include <string_view>

namespace bagh {

void fuzz_position(std::string_view input);
void fuzz_move(std::string_view input);
void fuzz_record(std::string_view input);
void fuzz_game_file(std::string_view input);
void fuzz_ugi(std::string_view input);
void fuzz_block(std::string_view input);
void fuzz_pack(std::string_view input);

/// Nothing catches this, so the fuzzer reports it with the input.
inline void promise(bool kept, const char* words) {
  if (!kept) {
    throw std::logic_error(words);
  }
}

}  // namespace bagh
