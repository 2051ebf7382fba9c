#pragma once

#include <array>
#include <string_view>

namespace warren {

/// One sine wave of a timbre.
struct Partial {
    double ratio;  // of its frequency to the note's
    double level;  // where 1 is full scale
    double decay;  // it shrinks by a factor of e this many times a second
};

struct Instrument {
    std::string_view name;
    int attack_ms;
    int release_ms;
    std::array<Partial, 3> partials;
};

// A partial just off a whole ratio beats slowly, which keeps a held note alive.
inline constexpr std::array<Instrument, 14> instruments{{
    {"flute", 45, 140, {{{1, 0.105, 0.35}, {1.004, 0.018, 0.2}, {2, 0.020, 0.8}}}},
    {"bell", 5, 600, {{{1, 0.135, 2.2}, {2, 0.035, 3.5}, {4, 0.010, 8}}}},
    {"marimba", 5, 220, {{{1, 0.190, 4.5}, {2, 0.018, 8}, {4, 0.030, 22}}}},
    {"reed", 40, 120, {{{1, 0.080, 0.4}, {3, 0.022, 0.7}, {5, 0.005, 1.2}}}},
    {"celesta", 5, 650, {{{1, 0.095, 1.7}, {1.003, 0.022, 1.2}, {3, 0.008, 9}}}},
    {"zither", 5, 500, {{{1, 0.125, 2.0}, {2, 0.050, 3.2}, {3, 0.028, 6}}}},
    {"lute", 6, 160, {{{1, 0.052, 5}, {2, 0.028, 7}, {3, 0.016, 11}}}},
    {"harp", 7, 380, {{{1, 0.055, 2.6}, {2, 0.022, 4.5}, {3, 0.009, 8}}}},
    {"pad", 320, 420, {{{1, 0.022, 0.15}, {1.003, 0.008, 0.15}, {2, 0.006, 0.3}}}},
    // Small speakers cannot play a bass note itself, so its overtones are strong.
    {"bass", 12, 110, {{{1, 0.105, 1.3}, {2, 0.050, 2.2}, {3, 0.020, 4}}}},
    {"tap", 4, 30, {{{1, 0.130, 45}, {1.6, 0.050, 60}, {2.7, 0.020, 80}}}},
    {"thud", 5, 80, {{{1, 0.260, 16}, {1.5, 0.110, 22}, {2.3, 0.070, 30}}}},
    {"drop", 5, 90, {{{1, 0.170, 20}, {1.02, 0.040, 14}, {2, 0.015, 40}}}},
    {"chime", 5, 260, {{{1, 0.200, 6}, {2, 0.045, 8}, {3, 0.015, 14}}}},
}};

}  // namespace warren
