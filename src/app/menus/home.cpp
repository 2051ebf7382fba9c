#include "menus/menus.hpp"
#include "play/captions.hpp"

namespace warren {
namespace {

class HomeScreen final : public Screen {
public:
    HomeScreen(Ui& owner, const Session& session) : Screen(owner), session_(session) {}

    void lay_out(Layout& layout) override {
        const Rect window = layout.viewport().units();
        layout.decoration(
            window, [this](Painter& painter, Rect area) { garden_.draw(painter, area, 28, 0); });

        const Rect card = Rect::around(window.centre() + Point{0, 122}, {372, 348});
        layout.card(card);
        Rect room = card.inset(24, 22);
        layout.button(room.cut_top(62), "home.play"_text, layout.action_for({CommandId::all_games}),
                      Emphasis::primary);
        room.cut_top(12);
        add_way_back(layout, room.cut_top(62));
        room.cut_top(12);
        add_pair(layout, room.cut_top(72),
                 {"command.leaderboard"_text, Art::star, CommandId::leaderboard},
                 {"command.settings"_text, Art::flower, CommandId::settings});
        room.cut_top(12);
        add_pair(layout, room, {"command.help"_text, Art::rabbit_down, CommandId::help},
                 {"command.quit"_text, Art::burrow, CommandId::quit});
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
        layout.text(room, {"caption.both"_text, kind_caption(game.setup()), place_of(game)},
                    soft_text(layout, 14, Align::centre));
    }

    /// A map's own title may be of any length, so its size stands for it.
    static Message place_of(const Game& game) {
        if (game.setup().level() > 0) return board_caption(game);
        return size_caption(game);
    }

    void add_pair(Layout& layout, Rect row, const Door& left, const Door& right) {
        for (const int column : {0, 1}) {
            const Door& door = column == 0 ? left : right;
            const Rect area = row.column(column, 2, 12);
            layout.tile(area, door.label, layout.action_for({door.id}));
            Rect room = area.inset(8, 6);
            layout.text(room.cut_bottom(24), door.label, {17, true, Align::centre});
            layout.sprite({door.icon}, room.centre(), 34);
        }
    }

    const Session& session_;
    Vignette garden_{title_scene()};
};

}  // namespace

void open_home(Ui& ui, const Session& session) {
    if (ui.return_to<HomeScreen>()) return;
    ui.close_to_game();
    ui.open<HomeScreen>(session);
}

}  // namespace warren
