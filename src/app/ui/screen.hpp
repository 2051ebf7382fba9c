#pragma once

#include <optional>

#include "ui/controls.hpp"
#include "warren/audio/sounds.hpp"

namespace warren {

/// One thing that the window can show. Only the top screen gets time and input. The window is
/// redrawn after every key, click and command; for anything else, a screen calls Ui::redraw().
class Screen {
public:
    explicit Screen(Ui& owner) : ui_(owner), controls_(owner) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Says what the screen shows now.
    virtual void lay_out(Layout& layout) = 0;

    /// A dialog is drawn over the screen below, and no other screen opens over it by a command.
    virtual bool is_dialog() const { return false; }

    /// While such a screen is open, no command may replace the game or close the screen.
    virtual bool holds_game() const { return is_dialog(); }

    /// Whether it shows the map in play. The time spent here is then part of that game's.
    virtual bool shows_game_map() const { return false; }
    /// For the window's title. None keeps that of the screen below.
    virtual std::optional<Message> caption() const { return std::nullopt; }

    /// None keeps the tune of the screen below.
    virtual std::optional<Music> music() const { return std::nullopt; }

    /// The time has moved on to Ui::now(). Comes before each event.
    virtual void advance() {}

    /// Comes after advance(), when no input waits in the queue.
    virtual void tick() {}

    /// Comes after each event.
    virtual void settle() {}

    /// When advance() is next needed; Ui::now() for the next frame.
    virtual std::optional<Millis> next_tick() const { return std::nullopt; }

    /// Whether it used the key. If not, the controls get it, and then the table of commands.
    virtual bool key(const KeyPress& /*press*/) { return false; }
    virtual void release(Key /*key*/) {}
    virtual void lean(Point /*stick*/) {}

    /// The command that a key gives here, in place of any that the table has for it.
    virtual std::optional<Command> shortcut(const KeyPress& /*press*/) const { return {}; }

    /// Gets what the controls had no use for, and every movement.
    virtual void point(const Pointer& /*pointer*/) {}

    /// Whether it took a file that was dropped on the window. If not, the file is played.
    virtual bool drop(const std::string& /*path*/) { return false; }

    /// What a command does here, if this screen gives it a meaning of its own.
    virtual Action action_for(Command /*command*/) { return {}; }

    /// Esc, or the gamepad's B. Closes the screen unless overridden. On the game's own screen,
    /// which never closes, these keys give the Home command.
    virtual void back();

    /// Another screen or window, or a menu, has taken the player's attention.
    virtual void suspend() {}

    /// However it came to be closed.
    virtual void closed() {}

    Controls& controls() { return controls_; }

protected:
    Ui& ui() const { return ui_; }

private:
    Ui& ui_;
    Controls controls_;
};

}  // namespace warren
