#include "warren/audio/streaming_speaker.hpp"

#include <utility>

#include "mixer.hpp"

namespace warren {

StreamingSpeaker::StreamingSpeaker(OpenDevice open_device, DeviceTimes times)
    : open_device_(std::move(open_device)),
      times_(times),
      mixer_(std::make_unique<Mixer>()),
      thread_([this] { run(); }) {}

StreamingSpeaker::~StreamingSpeaker() {
    {
        const std::lock_guard lock(mutex_);
        mixer_->set_volumes(0, 0);
        stopping_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void StreamingSpeaker::play_music(Music music) {
    const std::lock_guard lock(mutex_);
    mixer_->play_music(music);
    changed_.notify_one();
}

void StreamingSpeaker::play_effect(Effect effect) {
    const std::lock_guard lock(mutex_);
    mixer_->play_effect(effect);
    changed_.notify_one();
}

void StreamingSpeaker::set_volumes(int music, int effects) {
    const std::lock_guard lock(mutex_);
    mixer_->set_volumes(music, effects);
    changed_.notify_one();
}

void StreamingSpeaker::run() {
    while (wait_for_sound()) {
        auto device = open_device_();
        const bool worked = device && stream_to(*device);
        device.reset();
        if (!worked) wait_to_retry();
    }
}

/// False when it is time to stop.
bool StreamingSpeaker::wait_for_sound() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return stopping_ || !mixer_->silent(); });
    return !stopping_;
}

/// Goes on until a long silence; false if the device goes first.
bool StreamingSpeaker::stream_to(SoundDevice& device) {
    SoundDevice::Block block{};
    do {
        std::unique_lock lock(mutex_);
        changed_.wait_for(lock, times_.linger, [&] { return stopping_ || !mixer_->silent(); });
        if (mixer_->silent()) return true;
        mixer_->render(block);
    } while (device.write(block));
    return false;
}

void StreamingSpeaker::wait_to_retry() {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, times_.retry, [&] { return stopping_; });
    mixer_->interrupt();
}

}  // namespace warren
