#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "instruments.hpp"
#include "warren/audio/sounds.hpp"
#include "warren/base/result.hpp"

namespace warren {

/// Times are in samples.
struct Note {
    int start = 0;
    int length = 0;
    int pitch = 0;  // as in MIDI: middle C is 60
    bool accented = false;
    const Instrument* instrument = nullptr;
};

struct Tune {
    std::vector<Note> notes;  // in order of their starts
    int length = 0;
};

/// Reads the notation of docs/art-and-sound.md. Tunes are compiled in, so the error is for whoever
/// writes one, not for a player.
Result<Tune, std::string> read_tune(std::string_view text);

/// The tunes of res/tunes. `Music::none` has none.
Tune tune_of(Music music);
Tune tune_of(Effect effect);

}  // namespace warren
