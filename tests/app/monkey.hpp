#pragma once

#include <map>

#include "app/player.hpp"
#include "warren/maze/random.hpp"

namespace warren::testing {

/// Does something at random: a key, a click, a command, a resize, a change of focus or of time.
class Monkey {
public:
    /// Painting is most of a monkey's cost, and a window of any size has the same layout.
    static constexpr Size usual_window{320, 240};

    Monkey(Player& player, std::uint64_t seed);

    void act();

private:
    int below(std::size_t bound) { return static_cast<int>(random_.below(bound)); }
    template <typename Items>
    auto one_of(const Items& items) {
        return items[below(std::size(items))];
    }
    std::size_t least_tried(const std::vector<std::string>& names);

    Point some_pixel();
    void press_a_key();
    void use_the_mouse();
    void use_a_control();
    void use_the_menu();
    void fill_the_clipboard();
    void disturb();
    void head_for_the_goal();

    Player& player_;
    Random random_;
    std::map<std::string, int> tries_;  ///< By screen, and control or command.
};

}  // namespace warren::testing
