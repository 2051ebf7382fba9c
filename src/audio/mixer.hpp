#pragma once

#include <span>
#include <vector>

#include "synthesiser.hpp"
#include "warren/audio/samples.hpp"
#include "warren/audio/sounds.hpp"

namespace warren {

/// A volume from 0 to 1 that glides to where it is sent, since a jump would click.
struct Fader {
    int travel_ms;  // for the whole way
    float level = 0;
    float target = 0;

    /// The gain for the next sample.
    float next();
    bool closed() const { return level == 0 && target == 0; }
};

/// Music and effects in, samples out. It knows no clock, thread or device.
class Mixer final : public Speaker {
public:
    void play_music(Music music) override;
    void play_effect(Effect effect) override;
    void set_volumes(int music, int effects) override;

    void render(std::span<Sample> samples);

    /// Whether `render` has only zeros to give until more is asked for. Muted music keeps its
    /// place.
    bool silent() const;

    /// For when nobody could listen: effects are dropped, and the music will fade in again.
    void interrupt();

private:
    struct Track {
        int id;
        Synthesiser synthesiser;
        Fader fader;
    };

    /// The tracks under one volume setting.
    struct Bus {
        std::vector<Track> tracks;
        Fader volume{.travel_ms = 60, .level = 1, .target = 1};

        bool silent() const { return tracks.empty() || volume.closed(); }
        void set_volume(int percent);
        void add_to(std::span<float> sound);
    };

    Bus music_;
    Bus effects_;
};

}  // namespace warren
