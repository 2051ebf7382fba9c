#include <catch2/catch.hpp>

#include <set>

#include "support/snake_play.hpp"
#include "support/soak.hpp"
#include "warren/rules/daily.hpp"

namespace warren {

TEST_CASE("a day is read only as it is written", "[daily]") {
    for (Day day = day_of(2027, 12, 20); day < day_of(2028, 3, 10); day += std::chrono::days(1))
        REQUIRE(read_day(day_text(day)) == day);
    CHECK(day_text(day_of(2028, 2, 29)) == "2028-02-29");
    CHECK(day_text(day_of(999, 1, 2)) == "0999-01-02");
    CHECK(place_in_week(day_of(2027, 1, 4)) == 0);
    for (const char* text :
         {"", "2027-02-29", "2027-13-01", "2027-00-10", "2027-1-1", "2027/01/01", "2027-01-00",
          "-027-01-01", "9999-12-99", "2027-01-011", "yesterday!"}) {
        CAPTURE(text);
        CHECK(!read_day(text));
    }
}

TEST_CASE("the week has seven kinds, and gets no easier", "[daily]") {
    std::set<std::string_view> titles;
    int effort = 1;
    for (int date = 4; date <= 10; ++date) {
        const DailyKind& kind = daily_kind(day_of(2027, 1, date));
        titles.insert(kind.title.key);
        CHECK(kind.effort >= std::exchange(effort, kind.effort));
    }
    CHECK(titles.size() == 7);
    CHECK(effort == most_daily_effort);
}

TEST_CASE("every day's challenge can be won with three stars, and is a new one", "[daily]") {
    std::set<std::string> answers;
    const int days = testing::repeats(6, 366);
    for (int count = 0; count < days; ++count) {
        const Day day = day_of(2027, 1, 11) + std::chrono::days(count);
        CAPTURE(day_text(day));
        const GameResult game = start_game(daily_challenge(day));
        REQUIRE(game);
        Game& played = **game;
        if (const auto misfit = rules_of(played.setup().mode).misfit)
            CHECK(misfit(played, Progress::unwatched()) == 0);
        REQUIRE(testing::solution_wins(played));
        CHECK(played.stars(false) == 3);
        CHECK(played.fastest() == std::ssize(played.moves()));
        std::string answer;
        for (const Move move : played.moves())
            answer += std::to_string(move.first ? static_cast<int>(*move.first) : move.cell) + ',';
        CHECK(answers.insert(answer).second);
    }
}

TEST_CASE("a date names the same challenge on every compiler and in every release", "[daily]") {
    std::string pins;
    for (int date = 4; date <= 10; ++date) {
        const GameResult game = start_game(daily_challenge(day_of(2027, 1, date)));
        const auto win = (*game)->solve(Progress::unwatched());
        const std::unique_ptr<Game> played = (*game)->clone();
        for (const Move move : *win) played->play(move);
        pins += std::to_string(played->setup().seed) + ": " + std::to_string(win->size()) + " to " +
                std::to_string(played->player().x) + ',' + std::to_string(played->player().y) +
                '\n';
    }
    CHECK(pins ==
          "20270104: 32 to 0,0\n"
          "20270105: 14 to 5,7\n"
          "20270106: 48 to 13,13\n"
          "983876: 60 to 19,19\n"
          "20270108: 94 to 24,18\n"
          "20270109: 84 to 19,19\n"
          "20270110: 28 to 7,1\n");
}

}  // namespace warren
