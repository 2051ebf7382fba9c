#pragma once

#include "play/game_starter.hpp"
#include "warren/rules/daily.hpp"

namespace warren {

/// The calendar of challenges. It opens on the one in play if that is won, or else on today's.
void open_daily(Ui& ui, Host& host, const Session& session, GameStarter& starter);

/// What copies the result of a day; empty unless it is won.
Action copy_result_action(Ui& ui, Host& host, const Records& records, Day day);

/// A few lines to send to a friend, for a day that is won. They tell nothing of its board.
std::string shared_result(const Records& records, Day day, Language language);

/// Such as "A perfect run · 1:12".
Message result_caption(const DailyResult& result);
/// Such as "Friday, 1 January".
Message day_caption(Day day);
Message month_caption(std::chrono::year_month month);
Message weekday_caption(Day day);

/// What a day of the week looks like. It shows no day's own board.
class DailyPicture {
public:
    explicit DailyPicture(Day day);
    void draw(Painter& painter, Rect area);

private:
    View view_;
    Vignette garden_;
};

Art daily_emblem(Day day);

}  // namespace warren
