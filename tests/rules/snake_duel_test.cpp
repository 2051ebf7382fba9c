#include <catch2/catch.hpp>

#include "snake/players.hpp"
#include "support/every_game.hpp"
#include "support/snake_play.hpp"
#include "support/soak.hpp"
#include "warren/base/resources.hpp"
#include "warren/base/strings.hpp"

namespace warren {
namespace {

/// The rules cannot read a map file, so this takes the rows from it.
std::shared_ptr<const Map> arena_map(int level) {
    if (level == 1) return nullptr;
    std::vector<std::string_view> rows =
        split(resource_text(duel_rules.level(level).map_file), '\n');
    std::erase_if(rows, [](std::string_view row) { return !row.starts_with('#'); });
    Map map = testing::snake_map(rows);
    map.heading = Direction::right;
    return std::make_shared<const Map>(std::move(map));
}

DuelGame new_duel(std::uint32_t seed, Opponent opponent = Opponent::human, int level = 1) {
    const Setup setup{
        .mode = duel_mode, .seed = seed, .board = StockLevel{level}, .opponent = opponent};
    return dynamic_cast<const DuelGame&>(
        **start_game(setup, Progress::unwatched(), arena_map(level)));
}

int each_arena() {
    return GENERATE(range(1, duel_rules.level_count() + 1));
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

bool wins_match(Opponent strength, Opponent other, std::size_t seat, std::uint32_t seed,
                int level) {
    DuelGame game = new_duel(seed, Opponent::human, level);
    const Tactics tactics = level == 1 ? Tactics::for_open_ground : Tactics::for_hedges;
    Random whim(seed);
    while (game.outcome() == Outcome::playing) {
        const Direction own = rival_turn(game.arena(), seat, strength, whim.next(), tactics);
        const Direction answer = rival_turn(game.arena(), 1 - seat, other, whim.next(), tactics);
        game.play(seat == 0 ? Move{own, answer} : Move{answer, own});
    }
    return game.scores()[seat] == duel_rounds_to_win;
}

}  // namespace

TEST_CASE("Swapping the seats mirrors the whole duel", "[snake][duel]") {
    const int level = each_arena();
    for (int seed = 0; seed < testing::repeats(1, 300); ++seed) {
        CAPTURE(level, seed);
        DuelGame game = new_duel(seed, Opponent::human, level);
        DuelGame image = game;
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
        game.play({all_directions[beat % 4], fed ? left_of
                                                 : rival_turn(game.arena(), 1, Opponent::clever, 0,
                                                              Tactics::for_open_ground)});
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
    const int level = each_arena();
    const int matches = level == 1 ? testing::repeats(2, 200) : testing::repeats(0, 12);
    if (matches == 0) return;
    for (const auto& [strength, below] :
         {std::pair{Opponent::clever, Opponent::gentle}, {Opponent::fierce, Opponent::clever}}) {
        int wins = 0;
        for (int match = 0; match < matches; ++match) {
            wins += wins_match(strength, below, match % 2, match / 2, level) ? 1 : 0;
        }
        CAPTURE(level, strength, wins);
        CHECK(4 * wins >= 3 * matches);
    }
}

TEST_CASE("The computer goes round an arena's hedges to the apples", "[snake][duel]") {
    const int level = GENERATE(2, 3, 4, 5);
    for (int seed = 0; seed < testing::repeats(1, 40); ++seed) {
        CAPTURE(level, seed);
        DuelGame game = new_duel(seed, Opponent::clever, level);
        // Green only circles. No walk across an arena takes 60 steps.
        for (int beat = 0, last_meal = 0; beat < 200 && !game.finished_round(); ++beat) {
            game.play({all_directions[beat % 4]});
            if (game.arena().snakes()[1].just_ate()) last_meal = beat;
            const bool is_guarded = manhattan_distance(*game.arena().food(), game.player()) <= 3;
            if (is_guarded) break;
            REQUIRE(beat - last_meal < 60);
        }
        CHECK(game.scores().front() == 0);
    }
}

TEST_CASE("Solving a duel wins it", "[snake][duel]") {
    const std::array opponents{Opponent::human, Opponent::gentle, Opponent::clever,
                               Opponent::fierce};
    for (int seed = 0; seed < testing::repeats(2, 40); ++seed) {
        CAPTURE(seed);
        DuelGame game = new_duel(seed, opponents[seed % opponents.size()], seed % 5 + 1);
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

TEST_CASE("A hedge runs all round each arena", "[snake][duel]") {
    const DuelGame game = new_duel(7, Opponent::human, GENERATE(range(1, 6)));
    const Grid& grid = game.map().grid;
    for (int x = 0; x < grid.width(); ++x)
        CHECK((grid.is_wall({x, 0}) && grid.is_wall({x, grid.height() - 1})));
    for (int y = 0; y < grid.height(); ++y)
        CHECK((grid.is_wall({0, y}) && grid.is_wall({grid.width() - 1, y})));
}

TEST_CASE("A seed names the same duel in each of the other arenas", "[snake][duel]") {
    std::vector<std::size_t> beats;
    for (int level = 2; level <= duel_rules.level_count(); ++level) {
        DuelGame game = new_duel(7, static_cast<Opponent>(level % 3 + 1), level);
        Random random(7);
        while (game.round() < 3) game.play({testing::careless_key(game, 0, random)});
        beats.push_back(game.moves().size());
    }
    CHECK(beats == std::vector<std::size_t>{505, 328, 518, 280});
}

}  // namespace warren
