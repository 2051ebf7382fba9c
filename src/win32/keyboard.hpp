#pragma once

#include <windows.h>

#include <map>
#include <optional>
#include <string>

#include "warren/app/events.hpp"

namespace warren {

/// Turns keyboard messages into events, and knows what the present layout calls each key.
class Keyboard {
public:
    /// None for a modifier alone, or a key typed with AltGr.
    static std::optional<KeyPress> press(WPARAM virtual_key, LPARAM flags);
    static KeyRelease release(WPARAM virtual_key, LPARAM flags);

    /// None for a control character, or the first half of a surrogate pair.
    std::optional<Typing> type(wchar_t unit);

    std::string label(Key key);
    int position_of(KeyName name);
    void forget_layout();

private:
    wchar_t high_surrogate_ = 0;
    std::map<std::pair<KeyName, int>, std::string> labels_;
    std::map<KeyName, int> positions_;
};

/// An input method would swallow the letter keys, so it is attached only while text is typed.
void attach_input_method(HWND window, std::optional<POINT> caret);

/// Types what is still being composed, which a click elsewhere would lose.
void finish_composing(HWND window);

}  // namespace warren
