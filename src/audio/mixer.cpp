#include "mixer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace warren {
namespace {

constexpr int crossfade_ms = 500;
constexpr int retrigger_ms = 25;

constexpr std::size_t chunk_size = 256;
using Chunk = std::array<float, chunk_size>;

/// Exact up to the knee; a pile of effects past it bends towards the ceiling and never clips.
Sample to_sample(float sound) {
    constexpr float knee = 0.6F;
    constexpr float room = 0.37F;
    if (const float excess = std::abs(sound) - knee; excess > 0) {
        sound = std::copysign(knee + room * std::tanh(excess / room), sound);
    }
    return static_cast<Sample>(sound * std::numeric_limits<Sample>::max());
}

void add_through(Fader& fader, const Chunk& source, std::span<float> sound) {
    for (std::size_t i = 0; i < sound.size(); ++i) sound[i] += source[i] * fader.next();
}

}  // namespace

float Fader::next() {
    if (level != target) {
        const float step = 1.0F / static_cast<float>(samples_in(travel_ms));
        level = std::clamp(target, level - step, level + step);
    }
    // Squared, so that equal steps of a slider sound about equal.
    return level * level;
}

void Mixer::Bus::set_volume(int percent) {
    volume.target = static_cast<float>(std::clamp(percent, 0, 100)) / 100;
    if (tracks.empty()) volume.level = volume.target;
}

void Mixer::Bus::add_to(std::span<float> sound) {
    if (silent()) return;
    Chunk together{};
    for (Track& track : tracks) {
        Chunk alone{};
        track.synthesiser.add_to(std::span(alone).first(sound.size()));
        add_through(track.fader, alone, std::span(together).first(sound.size()));
    }
    add_through(volume, together, sound);
    std::erase_if(tracks, [](const Track& track) {
        return track.fader.closed() || track.synthesiser.finished();
    });
    if (tracks.empty()) volume.level = volume.target;
}

void Mixer::play_music(Music music) {
    const int id = static_cast<int>(music);
    auto& tracks = music_.tracks;
    if (music_.volume.level == 0) {
        std::erase_if(tracks, [&](const Track& track) { return track.id != id; });
    }
    for (Track& track : tracks) track.fader.target = track.id == id ? 1.0F : 0.0F;
    if (music != Music::none && std::ranges::count(tracks, id, &Track::id) == 0) {
        tracks.push_back({id,
                          Synthesiser(tune_of(music), Synthesiser::Repeat::for_ever),
                          {.travel_ms = crossfade_ms, .level = 0, .target = 1}});
    }
}

void Mixer::play_effect(Effect effect) {
    if (effects_.volume.target == 0) return;
    // An effect takes over from its earlier self, so that a burst of them does not grow louder.
    const int id = static_cast<int>(effect);
    for (Track& track : effects_.tracks) {
        if (track.id != id) continue;
        if (track.synthesiser.position() < samples_in(retrigger_ms)) return;
        track.fader.target = 0;
    }
    effects_.tracks.push_back({id,
                               Synthesiser(tune_of(effect), Synthesiser::Repeat::once),
                               {.travel_ms = retrigger_ms, .level = 1, .target = 1}});
}

void Mixer::set_volumes(int music, int effects) {
    music_.set_volume(music);
    effects_.set_volume(effects);
}

void Mixer::render(std::span<Sample> samples) {
    while (!samples.empty()) {
        Chunk chunk{};
        const auto sound = std::span(chunk).first(std::min(samples.size(), chunk_size));
        music_.add_to(sound);
        effects_.add_to(sound);
        if (effects_.volume.closed()) effects_.tracks.clear();
        std::ranges::transform(sound, samples.begin(), to_sample);
        samples = samples.subspan(sound.size());
    }
}

bool Mixer::silent() const {
    return music_.silent() && effects_.silent();
}

void Mixer::interrupt() {
    effects_.tracks.clear();
    effects_.volume.level = effects_.volume.target;
    std::erase_if(music_.tracks, [](const Track& track) { return track.fader.target == 0; });
    music_.volume.level = 0;
}

}  // namespace warren
