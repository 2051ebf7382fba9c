#pragma once

#include <string>
#include <vector>

#include "warren/app/canvas.hpp"

// The screen as a screen reader and the system's text box see it: plain values, in pixels.

namespace warren {

enum class Role { text, heading, picture, board, progress, button, tab, stepper, field, alert };

struct Element {
    std::string id;  ///< Unique on its screen, and the same for as long as the element shows.
    Role role = Role::text;
    std::string name;
    std::string value;
    Rect pixels;
    std::string action;  ///< The name of what pressing it does; empty if nothing.
    bool enabled = true;
    bool focusable = false;
    bool focused = false;
    bool selected = false;

    bool operator==(const Element&) const = default;
};

/// The top screen and what it holds, in reading order. An alert is announced when it appears.
struct ScreenElements {
    int serial = 0;  ///< Another number means another screen.
    std::string name;
    bool is_dialog = false;
    std::vector<Element> elements;
};

/// The field that has the focus. The system lays a text box of its own over it.
struct TextField {
    std::string id;
    std::string name;
    std::string text;
    Rect pixels;
    Font font;
    Pixel ink = 0;
    Pixel paper = 0;
    int most_characters = 0;

    bool operator==(const TextField&) const = default;
};

/// What a screen reader or the text box asks of an element. It is ignored if that has gone.
struct ElementRequest {
    enum class Kind { focus, press, set_text };

    Kind kind = Kind::focus;
    std::string id;
    std::string text;
};

}  // namespace warren
