#include "warren/store/records.hpp"

#include <catch2/catch.hpp>

#include "support/every_game.hpp"
#include "support/finished_games.hpp"

using namespace warren;
using testing::won_record;

namespace {

std::string names_on(const Records& records, Board board = {}) {
    std::string names;
    for (const Record& record : records.on(board)) names += record.name;
    return names;
}

Record result_of(const std::string& name, int steps, int fastest, const RunStats& stats) {
    const auto seed = std::uint32_t{static_cast<unsigned char>(name.front())};
    return {
        .name = name, .replay = {{.seed = seed}, {}, stats}, .steps = steps, .fastest = fastest};
}

Record snake_score(const std::string& name, int score, std::int64_t elapsed_ms,
                   Difficulty difficulty = Difficulty::normal) {
    const Setup setup{.mode = snake_mode, .difficulty = difficulty};
    return {.name = name, .replay = {setup, {}, {elapsed_ms}}, .score = score};
}

}  // namespace

TEST_CASE("maze runs rank by nearness to their own maze's best, then by time") {
    Records records;
    records.add(result_of("d", 22, 20, {.elapsed_ms = 1000}));
    records.add(result_of("b", 20, 20, {.elapsed_ms = 9000}));
    records.add(result_of("c", 38, 36, {.elapsed_ms = 30'000}));
    records.add(result_of("e", 33, 30, {.elapsed_ms = 1001}));
    records.add(result_of("a", 36, 36, {.elapsed_ms = 8999}));
    CHECK(names_on(records) == "abcde");
}

TEST_CASE("a run with a hint or an undo ranks below every run without") {
    Records records;
    records.add(result_of("b", 20, 20, {.elapsed_ms = 1, .hints = 1}));
    records.add(result_of("c", 20, 20, {.elapsed_ms = 2, .undos = 1}));
    records.add(result_of("a", 60, 20, {.elapsed_ms = 99'000}));
    CHECK(names_on(records) == "abc");
}

TEST_CASE("snake runs rank by points, then by time, on a board for each difficulty") {
    Records records;
    records.add(snake_score("c", 20, 1));
    records.add(snake_score("b", 90, 7));
    records.add(snake_score("a", 90, 6));
    records.add(snake_score("h", 10, 1, Difficulty::hard));
    CHECK(names_on(records, {snake_mode}) == "abc");
    CHECK(names_on(records, {snake_mode, 1, Difficulty::hard}) == "h");
}

TEST_CASE("a board keeps its best ten, and displaces nothing on another") {
    Records records;
    records.add(snake_score("s", 10, 1));
    for (char name = 'k'; name > 'a'; --name) records.add(result_of({name}, 20, 20, {name}));
    CHECK(records.place_of(result_of("y", 20, 20, {'k' - 1})) == 10);
    CHECK_FALSE(records.place_of(result_of("z", 20, 20, {'k'})));
    records.add(result_of("a", 20, 20, {1}));
    CHECK(names_on(records) == "abcdefghij");
    CHECK(names_on(records, {snake_mode}) == "s");
}

TEST_CASE("help on one maze is no help on another that differs in any one tile") {
    const Grid open({301, 301}, Tile::floor);
    Records records;
    records.note_help_on(open);
    CHECK(records.was_helped_on(open));
    for (const Point tile : {Point{0, 0}, {7, 0}, {150, 290}, {300, 300}}) {
        Grid other = open;
        other.set(tile, Tile::wall);
        CHECK_FALSE(records.was_helped_on(other));
    }
}

TEST_CASE("adding a run again only names it") {
    Records records;
    records.add(won_record("", {.seed = 1}));
    const Records unnamed = records;
    records.add(won_record("Ada", {.seed = 1}));
    records.merge(unnamed);
    CHECK(names_on(records) == "Ada");
    CHECK(records.place_of(won_record("", {.seed = 1})) == 1);
}

TEST_CASE("merging keeps the runs and the most stars of both") {
    Records ours;
    Records theirs;
    ours.add(result_of("b", 24, 20, {}));
    theirs.add(result_of("a", 22, 20, {}));
    ours.award_stars(Mode::maze, 1, 3);
    theirs.award_stars(Mode::maze, 1, 2);
    theirs.award_stars(chase_mode, 1, 1);
    ours.merge(theirs);
    CHECK(names_on(ours) == "ab");
    CHECK(ours.stars(Mode::maze, 1) == 3);
    CHECK(ours.stars(chase_mode, 1) == 1);
    CHECK(ours.stars(Mode::maze, 2) == 0);
}

TEST_CASE("only the game's own levels have boards") {
    CHECK_FALSE(board_of({.board = Recipe{Size{11, 11}}}));
    CHECK_FALSE(board_of({.board = DrawnMap{testing::own_map(1)}}));
    CHECK_FALSE(board_of({.mode = duel_mode}));
    CHECK(board_of({.mode = duel_mode, .opponent = Opponent::fierce}) == Board{duel_mode, 3});
    CHECK(board_of({.board = StockLevel{2}, .difficulty = Difficulty::hard}) ==
          Board{Mode::maze, 2});
    const auto campaign = load_game({.mode = campaign_mode, .board = StockLevel{8}});
    CHECK(board_of((*campaign)->setup()) == Board{campaign_mode, 8});
}

TEST_CASE("a record comes from a game that was won, and not edited") {
    const auto game = testing::won_game({.seed = 1}, 2);
    CHECK(record_of(*game, {})->steps == 24);
    CHECK(record_of(*game, {})->fastest == 20);
    CHECK_FALSE(record_of(*game, {.edited = true}));
    game->rewind(23);
    CHECK_FALSE(record_of(*game, {}));
    CHECK_FALSE(record_of(*testing::won_game({.seed = 1}, 30), {}));

    const Record chase = won_record("", {.mode = chase_mode});
    CHECK(chase.steps == chase.fastest);
    const Record campaign = won_record("", {.mode = campaign_mode}, {.carried_score = 1000});
    CHECK(campaign.score >= 1000 + 10 * level_map(campaign_rules.level(1))->quota);
}

TEST_CASE("runs share a board only with the same generator and the same kind of clock") {
    Records records;
    records.add(won_record("a", {.board = StockLevel{5}}));
    records.add(won_record("b", {.board = StockLevel{5}, .algorithm = Algorithm::binary_tree}));
    records.add(won_record("c", {.mode = chase_mode}));
    records.add(won_record("d", {.mode = chase_mode}, {.turn_based = true}));
    CHECK(names_on(records, {Mode::maze, 5}) == "a");
    CHECK(names_on(records, {.level = 5, .algorithm = Algorithm::binary_tree}) == "b");
    CHECK(names_on(records, {chase_mode}) == "c");
    CHECK(names_on(records, {.mode = chase_mode, .turn_based = true}) == "d");
}

TEST_CASE("a board shows one run for each maze, and keeps the others out of sight") {
    Records records;
    for (int run = 12; run > 0; --run) records.add(result_of("a", 20, 20, {run}));
    records.add(result_of("b", 20, 20, {99}));
    CHECK(names_on(records) == "ab");
    CHECK(records.on({}).front().replay.stats.elapsed_ms == 1);
    CHECK(records.stored_on({}).size() == 13);
    CHECK(records.place_of(result_of("c", 20, 20, {50})) == 2);
    CHECK_FALSE(records.place_of(result_of("a", 20, 20, {50})));
}

TEST_CASE("campaign points are carried only from maps cleared on the same difficulty") {
    Records records;
    records.add(won_record("", {.mode = campaign_mode, .difficulty = Difficulty::easy}));
    records.add(won_record(
        "", {.mode = campaign_mode, .board = StockLevel{2}, .difficulty = Difficulty::hard},
        {.carried_score = 1000}));
    const auto carried = [&](Difficulty difficulty) {
        return records.points_carried_into(
            {.mode = campaign_mode, .board = StockLevel{3}, .difficulty = difficulty});
    };
    CHECK(carried(Difficulty::easy) == 10 * level_map(campaign_rules.level(1))->quota);
    CHECK(carried(Difficulty::normal) == 0);
    CHECK(carried(Difficulty::hard) == 10 * level_map(campaign_rules.level(2))->quota);
}
