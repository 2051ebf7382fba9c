#pragma once

#include "warren/rules/setup.hpp"

namespace warren {

/// The time that a beat takes: a third longer on easy, a quarter shorter on hard.
constexpr int scaled_beat_ms(int normal_ms, Difficulty difficulty) {
    if (difficulty == Difficulty::easy) return normal_ms * 4 / 3;
    return difficulty == Difficulty::hard ? normal_ms * 3 / 4 : normal_ms;
}

}  // namespace warren
