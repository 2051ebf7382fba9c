#include "warren/rules/snake/snake.hpp"

#include <catch2/catch.hpp>

#include "support/every_game.hpp"
#include "support/snake_play.hpp"

namespace warren {

TEST_CASE("Two quick keys make a tight U-turn", "[snake]") {
    auto game = testing::started<SoloGame>({.mode = snake_mode});
    const Snake& snake = game.arena().snakes().front();
    const Point start = snake.head();
    TurnBuffer keys;
    CHECK(keys.press(Direction::up, snake.heading));
    CHECK(keys.press(Direction::left, snake.heading));
    game.play({keys.take()});
    game.play({keys.take()});
    CHECK(snake.head() == start + Point{-1, -1});
    CHECK(game.outcome() == Outcome::playing);
}

TEST_CASE("A key that is no turn takes no place in the buffer", "[snake]") {
    TurnBuffer keys;
    CHECK_FALSE(keys.press(Direction::right, Direction::right));
    CHECK_FALSE(keys.press(Direction::left, Direction::right));
    CHECK(keys.press(Direction::up, Direction::right));
    CHECK_FALSE(keys.press(Direction::up, Direction::right));
    CHECK_FALSE(keys.press(Direction::down, Direction::right));
    CHECK(keys.press(Direction::right, Direction::right));
    CHECK(keys.take() == Direction::up);
}

TEST_CASE("Mashed keys never reverse the snake, and build no backlog", "[snake]") {
    Random random(1);
    TurnBuffer keys;
    Direction heading = Direction::right;
    for (int beat = 0; beat < 500; ++beat) {
        for (auto left = random.below(8); left > 0; --left) {
            keys.press(all_directions[random.below(4)], heading);
        }
        if (const auto turn = keys.take()) {
            REQUIRE(is_turn(heading, *turn));
            heading = *turn;
        }
        TurnBuffer left_alone = keys;
        left_alone.take();
        REQUIRE_FALSE(left_alone.take());
    }
}

}  // namespace warren
