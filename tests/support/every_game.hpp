#pragma once

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "warren/rules/chase/chase_game.hpp"
#include "warren/rules/snake/campaign.hpp"
#include "warren/rules/snake/duel.hpp"

namespace warren {

/// What any of the games reports, for tests that treat them alike.
struct Facts {
    std::optional<int> shortest;
    std::optional<int> limit;
    int steps = 0;
    std::optional<Point> player;
    std::optional<Point> cat;
    std::vector<std::vector<Point>> snakes;
    std::optional<Point> food;
    std::vector<int> scores;
    std::optional<int> period_ms;
};

template <typename Value>
std::optional<Value> fact_of(const Game& game, std::string_view name) {
    for (const std::vector<Fact>& facts : {game.board_facts(), game.play_facts()}) {
        for (const Fact& fact : facts) {
            const auto* const value = std::get_if<Value>(&fact.value);
            if (fact.name == name && value) return *value;
        }
    }
    return std::nullopt;
}

inline Facts facts_of(const Game& game) {
    Facts facts{.shortest = fact_of<int>(game, "shortest"),
                .limit = game.limit(),
                .steps = game.steps(),
                .player = fact_of<Point>(game, "player"),
                .cat = fact_of<Point>(game, "cat"),
                .food = fact_of<Point>(game, "food"),
                .period_ms = fact_of<int>(game, "period_ms")};
    facts.snakes = fact_of<decltype(facts.snakes)>(game, "snakes").value_or(facts.snakes);
    facts.scores = fact_of<decltype(facts.scores)>(game, "scores").value_or(facts.scores);
    return facts;
}

}  // namespace warren
