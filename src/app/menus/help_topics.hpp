#pragma once

#include <array>
#include <vector>

#include "play/game_kit.hpp"

namespace warren {

/// The modes in their order, then the editor, then files. They name the keys as they are bound.
std::vector<HelpTopic> help_topics(const Keymap& keys, GameKits kits);

void add_tip(Layout& layout, Rect row, const HelpTopic::Tip& tip);

struct KeyMeaning {
    std::string key;
    Message meaning;
};

std::vector<KeyMeaning> keyboard_meanings(const Keymap& keymap);
std::vector<KeyMeaning> gamepad_meanings();

}  // namespace warren
