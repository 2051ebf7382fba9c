#include <array>

#include "daily/daily.hpp"
#include "warren/store/streaks.hpp"

namespace warren {
namespace {

constexpr int calendar_columns = 7;
constexpr int calendar_gap = 6;
/// The calendar turns back no further.
constexpr std::chrono::year_month first_daily_month = std::chrono::year(2000) / 1;

std::chrono::year_month month_of(Day day) {
    const std::chrono::year_month_day date(day);
    return date.year() / date.month();
}

/// A month of results, beside the day that is chosen.
class DailyScreen final : public Screen {
public:
    DailyScreen(Ui& owner, Host& host, const Session& session, GameStarter& starter)
        : Screen(owner),
          host_(host),
          session_(session),
          starter_(starter),
          chosen_(first_choice()),
          month_(month_of(chosen_)),
          picture_(chosen_) {}

    void lay_out(Layout& layout) override {
        Rect room = add_page(layout, *this, "command.daily"_text);
        Rect side = room.cut_right(288);
        room.cut_right(26);
        add_month_bar(layout, room.cut_top(40));
        add_tally(layout, room.cut_bottom(52));
        add_calendar(layout, room.inset(0, 8));
        add_buttons(layout, side);
        add_chosen(layout, side);
    }

    bool key(const KeyPress& press) override {
        const KeyName name = press.key.name;
        const bool earlier = name == KeyName::page_up || name == KeyName::pad_left_shoulder;
        const bool later = name == KeyName::page_down || name == KeyName::pad_right_shoulder;
        if (!earlier && !later) return false;
        if (const Action turn = turn_action(earlier ? -1 : 1)) turn();
        return true;
    }

    Action action_for(Command command) override {
        if (command.id != CommandId::copy_code && command.id != CommandId::copy_result) return {};
        if (Action copy = copy_result_action(ui(), host_, records(), chosen_)) return copy;
        return [this] { ui().tell("daily.nothing_to_copy"_text); };
    }

private:
    const Records& records() const { return session_.records(); }
    std::optional<DailyResult> result_of(Day day) const { return records().daily(day_text(day)); }
    bool is_in_play(Day day) const {
        return session_.stats().daily == day_text(day) && !session_.stats().edited &&
               session_.under_way();
    }

    Day first_choice() const {
        const std::optional<Day> played = read_day(session_.stats().daily);
        const bool just_won =
            session_.game().outcome() == Outcome::won && ui().screens().size() == 1;
        return played && just_won ? *played : session_.today();
    }

    void play_chosen() {
        is_in_play(chosen_) ? ui().close_to_game() : starter_.play_daily(chosen_);
    }

    Action turn_action(int by) {
        const auto month = month_ + std::chrono::months(by);
        const bool exists = by < 0 ? month >= first_daily_month
                                   : month <= month_of(latest_day(records(), session_.today()));
        return exists ? [this, month] { month_ = month; } : Action();
    }

    void add_month_bar(Layout& layout, Rect bar) {
        const auto add_arrow = [&](Rect area, TextId name, Direction way) {
            const Action turn = turn_action(neighbour({}, way).x);
            const Pixel ink = turn ? layout.palette().ink : layout.palette().line;
            layout.tile(area, name, turn);
            layout.decoration(
                area, [=](Painter& painter, Rect) { painter.chevron(area.centre(), way, ink); });
        };
        add_arrow(bar.cut_left(68), "daily.earlier"_text, Direction::left);
        add_arrow(bar.cut_right(68), "daily.later"_text, Direction::right);
        layout.text(bar, month_caption(month_), {21, true, Align::centre});
    }

    void add_calendar(Layout& layout, Rect room) {
        constexpr std::array initials{"day.mon"_text, "day.tue"_text, "day.wed"_text,
                                      "day.thu"_text, "day.fri"_text, "day.sat"_text,
                                      "day.sun"_text};
        const Rect heading = room.cut_top(26);
        for (int column = 0; column < calendar_columns; ++column) {
            layout.text(heading.column(column, calendar_columns, calendar_gap), initials[column],
                        soft_text(layout, 14, Align::centre));
        }
        const Day first = month_ / 1;
        const Day today = session_.today();
        const int days =
            static_cast<int>(static_cast<unsigned>((month_ / std::chrono::last).day()));
        const int rows = (place_in_week(first) + days - 1) / calendar_columns + 1;
        const int pitch = (room.height + calendar_gap) / rows;
        for (int index = 0; index < days; ++index) {
            const int place = place_in_week(first) + index;
            const Rect row{room.x, room.y + place / calendar_columns * pitch, room.width,
                           pitch - calendar_gap};
            add_day(layout, row.column(place % calendar_columns, calendar_columns, calendar_gap),
                    first + std::chrono::days(index), today);
        }
    }

    /// A press chooses the day, and another plays it.
    Action day_action(Day day) {
        if (day == chosen_) return [this] { play_chosen(); };
        return [this, day] {
            chosen_ = day;
            picture_ = DailyPicture(day);
        };
    }

