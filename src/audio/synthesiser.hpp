#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "tune.hpp"

namespace warren {

/// One sounding note. It rises from silence and falls back to it, so it never clicks.
class Voice {
public:
    explicit Voice(const Note& note);

    void add_to(std::span<float> sound);
    bool finished() const { return age_ == life_; }

private:
    /// A dying sine wave as a recurrence: two multiplications a sample, and no table.
    struct Resonator {
        double feedback = 0;
        double damping = 0;
        double current = 0;
        double previous = 0;

        double next();
    };

    std::array<Resonator, 3> resonators_;
    int attack_;
    int release_;
    int life_;
    int age_ = 0;
};

/// Turns a tune into sound, a stretch at a time.
class Synthesiser {
public:
    enum class Repeat { once, for_ever };

    Synthesiser(Tune tune, Repeat repeat);

    void add_to(std::span<float> sound);
    bool finished() const { return position_ == tune_.length && voices_.empty(); }

    /// In samples from the tune's start.
    int position() const { return position_; }

private:
    void start_due_notes();

    Tune tune_;
    Repeat repeat_;
    std::vector<Voice> voices_;
    std::size_t next_note_ = 0;
    int position_ = 0;
};

}  // namespace warren
