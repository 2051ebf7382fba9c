#include <array>

#include "daily/daily.hpp"
#include "warren/store/streaks.hpp"

namespace warren {
namespace {

Message month_name(std::chrono::month month) {
    constexpr std::array names{"month.january"_text, "month.february"_text, "month.march"_text,
                               "month.april"_text,   "month.may"_text,      "month.june"_text,
                               "month.july"_text,    "month.august"_text,   "month.september"_text,
                               "month.october"_text, "month.november"_text, "month.december"_text};
    return names[static_cast<unsigned>(month) - 1];
}

/// A square for each day from Monday to this one, by its stars.
std::string week_squares(const Records& records, Day last) {
    constexpr std::array squares{"⬜", "🟧", "🟨", "🟩"};
    std::string row;
    for (int back = place_in_week(last); back >= 0; --back) {
        const auto result = records.daily(day_text(last - std::chrono::days(back)));
        row += squares[result ? result->stars : 0];
    }
    return row;
}

}  // namespace

Message weekday_caption(Day day) {
    constexpr std::array names{"day.monday"_text,   "day.tuesday"_text, "day.wednesday"_text,
                               "day.thursday"_text, "day.friday"_text,  "day.saturday"_text,
                               "day.sunday"_text};
    return names[place_in_week(day)];
}

Message day_caption(Day day) {
    const std::chrono::year_month_day date(day);
    return {"daily.date"_text, weekday_caption(day), static_cast<unsigned>(date.day()),
            month_name(date.month())};
}

Message month_caption(std::chrono::year_month month) {
    return {"daily.month"_text, month_name(month.month()), static_cast<int>(month.year())};
}

Message result_caption(const DailyResult& result) {
    Message caption = result.spare_moves == 0
                          ? "daily.perfect"_text
                          : Message("daily.spare_moves"_text, result.spare_moves);
    const auto add = [&](const Message& more) { caption = {"caption.both"_text, caption, more}; };
    // A puzzle has no clock.
    if (result.elapsed_ms > 0) add(clock_text(result.elapsed_ms));
    if (result.turn_based) add("levels.turn_based"_text);
    if (result.assisted) add("daily.assisted"_text);
    return caption;
}

std::string shared_result(const Records& records, Day day, Language language) {
    const DailyResult result = *records.daily(day_text(day));
    std::string stars;
    for (int star = 1; star <= 3; ++star) stars += star <= result.stars ? "★" : "☆";
    const Message heading("daily.shared"_text, day_text(day), daily_kind(day).title);
    const Message streak("daily.streak"_text, streak_through(records, day));
    return heading.in(language) + "\r\n" + stars + ' ' + result_caption(result).in(language) +
           "\r\n" + week_squares(records, day) + ' ' + streak.in(language);
}

Action copy_result_action(Ui& ui, Host& host, const Records& records, Day day) {
    if (!records.daily(day_text(day))) return {};
    return [&ui, &host, &records, day] {
        const Status copied =
            host.copy(shared_result(records, day, ui.painter().appearance().language));
        ui.tell(copied ? "daily.copied"_text : copied.error());
    };
}

}  // namespace warren
