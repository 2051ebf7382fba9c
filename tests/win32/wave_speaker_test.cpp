#include "wave_speaker.hpp"

#include <windows.h>

#include <mmsystem.h>

#include <catch2/catch.hpp>

#include "handle.hpp"

using namespace warren;

// Wine has no sound device unless it is given one, so there these test the case of none.

TEST_CASE("a wave device opens just when Windows has one, and leaves no handle behind") {
    const int handles = live_handles;
    {
        const auto device = open_wave_device();
        CHECK((device != nullptr) == (waveOutGetNumDevs() > 0));
        for (int i = 0; device && i < 20; ++i) CHECK(device->write({}));
    }
    CHECK(live_handles == handles);
}

TEST_CASE("the speaker takes every call and shuts down, with a device or without") {
    const int handles = live_handles;
    {
        WaveSpeaker speaker;
        speaker.set_volumes(1, 1);
        speaker.play_music(Music::home);
        for (int i = 0; i < 10'000; ++i) speaker.play_effect(Effect::step);
        Sleep(100);
        speaker.play_music(Music::maze);
    }
    CHECK(live_handles == handles);
}
