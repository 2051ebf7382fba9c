#include "warren/rules/snake/campaign.hpp"
#include "play/captions.hpp"
#include "play/game_view.hpp"
#include "play/results.hpp"
#include "play/starting.hpp"
#include "screens/parts.hpp"
#include "screens/scenes.hpp"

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

bool is_open_place(Stage& stage, int level) {
    return is_unlocked(stage.profile().records(), campaign_mode, level);
}

bool is_cleared_place(Stage& stage, int level) {
    return stage.profile().records().stars(campaign_mode, level) > 0;
}

/// Empty for a place that is locked.
Action start_place_action(Stage& stage, int level) {
    if (!is_open_place(stage, level)) return {};
    return [&stage, level] { play_level(stage, campaign_mode, level); };
}

/// A place's picture, goal and special rule.
class PlaceScreen final : public Screen {
public:
    PlaceScreen(Stage& owner, int level)
        : Screen(owner), level_(level), picture_(campaign_scene(level)) {}

    void draw() override {
        Painter& painter = stage().painter();
        const CampaignPlace place = campaign_place(level_);
        Rect room = draw_page(
            stage(), *this,
            {"caption.both"_text, Message("caption.level"_text, level_), Message(place.name)});
        draw_buttons(room.cut_bottom(button_height + 6));
        room.cut_bottom(20);
        picture_.fit(painter, room.cut_left(548));
        room.cut_left(24);

        draw_standing(room.cut_bottom(48));
        Rect quota = room.cut_top(40);
        painter.sprite({Art::apple}, quota.cut_left(36).centre(), 34);
        painter.text(quota.inset(6, 0), {"overview.quota"_text, campaign_map(level_)->quota},
                     {.size = 19, .bold = true});
        draw_section(room, "overview.goal"_text, place.goal);
        draw_section(room, "overview.rule"_text, place.rule);
    }

private:
    void draw_buttons(Rect row) {
        const auto turn = [this](int by) {
            return [this, by] {
                level_ = cycled(level_ - 1, by, campaign_levels) + 1;
                picture_ = Vignette(campaign_scene(level_));
            };
        };
        const Rect start = row.cut_right(252);
        row.cut_right(24);
        controls().button(row.column(0, 2, 12), "overview.previous"_text, turn(-1));
        controls().button(row.column(1, 2, 12), "overview.next"_text, turn(1));
        controls().button(start, "command.start"_text, start_place_action(stage(), level_),
                          Emphasis::primary);
    }

    void draw_section(Rect& area, TextId heading, TextId words) {
        Painter& painter = stage().painter();
        const TextStyle style{.size = 17};
        area.cut_top(16);
        painter.text(area.cut_top(28), heading, {17, true, Align::left, painter.palette().accent});
        const int height = painter.paragraph_height(area.width, words, style);
        painter.paragraph(area.cut_top(std::min(height, area.height)), words, style);
    }

    void draw_standing(Rect area) {
        Painter& painter = stage().painter();
        const bool cleared = is_cleared_place(stage(), level_);
        if (!cleared && is_open_place(stage(), level_)) return;
        painter.sprite({cleared ? Art::star : Art::lock}, area.cut_left(36).centre(), 32);
        painter.text(area.inset(6, 0),
                     cleared ? Message("overview.cleared"_text)
                             : Message("overview.locked"_text, level_ - 1),
                     soft_text(painter, 16));
    }

    int level_;
    Vignette picture_;
};

/// The overview: every place, on the road that joins them.
class CampaignScreen final : public Screen {
public:
    explicit CampaignScreen(Stage& owner) : Screen(owner) {
        for (int level = 1; level <= campaign_levels; ++level) {
            places_.emplace_back(campaign_scene(level));
        }
    }

    void draw() override {
        Painter& painter = stage().painter();
        const Rect room = draw_page(stage(), *this, rules_of(campaign_mode).title);
        const int next = next_level_to_win(stage().profile().records(), campaign_mode);
        controls().button({room.right() - 302, room.y - 56, 180, 40}, "overview.about"_text,
                          [this, next] { stage().open<PlaceScreen>(next); });

        lawn_.draw(painter, room, 40, 14);
        for (int level = 1; level <= campaign_levels; ++level) draw_road(room.corner(), level);
        for (const auto& [art, place, side] : campaign_landmarks) {
            painter.sprite({art}, room.corner() + place, side);
        }
        for (int level = 1; level <= campaign_levels; ++level) {
            draw_place(Rect::around(room.corner() + campaign_stops[level - 1], {148, 126}), level,
                       level == next);
        }
    }

    bool key(const KeyPress& press) override {
        const std::optional<int> level = digit_of(stage(), press);
        if (level && *level <= campaign_levels) std::invoke(place_action(*level));
        return level.has_value();
    }

private:
    /// A locked place tells of itself instead.
    Action place_action(int level) {
        if (Action start = start_place_action(stage(), level)) return start;
        return [this, level] { stage().open<PlaceScreen>(level); };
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
        Painter& painter = stage().painter();
        const Palette& palette = painter.palette();
        const double scale = painter.viewport().scale();
        const Shapes shapes = painter.shapes();
        const std::vector<Spot> road = road_from(corner, level);
        const bool paved = is_cleared_place(stage(), level);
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

    void draw_place(Rect card, int level, bool is_next) {
        Painter& painter = stage().painter();
        const Palette& palette = painter.palette();
        const bool open = is_open_place(stage(), level);
        painter.card(card, 14);
        controls().tile(card, place_action(level), is_next ? Emphasis::selected : Emphasis::plain);
        if (is_next) controls().prefer_last();

        Rect inside = card.inset(7);
        const Rect picture = inside.cut_top(90);
        places_[level - 1].miniature(painter, picture);
        painter.text(inside.moved({0, 3}), campaign_place(level).name,
                     {15, true, Align::centre, open ? palette.ink : palette.soft_ink});
        if (!open) {
            painter.rounded(picture, 10, faded(palette.paper, 0.55));
            painter.sprite({Art::lock}, picture.centre(), 44);
        } else if (is_cleared_place(stage(), level)) {
            painter.sprite({Art::star}, {card.right() - 12, card.y + 10}, 40);
        } else {
            painter.sprite({Art::green_head}, picture.centre(), 46);
        }
        const Rect disc = Rect::around(card.corner() + Point{10, 10}, {30, 30});
        painter.rounded(disc.inset(-2), 17, palette.paper);
        painter.rounded(disc, 15, open ? palette.accent : palette.soft_ink);
        painter.text(disc, number_text(level), {17, true, Align::centre, palette.on_accent});
    }

    Vignette lawn_{Scene()};
    std::vector<Vignette> places_;
};

}  // namespace

void open_campaign(Stage& stage) {
    open_once<CampaignScreen>(stage);
}

}  // namespace warren
