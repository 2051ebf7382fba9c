#include "mixer.hpp"

#include <catch2/catch.hpp>
#include <random>

#include "listening.hpp"
#include "support/soak.hpp"

using namespace warren;
using namespace warren::testing;

namespace {

Mixer mixer_playing(Music music, int milliseconds) {
    Mixer mixer;
    mixer.play_music(music);
    record(mixer, samples_in(milliseconds));
    return mixer;
}

}  // namespace

TEST_CASE("the click detector hears sound that is cut off") {
    Mixer mixer;
    mixer.play_music(Music::home);
    auto sound = record(mixer, samples_in(700));
    CHECK(roughness(sound) < click);
    sound.resize(sound.size() + 8);
    CHECK(roughness(sound) > click);
}

TEST_CASE("each music plays with no gap or click, leaving headroom") {
    for (const Music music : all_music) {
        INFO("music " << static_cast<int>(music));
        Mixer mixer;
        mixer.play_music(music);
        const auto sound = record(mixer, samples_in(1000 * repeats(20, 600)));
        CHECK(peak(sound) < knee * 5 / 6);
        CHECK(roughness(sound) < click);
        int quietest = knee;
        const std::size_t second = samples_per_second;
        for (std::size_t at = 0; at + second <= sound.size(); at += second) {
            quietest = std::min(quietest, peak(std::span(sound).subspan(at, second)));
        }
        CHECK(quietest > 500);
    }
}

TEST_CASE("no music opens much louder or softer than the home screen's") {
    const auto loudness = [](Music music) {
        Mixer mixer;
        mixer.play_music(music);
        double energy = 0;
        for (const double sample : record(mixer, samples_in(8000))) energy += sample * sample;
        return 10 * std::log10(energy);
    };
    const double home = loudness(Music::home);
    for (const Music music : all_music) {
        INFO("music " << static_cast<int>(music));
        CHECK(loudness(music) == Approx(home).margin(4));  // decibels
    }
}

TEST_CASE("each effect is prompt, clean, unlike the others, and ends") {
    std::vector<Recording> heard;
    for (const Effect effect : all_effects) {
        INFO("effect " << static_cast<int>(effect));
        Mixer mixer;
        mixer.play_effect(effect);
        const auto sound = record(mixer, samples_in(2000));
        CHECK(peak(std::span(sound).first(samples_in(10))) > 2000);
        CHECK(peak(sound) < knee * 5 / 6);
        CHECK(roughness(sound) < click);
        CHECK(mixer.silent());
        CHECK(std::ranges::count(heard, sound) == 0);
        heard.push_back(sound);
    }
}

TEST_CASE("effects add to the music and to each other") {
    Mixer music = mixer_playing(Music::maze, 1000);
    Mixer all = music;
    Mixer food;
    Mixer bump;
    food.play_effect(Effect::food);
    bump.play_effect(Effect::bump);
    all.play_effect(Effect::food);
    all.play_effect(Effect::bump);
    auto remainder = record(all, samples_in(500));
    for (Mixer* part : {&music, &food, &bump}) {
        const auto sound = record(*part, samples_in(500));
        for (std::size_t i = 0; i < sound.size(); ++i) remainder[i] -= sound[i];
    }
    CHECK(peak(remainder) <= 3);
}

TEST_CASE("a burst of one effect is as loud as one") {
    Mixer once;
    Mixer burst;
    once.play_effect(Effect::bump);
    for (int i = 0; i < 1000; ++i) burst.play_effect(Effect::bump);
    CHECK((record(burst, samples_in(300)) == record(once, samples_in(300))));
}

TEST_CASE("all effects at once, again and again, reach the limiter and do not clip") {
    Mixer mixer = mixer_playing(Music::snake, 1000);
    int loudest = 0;
    for (int i = 0; i < 40; ++i) {
        for (const Effect effect : all_effects) mixer.play_effect(effect);
        loudest = std::max(loudest, peak(record(mixer, samples_in(30 + i))));
    }
    CHECK(loudest > knee);
    CHECK(loudest < 32'000);
}

TEST_CASE("no order of tunes, effects and volumes clicks") {
    std::mt19937 random(6);
    Mixer mixer;
    Recording sound(8);
    const auto volume = [&] { return std::array{0, 30, 100, 100}[random() % 4]; };
    for (int i = 0; i < repeats(400, 20'000); ++i) {
        switch (random() % 4) {
            case 0: mixer.play_music(static_cast<Music>(random() % (all_music.size() + 1))); break;
            case 1: {
                const int music = volume();
                mixer.set_volumes(music, volume());
                break;
            }
            default: mixer.play_effect(all_effects[random() % all_effects.size()]);
        }
        // A silent mixer is not asked for samples, so it must have come to rest.
        const int length = 8 + static_cast<int>(random() % 5000);
        if (mixer.silent()) {
            sound.resize(sound.size() + length);
        } else {
            sound = record(mixer, length, std::move(sound));
        }
    }
    CHECK(peak(sound) > 8000);
    CHECK(roughness(sound) < click);
}

TEST_CASE("mute is silence within 70 ms, and keeps nothing for later but the music's place") {
    Mixer mixer = mixer_playing(Music::chase, 1000);
    Mixer undisturbed = mixer;
    mixer.play_effect(Effect::win);
    for (Mixer* each : {&mixer, &undisturbed}) {
        each->set_volumes(0, 0);
        CHECK(peak(record(*each, samples_in(70))) > 1000);
        CHECK(each->silent());
    }
    mixer.play_effect(Effect::loss);
    CHECK(peak(record(mixer, samples_in(1000))) == 0);
    mixer.set_volumes(100, 100);
    undisturbed.set_volumes(100, 100);
    const auto sound = record(mixer, samples_in(500));
    CHECK(peak(sound) > 2000);
    CHECK((sound == record(undisturbed, samples_in(500))));
}

TEST_CASE("the two volumes are apart") {
    const auto peak_at = [](int music, int effects, bool with_effect) {
        Mixer mixer;
        mixer.set_volumes(music, effects);
        mixer.play_music(Music::home);
        if (with_effect) mixer.play_effect(Effect::win);
        return peak(record(mixer, samples_in(1000)));
    };
    CHECK(peak_at(50, 0, true) == Approx(peak_at(100, 100, false) / 4.0).margin(1));
    CHECK(peak_at(0, 50, true) == Approx(peak_at(0, 100, true) / 4.0).margin(1));
    CHECK(peak_at(0, 100, true) > 4000);
    CHECK(peak_at(0, 100, false) == 0);
    CHECK(peak_at(900, -5, true) == peak_at(100, 0, true));
}

TEST_CASE("another music takes over, and the same one plays on") {
    Mixer mixer = mixer_playing(Music::home, 1000);
    Mixer expected = mixer;
    const Music next = GENERATE(Music::home, Music::maze, Music::none);
    if (next != Music::home) expected = mixer_playing(next, 0);
    mixer.play_music(next);
    record(mixer, samples_in(520));
    record(expected, samples_in(520));
    CHECK((record(mixer, samples_in(300)) == record(expected, samples_in(300))));
    CHECK(mixer.silent() == (next == Music::none));
}
