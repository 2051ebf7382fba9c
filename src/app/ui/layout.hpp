#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "drawing/vignette.hpp"
#include "warren/app/elements.hpp"

namespace warren {

/// Something to do. An empty one stands for a command or button that is not available now.
using Action = std::function<void()>;
using Step = std::function<void(int by)>;
using Edit = std::function<void(std::string)>;
using Drawing = std::function<void(Painter&, Rect area)>;

enum class Emphasis {
    plain,
    primary,   ///< What Enter presses.
    selected,  ///< The chosen one of a set, such as a tab.
    quiet,     ///< Unseen until the pointer or the focus is on it, and a click leaves the focus be.
};

/// A screen has one primary button at most, which keeps this id whatever its label.
inline constexpr std::string_view primary_id = "primary";

/// One thing on a screen. Painting, focus, pointer, screen reader and tests all read these.
struct Node {
    std::optional<Role> role;  ///< None for a decoration.
    Rect area;
    Message name;
    Message value;
    Drawing drawing;
    Action press;
    Step step;
    Edit edit;
    Emphasis emphasis = Emphasis::plain;
    std::size_t longest_text = 24;  ///< In characters, for a field.
    std::string id;
    std::optional<std::size_t> parent;  ///< The control on whose face it lies.

    bool is_control() const { return role >= Role::button && role <= Role::field; }
    bool enabled() const { return press || step || edit; }
    bool takes_focus() const { return enabled() || role == Role::board; }
};

/// What a screen shows, from back to front, in layout units. Making it paints nothing.
class Layout {
public:
    using Commands = std::function<Action(Command)>;

    Layout(Painter& painter, Commands commands)
        : painter_(painter), commands_(std::move(commands)) {}

    const std::vector<Node>& nodes() const { return nodes_; }
    std::optional<std::size_t> preferred() const { return preferred_; }

    const Palette& palette() const { return painter_.palette(); }
    const Viewport& viewport() const { return painter_.viewport(); }
    int text_width(const Message& words, TextStyle style) const {
        return painter_.text_width(words, style);
    }
    int paragraph_height(int width, const Message& words, TextStyle style = {}) const {
        return painter_.paragraph_height(width, words, style);
    }
    /// What the command would do now, for a button that stands for it.
    Action action_for(Command command) const { return commands_(command); }

    // Things to read.
    void text(Rect area, const Message& words, TextStyle style = {}, Role role = Role::text);
    void paragraph(Rect area, const Message& words, TextStyle style = {}, Role role = Role::text);
    void bar(Rect area, double share, Pixel colour);
    void stars(Point centre, int side, int won);
    void keycap(Rect area, const std::string& label);
    /// A map that fills these pixels. As Role::board it can have the focus, and the screen then
    /// has every key but Tab.
    void map(Rect pixels, Role role, const Message& name, const Message& value, Action draw);
    /// Floats over the room at the left of the side panel, near its top or its foot.
    void note(const Message& words, TextStyle style, bool near_top);
    /// No later note covers these pixels.
    void keep_clear(Rect pixels) { kept_clear_.push_back(viewport().to_units(pixels)); }

    // Things to look at.
    void decoration(Rect area, Drawing drawing) {
        add({.area = area, .drawing = std::move(drawing)});
    }
    void fill(Rect area, Pixel colour);
    void rounded(Rect area, int radius, Pixel colour);
    void outline(Rect area, int radius, double thickness, Pixel colour);
    void card(Rect area, int radius = 22);
    void sprite(Sprite sprite, Point centre, int side, double opacity = 1);
    void vignette(Rect area, Vignette& picture);

    // Things to press.
    void button(Rect area, const Message& label, Action action, Emphasis emphasis = {},
                std::optional<int> size = {});
    /// The size at which a label fits a button, so that a row of them can share the least.
    int label_size(Rect area, const Message& label) const;
    /// A button with no label. What is added within it next is its face.
    void tile(Rect area, const Message& name, Action action, Emphasis emphasis = {});
    /// Says in words what the last tile shows only in pictures.
    void describe_last(const Message& value) { nodes_[*last_control_].value = value; }
    /// A label, and a value that left and right change.
    void stepper(Rect area, const Message& label, const Message& value, Step step);
    /// A label, and text to type. Its arrows call `step`, if there is one.
    void field(Rect area, const Message& label, const std::string& text, Edit edit, Step step = {});
    /// Lets the last field take that many characters.
    void lengthen_last(std::size_t characters) { nodes_[*last_control_].longest_text = characters; }
    /// The last control or board has the focus until the player moves it.
    void prefer_last() { preferred_ = last_control_; }

private:
    void add(Node node);
    void add_labelled(Node node);
    Rect free_place(Size size, Rect room, bool near_top) const;

    Painter& painter_;
    Commands commands_;
    std::vector<Node> nodes_;
    std::vector<Rect> kept_clear_;
    std::optional<std::size_t> last_control_;
    std::optional<std::size_t> preferred_;
};

inline constexpr int side_panel_width = 250;

int corner_radius(Rect control);
/// The part of a stepper or field that holds its value and arrows.
Rect value_area(Rect control);
/// That part less the arrows.
Rect words_area(const Node& control);

/// For a stepper: one of `count` values from 0, `by` further on and round again.
template <typename Value>
Value cycled(Value value, int by, std::size_t count) {
    const int size = static_cast<int>(count);
    return static_cast<Value>((static_cast<int>(value) + by + size) % size);
}

}  // namespace warren
