#include "viewer/platform/speaker.hpp"

#include <SDL.h>

namespace bagh::viewer {

Speaker::~Speaker() {
  if (device_) {
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
  }
}

void Speaker::play(std::span<const std::int16_t> samples) {
  if (!device_) {
    const SDL_AudioSpec wanted{
        .freq = samples_a_second_, .format = AUDIO_S16SYS, .channels = 1, .samples = 512};
    device_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0
                  ? SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0)
                  : 0;
  }
  if (*device_ != 0) {
    SDL_ClearQueuedAudio(*device_);
    SDL_QueueAudio(*device_, samples.data(), static_cast<Uint32>(samples.size_bytes()));
    SDL_PauseAudioDevice(*device_, 0);
  }
}

}  // namespace bagh::viewer
