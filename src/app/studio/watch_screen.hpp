#pragma once

#include <vector>

#include "input/held_direction.hpp"
#include "shell/stage.hpp"
#include "studio/map_view.hpp"
#include "studio/reel.hpp"

namespace warren {

/// Plays a reel, with a panel that winds it and tells what is going on.
class WatchScreen : public Screen {
public:
    void draw() override;
    bool shows_game_map() const override { return true; }
    void advance() override;
    void settle() override;
    std::optional<Millis> next_tick() const override;
    bool key(const KeyPress& press) override;
    void release(Key key) override { held_.release(key); }
    void point(const Pointer& pointer) override;
    Action action_for(Order order) override;
    void suspend() override;

    const Reel& reel() const { return reel_; }
    int steps_a_second() const;

protected:
    WatchScreen(Stage& owner, Reel reel);

    /// Plays another reel of the same size from its start.
    void change_reel(Reel reel);

    MapView& view() { return view_; }

    struct Narration {
        Message kind;
        Message name;
        Message lesson;
        Message counted;  ///< What the steps are.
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

    /// Two buttons that change the algorithm.
    virtual void draw_switch(Rect left, Rect right) = 0;

    void draw_map();
    void draw_progress(Rect& room, const Message& counted);
    void draw_buttons(Rect& room);
    void draw_speed(Rect row);
    Point subject() const { return reel_.head().value_or(Point{}); }
    bool running() const { return !paused_ && !reel_.at_end(); }
    void play_from_start();
    void toggle_pause();
    void step(int by);

    Reel reel_;
    MapView view_;
    HeldDirection held_;
    std::size_t speed_ = 0;  ///< A place in the table of speeds.
    bool paused_ = false;
    bool looking_around_ = false;   ///< The direction keys move the map instead of the focus.
    std::optional<Millis> clock_;   ///< When the reel last moved on.
    std::int64_t thousandths_ = 0;  ///< Of the next step.
};

}  // namespace warren
