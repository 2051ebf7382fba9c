#include <numbers>

#include "games/puzzle/puzzle_play.hpp"
#include "play/ending.hpp"
#include "play/game_starter.hpp"
#include "warren/rules/puzzle/adventure.hpp"

namespace warren {
namespace {

Scene warren_scene() {
    // clang-format off
    Scene scene = puzzle_scene({"#####################",
                                "#####################",
                                "#####################",
                                "######.G..G..G.######",
                                "####.............####",
                                "..FD...!.....!....~~#",
                                "####.............~~~#",
                                "#####...........#####",
                                "#####################",
                                "#####################",
                                "#####################",
                                "#####################",
                                "#####################",
                                "#####################",
                                "#####################"}, gardens().back());
    // clang-format on
    const Sprite left{.art = Art::rabbit_right, .mirrored = true};
    scene.figures.insert(scene.figures.end(), {{{Art::cherry_tree}, {5, 3}},
                                               {{Art::cherry_tree}, {15, 3}},
                                               {{Art::duck}, {18, 6}},
                                               {{Art::rabbit_down}, {7, 3}},
                                               {{Art::rabbit_right}, {6, 5}},
                                               {left, {14, 5}},
                                               {{Art::rabbit_hop_right}, {8, 6}},
                                               {{Art::rabbit_down}, {12, 4}},
                                               {left, {12, 6}}});
    return scene;
}

/// The adventure's ending: the rabbit is home, and each garden shows its stars.
class Homecoming final : public Screen {
public:
    Homecoming(Ui& owner, const Session& session, GameStarter& starter)
        : Screen(owner), session_(session), starter_(starter), since_(owner.now()) {}

    void lay_out(Layout& layout) override {
        const Rect window = layout.viewport().units();
        layout.decoration(window,
                          [this](Painter& painter, Rect area) { draw_warren(painter, area); });
        const Rect card = Rect::around(window.centre() + Point{0, 170}, {760, 272});
        layout.card(card);
        Rect room = card.inset(26, 18);
        layout.text(room.cut_top(40), "puzzles.home_title"_text, {28, true, Align::centre},
                    Role::heading);
        int stars = 0;
        const Rect story = room.cut_top(52);
        const Rect row = room.cut_top(88);
        const int count = static_cast<int>(gardens().size());
        for (int garden = 0; garden < count; ++garden) {
            const int won = stars_in_garden(session_.records(), garden);
            stars += won;
            Rect column = row.column(garden, count, 0);
            layout.sprite({gardens()[garden].scenery->emblem}, column.cut_top(60).centre(), 56);
            layout.text(column, {"puzzles.stars_of"_text, won, 3 * levels_per_garden},
                        soft_text(layout, 15, Align::centre));
        }
        const int missing = 3 * puzzle_rules.level_count() - stars;
        layout.paragraph(
            story,
            missing > 0 ? Message("puzzles.home_story"_text, missing) : "puzzles.home_perfect"_text,
            {.size = 16, .align = Align::centre});
        add_choices(
            layout, room.cut_bottom(button_height),
            {{"command.fresh"_text, [this] { starter_.play_fresh(puzzle_mode, Difficulty::hard); }},
             {"command.all_levels"_text, [this] { open_garden_map(ui(), session_, starter_); }},
             {"command.home"_text, layout.action_for({CommandId::home})}});
    }

    std::optional<Music> music() const override { return Music::ending; }
    void advance() override {
        if (std::exchange(was_dancing_, dancing())) ui().redraw();
    }
    std::optional<Millis> next_tick() const override {
        return was_dancing_ ? std::optional(ui().now()) : std::nullopt;
    }

private:
    bool dancing() const {
        return ui().now() < since_ + finale_ms && !ui().painter().appearance().reduced_motion;
    }

    void draw_warren(Painter& painter, Rect area) {
        const Size tiles = warren_.map().grid.size();
        const int tile =
            std::max({52, area.width / tiles.width + 1, area.height / tiles.height + 1});
        constexpr double hop_ms = finale_ms / 14.0;
        warren_.draw(painter, area, tile, 0);
        const double hops = dancing() ? static_cast<double>(ui().now() - since_) / hop_ms : 0;
        const int lift = static_cast<int>(26 * std::abs(std::sin(hops * std::numbers::pi)));
        painter.sprite({lift > 8 ? Art::rabbit_hop_down : Art::rabbit_down},
                       area.centre() - Point{0, 2 * tile + 8 + lift}, 96);
    }

    const Session& session_;
    GameStarter& starter_;
    Millis since_;
    bool was_dancing_ = true;
    Vignette warren_{warren_scene()};
};

}  // namespace

void open_homecoming(Ui& ui, const Session& session, GameStarter& starter) {
    ui.open_once<Homecoming>(session, starter);
}

}  // namespace warren
