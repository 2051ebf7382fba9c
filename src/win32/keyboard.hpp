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

    std::string label(Key key);
    int position_of(KeyName name);
    void forget_layout();

private:
    std::map<std::pair<KeyName, int>, std::string> labels_;
    std::map<KeyName, int> positions_;
};

}  // namespace warren
