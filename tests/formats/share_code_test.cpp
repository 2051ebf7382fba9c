#include "warren/formats/share_code.hpp"

#include <catch2/catch.hpp>

#include "support/every_game.hpp"
#include "support/soak.hpp"
#include "warren/formats/replay.hpp"
#include "warren/maze/random.hpp"

using namespace warren;

namespace {

Setup random_shared_setup(Random& random) {
    const auto mode = map_modes()[random.below(map_modes().size())];
    Setup setup{
        .mode = mode,
        .seed = static_cast<std::uint32_t>(random.next()),
        .board = StockLevel{1 + static_cast<int>(random.below(rules_of(mode).level_count()))},
        .algorithm = static_cast<Algorithm>(random.below(algorithm_names.size())),
        .difficulty = static_cast<Difficulty>(random.below(3)),
        .opponent = static_cast<Opponent>(random.below(4))};
    if (random.below(2) == 0) return setup;
    const auto side = [&] { return 5 + 2 * static_cast<int>(random.below(7999)); };
    setup.board = Recipe{Size{side(), side()}, static_cast<int>(random.below(101))};
    return setup;
}

/// How many codes that are one wrong, missing or swapped character away are accepted.
int typos_accepted(std::string code) {
    std::erase(code, '-');
    int accepted = 0;
    const auto try_code = [&](const std::string& typo) {
        if (typo != code && read_share_code(typo)) ++accepted;
    };
    for (std::size_t i = 0; i < code.size(); ++i) {
        try_code(std::string(code).erase(i, 1));
        for (const char symbol : std::string_view("0123456789ABCDEFGHJKMNPQRSTVWXYZ")) {
            try_code(std::string(code).replace(i, 1, 1, symbol));
        }
        for (std::size_t j = 0; j < i; ++j) {
            std::string swapped = code;
            std::swap(swapped[i], swapped[j]);
            try_code(swapped);
        }
    }
    return accepted;
}

}  // namespace

TEST_CASE("a share code brings back every field of its game") {
    Random random(2);
    for (int i = 0; i < testing::repeats(300, 100'000); ++i) {
        const Setup setup = random_shared_setup(random);
        const std::string code = write_share_code(setup).value();
        const auto read = read_share_code(code);
        REQUIRE(read);
        REQUIRE(write_replay({*read}) == write_replay({setup}));
        REQUIRE(looks_like_share_code(code));
    }
}

TEST_CASE("every single typo in a share code is caught") {
    Random random(3);
    for (int i = 0; i < testing::repeats(10, 2000); ++i) {
        const std::string code = write_share_code(random_shared_setup(random)).value();
        CAPTURE(code);
        REQUIRE(typos_accepted(code) == 0);
    }
}

TEST_CASE("a share code may be typed in any case, spacing or width") {
    const char* typed = GENERATE("4J10-0000-07P3", "4j10000007p3", " 4J1 0 00 0007P3\r\n",
                                 "4JlO-oooo-07P3", "４Ｊ１０－0000–07P3");
    CHECK(write_share_code(*read_share_code(typed)) == "4J10-0000-07P3");
}

TEST_CASE("a refused share code says why") {
    CHECK(read_share_code("4J10-0000-07P4").error().id() == "code.typo"_text);
    CHECK(read_share_code("4J10-0000-07P").error().id() == "code.bad_length"_text);
    CHECK(read_share_code("4J10-0000-07P?").error().id() == "code.bad_character"_text);
    const Setup too_wide{.board = Recipe{Size{max_side + 2, 5}}};
    CHECK(read_share_code(*write_share_code(too_wide)).error().id() ==
          "maze.size_out_of_range"_text);
    const Setup later_mode{.mode = static_cast<Mode>(mode_names().size())};
    CHECK(read_share_code(*write_share_code(later_mode)).error().id() == "code.newer"_text);
}

TEST_CASE("a level past the fifteenth has a longer code, which is checked as well") {
    const std::string code = write_share_code({.seed = 7, .board = StockLevel{60}}).value();
    CHECK(code.size() == 17);
    CHECK(read_share_code(code).error() ==
          Message("rules.no_such_level"_text, "mode.maze"_text, 60, 5));
    CHECK(typos_accepted(code) == 0);
}

TEST_CASE("only a game that a code can make again has one") {
    CHECK_FALSE(write_share_code({.board = DrawnMap{(*load_game({}))->shared_map()}}));
    CHECK(write_share_code((*load_game({.mode = campaign_mode}))->setup()));
    CHECK_FALSE(looks_like_share_code("1111\n1001\n1111"));
    CHECK_FALSE(looks_like_share_code("111111111111"));
}
