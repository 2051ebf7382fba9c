#include <catch2/catch.hpp>

#include "support/soak.hpp"
#include "warren/rules/chase/chase_game.hpp"

namespace warren {

TEST_CASE("the chases that the window picks grow longer by level, with no long wait", "[chase]") {
    int longest_before = 0;
    for (int level = 1; level <= chase_rules.level_count(); ++level) {
        int longest = 0;
        for (int seed = 0; seed < testing::repeats(3, 200); ++seed) {
            CAPTURE(level, seed);
            const GameResult game =
                start_game(with_fitting_seed({.mode = chase_mode,
                                              .seed = static_cast<std::uint32_t>(seed),
                                              .board = StockLevel{level}}));
            const std::vector<Move> win = *(*game)->solve(Progress::unwatched());
            REQUIRE(std::ssize(win) > longest_before);
            longest = std::max(longest, static_cast<int>(win.size()));
            int standing = 0;
            for (const Move move : win) {
                standing = move.first ? 0 : standing + 1;
                REQUIRE(standing <= 3);
            }
        }
        longest_before = longest;
    }
}

TEST_CASE("a seed that fits is kept, as is any other setup", "[chase]") {
    const Setup fitting = with_fitting_seed({.mode = chase_mode, .seed = 5});
    CHECK(with_fitting_seed(fitting).seed == fitting.seed);
    CHECK(with_fitting_seed({.seed = 5}).seed == 5);
    CHECK(with_fitting_seed({.mode = chase_mode, .seed = 5, .board = Recipe{Size{9, 9}}}).seed ==
          5);
    CHECK(with_fitting_seed({.mode = chase_mode, .seed = 5, .board = StockLevel{9}}).seed == 5);
}

}  // namespace warren
