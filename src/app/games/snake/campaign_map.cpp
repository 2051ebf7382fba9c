#include "games/snake/snake_play.hpp"
#include "play/game_starter.hpp"
#include "warren/rules/snake/campaign.hpp"

namespace warren {
namespace {

/// Where each place lies on the overview, and last the home that the road leads to.
constexpr std::array<Point, campaign_levels + 1> campaign_stops{{{104, 404},
                                                                 {362, 416},
                                                                 {622, 406},
                                                                 {640, 244},
                                                                 {412, 256},
                                                                 {184, 242},
                                                                 {206, 82},
                                                                 {470, 90},
                                                                 {720, 78}}};

/// The way that the road runs through each: 1 to the east, -1 to the west.
constexpr std::array<int, campaign_levels + 1> campaign_headings{1, 1, 1, -1, -1, -1, 1, 1, 1};

struct Landmark {
    Art art;
    Point place;
    int side;
};

constexpr std::array<Landmark, 8> campaign_landmarks{{{Art::apple, {236, 456}, 30},
                                                      {Art::flower, {488, 460}, 38},
                                                      {Art::cat_down, {774, 440}, 60},
                                                      {Art::tunnel, {526, 200}, 32},
                                                      {Art::flower, {52, 300}, 38},
                                                      {Art::apple, {44, 48}, 30},
                                                      {Art::burrow, {720, 82}, 84},
                                                      {Art::rabbit_down, {772, 62}, 64}}};

constexpr std::array<TextId, campaign_levels> campaign_goals{
    "campaign.lawn_goal"_text,        "campaign.beds_goal"_text,      "campaign.rings_goal"_text,
    "campaign.herringbone_goal"_text, "campaign.molehills_goal"_text, "campaign.ivy_goal"_text,
    "campaign.maze_goal"_text,        "campaign.warren_goal"_text};

/// A map as it stands before the first move.
Scene place_scene(int level) {
    Scene scene{*level_map(campaign_rules.level(level))};
    const Map& map = scene.map;
    for (const Point exit : map.goals) scene.figures.push_back({{Art::gate_closed}, exit});
    scene.snakes.front() = {neighbour(map.start, opposite(map.heading.value_or(Direction::right))),
                            map.start};
    return scene;
}

/// What the two screens of the campaign ask of the records.
class CampaignPage : public Screen {
protected:
    CampaignPage(Ui& owner, const Session& session, GameStarter& starter)
        : Screen(owner), session_(session), starter_(starter) {}

    bool is_open(int level) const { return session_.records().is_open(campaign_mode, level); }
    bool is_cleared(int level) const { return session_.records().stars(campaign_mode, level) > 0; }
    /// Empty for a place that is locked.
    Action start_action(int level) {
        return is_open(level) ? [this, level] { starter_.play_level(campaign_mode, level); }
                              : Action();
    }

    const Session& session_;
    GameStarter& starter_;
};

/// A place's picture, goal and special rule.
class PlaceScreen final : public CampaignPage {
public:
    PlaceScreen(Ui& owner, const Session& session, GameStarter& starter, int level)
        : CampaignPage(owner, session, starter), level_(level), picture_(place_scene(level)) {}

    void lay_out(Layout& layout) override {
        const Level& place = campaign_rules.level(level_);
        Rect room = add_page(
            layout, *this,
            {"caption.both"_text, Message("caption.level"_text, level_), Message(place.title)});
        add_buttons(layout, room.cut_bottom(button_height + 6));
        room.cut_bottom(20);
        layout.decoration(room.cut_left(548),
                          [this](Painter& painter, Rect area) { picture_.fit(painter, area); });
        room.cut_left(24);

        add_standing(layout, room.cut_bottom(48));
        Rect quota = room.cut_top(40);
        layout.sprite({Art::apple}, quota.cut_left(36).centre(), 34);
        layout.text(quota.inset(6, 0), {"overview.quota"_text, picture_.map().quota},
                    {.size = 19, .bold = true});
        add_section(layout, room, "overview.goal"_text, campaign_goals[level_ - 1]);
        add_section(layout, room, "overview.rule"_text, place.note);
    }

private:
    void add_buttons(Layout& layout, Rect row) {
        const auto turn = [this](int by) {
            return [this, by] {
                level_ = cycled(level_ - 1, by, campaign_levels) + 1;
                picture_ = Vignette(place_scene(level_));
            };
        };
        const Rect start = row.cut_right(252);
        row.cut_right(24);
        layout.button(row.column(0, 2, 12), "overview.previous"_text, turn(-1));
        layout.button(row.column(1, 2, 12), "overview.next"_text, turn(1));
        layout.button(start, "command.start"_text, start_action(level_), Emphasis::primary);
    }

    void add_section(Layout& layout, Rect& area, TextId heading, TextId words) {
        const TextStyle style{.size = 17};
        area.cut_top(16);
        layout.text(area.cut_top(28), heading, {17, true, Align::left, layout.palette().accent});
        const int height = layout.paragraph_height(area.width, words, style);
        layout.paragraph(area.cut_top(std::min(height, area.height)), words, style);
    }

    void add_standing(Layout& layout, Rect area) {
        const bool cleared = is_cleared(level_);
        if (!cleared && is_open(level_)) return;
        layout.sprite({cleared ? Art::star : Art::lock}, area.cut_left(36).centre(), 32);
        layout.text(area.inset(6, 0),
                    cleared ? Message("overview.cleared"_text)
                            : Message("overview.locked"_text, level_ - 1),
                    soft_text(layout, 16));
    }

