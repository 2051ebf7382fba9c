#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/layout.hpp"

namespace warren {

class Ui;

/// Works a screen's layout by mouse, keyboard, gamepad and screen reader, and keeps what outlasts a
/// layout: the focus, the pointer and the last press. Input returns the Action that it asks for, so
/// that no action runs inside the control that it may destroy.
class Controls {
public:
    explicit Controls(Ui& ui) : ui_(ui) {}

    /// Null if nothing can have it.
    const Node* focus(const Layout& layout) const;
    /// Back to where the screen prefers it.
    void reset_focus() { moved_focus_.clear(); }
    void focus_primary() { moved_focus_ = primary_id; }
    /// Whether the focus has been moved from there. On a screen with a board, it is then off it.
    bool has_moved_focus() const { return !moved_focus_.empty(); }

    /// Nothing if the controls have no use for the key or pointer.
    std::optional<Action> key(const Layout& layout, const KeyPress& press);
    std::optional<Action> point(const Layout& layout, const Pointer& pointer);
    Action request(const Layout& layout, const ElementRequest& request);

    /// Only the top screen shows a focus or a ripple.
    void paint(const Layout& layout, bool on_top) const;
    bool rippling() const;

    std::vector<Element> elements(const Layout& layout) const;
    std::optional<TextField> text_field(const Layout& layout) const;

private:
    struct Ripple {
        std::string id;
        Point from;
        Millis since;
    };

    void set_focus(const Node& node);
    void move_focus(const Layout& layout, Direction direction);
    void cycle_focus(const Layout& layout, int by);
    Action activate(const Node& control, int by);
    void paint_face(const Node& control, bool on_top) const;

    Ui& ui_;
    std::string moved_focus_;
    std::string pressed_;
    std::optional<Point> pointer_;
    std::optional<Ripple> ripple_;
};

/// How many characters a field takes. A title from a file may be longer than one can type.
std::size_t most_characters(const Node& field);

}  // namespace warren
