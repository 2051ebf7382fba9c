#pragma once

#include <array>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

#include "warren/audio/samples.hpp"
#include "warren/audio/sounds.hpp"

namespace warren {

class Mixer;

/// An open sound device. It is made, used and destroyed on the mixer's thread.
class SoundDevice {
public:
    using Block = std::array<Sample, 512>;

    virtual ~SoundDevice() = default;

    /// Queues a block, after a limited wait for room. False means that the device has gone.
    virtual bool write(const Block& block) = 0;
};

struct DeviceTimes {
    /// Between attempts to open a device, while there is something to play.
    std::chrono::milliseconds retry{2000};
    /// Of silence before the device is closed, since an open one can keep a computer awake.
    std::chrono::milliseconds linger{5000};
};

/// Mixes on a thread of its own, which alone touches the device and sleeps while all is silent.
class StreamingSpeaker : public Speaker {
public:
    /// Gives null if there is no device just now.
    using OpenDevice = std::function<std::unique_ptr<SoundDevice>()>;

    explicit StreamingSpeaker(OpenDevice open_device, DeviceTimes times = {});

    /// Fades out first.
    ~StreamingSpeaker() override;

    void play_music(Music music) override;
    void play_effect(Effect effect) override;
    void set_volumes(int music, int effects) override;

private:
    void run();
    bool wait_for_sound();
    bool stream_to(SoundDevice& device);
    void wait_to_retry();

    OpenDevice open_device_;
    DeviceTimes times_;

    std::mutex mutex_;  // never held during a call to the device
    std::condition_variable changed_;
    std::unique_ptr<Mixer> mixer_;
    bool stopping_ = false;

    std::thread thread_;
};

}  // namespace warren
