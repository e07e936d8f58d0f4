// libFuzzer's entry point. $BAGH_FUZZ_TARGET chooses the parser.

#include <cstdint>
#include <cstdlib>
#include <map>
#include <string>

#include "targets.hpp"

namespace {

auto chosen_target() {
  const std::map<std::string, void (*)(std::string_view)> targets{
      {"position", bagh::fuzz_position}, {"move", bagh::fuzz_move},
      {"record", bagh::fuzz_record},     {"game-file", bagh::fuzz_game_file},
      {"ugi", bagh::fuzz_ugi},           {"block", bagh::fuzz_block},
      {"pack", bagh::fuzz_pack}};
  const char* name = std::getenv("BAGH_FUZZ_TARGET");
  bagh::promise(name != nullptr && targets.contains(name), "$BAGH_FUZZ_TARGET names no target");
  return targets.at(name);
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto target = chosen_target();
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}
