#pragma once

#include "warren/rules/daily.hpp"
#include "warren/store/records.hpp"

namespace warren {

// A streak is a row of days whose challenges are all won, whenever they were played. It is worked
// out from the results and never stored, so no clock can spoil it.

/// The row that this day is in; 0 if the day is not won.
int streak_through(const Records& records, Day day);

/// The row that reaches today or yesterday, or a longer one that a clock has been set back from.
int current_streak(const Records& records, Day today);

int longest_streak(const Records& records);

/// The latest day that is won, or today if that is later.
Day latest_day(const Records& records, Day today);

}  // namespace warren
