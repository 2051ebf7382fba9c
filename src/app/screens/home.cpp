#include "play/captions.hpp"
#include "screens/parts.hpp"
#include "screens/scenes.hpp"

namespace warren {
namespace {

class HomeScreen final : public Screen {
public:
    using Screen::Screen;

    void draw() override {
        Painter& painter = stage().painter();
        const Rect window = painter.viewport().units();
        garden_.draw(painter, window, 28, 0);

        const Rect card = Rect::around(window.centre() + Point{0, 122}, {372, 348});
        painter.card(card);
        Rect room = card.inset(24, 22);
        controls().button(
            room.cut_top(62), "home.play"_text, [this] { open_mode_list(stage()); },
            Emphasis::primary);
        room.cut_top(12);
        draw_way_back(room.cut_top(62));
        room.cut_top(12);
        draw_pair(room.cut_top(72), {"command.leaderboard"_text, Art::star, Command::leaderboard},
                  {"command.settings"_text, Art::flower, Command::settings});
        room.cut_top(12);
        draw_pair(room, {"command.help"_text, Art::rabbit_down, Command::help},
                  {"command.quit"_text, Art::burrow, Command::quit});
    }

    std::optional<Music> music() const override { return Music::home; }

private:
    struct Door {
        TextId label;
        Art icon;
        Command command;
    };

    void draw_way_back(Rect area) {
        Painter& painter = stage().painter();
        controls().tile(area, [this] { back(); });
        Rect room = area.inset(14, 8);
        const Game& game = stage().session().game();
        painter.text(room.cut_top(26), "home.go_on"_text, {19, true, Align::centre});
        painter.text(room, {"caption.both"_text, kind_caption(game.setup()), place_of(game)},
                     soft_text(painter, 14, Align::centre));
    }

    /// A map's own title may be of any length, so its size stands for it.
    static Message place_of(const Game& game) {
        if (is_level(game.setup())) return board_caption(game);
        return {"caption.size"_text, game.map().grid.width(), game.map().grid.height()};
    }

    void draw_pair(Rect row, const Door& left, const Door& right) {
        Painter& painter = stage().painter();
        for (const int column : {0, 1}) {
            const Door& door = column == 0 ? left : right;
            const Rect area = row.column(column, 2, 12);
            controls().tile(area, order_button_action(stage(), {door.command}));
            Rect room = area.inset(8, 6);
            painter.text(room.cut_bottom(24), door.label, {17, true, Align::centre});
            painter.sprite({door.icon}, room.centre(), 34);
        }
    }

    Vignette garden_{title_scene()};
};

}  // namespace

void open_home(Stage& stage) {
    if (return_to<HomeScreen>(stage)) return;
    stage.close_to_game();
    stage.open<HomeScreen>();
}

}  // namespace warren
