#include "synthesiser.hpp"

#include <catch2/catch.hpp>

#include "listening.hpp"

using namespace warren;
using namespace warren::testing;

namespace {

Recording synthesise(const Tune& tune, Synthesiser::Repeat repeat, std::size_t stretch = 512,
                     int milliseconds = 1000) {
    Synthesiser synthesiser(tune, repeat);
    std::vector<float> sound(samples_in(milliseconds));
    for (std::size_t at = 0; at < sound.size(); at += stretch) {
        synthesiser.add_to(std::span(sound).subspan(at, std::min(stretch, sound.size() - at)));
    }
    Recording samples(8);
    for (const float value : sound) samples.push_back(static_cast<Sample>(value * 32'767));
    return samples;
}

}  // namespace

TEST_CASE("every instrument is in tune, and starts and ends without a click") {
    for (const Instrument& instrument : instruments) {
        INFO(instrument.name);
        const auto tune = read_tune("bar 300\na = A4\nplay " + std::string(instrument.name) + ":a");
        const auto sound = synthesise(*tune, Synthesiser::Repeat::once);
        CHECK(strength_at(440, sound) > 3 * strength_at(415.3, sound));
        CHECK(strength_at(440, sound) > 3 * strength_at(466.2, sound));
        CHECK(roughness(sound) < click / 10);
        CHECK(sound.back() == 0);
    }
}

TEST_CASE("a loop sounds as the tune written out again would, however it is cut into stretches") {
    const std::string notes = "bar 210\na = C5 E5 G5\n";
    const std::string round = "play bell:a\n";
    const auto written_out = synthesise(*read_tune(notes + round + round + round + round + round),
                                        Synthesiser::Repeat::once);
    CHECK(peak(written_out) > 4000);
    for (const std::size_t stretch : {1, 441, 512, 44'100}) {
        CHECK((synthesise(*read_tune(notes + round), Synthesiser::Repeat::for_ever, stretch) ==
               written_out));
    }
}

TEST_CASE("each music goes over its seam with no gap or click") {
    for (const Music music : all_music) {
        INFO("music " << static_cast<int>(music));
        // Only the first and the last three seconds are kept.
        const int kept = samples_in(3000);
        Tune tune = tune_of(music);
        const int cut = tune.length - 2 * kept;
        std::erase_if(tune.notes,
                      [&](auto& note) { return note.start >= kept && note.start < kept + cut; });
        for (Note& note : tune.notes) note.start -= note.start < kept ? 0 : cut;
        tune.length -= cut;

        const auto sound = synthesise(tune, Synthesiser::Repeat::for_ever, 512, 7000);
        CHECK(peak(std::span(sound).subspan(tune.length - samples_in(500), samples_in(500))) > 200);
        CHECK(peak(std::span(sound).subspan(tune.length, samples_in(100))) > 2000);
        CHECK(roughness(sound) < click);
    }
}
