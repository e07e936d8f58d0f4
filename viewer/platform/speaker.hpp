// The desktop's loudspeaker.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace bagh::viewer {

/// It is opened for the first sound. A machine that has none stays silent.
class Speaker {
 public:
  explicit Speaker(int samples_a_second) : samples_a_second_(samples_a_second) {}
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  /// One channel, in place of whatever is still playing.
  void play(std::span<const std::int16_t> samples);

 private:
  int samples_a_second_;
  std::optional<std::uint32_t> device_;  ///< SDL's, which is 0 if there is none.
};

}  // namespace bagh::viewer
