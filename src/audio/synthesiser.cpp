#include "synthesiser.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "warren/audio/samples.hpp"

namespace warren {

double Voice::Resonator::next() {
    const double now = current;
    current = feedback * now - damping * previous;
    previous = now;
    return now;
}

Voice::Voice(const Note& note)
    : attack_(samples_in(note.instrument->attack_ms)),
      release_(samples_in(note.instrument->release_ms)),
      life_(note.length + release_) {
    const double hertz = 440 * std::exp2((note.pitch - 69) / 12.0);
    const double strength = note.accented ? 1.0 : 0.85;
    for (std::size_t i = 0; i < resonators_.size(); ++i) {
        const Partial& partial = note.instrument->partials[i];
        const double angle = 2 * std::numbers::pi * hertz * partial.ratio / samples_per_second;
        const double shrink = std::exp(-partial.decay / samples_per_second);
        resonators_[i] = {.feedback = 2 * shrink * std::cos(angle),
                          .damping = shrink * shrink,
                          .previous = -strength * partial.level * std::sin(angle)};
    }
}

void Voice::add_to(std::span<float> sound) {
    auto& [low, middle, high] = resonators_;
    for (float& sample : sound) {
        if (finished()) return;
        double wave = low.next() + middle.next() + high.next();
        if (age_ < attack_) {
            const double risen = static_cast<double>(age_) / attack_;
            wave *= risen * risen * (3 - 2 * risen);
        }
        if (life_ - age_ < release_) {
            const double left = static_cast<double>(life_ - age_) / release_;
            wave *= left * left;
        }
        sample += static_cast<float>(wave);
        ++age_;
    }
}

Synthesiser::Synthesiser(Tune tune, Repeat repeat) : tune_(std::move(tune)), repeat_(repeat) {}

void Synthesiser::add_to(std::span<float> sound) {
    while (!sound.empty()) {
        start_due_notes();
        auto stretch = sound;
        if (position_ < tune_.length) {
            const int pause =
                next_note_ < tune_.notes.size() ? tune_.notes[next_note_].start : tune_.length;
            stretch = sound.first(std::min<std::size_t>(sound.size(), pause - position_));
            position_ += static_cast<int>(stretch.size());
        }
        for (Voice& voice : voices_) voice.add_to(stretch);
        std::erase_if(voices_, [](const Voice& voice) { return voice.finished(); });
        sound = sound.subspan(stretch.size());

        // The last notes ring on into the next round, so the loop has no seam.
        if (position_ == tune_.length && repeat_ == Repeat::for_ever) {
            position_ = 0;
            next_note_ = 0;
        }
    }
}

void Synthesiser::start_due_notes() {
    while (next_note_ < tune_.notes.size() && tune_.notes[next_note_].start == position_) {
        voices_.emplace_back(tune_.notes[next_note_++]);
    }
}

}  // namespace warren
