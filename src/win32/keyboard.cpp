#include "keyboard.hpp"

#include <array>

#include "unicode.hpp"

namespace warren {
namespace {

constexpr int extended_key = 0x100;

bool is_down(int virtual_key) {
    return GetKeyState(virtual_key) < 0;
}

/// The number pad steers whatever NumLock says, so none of its keys may choose a level.
KeyName key_name_of(WPARAM virtual_key) {
    switch (virtual_key) {
        case VK_NUMPAD8: return KeyName::up;
        case VK_NUMPAD4: return KeyName::left;
        case VK_NUMPAD2: return KeyName::down;
        case VK_NUMPAD6: return KeyName::right;
        case VK_NUMPAD0: return character_key('0');
        case VK_ADD: return KeyName::plus;
        case VK_SUBTRACT: return KeyName::minus;
        case VK_DECIMAL: return KeyName::full_stop;
        default: return static_cast<KeyName>(virtual_key);
    }
}

int scan_code_of(WPARAM virtual_key) {
    const int code =
        static_cast<int>(MapVirtualKeyW(static_cast<UINT>(virtual_key), MAPVK_VK_TO_VSC));
    // These share their codes with the number pad.
    const bool extended = virtual_key >= VK_PRIOR && virtual_key <= VK_DELETE;
    return extended ? code | extended_key : code;
}

Key key_from(WPARAM virtual_key, LPARAM flags) {
    // On-screen keyboards and remote desktops may send no scan code.
    const int position = static_cast<int>(flags >> 16 & 0x1FF);
    return {key_name_of(virtual_key),
            (position & 0xFF) != 0 ? position : scan_code_of(virtual_key)};
}

}  // namespace

std::optional<KeyPress> Keyboard::press(WPARAM virtual_key, LPARAM flags) {
    const bool modifier = (virtual_key >= VK_SHIFT && virtual_key <= VK_CAPITAL) ||
                          virtual_key == VK_LWIN || virtual_key == VK_RWIN;
    if (modifier || is_down(VK_MENU)) return std::nullopt;
    // With NumLock on, Windows hides Shift from the number pad and sends an arrow for the digit.
    const bool pad_arrow = virtual_key >= VK_LEFT && virtual_key <= VK_DOWN &&
                           LOBYTE(HIWORD(flags)) != 0 && (HIWORD(flags) & KF_EXTENDED) == 0;
    const bool shift = is_down(VK_SHIFT) || (pad_arrow && (GetKeyState(VK_NUMLOCK) & 1) != 0);
    return KeyPress{key_from(virtual_key, flags), is_down(VK_CONTROL), shift,
                    (HIWORD(flags) & KF_REPEAT) != 0};
}

KeyRelease Keyboard::release(WPARAM virtual_key, LPARAM flags) {
    return {key_from(virtual_key, flags)};
}

int Keyboard::position_of(KeyName name) {
    const auto [entry, added] = positions_.try_emplace(name);
    if (added) entry->second = scan_code_of(static_cast<WPARAM>(name));
    return entry->second;
}

std::string Keyboard::label(Key key) {
    if (key.name == KeyName::plus) return "+";
    if (key.name == KeyName::escape) return "Esc";
    if (key.name >= character_key('0') && key.name <= character_key('Z')) {
        return {static_cast<char>(key.name)};
    }
    const auto [entry, added] = labels_.try_emplace({key.name, key.position});
    if (added) {
        const int position = key.position != 0 ? key.position : position_of(key.name);
        std::array<wchar_t, 64> name{};
        const int length =
            GetKeyNameTextW(position << 16, name.data(), static_cast<int>(name.size()));
        CharUpperBuffW(name.data(), 1);
        entry->second = length > 0 ? narrow(name.data()) : "?";
    }
    return entry->second;
}

void Keyboard::forget_layout() {
    labels_.clear();
    positions_.clear();
}

}  // namespace warren
