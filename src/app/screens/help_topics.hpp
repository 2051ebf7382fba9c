#pragma once

#include <array>
#include <vector>

#include "screens/vignette.hpp"
#include "shell/stage.hpp"

namespace warren {

struct HelpTopic {
    struct Tip {
        Art icon;
        Message words;
    };

    Message title;
    Message blurb;
    Scene (*picture)();
    std::array<Tip, 3> tips;
};

/// The modes in their order, then the editor, then files. They name the keys as they are bound.
std::vector<HelpTopic> help_topics(Stage& stage);

void draw_tip(Painter& painter, Rect row, const HelpTopic::Tip& tip);

struct KeyMeaning {
    std::string key;
    Message meaning;
};

std::vector<KeyMeaning> keyboard_meanings(Stage& stage);
std::vector<KeyMeaning> gamepad_meanings();

}  // namespace warren
