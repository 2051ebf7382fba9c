#include "tune.hpp"

#include <catch2/catch.hpp>
#include <set>

#include "listening.hpp"
#include "warren/base/resources.hpp"

using namespace warren;
using namespace warren::testing;

TEST_CASE("a bar is shared evenly among notes, chords, holds and rests") {
    const auto tune = read_tune(
        "# a comment\r\nbar 1000\r\n"
        "air = C4 - . F#4+Bb4\r\n"
        "air = - A4\r\n"
        "play flute:air\r\nplay bell:air\r\n");
    REQUIRE(tune);
    CHECK(tune->length == samples_in(4000));
    std::vector<std::array<int, 3>> heard;
    for (const Note& note : tune->notes) heard.push_back({note.pitch, note.start, note.length});
    REQUIRE(heard.size() == 8);
    CHECK(heard[0] == std::array{60, 0, samples_in(500)});
    CHECK(heard[1] == std::array{66, samples_in(750), samples_in(750)});
    CHECK(heard[2] == std::array{70, samples_in(750), samples_in(750)});
    CHECK(heard[3] == std::array{69, samples_in(1500), samples_in(500)});
    CHECK(heard[4] == std::array{60, samples_in(2000), samples_in(500)});
    CHECK(tune->notes[3].instrument->name == "flute");
    CHECK(tune->notes[4].instrument->name == "bell");
}

TEST_CASE("a mistake in a tune is named with its line") {
    const auto [text, error] = GENERATE(table<std::string, std::string>({
        {"a = C4 H4", "line 1: 'H4' is not a note"},
        {"a = C4+", "line 1: 'C4+' is not a note"},
        {"a = C9", "line 1: 'C9' is not a note"},
        {"a = C4 |", "line 1: '|' stands beside an empty bar"},
        {"bar 0", "line 1: '0' is not from 10 to 10000 milliseconds"},
        {"tempo 90", "line 1: 'tempo 90' is not a bar length, a phrase or a play line"},
        {"a = C4\nplay bell:a", "line 2: 'play' comes before the bar length"},
        {"bar 99\na = C4\nplay tuba:a", "line 3: 'tuba:a' names no instrument"},
        {"bar 99\nplay bell:a", "line 2: 'bell:a' names no phrase"},
        {"bar 99\na = C4\nb = C4 | D4\nplay bell:a bass:b",
         "line 4: 'bass:b' differs in length from the part before it"},
        {"", "no note is played"},
    }));
    const auto tune = read_tune(text);
    REQUIRE(!tune);
    CHECK(tune.error() == error);
}

TEST_CASE("every tune in the resources reads, and belongs to a music or an effect") {
    std::size_t count = 0;
    for (const auto& [name, text] : all_resources()) {
        if (!name.starts_with("tunes/")) continue;
        const auto tune = read_tune(text);
        INFO(name << ": " << (tune ? "" : tune.error()));
        CHECK(tune);
        ++count;
    }
    CHECK(count == all_music.size() + all_effects.size());
}

TEST_CASE("no music repeats within two minutes, or the ending's within one") {
    for (const Music music : all_music) {
        INFO("music " << static_cast<int>(music));
        CHECK(tune_of(music).length > samples_in(music == Music::ending ? 60'000 : 120'000));
    }
}

TEST_CASE("each music is a tune of its own") {
    std::set<std::vector<int>> melodies;
    for (const Music music : all_music) {
        std::vector<int> pitches;
        for (const Note& note : tune_of(music).notes) pitches.push_back(note.pitch);
        melodies.insert(pitches);
    }
    CHECK(melodies.size() == all_music.size());
}

TEST_CASE("the effects of a held key are over within a fifth of a second") {
    for (const Effect effect : {Effect::step, Effect::push, Effect::fox_step, Effect::undo}) {
        INFO("effect " << static_cast<int>(effect));
        CHECK(tune_of(effect).length <= samples_in(200));
    }
}
