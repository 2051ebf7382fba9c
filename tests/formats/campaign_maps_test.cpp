#include <catch2/catch.hpp>

#include "support/snake_play.hpp"
#include "support/soak.hpp"
#include "warren/formats/replay.hpp"
#include "warren/rules/snake_campaign.hpp"

namespace warren {
namespace {

/// Whether some floor tile, other than the exit, lies between two walls.
bool has_single_file_path(const Map& map) {
    for (Point tile{1, 1}; tile.y < map.grid.height() - 1; ++tile.y) {
        for (tile.x = 1; tile.x < map.grid.width() - 1; ++tile.x) {
            const auto walled = [&](Direction side) {
                return map.grid.is_wall(neighbour(tile, side)) &&
                       map.grid.is_wall(neighbour(tile, opposite(side)));
            };
            if (map.grid.is_floor(tile) && (walled(Direction::up) || walled(Direction::left))) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace

TEST_CASE("Every campaign map can be won", "[campaign]") {
    for (int level = 1; level <= campaign_levels; ++level) {
        for (int seed = 0; seed < testing::repeats(3, 100); ++seed) {
            CAPTURE(level, seed);
            const auto game = load_game(
                {.mode = Mode::campaign, .seed = static_cast<std::uint32_t>(seed), .level = level});
            REQUIRE(testing::solution_wins(**game));
            REQUIRE((*game)->facts().scores.front() == (*game)->map().quota * points_per_food);
        }
    }
}

TEST_CASE("Every campaign map starts as drawn, under its own name", "[campaign]") {
    for (int level = 1; level <= campaign_levels; ++level) {
        CAPTURE(level);
        const Map map = *campaign_map(level);
        CHECK((*load_game({.mode = Mode::campaign, .level = level}))->map() == map);
        CHECK(map.mode == Mode::campaign);
        CHECK(map.title == Message(campaign_place(level).name).in(Language::english));
        if (has_single_file_path(map)) CHECK(map.fastest_beat_ms >= 170);
    }
}

TEST_CASE("Each exit lines up with the next map's entrance", "[campaign]") {
    for (int level = 1; level < campaign_levels; ++level) {
        CAPTURE(level);
        const Map map = *campaign_map(level);
        const Map next = *campaign_map(level + 1);
        const Point exit = map.goals.front();
        CHECK(direction_between(next.start, exit) == next.heading);
        CHECK((exit.x == next.start.x || exit.y == next.start.y));
        CHECK_FALSE(map.grid.contains(neighbour(exit, next.heading.value())));
        CHECK(next.quota > map.quota);
    }
}

}  // namespace warren
