#include <catch2/catch.hpp>

#include "support/every_game.hpp"
#include "support/snake_play.hpp"
#include "support/soak.hpp"
#include "warren/formats/replay.hpp"
#include "warren/rules/snake/campaign.hpp"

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
            const auto game = load_game({.mode = campaign_mode,
                                         .seed = static_cast<std::uint32_t>(seed),
                                         .board = StockLevel{level}});
            REQUIRE(testing::solution_wins(**game));
            REQUIRE(facts_of(*(*game)).scores.front() == (*game)->map().quota * points_per_food);
        }
    }
}

TEST_CASE("Every campaign map starts as drawn, under its own name", "[campaign]") {
    for (int level = 1; level <= campaign_levels; ++level) {
        CAPTURE(level);
        const Map map = *level_map(campaign_rules.level(level));
        CHECK((*load_game({.mode = campaign_mode, .board = StockLevel{level}}))->map() == map);
        CHECK(map.mode == campaign_mode);
        CHECK(map.title == Message(campaign_rules.level(level).title).in(Language::english));
        if (has_single_file_path(map)) CHECK(map.fastest_beat_ms >= 170);
    }
}

TEST_CASE("Each exit lines up with the next map's entrance", "[campaign]") {
    for (int level = 1; level < campaign_levels; ++level) {
        CAPTURE(level);
        const Map map = *level_map(campaign_rules.level(level));
        const Map next = *level_map(campaign_rules.level(level + 1));
        const Point exit = map.goals.front();
        CHECK(direction_between(next.start, exit) == next.heading);
        CHECK((exit.x == next.start.x || exit.y == next.start.y));
        CHECK_FALSE(map.grid.contains(neighbour(exit, next.heading.value())));
        CHECK(next.quota > map.quota);
    }
}

}  // namespace warren
