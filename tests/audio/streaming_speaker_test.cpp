#include "warren/audio/streaming_speaker.hpp"

#include <catch2/catch.hpp>

#include "listening.hpp"

using namespace warren;
using namespace warren::testing;
using namespace std::chrono_literals;

namespace {

/// A socket that a test plugs a device into, and what was played there.
class Socket {
public:
    struct State {
        bool plugged = true;
        bool stalled = false;
        bool open = false;
        int attempts = 0;
        int waiting_writes = 0;
        Recording sound;  // since the last opening
    };

    StreamingSpeaker speaker() {
        return StreamingSpeaker([this] { return open(); }, {.retry = 2ms, .linger = 2ms});
    }

    void change(const std::function<void(State&)>& how) {
        const std::lock_guard lock(mutex_);
        how(state_);
        changed_.notify_all();
    }

    bool reaches(const std::function<bool(const State&)>& condition) {
        std::unique_lock lock(mutex_);
        return changed_.wait_for(lock, 30s, [&] { return condition(state_); });
    }

    bool plays_half_a_second() {
        return reaches(
            [](auto& now) { return now.open && std::ssize(now.sound) > samples_in(500); });
    }

    State state() {
        const std::lock_guard lock(mutex_);
        return state_;
    }

private:
    struct Device final : SoundDevice {
        explicit Device(Socket& owner) : socket(owner) {}
        ~Device() override {
            socket.change([](State& now) { now.open = false; });
        }
        bool write(const Block& block) override { return socket.write(block); }
        Socket& socket;
    };

    std::unique_ptr<SoundDevice> open() {
        const std::lock_guard lock(mutex_);
        changed_.notify_all();
        ++state_.attempts;
        if (!state_.plugged) return nullptr;
        state_.open = true;
        state_.sound = Recording(8);
        return std::make_unique<Device>(*this);
    }

    bool write(const SoundDevice::Block& block) {
        std::this_thread::sleep_for(1ms);
        std::unique_lock lock(mutex_);
        ++state_.waiting_writes;
        changed_.notify_all();
        changed_.wait_for(lock, 30s, [&] { return !state_.stalled; });
        --state_.waiting_writes;
        state_.sound.insert(state_.sound.end(), block.begin(), block.end());
        changed_.notify_all();
        return state_.plugged;
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    State state_;
};

}  // namespace

TEST_CASE("the speaker streams its music and fades it out at the end") {
    Socket socket;
    {
        auto speaker = socket.speaker();
        speaker.play_music(Music::home);
        REQUIRE(socket.plays_half_a_second());
    }
    auto end = socket.state();
    CHECK(!end.open);
    CHECK(peak(end.sound) > 2000);
    end.sound.resize(end.sound.size() + 8);
    CHECK(roughness(end.sound) < click);
}

TEST_CASE("a muted speaker lets the device go, and takes it again for the next sound") {
    Socket socket;
    auto speaker = socket.speaker();
    speaker.play_music(Music::maze);
    REQUIRE(socket.plays_half_a_second());
    speaker.set_volumes(0, 0);
    REQUIRE(socket.reaches([](auto& now) { return !now.open; }));
    speaker.play_effect(Effect::win);
    std::this_thread::sleep_for(20ms);
    CHECK(socket.state().attempts == 1);
    speaker.set_volumes(100, 100);
    CHECK(socket.plays_half_a_second());
}

TEST_CASE("a device that goes away is picked up again, with no click and no stale effect") {
    Socket socket;
    auto speaker = socket.speaker();
    speaker.play_music(Music::home);
    REQUIRE(socket.plays_half_a_second());
    socket.change([](auto& now) { now.plugged = false; });
    REQUIRE(socket.reaches([](auto& now) { return !now.open; }));
    speaker.play_effect(Effect::bump);
    const int attempts = socket.state().attempts;
    REQUIRE(socket.reaches([&](auto& now) { return now.attempts > attempts + 1; }));
    socket.change([](auto& now) { now.plugged = true; });
    REQUIRE(socket.plays_half_a_second());
    const auto sound = socket.state().sound;
    CHECK(peak(std::span(sound).first(samples_in(10))) < 500);
    CHECK(peak(sound) > 1000);
    CHECK(roughness(sound) < click);
}

TEST_CASE("no call waits for a device that has stalled") {
    Socket socket;
    socket.change([](auto& now) { now.stalled = true; });
    auto speaker = socket.speaker();
    speaker.play_music(Music::home);
    REQUIRE(socket.reaches([](auto& now) { return now.waiting_writes == 1; }));
    speaker.play_effect(Effect::food);
    speaker.play_music(Music::snake);
    speaker.set_volumes(40, 40);
    CHECK(socket.state().sound.size() == 8);
    socket.change([](auto& now) { now.stalled = false; });
}
