#include "daily/daily.hpp"
#include "menus/menus.hpp"
#include "play/captions.hpp"
#include "warren/store/streaks.hpp"

namespace warren {
namespace {

constexpr int home_gap = 10;

class HomeScreen final : public Screen {
public:
    HomeScreen(Ui& owner, const Session& session) : Screen(owner), session_(session) {}

    void lay_out(Layout& layout) override {
        const Rect window = layout.viewport().units();
        layout.decoration(
            window, [this](Painter& painter, Rect area) { garden_.draw(painter, area, 28, 0); });

        const Rect card = Rect::around(window.centre() + Point{0, 122}, {404, 348});
        layout.card(card);
        Rect room = card.inset(20, 20);
        layout.button(room.cut_top(58), "home.play"_text, layout.action_for({CommandId::all_games}),
                      Emphasis::primary);
        room.cut_top(home_gap);
        add_way_back(layout, room.cut_top(60));
        room.cut_top(home_gap);
        add_doors(layout, room.cut_bottom(70));
        room.cut_bottom(home_gap);
        add_daily(layout, room);
    }

    std::optional<Music> music() const override { return Music::home; }

private:
    struct Door {
        TextId label;
        Art icon;
        CommandId id;
    };

    void add_way_back(Layout& layout, Rect area) {
        layout.tile(area, "home.go_on"_text, [this] { back(); });
        Rect room = area.inset(14, 8);
        const Game& game = session_.game();
        layout.text(room.cut_top(26), "home.go_on"_text, {19, true, Align::centre});
        const Message what =
            session_.daily()
                ? Message("daily.caption"_text, session_.stats().daily)
                : Message("caption.both"_text, kind_caption(game.setup()), place_of(game));
        layout.text(room, what, soft_text(layout, 14, Align::centre));
    }

    /// A map's own title may be of any length, so its size stands for it.
    static Message place_of(const Game& game) {
        if (game.setup().level() > 0) return board_caption(game);
        return size_caption(game);
    }

    void add_daily(Layout& layout, Rect area) {
        const Day today = session_.today();
        const auto result = session_.records().daily(day_text(today));
        layout.tile(area, "command.daily"_text, layout.action_for({CommandId::daily}));
        Rect room = area.inset(10, 10);
        const Rect badge = room.cut_left(70);
        result ? layout.stars(badge.centre(), 22, result->stars)
               : layout.sprite({daily_emblem(today)}, badge.centre(), 52);
        room.cut_left(8);
        layout.text(room.cut_top(28), "command.daily"_text, {.size = 19, .bold = true});
        layout.text(
            room.cut_top(21),
            result ? "daily.done"_text : Message("daily.waiting"_text, daily_kind(today).title),
            {14, !result, Align::left,
             result ? layout.palette().soft_ink : layout.palette().accent});
        if (const int streak = current_streak(session_.records(), today); streak > 0)
            layout.text(room, {"daily.streak"_text, streak}, soft_text(layout, 14));
    }

    static void add_doors(Layout& layout, Rect row) {
        constexpr std::array doors{
            Door{"command.leaderboard"_text, Art::star, CommandId::leaderboard},
            Door{"command.print"_text, Art::carrot, CommandId::print},
            Door{"command.settings"_text, Art::flower, CommandId::settings},
            Door{"command.help"_text, Art::rabbit_down, CommandId::help},
            Door{"command.quit"_text, Art::burrow, CommandId::quit}};
        const TextStyle style{13, true, Align::centre};
        std::vector<Message> names;
        names.reserve(doors.size());
        for (const Door& door : doors) names.emplace_back(door.label);
        const std::vector<Rect> places = places_by_name(layout, row, names, style);
        for (std::size_t index = 0; index < doors.size(); ++index) {
            const Door& door = doors[index];
            const Rect area = places[index];
            layout.tile(area, door.label, layout.action_for({door.id}));
            Rect room = area.inset(4, 6);
            layout.text(room.cut_bottom(22), door.label, style);
            layout.sprite({door.icon}, room.centre(), 34);
        }
    }

    const Session& session_;
    Vignette garden_{title_scene()};
};

}  // namespace

std::vector<Rect> places_by_name(const Layout& layout, Rect row, const std::vector<Message>& names,
                                 TextStyle style) {
    constexpr int gap = 6;
    int spare = row.width + gap;
    for (const Message& name : names) spare -= layout.text_width(name, style) + gap;
    std::vector<Rect> places;
    for (const Message& name : names) {
        places.push_back(
            row.cut_left(layout.text_width(name, style) + spare / static_cast<int>(names.size())));
        row.cut_left(gap);
    }
    return places;
}

void open_home(Ui& ui, const Session& session) {
    if (ui.return_to<HomeScreen>()) return;
    ui.close_to_game();
    ui.open<HomeScreen>(session);
}

}  // namespace warren
