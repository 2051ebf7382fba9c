#pragma once

namespace warren {

enum class Music {
    none,
    home,
    maze,
    chase,
    snake,
    kitchen,
    rose,
    winter,
    waterside,
    autumn,
    blossom,
    ending
};
enum class Effect {
    button,
    step,
    bump,
    hint,
    food,
    win,
    loss,
    key,
    gate,
    slide,
    push,
    splash,
    tunnel,
    fox_step,
    caught,
    burrow,
    undo
};

/// Where the game sends its sound. No call waits for a device.
class Speaker {
public:
    virtual ~Speaker() = default;

    /// Fades from the tune that is playing; asking for that one again changes nothing.
    virtual void play_music(Music music) = 0;
    virtual void play_effect(Effect effect) = 0;

    /// Per cent; both 0 is mute.
    virtual void set_volumes(int music, int effects) = 0;
};

}  // namespace warren
