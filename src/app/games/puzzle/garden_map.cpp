#include "games/puzzle/puzzle_play.hpp"
#include "play/captions.hpp"
#include "play/game_starter.hpp"
#include "warren/rules/puzzle/adventure.hpp"

namespace warren {
namespace {

// A garden's path winds up and down from left to right, with a level at each bend.
constexpr Size garden_plan{25, 11};
constexpr int plan_tile = 38;
constexpr int upper_walk = 3;
constexpr int lower_walk = 7;
constexpr int stars_per_garden = 3 * levels_per_garden;

/// For a level's place in its garden, from 0.
Point stop_of(int place) {
    return {3 + 2 * place, place % 2 == 0 ? lower_walk : upper_walk};
}

/// The stretch after a level that is won has paw prints on it, and its gate stands open.
Scene garden_path(int garden, const Records& records) {
    constexpr int middle = garden_plan.height / 2;
    const Garden& look = gardens()[garden];
    std::vector rows(garden_plan.height, std::string(garden_plan.width, '#'));
    // The ways in and out each pass a clearing.
    for (int y = 0; y < 3; ++y) {
        rows[lower_walk - y].replace(0, 3, "...");
        rows[upper_walk + y].replace(garden_plan.width - 3, 3, "...");
    }
    std::map<Point, Mark> prints;
    std::vector<Scene::Figure> open_gates;
    for (int place = 0; place < levels_per_garden; ++place) {
        const Point from = stop_of(place);
        rows[from.y][from.x] = '.';
        if (place + 1 == levels_per_garden) break;
        const int x = from.x + 1;
        const bool walked = records.stars(puzzle_mode, garden * levels_per_garden + place + 1) > 0;
        const char piece = look.pieces[place];
        const int reach = piece == '=' || piece == '~' ? 1 : 0;
        for (int y = upper_walk; y <= lower_walk; ++y) {
            rows[y][x] = std::abs(y - middle) <= reach ? piece : '.';
            const Direction way = from.y == lower_walk ? Direction::up : Direction::down;
            if (walked && rows[y][x] == '.') prints[{x, y}] = paws_toward(way);
        }
        if (!walked || piece != 'D') continue;
        rows[middle][x] = '.';
        open_gates.push_back({{Art::garden_gate_open}, {x, middle}});
    }
    Scene scene = puzzle_scene(rows, look);
    scene.marks = std::move(prints);
    scene.figures = std::move(open_gates);
    return scene;
}

/// The middle of a tile of the plan, in units. A tile is a whole, even number of pixels.
Point place_on_plan(const Viewport& viewport, Rect area, Point tile) {
    const double side = std::floor(viewport.to_pixels(plan_tile) / 2.0) * 2 / viewport.scale();
    const Point middle{garden_plan.width / 2, garden_plan.height / 2};
    return area.centre() + (Spot::of(tile - middle) * side).rounded();
}

/// The six gardens in a row, and below them the path through the one that is chosen.
class GardenMap final : public Screen {
public:
    GardenMap(Ui& owner, const Session& session, GameStarter& starter)
        : Screen(owner), session_(session), starter_(starter), here_(level_to_point_at()) {
        show(garden_of_level(here_));
    }

    void lay_out(Layout& layout) override {
        Rect room = add_page(layout, *this, "puzzles.adventure"_text);
        add_total(layout, {room.right() - 300, room.y - 56, 170, 40});
        add_gardens(layout, room.cut_top(84));
        room.cut_top(10);
        const Rect foot = room.cut_bottom(40);
        room.cut_bottom(10);
        layout.decoration(room, [this](Painter& painter, Rect area) {
            path_->draw(painter, area, plan_tile, 14);
        });
        for (const Point tile :
             {Point{2, lower_walk - 2}, {garden_plan.width - 3, upper_walk + 2}}) {
            const Point spot = place_on_plan(layout.viewport(), room, tile);
            layout.sprite({gardens()[garden_].scenery->emblem}, spot, 58);
        }
        for (int place = 0; place < levels_per_garden; ++place) add_level(layout, room, place);
        add_fresh_puzzles(layout, foot);
    }

    std::optional<Music> music() const override { return gardens()[garden_].music; }

    bool key(const KeyPress& press) override {
        const KeyName name = press.key.name;
        const bool back = name == KeyName::page_up || name == KeyName::pad_left_shoulder;
        if (back || name == KeyName::page_down || name == KeyName::pad_right_shoulder) {
            if (!press.repeat) show(cycled(garden_, back ? -1 : 1, gardens().size()));
            controls().reset_focus();
            return true;
        }
        const std::optional<int> digit = ui().keys().digit(press);
        if (digit) choose(garden_ * levels_per_garden + *digit);
        return digit.has_value();
    }

    /// A level's number on the path works as its sign does.
    void point(const Pointer& pointer) override {
        if (pointer.kind != Pointer::Kind::press || pointer.button != Pointer::Button::primary)
            return;
        const Point unit = ui().painter().viewport().to_units(pointer.pixel);
        for (int place = 0; place < levels_per_garden; ++place) {
            if (stops_[place].contains(unit))
                return choose(garden_ * levels_per_garden + place + 1);
        }
    }

private:
    const Records& records() const { return session_.records(); }
    bool is_open(int level) const { return records().is_open(puzzle_mode, level); }

    /// The level in play while it is unsolved, or else the first that is.
    int level_to_point_at() const {
        const Setup& setup = session_.game().setup();
        const bool at_work = setup.mode == puzzle_mode && is_open(setup.level()) &&
                             records().stars(puzzle_mode, setup.level()) == 0;
        return at_work ? setup.level() : records().next_level(puzzle_mode);
    }

