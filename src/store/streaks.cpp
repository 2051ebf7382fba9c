#include "warren/store/streaks.hpp"

#include <algorithm>

namespace warren {
namespace {

int days_won_from(const Records& records, Day day, std::chrono::days step) {
    int count = 0;
    for (; records.daily(day_text(day)); day += step) ++count;
    return count;
}

}  // namespace

int streak_through(const Records& records, Day day) {
    const int onward = days_won_from(records, day, std::chrono::days(1));
    return onward == 0 ? 0 : onward + days_won_from(records, day, std::chrono::days(-1)) - 1;
}

int current_streak(const Records& records, Day today) {
    return std::max({streak_through(records, today - std::chrono::days(1)),
                     streak_through(records, today),
                     streak_through(records, latest_day(records, today))});
}

int longest_streak(const Records& records) {
    int longest = 0;
    int length = 0;
    std::optional<Day> next;
    for (const auto& [text, result] : records.dailies()) {
        const Day day = *read_day(text);
        length = day == next ? length + 1 : 1;
        longest = std::max(longest, length);
        next = day + std::chrono::days(1);
    }
    return longest;
}

Day latest_day(const Records& records, Day today) {
    if (records.dailies().empty()) return today;
    return std::max(today, *read_day(records.dailies().rbegin()->first));
}

}  // namespace warren
