// How controls answer the mouse, the keyboard and the gamepad.

#include "ui/controls.hpp"

#include <cstdlib>
#include <utility>

#include "ui/ui.hpp"
#include "warren/base/strings.hpp"

namespace warren {
namespace {

/// What a field can hold of the text: its first characters, less any control characters.
std::string field_text(std::string_view text, std::size_t most) {
    std::string kept;
    for (std::size_t count = 0; !text.empty() && count < most;) {
        const char32_t character = take_character(text);
        if (character < ' ' || character == 0x7F) continue;
        kept += to_utf8(character);
        ++count;
    }
    return kept;
}

std::string without_last_character(std::string_view text) {
    std::size_t kept = 0;
    for (std::string_view rest = text; !rest.empty(); take_character(rest)) {
        kept = text.size() - rest.size();
    }
    return std::string(text.substr(0, kept));
}

/// How a gamepad spells: its shoulder buttons turn the last letter through the alphabet.
std::string with_last_letter_turned(const std::string& text, int by) {
    constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ ";
    const std::size_t place = text.empty() ? letters.npos : letters.find(text.back());
    if (place == letters.npos) return text + 'A';
    return without_last_character(text) + letters[(place + letters.size() + by) % letters.size()];
}

Action replace_text(const Node& field, const std::string& text) {
    const std::size_t most = most_characters(field);
    return [edit = field.edit, text = field_text(text, most)] { edit(text); };
}

/// The keyboard types in the system's text box, which a gamepad cannot.
Action spell_by_gamepad(const Node& field, KeyName button) {
    const std::string text = field.value.in({});
    switch (button) {
        case KeyName::pad_x: return replace_text(field, without_last_character(text));
        case KeyName::pad_y: return replace_text(field, text + 'A');
        case KeyName::pad_left_shoulder:
            return replace_text(field, with_last_letter_turned(text, -1));
        case KeyName::pad_right_shoulder:
            return replace_text(field, with_last_letter_turned(text, 1));
        default: return {};
    }
}

const Node* first_node(const Layout& layout, const std::function<bool(const Node&)>& wanted) {
    const auto found = std::ranges::find_if(layout.nodes(), wanted);
    return found == layout.nodes().end() ? nullptr : &*found;
}

const Node* primary_of(const Layout& layout) {
    return first_node(layout, [](const Node& node) { return node.emphasis == Emphasis::primary; });
}

const Node* control_at(const Layout& layout, Point unit) {
    return first_node(
        layout, [=](const Node& node) { return node.is_control() && node.area.contains(unit); });
}

/// How far apart two spans lie; 0 if they overlap.
int gap_between(int start, int end, int other_start, int other_end) {
    return std::max({other_start - end + 1, start - other_end + 1, 0});
}

/// How far it is to `to` for the focus; none unless it lies that way.
std::optional<int> focus_distance(Rect from, Rect to, Direction direction) {
    const Point heading = neighbour({}, direction);
    const Point offset = to.centre() - from.centre();
    const int across = gap_between(from.x, from.right(), to.x, to.right());
    const int down = gap_between(from.y, from.bottom(), to.y, to.bottom());
    const int ahead = heading.x != 0 ? across : down;
    if (ahead == 0 || offset.x * heading.x + offset.y * heading.y <= 0) return std::nullopt;
    const int aside = heading.x != 0 ? down : across;
    return 16 * ahead + 48 * aside + std::abs(heading.x != 0 ? offset.y : offset.x);
}

}  // namespace

std::size_t most_characters(const Node& field) {
    const std::string text = field.value.in({});
    std::size_t count = 0;
    for (std::string_view rest = text; !rest.empty(); take_character(rest)) ++count;
    return std::max(field.longest_text, count);
}

const Node* Controls::focus(const Layout& layout) const {
    const Node* const moved = first_node(
        layout, [&](const Node& node) { return node.takes_focus() && node.id == moved_focus_; });
    const Node* const preferred =
        layout.preferred() ? &layout.nodes()[*layout.preferred()] : nullptr;
    for (const Node* const wanted : {moved, preferred, primary_of(layout)}) {
        if (wanted && wanted->takes_focus()) return wanted;
    }
    return first_node(layout, [](const Node& node) {
        return node.takes_focus() && node.emphasis != Emphasis::quiet;
    });
}

void Controls::set_focus(const Node& node) {
    moved_focus_ = node.role == Role::board ? "" : node.id;
}

void Controls::move_focus(const Layout& layout, Direction direction) {
    const Rect from = focus(layout)->area;
    std::optional<int> nearest;
    for (const Node& node : layout.nodes()) {
        const auto distance = focus_distance(from, node.area, direction);
        if (!node.enabled() || node.emphasis == Emphasis::quiet || !distance) continue;
        if (nearest && *nearest <= *distance) continue;
        nearest = distance;
        set_focus(node);
    }
}

void Controls::cycle_focus(const Layout& layout, int by) {
    const std::vector<Node>& nodes = layout.nodes();
    std::size_t index = focus(layout) - nodes.data();
    do {
        index = cycled(index, by, nodes.size());
    } while (!nodes[index].takes_focus());
    set_focus(nodes[index]);
}

Action Controls::activate(const Node& control, int by) {
    if (!control.press && !control.step) return {};
    ui_.sound(Effect::button);
    return control.press ? control.press : [step = control.step, by] { step(by); };
}

std::optional<Action> Controls::key(const Layout& layout, const KeyPress& press) {
    const Node* const control = focus(layout);
    const KeyName name = press.key.name;
    if (!control || press.control) return std::nullopt;
    if (name == KeyName::tab) {
        cycle_focus(layout, press.shift ? -1 : 1);
        return Action();
    }
    if (control->role == Role::board) return std::nullopt;
    if (Action spell = control->edit ? spell_by_gamepad(*control, name) : Action()) return spell;
    if (name == KeyName::enter || name == KeyName::space || name == KeyName::pad_a) {
        // As in any dialog of Windows, Enter on a value presses the main button.
        const bool confirms =
            control->edit || (name == KeyName::enter && control->step && ui_.top().is_dialog());
        const Node* const pressed = confirms ? primary_of(layout) : control;
        if (press.repeat || !pressed) return Action();
        ripple_ = {pressed->id, pressed->area.centre(), ui_.now()};
        return activate(*pressed, 1);
    }
    if (control->step && (name == KeyName::page_up || name == KeyName::page_down)) {
        return activate(*control, name == KeyName::page_up ? 1 : -1);
    }
    const auto direction = ui_.keys().direction(press);
    if (!direction) return std::nullopt;
    const int across = neighbour({}, *direction).x;
    if (control->step && across != 0) return activate(*control, across);
    move_focus(layout, *direction);
    return Action();
}

std::optional<Action> Controls::point(const Layout& layout, const Pointer& pointer) {
    const Point unit = layout.viewport().to_units(pointer.pixel);
    const Node* const control = control_at(layout, unit);
    if (control != (pointer_ ? control_at(layout, *pointer_) : nullptr)) ui_.redraw();
    pointer_ = unit;
    if (pointer.kind == Pointer::Kind::move || pointer.button != Pointer::Button::primary) {
        return std::nullopt;
    }
    const std::string was_pressed = std::exchange(pressed_, {});
    if (!control || (pointer.kind == Pointer::Kind::release && was_pressed.empty()))
        return std::nullopt;
    if (!control->enabled()) return Action();
    if (pointer.kind == Pointer::Kind::wheel) {
        return control->step ? activate(*control, pointer.notches > 0 ? 1 : -1) : Action();
    }
    if (pointer.kind == Pointer::Kind::press) {
        pressed_ = control->id;
        ripple_ = {control->id, unit, ui_.now()};
        const Node* const focused = focus(layout);
        const bool stays =
            control->emphasis == Emphasis::quiet || (focused && focused->role == Role::board);
        if (!stays) set_focus(*control);
        return Action();
    }
    const Rect words = words_area(*control);
    const bool on_back = value_area(control->area).contains(unit) && unit.x < words.x;
    const bool only_focuses = control->edit && !on_back && unit.x < words.right();
    if (was_pressed != control->id || only_focuses) return Action();
    return activate(*control, on_back ? -1 : 1);
}

Action Controls::request(const Layout& layout, const ElementRequest& request) {
    const Node* const node = first_node(
        layout, [&](const Node& each) { return each.takes_focus() && each.id == request.id; });
    if (!node) return {};
    if (request.kind == ElementRequest::Kind::set_text)
        return node->edit ? replace_text(*node, request.text) : Action();
    if (request.kind == ElementRequest::Kind::press && !node->edit) return activate(*node, 1);
    set_focus(*node);
    return {};
}

}  // namespace warren
