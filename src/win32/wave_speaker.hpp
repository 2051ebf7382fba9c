#pragma once

#include <memory>

#include "warren/audio/streaming_speaker.hpp"

namespace warren {

/// The user's preferred device through waveOut, or null if there is none.
std::unique_ptr<SoundDevice> open_wave_device();

class WaveSpeaker final : public StreamingSpeaker {
public:
    WaveSpeaker() : StreamingSpeaker(open_wave_device) {}
};

}  // namespace warren
