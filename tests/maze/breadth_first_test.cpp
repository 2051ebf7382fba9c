#include "warren/maze/breadth_first.hpp"

#include <catch2/catch.hpp>

#include <array>

namespace warren {
namespace {

/// From 1, step 0 adds one and step 1 doubles, up to 5000. Gives the number of the state 100.
BreadthFirst::Number count_and_double(BreadthFirst& search) {
    BreadthFirst::Number hundred = 0;
    while (const auto from = search.take()) {
        const std::uint32_t value = search.state(*from).front();
        for (const BreadthFirst::Step step : {0, 1}) {
            const std::array next{step == 0 ? value + 1 : value * 2};
            if (next.front() > 5000) continue;
            const BreadthFirst::Number number = search.reach(next, step);
            if (next.front() == 100) hundred = number;
        }
    }
    return hundred;
}

TEST_CASE("breadth-first search finds each state once, by a shortest way") {
    BreadthFirst search(std::array{1U}, 5000);
    const BreadthFirst::Number hundred = count_and_double(search);
    CHECK(search.size() == 5000);
    CHECK_FALSE(search.is_over_budget());
    CHECK(search.steps_to(hundred) == std::vector<BreadthFirst::Step>{0, 0, 1, 1, 1, 0, 1, 1});
    CHECK(search.steps_to(0).empty());
}

TEST_CASE("breadth-first search stops once it is over its budget") {
    BreadthFirst search(std::array{1U}, 50);
    count_and_double(search);
    CHECK(search.is_over_budget());
    CHECK(search.size() <= 52);
}

}  // namespace
}  // namespace warren
