// How controls answer the mouse, the keyboard and the gamepad.

#include "shell/controls.hpp"

#include <cstdlib>

#include "shell/stage.hpp"
#include "warren/base/strings.hpp"

namespace warren {
namespace {

constexpr std::size_t most_field_characters = 24;

std::size_t count_characters(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); take_character(text)) ++count;
    return count;
}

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

std::optional<std::size_t> Controls::focus() const {
    if (!takes_keys_) return std::nullopt;
    const auto usable = [&](std::size_t index) {
        return index < controls_.size() && controls_[index].takes_focus &&
               controls_[index].enabled();
    };
    for (const auto& wanted : {moved_focus_, preferred_}) {
        if (wanted && usable(*wanted)) return wanted;
    }
    for (std::size_t index = 0; index < controls_.size(); ++index) {
        if (usable(index)) return index;
    }
    return std::nullopt;
}

void Controls::set_focus(std::size_t index) {
    if (focus() != index) text_selected_ = true;
    moved_focus_ = index;
}

void Controls::move_focus(Direction direction) {
    const Rect from = controls_[*focus()].area;
    std::optional<int> nearest;
    for (std::size_t index = 0; index < controls_.size(); ++index) {
        const Control& control = controls_[index];
        const auto distance = focus_distance(from, control.area, direction);
        if (!control.takes_focus || !control.enabled() || !distance) continue;
        if (nearest && *nearest <= *distance) continue;
        nearest = distance;
        set_focus(index);
    }
}

void Controls::cycle_focus(int by) {
    std::size_t index = *focus();
    do {
        index = (index + controls_.size() + by) % controls_.size();
    } while (!controls_[index].takes_focus || !controls_[index].enabled());
    set_focus(index);
}

std::optional<std::size_t> Controls::index_at(Point unit) const {
    for (std::size_t index = controls_.size(); index-- > 0;) {
        if (controls_[index].area.contains(unit)) return index;
    }
    return std::nullopt;
}

Action Controls::activate(const Control& control, int by) {
    stage_.sound(Effect::button);
    if (control.press) return control.press;
    text_selected_ = true;
    return [step = control.step, by] { step(by); };
}

Action Controls::replace_text(const Control& control, const std::string& text) {
    text_selected_ = false;
    // A title from a file may be longer than one can type, and an edit must not cut it short.
    const std::size_t most = std::max(most_field_characters, count_characters(control.text));
    return [edit = control.edit, text = field_text(text, most)] { edit(text); };
}

std::optional<Action> Controls::field_key(const Control& control, const KeyPress& press) {
    const KeyName name = press.key.name;
    if (press.control && name == character_key('V')) {
        const Result<Pasted> pasted = stage_.host().paste();
        const bool is_text = pasted && pasted->kind == Pasted::Kind::text;
        return is_text ? type(std::string(trimmed(pasted->content))) : Action();
    }
    switch (name) {
        case KeyName::backspace:
        case KeyName::pad_x: return replace_text(control, without_last_character(control.text));
        case KeyName::erase: return replace_text(control, {});
        case KeyName::pad_y: return replace_text(control, control.text + 'A');
        case KeyName::pad_left_shoulder:
            return replace_text(control, with_last_letter_turned(control.text, -1));
        case KeyName::pad_right_shoulder:
            return replace_text(control, with_last_letter_turned(control.text, 1));
        case KeyName::enter:
        case KeyName::pad_a:
            if (!preferred_ || press.repeat) return Action();
            return controls_[*preferred_].press;
        default: break;
    }
    // Any other key that might type must not also steer or give an order.
    const bool types = name == KeyName::space || name == KeyName::none ||
                       (name >= character_key('0') && name < KeyName::f1) ||
                       (name > KeyName::f11 && !is_pad_button(name));
    return types && !press.control ? std::optional(Action()) : std::nullopt;
}

std::optional<Action> Controls::key(const KeyPress& press) {
    const auto focused = focus();
    if (!focused) return std::nullopt;
    const Control& control = controls_[*focused];
    if (control.edit) {
        if (auto action = field_key(control, press)) return action;
    }
    const KeyName name = press.key.name;
    if (press.control) return std::nullopt;
    if (name == KeyName::tab) {
        cycle_focus(press.shift ? -1 : 1);
        return Action();
    }
    if (name == KeyName::enter || name == KeyName::space || name == KeyName::pad_a) {
        if (press.repeat) return Action();
        // As in any dialog of Windows, Enter on a value presses the main button.
        const bool confirms =
            name == KeyName::enter && control.step && preferred_ && stage_.top().is_dialog();
        const Control& pressed = confirms ? controls_[*preferred_] : control;
        if (!pressed.enabled()) return Action();
        ripple_ = {pressed.area, pressed.area.centre(), stage_.now()};
        return activate(pressed, 1);
    }
    const auto direction = stage_.keymap().direction(press);
    if (!direction) return std::nullopt;
    const int across = neighbour({}, *direction).x;
    if (control.step && across != 0) return activate(control, across);
    move_focus(*direction);
    return Action();
}

Action Controls::type(const std::string& text) {
    if (!focused_field()) return {};
    const Control& control = controls_[*focus()];
    return replace_text(control, text_selected_ ? text : control.text + text);
}

std::optional<Action> Controls::point(const Pointer& pointer) {
    const Point unit = stage_.painter().viewport().to_units(pointer.pixel);
    const auto index = index_at(unit);
    if (index != (pointer_ ? index_at(*pointer_) : std::nullopt)) stage_.redraw();
    pointer_ = unit;
    if (pointer.kind == Pointer::Kind::move || pointer.button != Pointer::Button::primary) {
        return std::nullopt;
    }
    const auto was_pressed = std::exchange(pressed_, std::nullopt);
    if (!index || (pointer.kind == Pointer::Kind::release && !was_pressed)) return std::nullopt;

    const Control& control = controls_[*index];
    if (!control.enabled()) return Action();
    if (pointer.kind == Pointer::Kind::wheel) {
        return control.step ? activate(control, pointer.notches > 0 ? 1 : -1) : Action();
    }
    if (pointer.kind == Pointer::Kind::press) {
        pressed_ = control.area;
        ripple_ = {control.area, unit, stage_.now()};
        if (control.takes_focus) set_focus(*index);
        return Action();
    }
    const Rect value = value_area(control.area);
    const bool on_back = value.contains(unit) && unit.x < value.x + value.height;
    const bool on_forward = unit.x >= value.right() - value.height;
    const bool only_focuses = control.edit && !(control.step && (on_back || on_forward));
    if (was_pressed != control.area || only_focuses) return Action();
    return activate(control, on_back ? -1 : 1);
}

std::optional<Rect> Controls::focused_field() const {
    const auto focused = focus();
    if (!focused || !controls_[*focused].edit) return std::nullopt;
    return value_area(controls_[*focused].area);
}

std::vector<Rect> Controls::areas() const {
    std::vector<Rect> all;
    all.reserve(controls_.size());
    for (const Control& control : controls_) all.push_back(control.area);
    return all;
}

}  // namespace warren
