#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "warren/base/progress.hpp"
#include "warren/rules/setup.hpp"

namespace warren {

/// A date of the calendar. It has no time of day and no zone.
using Day = std::chrono::sys_days;

Day day_of(int year, int month, int day);
/// As YYYY-MM-DD, which sorts as the days do.
std::string day_text(Day day);
/// None for anything but what day_text() writes.
std::optional<Day> read_day(std::string_view text);
/// From 0 for Monday.
int place_in_week(Day day);

/// What is played on a day of the week.
struct DailyKind {
    TextId title;
    TextId blurb;
    int effort = 1;  ///< From 1 to most_daily_effort.
    Setup setup;     ///< All but what the date decides.
};

inline constexpr int most_daily_effort = 4;

const DailyKind& daily_kind(Day day);

/// The shape of the topiary maze in that day's week.
StockOutline daily_outline(Day day);

/// It follows from the date alone. A change here changes the days that people have played.
Setup daily_challenge(Day day, Progress& progress = Progress::unwatched());

}  // namespace warren