    void add_day(Layout& layout, Rect cell, Day day, Day today) {
        const Palette& palette = layout.palette();
        const std::optional<DailyResult> result = result_of(day);
        const bool has_come = day <= today || result;
        if (has_come) {
            layout.tile(cell, day_caption(day), day_action(day),
                        day == chosen_ ? Emphasis::selected : Emphasis::plain);
            layout.describe_last(daily_kind(day).title);
        } else {
            layout.outline(cell, corner_radius(cell), 1, palette.line);
        }
        if (result)
            layout.rounded(cell.inset(3), corner_radius(cell) - 3, faded(palette.accent, 0.24));
        Rect inside = cell.inset(4);
        const Rect number = Rect::around(inside.cut_top(inside.height / 2).centre(), {30, 22});
        if (day == today) layout.rounded(number, 11, palette.accent);
        const Pixel ink = day == today ? palette.on_accent
                          : has_come   ? palette.ink
                                       : palette.faint_ink();
        layout.text(number,
                    number_text(static_cast<unsigned>(std::chrono::year_month_day(day).day())),
                    {15, has_come, Align::centre, ink});
        if (result) {
            layout.stars(inside.centre(), 18, result->stars);
        } else {
            layout.sprite({daily_emblem(day)}, inside.centre(), std::min(inside.height + 2, 28),
                          has_come ? 0.9 : 0.3);
        }
    }

    void add_tally(Layout& layout, Rect row) {
        struct Tally {
            Art icon;
            int days;
            TextId label;
        };
        const std::array tallies{
            Tally{Art::carrot, current_streak(records(), session_.today()), "daily.current"_text},
            Tally{Art::star, longest_streak(records()), "daily.longest"_text},
            Tally{Art::flower, static_cast<int>(records().dailies().size()), "daily.won"_text}};
        for (int index = 0; index < std::ssize(tallies); ++index) {
            const auto [icon, days, label] = tallies[index];
            Rect area = row.column(index, tallies.size(), calendar_gap);
            layout.sprite({icon}, area.cut_left(52).centre(), 42);
            layout.text(area.cut_bottom(22), label, soft_text(layout, 14));
            layout.text(area, {"daily.days"_text, days}, {.size = 21, .bold = true});
        }
    }

    void add_buttons(Layout& layout, Rect& side) {
        const bool won = result_of(chosen_).has_value();
        const Choice play{is_in_play(chosen_) ? "home.go_on"_text
                          : won               ? "ending.play_again"_text
                                              : "home.play"_text,
                          [this] { play_chosen(); }};
        const Choice copy{"command.copy_result"_text, action_for({CommandId::copy_result})};
        add_choices(layout, side.cut_bottom(button_height + 6),
                    won ? std::vector{copy, play} : std::vector{play});
        side.cut_bottom(10);
    }

    void add_chosen(Layout& layout, Rect side) {
        const DailyKind& kind = daily_kind(chosen_);
        layout.decoration(side.cut_top(170),
                          [this](Painter& painter, Rect area) { picture_.draw(painter, area); });
        side.cut_top(10);
        const Message date = day_caption(chosen_);
        layout.text(side.cut_top(22),
                    chosen_ == session_.today()
                        ? Message("caption.both"_text, "daily.today"_text, date)
                        : date,
                    soft_text(layout, 15));
        Rect title = side.cut_top(36);
        for (int effort = most_daily_effort; effort > 0; --effort) {
            layout.sprite({Art::carrot}, title.cut_right(20).centre(), 24,
                          effort <= kind.effort ? 1 : 0.2);
        }
        layout.text(title, kind.title, {.size = 23, .bold = true});
        add_standing(layout, side.cut_bottom(92));
        layout.paragraph(side.inset(0, 4), kind.blurb, {.size = 15});
    }

    void add_standing(Layout& layout, Rect area) {
        layout.rounded(area, 14, layout.palette().raised);
        area = area.inset(10, 6);
        const std::optional<DailyResult> result = result_of(chosen_);
        layout.stars(area.cut_top(40).centre(), 34, result ? result->stars : 0);
        const std::chrono::days one(1);
        const int joined =
            streak_through(records(), chosen_ - one) + 1 + streak_through(records(), chosen_ + one);
        const Message words = result       ? result_caption(*result)
                              : joined > 1 ? Message("daily.would_join"_text, joined)
                                           : "daily.not_won"_text;
        const TextStyle style{.size = 15, .align = Align::centre};
        const int height = std::min(layout.paragraph_height(area.width, words, style), area.height);
        layout.paragraph(Rect::around(area.centre(), {area.width, height}), words, style);
    }

    Host& host_;
    const Session& session_;
    GameStarter& starter_;
    Day chosen_;
    std::chrono::year_month month_;
    DailyPicture picture_;
};

}  // namespace

void open_daily(Ui& ui, Host& host, const Session& session, GameStarter& starter) {
    ui.open_once<DailyScreen>(host, session, starter);
}

}  // namespace warren
