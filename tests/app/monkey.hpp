#pragma once

#include "app/player.hpp"
#include "warren/maze/random.hpp"

namespace warren::testing {

/// Does something at random: a key, a click, a command, a resize, a change of focus or of time.
class Monkey {
public:
    Monkey(Player& player, std::uint64_t seed);

    void act();

private:
    int below(std::size_t bound) { return static_cast<int>(random_.below(bound)); }
    template <typename Items>
    auto one_of(const Items& items) {
        return items[below(std::size(items))];
    }

    Point some_pixel();
    void press_a_key();
    void use_the_mouse();
    void use_the_menu();
    void disturb();
    void head_for_the_goal();

    Player& player_;
    Random random_;
};

}  // namespace warren::testing
