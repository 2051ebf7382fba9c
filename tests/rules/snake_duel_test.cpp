#include <catch2/catch.hpp>

#include "snake/players.hpp"
#include "support/every_game.hpp"
#include "support/snake_play.hpp"
#include "support/soak.hpp"

namespace warren {
namespace {

DuelGame new_duel(std::uint32_t seed, Opponent opponent = Opponent::human) {
    return testing::started<DuelGame>({.mode = duel_mode, .seed = seed, .opponent = opponent});
}

Direction mirrored_key(Direction key) {
    return is_turn(Direction::up, key) ? opposite(key) : key;
}

bool are_mirror_images(const DuelGame& game, const DuelGame& image) {
    const auto reflect = [&](Point& tile) { tile.x = game.map().grid.width() - 1 - tile.x; };
    Facts facts = facts_of(game);
    for (auto& body : facts.snakes) std::ranges::for_each(body, reflect);
    if (facts.food) reflect(*facts.food);
    std::ranges::reverse(facts.snakes);
    std::ranges::reverse(facts.scores);
    const Facts seen = facts_of(image);
    return facts.snakes == seen.snakes && facts.food == seen.food && facts.scores == seen.scores &&
           facts.period_ms == seen.period_ms;
}

/// Round and round four tiles.
std::string circling(std::string_view lap, int beats) {
    std::string keys;
    for (int beat = 0; beat < beats; ++beat) keys += lap[beat % lap.size()];
    return keys;
}

bool wins_match(Opponent strength, Opponent other, std::size_t seat, std::uint32_t seed) {
    DuelGame game = new_duel(seed);
    Random whim(seed);
    while (game.outcome() == Outcome::playing) {
        const Direction own = rival_turn(game.arena(), seat, strength, whim.next());
        const Direction answer = rival_turn(game.arena(), 1 - seat, other, whim.next());
        game.play(seat == 0 ? Move{own, answer} : Move{answer, own});
    }
    return game.scores()[seat] == duel_rounds_to_win;
}

}  // namespace

TEST_CASE("Swapping the seats mirrors the whole duel", "[snake][duel]") {
    for (int seed = 0; seed < testing::repeats(1, 300); ++seed) {
        CAPTURE(seed);
        DuelGame game = new_duel(seed);
        DuelGame image = new_duel(seed);
        Random random(seed);
        while (game.outcome() == Outcome::playing) {
            const Direction first = testing::careless_key(game, 0, random);
            const Direction second = testing::careless_key(game, 1, random);
            game.play({first, second});
            image.play({mirrored_key(second), mirrored_key(first)});
            REQUIRE(are_mirror_images(game, image));
        }
        CHECK(image.outcome() == (game.outcome() == Outcome::won ? Outcome::lost : Outcome::won));
    }
}

TEST_CASE("Head to head is a draw, on one tile or across two", "[snake][duel]") {
    for (const std::string_view row : {".S.............", ".S............"}) {
        auto game =
            testing::started<DuelGame>(testing::snake_setup(duel_mode, testing::snake_map({row})));
        testing::play_keys(game, "......");
        const FinishedRound round = game.finished_round().value();
        CHECK_FALSE(round.winner);
        for (const Snake& snake : round.arena.snakes()) {
            CHECK(snake.crash.value().cause == Crash::Cause::head_to_head);
        }
        CHECK(game.scores() == std::vector{0, 0});
        CHECK(game.round() == 2);
    }
}

TEST_CASE("A death scores for the other, and six rounds win", "[snake][duel]") {
    DuelGame game = new_duel(1);
    for (int round = 1; round <= 6; ++round) {
        REQUIRE(game.outcome() == Outcome::playing);
        REQUIRE(game.arena().beats() == 0);
        testing::play_keys(game, circling("ULDR", 10), "U");
        REQUIRE(game.finished_round().value().winner == 0U);
        REQUIRE(game.scores() == std::vector{round, 0});
    }
    CHECK(game.outcome() == Outcome::won);
    CHECK(game.arena().snakes()[1].crash == Crash{{25, 0}, Crash::Cause::wall});
}

TEST_CASE("A round that runs out of beats goes to the longer snake", "[snake][duel]") {
    DuelGame game = new_duel(1);
    testing::play_keys(game, circling("ULDR", duel_round_beats),
                       circling("URDL", duel_round_beats));
    CHECK_FALSE(game.finished_round().value().winner);

    // The second snake fetches one piece of food, and then circles too.
    for (int beat = 0; beat < duel_round_beats; ++beat) {
        const Snake& second = game.arena().snakes()[1];
        const auto left_of = static_cast<Direction>((static_cast<int>(second.heading) + 1) % 4);
        const bool fed = second.eaten() > 0;
        game.play({all_directions[beat % 4],
                   fed ? left_of : rival_turn(game.arena(), 1, Opponent::clever, 0)});
    }
    CHECK_FALSE(game.finished_round().value().arena.crashed());
    CHECK(game.scores() == std::vector{0, 1});
}

TEST_CASE("A duel refuses a board that favours a seat", "[snake][duel]") {
    const auto refusal = [](const Map& map) {
        return start_game(testing::snake_setup(duel_mode, map)).error().id();
    };
    CHECK(refusal(testing::snake_map({".S.............#"})) == "duel.not_mirrored"_text);
    CHECK(refusal(testing::snake_map({".S.....1.1......."})) == "duel.plain_maps_only"_text);
    CHECK(refusal(testing::snake_map({".S..........."})) == "duel.no_start"_text);
    CHECK(refusal({.grid = Grid({42, 9}, Tile::floor)}) == "duel.too_big"_text);
    CHECK(start_game({.mode = duel_mode, .board = Recipe{Size{21, 21}}}).error().id() ==
          "duel.not_generated"_text);
}

TEST_CASE("The computer does not see the player's key", "[snake][duel]") {
    DuelGame game = new_duel(2, Opponent::fierce);
    Random random(2);
    for (int beat = 0; beat < 60; ++beat) {
        DuelGame other = game;
        other.play({all_directions[beat % 4], Direction::up});
        game.play({testing::careless_key(game, 0, random)});
        if (game.finished_round() || other.finished_round()) continue;
        REQUIRE(game.arena().snakes()[1].head() == other.arena().snakes()[1].head());
    }
}

TEST_CASE("Each strength beats the one below in three matches of four", "[snake][duel]") {
    const int matches = testing::repeats(2, 200);
    for (const auto& [strength, below] :
         {std::pair{Opponent::clever, Opponent::gentle}, {Opponent::fierce, Opponent::clever}}) {
        int wins = 0;
        for (int match = 0; match < matches; ++match) {
            wins += wins_match(strength, below, match % 2, match / 2) ? 1 : 0;
        }
        CAPTURE(strength, wins);
        CHECK(4 * wins >= 3 * matches);
    }
}

TEST_CASE("Solving a duel wins it", "[snake][duel]") {
    const std::array opponents{Opponent::human, Opponent::gentle, Opponent::clever,
                               Opponent::fierce};
    for (int seed = 0; seed < testing::repeats(2, 40); ++seed) {
        CAPTURE(seed);
        DuelGame game = new_duel(seed, opponents[seed % opponents.size()]);
        testing::play_keys(game, "U..");
        REQUIRE(testing::solution_wins(game));
    }
}

TEST_CASE("A seed names the same duel on every compiler, and after a rewind", "[snake][duel]") {
    std::vector<std::size_t> beats;
    for (const Opponent opponent : {Opponent::gentle, Opponent::clever, Opponent::fierce}) {
        DuelGame game = new_duel(7, opponent);
        Random random(7);
        while (game.round() < 4) game.play({testing::careless_key(game, 0, random)});
        beats.push_back(game.moves().size());

        const DuelGame before = game;
        testing::play_keys(game, "U...........");
        game.rewind(before.moves().size());
        CHECK(game.round() == 4);
        CHECK(game.scores() == before.scores());
        CHECK(game.finished_round().value().arena.snakes() ==
              before.finished_round().value().arena.snakes());
    }
    CHECK(beats == std::vector<std::size_t>{278, 112, 742});
}

}  // namespace warren
