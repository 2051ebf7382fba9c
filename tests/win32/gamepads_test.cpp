#include "gamepads.hpp"

#include <catch2/catch.hpp>

namespace warren {
namespace {

std::optional<XINPUT_GAMEPAD> pad_in_slot_1;
int empty_slots_asked = 0;

DWORD WINAPI fake_get_state(DWORD slot, XINPUT_STATE* state) {
    if (slot != 1 || !pad_in_slot_1) {
        ++empty_slots_asked;
        return ERROR_DEVICE_NOT_CONNECTED;
    }
    state->Gamepad = *pad_in_slot_1;
    return ERROR_SUCCESS;
}

}  // namespace

TEST_CASE("a pad may come and go, and lets go of its buttons when it goes") {
    pad_in_slot_1.reset();
    Gamepads pads(fake_get_state);
    pads.look_for_pads();
    CHECK(!pads.any());

    pad_in_slot_1.emplace();
    pads.look_for_pads();
    empty_slots_asked = 0;
    pad_in_slot_1->sThumbLX = -25'000;
    const Key left{KeyName::pad_left, 1};
    CHECK(std::get<KeyPress>(pads.poll(0).at(1).what).key == left);
    pad_in_slot_1->sThumbLX = -19'000;
    pad_in_slot_1->sThumbLY = 5'000;
    const std::vector<Event> eased = pads.poll(0);
    REQUIRE(eased.size() == 1);
    CHECK(std::get<StickLean>(eased[0].what).lean == Point{-19'000, -5'000});
    CHECK(pads.poll(0).empty());
    CHECK(std::get<KeyPress>(pads.poll(500).at(0).what).repeat);
    CHECK(empty_slots_asked == 0);

    pad_in_slot_1.reset();
    const std::vector<Event> gone = pads.poll(510);
    CHECK(std::get<StickLean>(gone.at(0).what).lean == Point());
    CHECK(std::get<KeyRelease>(gone.at(1).what).key == left);
    CHECK(!pads.any());
}

TEST_CASE("a held shoulder button repeats, and A does not") {
    pad_in_slot_1.emplace();
    Gamepads pads(fake_get_state);
    pads.look_for_pads();
    pad_in_slot_1->wButtons = XINPUT_GAMEPAD_LEFT_SHOULDER | XINPUT_GAMEPAD_A;
    CHECK(pads.poll(0).size() == 2);
    const std::vector<Event> repeats = pads.poll(500);
    REQUIRE(repeats.size() == 1);
    CHECK(std::get<KeyPress>(repeats[0].what).key.name == KeyName::pad_left_shoulder);
}

}  // namespace warren