    void show(int garden) {
        garden_ = garden;
        path_.emplace(garden_path(garden, records()));
    }

    void choose(int level) {
        if (!is_open(level)) return ui().tell("puzzles.locked"_text);
        const Game& game = session_.game();
        const bool goes_on = game.setup().mode == puzzle_mode && game.setup().level() == level &&
                             game.outcome() == Outcome::playing;
        goes_on ? ui().close_to_game() : starter_.play_level(puzzle_mode, level);
    }

    void add_total(Layout& layout, Rect area) {
        int stars = 0;
        for (int garden = 0; garden < std::ssize(gardens()); ++garden)
            stars += stars_in_garden(records(), garden);
        layout.sprite({Art::star}, area.cut_right(34).centre(), 28);
        layout.text(area, {"panel.out_of"_text, stars, stars_per_garden * gardens().size()},
                    {18, true, Align::right});
    }

    void add_gardens(Layout& layout, Rect row) {
        const int count = static_cast<int>(gardens().size());
        for (int garden = 0; garden < count; ++garden) {
            const Garden& shown = gardens()[garden];
            const int stars = stars_in_garden(records(), garden);
            const bool reached = stars > 0 || is_open(garden * levels_per_garden + 1);
            const Rect card = row.column(garden, count, 8);
            layout.tile(
                card, shown.name, [this, garden] { show(garden); },
                garden == garden_ ? Emphasis::selected : Emphasis::plain);
            if (garden == garden_) layout.prefer_last();
            Rect inside = card.inset(4);
            layout.text(inside.cut_bottom(22), shown.name,
                        {14, true, Align::centre, reached ? 0 : layout.palette().soft_ink});
            layout.sprite({shown.scenery->emblem}, inside.cut_left(64).centre(), 52,
                          reached ? 1 : 0.45);
            layout.sprite({reached ? Art::star : Art::lock},
                          inside.cut_top(30).centre() + Point{0, 3}, 22);
            layout.text(inside, {"puzzles.stars_of"_text, stars, stars_per_garden},
                        soft_text(layout, 13, Align::centre));
        }
    }

    void add_level(Layout& layout, Rect lawn, int place) {
        const Palette& palette = layout.palette();
        const int level = garden_ * levels_per_garden + place + 1;
        const int stars = records().stars(puzzle_mode, level);
        const bool open = is_open(level);
        const Point stop = place_on_plan(layout.viewport(), lawn, stop_of(place));

        // A level is a sign that stands at its stop, and reaches outward from the path.
        const int outward = stop_of(place).y == upper_walk ? -1 : 1;
        Rect sign = Rect::around(stop + Point{0, outward * 58}, {134, 60});
        sign.x = std::clamp(sign.x, lawn.x + 4, lawn.right() - 4 - sign.width);
        const TextId title = puzzle_rules.level(level).title;
        const Rect disc = Rect::around(stop, {42, 42});
        layout.rounded(Rect::around(stop + Point{0, outward * 26}, {6, 20}), 2, palette.paper);
        layout.card(disc.inset(-3), 24);
        layout.rounded(disc, 21,
                       stars > 0 ? rgb(0xF7C948)
                       : open    ? palette.accent
                                 : palette.raised);
        layout.text(disc, number_text(level),
                    {19, true, Align::centre,
                     stars > 0 ? rgb(0x3B2F25)
                     : open    ? palette.on_accent
                               : palette.soft_ink});
        stops_[place] = disc.inset(-3);

        layout.card(sign, 14);
        layout.tile(
            sign, title, [this, level] { choose(level); },
            open && stars == 0 ? Emphasis::selected : Emphasis::plain);
        layout.describe_last(open ? Message("caption.level"_text, level) : "puzzles.locked"_text);
        if (level == here_) layout.prefer_last();
        Rect inside = sign.inset(5, 3);
        const Point below = inside.cut_bottom(19).centre() - Point{0, 1};
        const TextStyle style{13, true, Align::centre, open ? 0 : palette.soft_ink};
        const int height =
            std::min(layout.paragraph_height(inside.width, title, style), inside.height);
        layout.paragraph(Rect::around(inside.centre(), {inside.width, height}), title, style);
        open ? layout.stars(below, 19, stars) : layout.sprite({Art::lock}, below, 19);
        if (level == here_) layout.sprite({Art::rabbit_right}, stop - Point{plan_tile + 4, 4}, 52);
    }

    void add_fresh_puzzles(Layout& layout, Rect row) {
        if (records().levels_won(puzzle_mode) == puzzle_rules.level_count()) {
            layout.button(row.cut_left(200), "puzzles.see_ending"_text,
                          [this] { open_homecoming(ui(), session_, starter_); });
        }
        const Rect buttons = row.cut_right(360);
        row.cut_right(14);
        layout.text(row, "command.fresh"_text, {17, true, Align::right});
        const int count = static_cast<int>(difficulty_names.size());
        for (int index = 0; index < count; ++index) {
            layout.button(buttons.column(index, count, 8),
                          caption_of(static_cast<Difficulty>(index)),
                          layout.action_for({CommandId::fresh, index}));
        }
    }

    const Session& session_;
    GameStarter& starter_;
    int here_;  ///< The level at which the rabbit stands.
    int garden_ = 0;
    std::optional<Vignette> path_;
    std::array<Rect, levels_per_garden> stops_;
};

}  // namespace

void open_garden_map(Ui& ui, const Session& session, GameStarter& starter) {
    ui.open_once<GardenMap>(session, starter);
}

}  // namespace warren
