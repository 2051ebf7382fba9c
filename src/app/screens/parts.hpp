#pragma once

#include "screens/screens.hpp"
#include "shell/page.hpp"

namespace warren {

// What several screens share.

/// Goes back to a screen of that kind, unless that would close one that holds the game.
template <typename Kind>
bool return_to(Stage& stage) {
    const auto& screens = stage.screens();
    for (std::size_t index = screens.size(); index-- > 0;) {
        if (dynamic_cast<const Kind*>(screens[index].get()) != nullptr) {
            if (index + 1 < screens.size()) stage.close(*screens[index + 1]);
            return true;
        }
        if (screens[index]->holds_game()) break;
    }
    return false;
}

template <typename Kind>
void open_once(Stage& stage) {
    if (!return_to<Kind>(stage)) stage.open<Kind>();
}

/// For a button: empty while the order is not available.
Action order_button_action(Stage& stage, Order order);

void draw_difficulty_stepper(Stage& stage, Controls& controls, Rect area);
Message on_or_off(bool on);

/// How the run did: its points, its lead or its steps against the fewest.
Message result_caption(const Record& record);

TextStyle soft_text(const Painter& painter, int size, Align align = Align::left);

/// For a screen of numbered things, where 1 to 9 pick one of them and not a level of the game.
std::optional<int> digit_of(Stage& stage, const KeyPress& press);

}  // namespace warren
