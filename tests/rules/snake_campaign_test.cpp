#include "warren/rules/snake/campaign.hpp"

#include <catch2/catch.hpp>

#include "support/every_game.hpp"
#include "support/snake_play.hpp"

namespace warren {
namespace {

Setup yard_with_quota(int quota) {
    Map map = testing::snake_map({".S......G", "........#", "........#"});
    map.quota = quota;
    return testing::snake_setup(campaign_mode, map);
}

}  // namespace

TEST_CASE("A closed exit is a wall", "[snake][campaign]") {
    auto game = testing::started<CampaignGame>(yard_with_quota(9));
    testing::play_keys(game, ".......");
    CHECK(game.outcome() == Outcome::lost);
    CHECK(game.arena().snakes().front().crash == Crash{{8, 0}, Crash::Cause::wall});
    CHECK(game.solve(Progress::unwatched()).error().id() == "snake.already_lost"_text);
}

TEST_CASE("The exit opens with the quota's last food, and leaving wins", "[snake][campaign]") {
    auto game = testing::started<CampaignGame>(yard_with_quota(5));
    const auto moves = game.solve(Progress::unwatched());
    for (const Move move : *moves) {
        REQUIRE(game.arena().exit_open() == (game.scores().front() == 50));
        REQUIRE(game.play(move));
    }
    CHECK(game.outcome() == Outcome::won);
    CHECK(game.arena().snakes().front().head() == Point{8, 0});
    CHECK(game.scores().front() == 50);
}

TEST_CASE("A map with no quota is open from the start", "[snake][campaign]") {
    auto game = testing::started<CampaignGame>(yard_with_quota(0));
    testing::play_keys(game, ".......");
    CHECK(game.outcome() == Outcome::won);
}

TEST_CASE("A quota larger than the map ends the search", "[snake][campaign]") {
    Map map = testing::snake_map({".S......#G", "........##"});
    map.quota = 1'000'000;
    const auto game = start_game(testing::snake_setup(campaign_mode, map));
    CHECK((*game)->solve(Progress::unwatched()).error().id() == "snake.no_way_found"_text);
}

TEST_CASE("A campaign map needs an exit and a place for food", "[snake][campaign]") {
    const auto refusal = [](Map map) {
        map.quota = 1;
        return start_game(testing::snake_setup(campaign_mode, map)).error().id();
    };
    CHECK(refusal(testing::snake_map({".S......", "........"})) == "campaign.no_exit"_text);
    CHECK(refusal(testing::snake_map({".S......G"})) == "campaign.no_food"_text);
}

}  // namespace warren
