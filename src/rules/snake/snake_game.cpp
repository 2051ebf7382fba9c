#include "warren/rules/snake/snake_game.hpp"

#include <algorithm>
#include <utility>

#include "warren/rules/setup.hpp"

namespace warren {

SnakeGame::SnakeGame(Setup setup, std::shared_ptr<const Map> map, SnakeArena opening)
    : Game(std::move(setup), std::move(map)),
      opening_(std::make_shared<const SnakeArena>(opening)),
      arena_(std::move(opening)) {}

int SnakeGame::beat_ms() const {
    int longest = 0;
    for (const Snake& snake : arena_.snakes()) longest = std::max(longest, snake.length());
    const int on_normal = std::max(snake_beat_ms(longest), map().fastest_beat_ms);
    return scaled_beat_ms(on_normal, setup().difficulty);
}

std::vector<int> SnakeGame::scores() const {
    return {arena_.snakes().front().points()};
}

void SnakeGame::trace_last_move(std::vector<Point>& tiles) const {
    // A snake lands on the far mouth of a tunnel in the beat in which it enters the near one.
    if (const auto entered = other_mouth(map().tunnels, player())) tiles.push_back(*entered);
    tiles.push_back(player());
}

std::vector<Fact> SnakeGame::board_facts() const {
    std::vector<Fact::Tiles> snakes;
    for (const Snake& snake : arena_.snakes()) {
        Fact::Tiles& tiles = snakes.emplace_back();
        for (const Segment& segment : snake.body) tiles.push_back(segment.tile);
    }
    return {{"snakes", snakes},
            {"food", arena_.food()},
            {"scores", scores()},
            {"period_ms", beat_ms()}};
}

bool SnakeGame::advance(Move move) {
    // A beat is at most a twelfth shorter than the last, so doubling the speed takes eight.
    constexpr int easing_share = 12;
    const int last_ms = eased_beat_ms();
    eased_ms_ = last_ms - last_ms / easing_share;
    arena_.step(move);
    return true;
}

void SnakeGame::restart() {
    arena_ = *opening_;
    eased_ms_ = 0;
}

void SnakeGame::restore() {
    restart();
    for (const Move& move : moves()) advance(move);
}

}  // namespace warren
