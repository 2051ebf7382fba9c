#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <numbers>
#include <span>
#include <vector>

#include "mixer.hpp"

namespace warren::testing {

using Recording = std::vector<Sample>;

inline constexpr std::array all_music{
    Music::home,   Music::maze,      Music::chase,  Music::snake,   Music::kitchen, Music::rose,
    Music::winter, Music::waterside, Music::autumn, Music::blossom, Music::ending};
inline constexpr std::array all_effects{
    Effect::button, Effect::step,     Effect::bump,   Effect::hint,   Effect::food, Effect::win,
    Effect::loss,   Effect::key,      Effect::gate,   Effect::slide,  Effect::push, Effect::splash,
    Effect::tunnel, Effect::fox_step, Effect::caught, Effect::burrow, Effect::undo};

/// Where the mixer's limiter starts to bend the sound.
inline constexpr int knee = 19'660;

/// The `roughness` of a jump by half a per cent of full scale.
inline constexpr int click = 1000;

/// Adds to a recording, which starts with silence so that a click at its very start shows.
inline Recording record(Mixer& mixer, int samples, Recording so_far = Recording(8)) {
    so_far.resize(so_far.size() + samples);
    mixer.render(std::span(so_far).last(samples));
    return so_far;
}

inline int peak(std::span<const Sample> sound) {
    int most = 0;
    for (const Sample sample : sound) most = std::max(most, std::abs(sample));
    return most;
}

/// The largest fifth difference: next to nothing for soft notes, and six times the size of a jump.
inline int roughness(std::span<const Sample> sound) {
    int most = 0;
    const Sample* const end = sound.data() + sound.size();
    for (const Sample* s = sound.data(); end - s > 5; ++s) {
        const int difference = s[5] - 5 * s[4] + 10 * s[3] - 10 * s[2] + 5 * s[1] - s[0];
        if (difference > most) most = difference;
        if (-difference > most) most = -difference;
    }
    return most;
}

/// The amplitude of one frequency.
inline double strength_at(double hertz, std::span<const Sample> sound) {
    const double turn = 2 * std::numbers::pi * hertz / samples_per_second;
    double sine = 0;
    double cosine = 0;
    double angle = 0;
    for (const Sample sample : sound) {
        sine += sample * std::sin(angle);
        cosine += sample * std::cos(angle);
        angle += turn;
    }
    return 2 * std::hypot(sine, cosine) / static_cast<double>(sound.size());
}

}  // namespace warren::testing
