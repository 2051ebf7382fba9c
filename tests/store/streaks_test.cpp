#include <catch2/catch.hpp>

#include "support/memory_files.hpp"
#include "warren/store/profile.hpp"
#include "warren/store/streaks.hpp"

namespace warren::testing {
namespace {

Records won_in_march(std::initializer_list<int> dates) {
    Records records;
    for (const int date : dates) records.add_daily(day_text(day_of(2027, 3, date)), {.stars = 1});
    return records;
}

}  // namespace

TEST_CASE("a streak lasts until a whole day is missed") {
    const Records records = won_in_march({1, 2, 3, 4, 6, 7});
    CHECK(current_streak(records, day_of(2027, 3, 7)) == 2);
    CHECK(current_streak(records, day_of(2027, 3, 8)) == 2);
    CHECK(current_streak(records, day_of(2027, 3, 9)) == 0);
    CHECK(streak_through(records, day_of(2027, 3, 2)) == 4);
    CHECK(streak_through(records, day_of(2027, 3, 5)) == 0);
    CHECK(longest_streak(records) == 4);
    CHECK(current_streak({}, day_of(2027, 3, 9)) + longest_streak({}) == 0);
}

TEST_CASE("a streak runs over the end of a year, and over a leap day") {
    Records records;
    for (Day day = day_of(2027, 12, 30); day <= day_of(2028, 3, 1); day += std::chrono::days(1))
        records.add_daily(day_text(day), {.stars = 2});
    CHECK(current_streak(records, day_of(2028, 3, 1)) == 2 + 31 + 29 + 1);
    CHECK(longest_streak(records) == 63);
}

TEST_CASE("a day that was won on a clock set far ahead does not hide the streak") {
    Records records = won_in_march({1, 2, 3});
    records.add_daily("2099-01-01", {.stars = 3});
    CHECK(current_streak(records, day_of(2027, 3, 4)) == 3);
}

TEST_CASE("a day keeps its best result, in whichever order two windows save") {
    const DailyResult slow{.stars = 2, .spare_moves = 4, .elapsed_ms = 9000, .turn_based = true};
    const DailyResult helped{.stars = 2, .elapsed_ms = 100, .assisted = true};
    const bool slow_first = GENERATE(false, true);
    MemoryFiles disk;
    {
        Profile first(disk, "profile");
        Profile second(disk, "profile");
        for (Profile* const window : {&first, &second}) {
            Records records = won_in_march({window == &first ? 1 : 3});
            records.add_daily("2027-03-02", (window == &first) == slow_first ? slow : helped);
            window->save_records(records);
            REQUIRE(window->flush());
        }
    }
    const Records stored = read_stored_records(disk, "profile").records;
    CHECK(stored.daily("2027-03-02") == slow);
    CHECK(longest_streak(stored) == 3);
}

TEST_CASE("a result of no day, or with stars that cannot be, is damage") {
    const auto [fields, sound] = GENERATE(table<std::string, bool>({
        {"day \"2027-02-28\"\nstars 3\n", true},
        {"day \"2027-02-30\"\nstars 3\n", false},
        {"day \"2027-02-28\"\nstars 4\n", false},
        {"day \"2027-02-28\"\n", false},
    }));
    MemoryFiles disk;
    disk.put("profile/records.txt", "warren-profile-records 2\n\n[daily]\n" + fields + "end\n");
    CHECK(read_stored_records(disk, "profile").lost == !sound);
}

}  // namespace warren::testing
