#pragma once

#include <vector>

#include "watch/map_screen.hpp"
#include "watch/timelapse.hpp"

namespace warren {

/// Plays a timelapse, with a panel that winds it and tells what is going on.
class WatchScreen : public MapScreen {
public:
    void lay_out(Layout& layout) override;
    void advance() override;
    std::optional<Millis> next_tick() const override;
    bool key(const KeyPress& press) override;
    Action action_for(Command command) override;
    void suspend() override;

    const Timelapse& timelapse() const { return timelapse_; }
    int steps_a_second() const;

protected:
    WatchScreen(Ui& owner, Timelapse timelapse);

    /// Plays another timelapse of the same size from its start.
    void change_timelapse(Timelapse timelapse);

    struct Tally {
        Message counted;
        int count;
    };

    struct Narration {
        Message kind;
        Message name;
        Message lesson;
        std::vector<Tally> tallies;  ///< Of the steps so far.
        Message ending;
    };

    /// A colour on the map, and what it means.
    struct Meaning {
        Pixel colour;
        Message words;
    };

private:
    virtual Narration narration() const = 0;
    virtual std::vector<Meaning> legend() const { return {}; }

    /// The colour of a tile under the glow of recent work.
    virtual Pixel tint_of(Point /*tile*/) const { return 0; }
    virtual void draw_over_map() {}

    /// Goes on to the next algorithm, or back to the one before.
    virtual void turn_algorithm(int by) = 0;

    void draw_map();
    void add_progress(Layout& layout, Rect& room, std::span<const Tally> tallies);
    void add_buttons(Layout& layout, Rect& room);
    void add_speed(Layout& layout, Rect row);
    Point subject() const override { return timelapse_.head().value_or(Point{}); }
    bool running() const { return !paused_ && !timelapse_.at_end(); }
    void play_from_start();
    void toggle_pause();
    void step(int by);

    Timelapse timelapse_;
    std::size_t speed_ = 0;  ///< A place in the table of speeds.
    bool paused_ = false;
    bool looking_around_ = false;   ///< The direction keys move the map instead of the focus.
    std::optional<Millis> clock_;   ///< When the timelapse last moved on.
    std::int64_t thousandths_ = 0;  ///< Of the next step.
};

}  // namespace warren