    int level_;
    Vignette picture_;
};

/// The overview: every place, on the road that joins them.
class CampaignScreen final : public CampaignPage {
public:
    CampaignScreen(Ui& owner, const Session& session, GameStarter& starter)
        : CampaignPage(owner, session, starter) {
        for (int level = 1; level <= campaign_levels; ++level) {
            places_.emplace_back(place_scene(level));
        }
    }

    void lay_out(Layout& layout) override {
        const Rect room = add_page(layout, *this, rules_of(campaign_mode).title);
        const int next = session_.records().next_level(campaign_mode);
        layout.button({room.right() - 302, room.y - 56, 180, 40}, "overview.about"_text,
                      [this, next] { ui().open<PlaceScreen>(session_, starter_, next); });

        layout.decoration(room, [this](Painter& painter, Rect area) {
            lawn_.draw(painter, area, 40, 14);
            for (int level = 1; level <= campaign_levels; ++level) draw_road(area.corner(), level);
        });
        for (const auto& [art, place, side] : campaign_landmarks) {
            layout.sprite({art}, room.corner() + place, side);
        }
        for (int level = 1; level <= campaign_levels; ++level) {
            add_place(layout, Rect::around(room.corner() + campaign_stops[level - 1], {148, 126}),
                      level, level == next);
        }
    }

    bool key(const KeyPress& press) override {
        const std::optional<int> level = ui().keys().digit(press);
        if (level && *level <= campaign_levels) std::invoke(place_action(*level));
        return level.has_value();
    }

private:
    /// A locked place tells of itself instead.
    Action place_action(int level) {
        if (Action start = start_action(level)) return start;
        return [this, level] { ui().open<PlaceScreen>(session_, starter_, level); };
    }

    /// A curve from that place to the next, in units.
    static std::vector<Spot> road_from(Point corner, int level) {
        constexpr int pieces = 24;
        const int leaving = campaign_headings[level - 1];
        const int arriving = campaign_headings[level];
        const double reach = leaving == arriving ? 150 : 200;
        const double sway = leaving == arriving ? 50 : 0;
        const Spot from = Spot::of(corner + campaign_stops[level - 1]);
        const Spot to = Spot::of(corner + campaign_stops[level]);
        const Spot out = from + Spot{leaving * reach, sway};
        const Spot in = to - Spot{arriving * reach, sway};
        std::vector<Spot> road;
        for (int i = 0; i <= pieces; ++i) {
            const double t = static_cast<double>(i) / pieces;
            const double s = 1 - t;
            road.push_back(from * (s * s * s) + out * (3 * s * s * t) + in * (3 * s * t * t) +
                           to * (t * t * t));
        }
        return road;
    }

    /// Paved once the place is cleared, and stepping stones until then.
    void draw_road(Point corner, int level) {
        Painter& painter = ui().painter();
        const Palette& palette = painter.palette();
        const double scale = painter.viewport().scale();
        const Shapes shapes = painter.shapes();
        const std::vector<Spot> road = road_from(corner, level);
        const bool paved = is_cleared(level);
        for (const auto& [width, colour] :
             {std::pair(24.0, palette.map_wall), std::pair(20.0, palette.map_floor)}) {
            Spot stone = road.front();
            for (std::size_t i = 1; i < road.size(); ++i) {
                if (paved) {
                    shapes.line(road[i - 1] * scale, road[i] * scale, width * scale, colour);
                } else if ((road[i] - stone).length() > 15) {
                    stone = road[i];
                    shapes.disc(stone * scale, (width / 2 - 5.5) * scale, colour);
                }
            }
        }
    }

    void add_place(Layout& layout, Rect card, int level, bool is_next) {
        const Palette& palette = layout.palette();
        const bool open = is_open(level);
        layout.card(card, 14);
        layout.tile(card, campaign_rules.level(level).title, place_action(level),
                    is_next ? Emphasis::selected : Emphasis::plain);
        if (is_next) layout.prefer_last();

        if (!open || is_cleared(level))
            layout.describe_last(open ? "overview.cleared"_text
                                      : Message("overview.locked"_text, level - 1));
        Rect inside = card.inset(7);
        const Rect picture = inside.cut_top(90);
        layout.decoration(picture, [this, level](Painter& painter, Rect area) {
            places_[level - 1].miniature(painter, area);
        });
        layout.text(inside.moved({0, 3}), campaign_rules.level(level).title,
                    {15, true, Align::centre, open ? palette.ink : palette.soft_ink});
        if (!open) {
            layout.rounded(picture, 10, faded(palette.paper, 0.55));
            layout.sprite({Art::lock}, picture.centre(), 44);
        } else if (is_cleared(level)) {
            layout.sprite({Art::star}, {card.right() - 12, card.y + 10}, 40);
        } else {
            layout.sprite({Art::green_head}, picture.centre(), 46);
        }
        const Rect disc = Rect::around(card.corner() + Point{10, 10}, {30, 30});
        layout.rounded(disc.inset(-2), 17, palette.paper);
        layout.rounded(disc, 15, open ? palette.accent : palette.soft_ink);
        layout.text(disc, number_text(level), {17, true, Align::centre, palette.on_accent});
    }

    Vignette lawn_{Scene()};
    std::vector<Vignette> places_;
};

}  // namespace

void open_campaign_map(Ui& ui, const Session& session, GameStarter& starter) {
    ui.open_once<CampaignScreen>(session, starter);
}

}  // namespace warren
