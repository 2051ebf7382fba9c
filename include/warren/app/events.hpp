#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "warren/app/commands.hpp"
#include "warren/app/elements.hpp"
#include "warren/app/keys.hpp"
#include "warren/maze/geometry.hpp"

namespace warren {

using Millis = std::int64_t;

/// The earlier of two times, where none means never.
inline std::optional<Millis> sooner(std::optional<Millis> a, std::optional<Millis> b) {
    return a && (!b || *a < *b) ? a : b;
}

struct Tick {};

struct KeyPress {
    Key key;
    bool control = false;
    bool shift = false;
    bool repeat = false;  ///< Sent by the keyboard's own auto-repeat.
};

struct KeyRelease {
    Key key;
};

struct Pointer {
    enum class Kind { move, press, release, wheel };
    enum class Button { primary, secondary, middle };

    Kind kind = Kind::move;
    Point pixel;
    Button button = Button::primary;
    int notches = 0;  ///< Of the wheel; positive is away from the player.
};

/// A gamepad's stick, which also presses the D-pad's keys. It comes before them.
struct StickLean {
    Point lean;  ///< With y down, in any unit; nothing once the stick is let go.
};

struct Resize {
    Size pixels;
    double display_scale = 1;
};

/// The player has turned to another window, a menu or the window's frame, or has come back.
struct Attention {
    bool present = true;
    bool focused = true;  ///< Still true inside our own menus.
};

struct FileDrop {
    std::string path;
};

/// Windows' language, contrast, animation setting or keyboard layout may have changed.
struct SystemChange {};

/// Every input enters the app as one of these.
struct Event {
    Millis time = 0;
    std::variant<Tick, KeyPress, KeyRelease, ElementRequest, Pointer, StickLean, Command, Resize,
                 Attention, FileDrop, SystemChange>
        what;
};

}  // namespace warren
