#pragma once

#include <optional>
#include <vector>

#include "input/drag.hpp"
#include "input/held_keys.hpp"
#include "session/session.hpp"
#include "ui/ui.hpp"

namespace warren {

enum class Phase { ready, running, paused, counting_down, over };

/// Turns the player's keys and the passing time into one kind of game's moves. This base keeps the
/// clock: it starts with the first key, stops whenever the player looks away, and never jumps.
/// A leisurely game has no clock, and so no pause.
class Controller {
public:
    struct Parts {
        Ui& ui;
        Session& session;
        const Settings& settings;
    };

    explicit Controller(const Parts& parts);
    Controller(const Controller&) = delete;
    Controller& operator=(const Controller&) = delete;
    virtual ~Controller() = default;

    Phase phase() const;

    /// From 3 down to 1 while it shows.
    std::optional<int> countdown() const;

    /// Whether moves come with a clock's beats.
    bool timed() const { return rules_.timed && !(rules_.can_stop_clock && settings_.turn_based); }

    void press(Key key, Steering steering, bool shift);
    /// Whether it takes a key that does not steer, and that acts for as long as it is down.
    virtual bool hold_key(const KeyPress& /*press*/) { return false; }
    virtual void release(Key key) { held_.release(key); }
    /// Where a gamepad's stick points, for a game that can use more than its four keys.
    virtual void lean(Point /*stick*/) {}

    // The pointer's primary button, at a spot of the board.
    void grab(Spot spot);
    void drag_to(Spot spot);
    void let_go();
    const std::optional<Drag>& drag() const { return drag_; }
    /// The tile that the pointer is on, if it is on the board.
    virtual void hover(std::optional<Point> /*tile*/) {}

    void advance();

    /// Comes only with a Tick, so that a release that is still in the queue repeats nothing.
    void repeat_held_keys();
    std::optional<Millis> next_tick() const;

    void suspend();

    /// Shows the board. A timed game then waits for the next key, and any other runs.
    void hold();

    Action pause_action();
    Action start_action();
    virtual Action action_for(Command /*command*/) { return {}; }

    /// What to do, said before the first key.
    virtual Message invitation() const = 0;

    /// The commands that the panel lists.
    virtual std::vector<CommandId> main_commands() const = 0;

protected:
    Ui& ui() const { return ui_; }
    Session& session() const { return session_; }
    const HeldKeys& held() const { return held_; }

    /// Starts the clock, if it is not running.
    void run();
    /// As the first key does, in a game that is waiting for one.
    void start_if_waiting();
    void count_down(Millis delay);

    /// For a hint that is being shown.
    void count_hint();
    /// Shows a win from here, or else offers to go back to the last position that had one.
    void search_for_hint(std::function<void(const std::vector<Move>&)> show,
                         Action after_going_back = {});

private:
    virtual void steer(Steering steering, bool shift) = 0;
    virtual void start() { run(); }

    virtual void click(Spot spot) = 0;
    /// Whether a press there may be the start of a drag, and so is a click only once it is let go.
    virtual bool takes_hold_at(Spot /*spot*/) const { return false; }
    /// Comes for each spot along a drag.
    virtual void lead(Spot /*pointer*/) {}

    /// For a game with no clock: takes a step with the keys held since that time.
    virtual void step_held(Millis /*pressed_by*/) {}
    virtual Millis repeat_ms() const { return 90; }

    // For a timed game.
    virtual Millis beat_ms() const { return 0; }
    virtual void end_beat(Millis /*time*/) {}
    virtual void during_beat() {}
    virtual void drop_kept_keys() {}

    void run_from(Millis time);
    void run_beats();
    bool clock_runs() const;
    void offer_rewind(std::optional<std::size_t> moves_kept, const Action& then);

    Ui& ui_;
    Session& session_;
    const Settings& settings_;
    const GameRules& rules_;
    HeldKeys held_;
    std::optional<Drag> drag_;
    bool click_is_owed_ = false;
    Phase phase_;
    Millis counted_until_ = 0;  ///< The game's time holds all up to here.
    Millis beat_end_ = 0;
    Millis countdown_end_ = 0;
    Millis next_repeat_ = 0;
};

}  // namespace warren
