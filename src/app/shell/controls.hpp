#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "warren/app/events.hpp"
#include "warren/app/rect.hpp"
#include "warren/base/text.hpp"

namespace warren {

class Stage;

/// Something to do. An empty one stands for a command or button that is not available now.
using Action = std::function<void()>;

enum class Emphasis {
    plain,
    primary,   ///< Has the focus at first.
    selected,  ///< The chosen one of a set, such as a tab.
};

/// A screen's buttons and fields. The screen names them anew each time that it draws, in layout
/// units, and this class draws them and works them by mouse, keyboard and gamepad. Input returns
/// the Action that it asks for, so that no action runs inside the control that it may destroy.
class Controls {
public:
    using Step = std::function<void(int by)>;
    using Edit = std::function<void(std::string)>;

    explicit Controls(Stage& stage) : stage_(stage) {}

    void button(Rect area, const Message& label, Action action, Emphasis emphasis = {},
                std::optional<int> size = {});

    /// The size at which a label fits a button, so that a row of them can share the least.
    int label_size(Rect area, const Message& label) const;

    /// A button whose face the caller draws.
    void tile(Rect area, Action action, Emphasis emphasis = {});

    /// Like tile(), for the mouse alone, and unseen until the pointer is on it.
    void hotspot(Rect area, Action action);

    /// A label, and a value that left and right change.
    void stepper(Rect area, const Message& label, const Message& value, Step step);

    /// A label, and text to type. Left and right call `step`, if there is one.
    void field(Rect area, const Message& label, const std::string& text, Edit edit, Step step = {});

    /// Puts the focus on the control that was named last, unless the player has moved it.
    void prefer_last();

    /// For when the screen starts to show other controls.
    void reset_focus() { moved_focus_.reset(); }

    /// While false, no control has the focus, and the keys are all the screen's own.
    void take_keys(bool take) { takes_keys_ = take; }

    void clear();

    /// False if the focus turned out to lie elsewhere than the last drawing showed it.
    bool drew_focus() const { return drawn_focus_ == focus(); }

    /// Nothing if the controls have no use for the key or pointer.
    std::optional<Action> key(const KeyPress& press);
    std::optional<Action> point(const Pointer& pointer);
    Action type(const std::string& text);

    bool rippling() const;
    std::optional<Rect> focused_field() const;

    /// Where each control lies, for tests.
    std::vector<Rect> areas() const;

private:
    struct Control {
        Rect area;
        Action press;
        Step step;
        Edit edit;
        std::string text;
        bool takes_focus = true;

        bool enabled() const { return press || step || edit; }
    };

    struct Ripple {
        Rect area;
        Point from;
        Millis since;
    };

    std::optional<std::size_t> focus() const;
    void set_focus(std::size_t index);
    void move_focus(Direction direction);
    void cycle_focus(int by);
    std::optional<std::size_t> index_at(Point unit) const;
    std::optional<Action> field_key(const Control& control, const KeyPress& press);
    Action activate(const Control& control, int by);
    Action replace_text(const Control& control, const std::string& text);

    void add(Control control, Emphasis emphasis);
    void draw_face(Emphasis emphasis);
    Rect draw_labelled(const Message& label);

    Stage& stage_;
    std::vector<Control> controls_;
    std::optional<std::size_t> moved_focus_;
    std::optional<std::size_t> preferred_;
    std::optional<std::size_t> drawn_focus_;  ///< Settled before the controls are named again.
    std::optional<Point> pointer_;
    std::optional<Rect> pressed_;
    std::optional<Ripple> ripple_;
    bool takes_keys_ = true;
    bool text_selected_ = true;  ///< So typing replaces it.
};

/// For a stepper: one of `count` values from 0, `by` further on and round again.
template <typename Value>
Value cycled(Value value, int by, std::size_t count) {
    const int size = static_cast<int>(count);
    return static_cast<Value>((static_cast<int>(value) + by + size) % size);
}

/// The part of a stepper or field that holds its value.
Rect value_area(Rect control);

}  // namespace warren
