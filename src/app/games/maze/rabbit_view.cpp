#include "games/maze/rabbit_view.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "drawing/darkness.hpp"
#include "drawing/hedge_shading.hpp"

namespace warren {

RabbitView::Exits RabbitView::exits_of(Point tile) const {
    Exits exits;
    for (const Direction way : all_directions) {
        if (game().map().grid.is_floor(neighbour(tile, way)))
            exits[static_cast<std::size_t>(way)] = neighbour(tile, way);
    }
    return exits;
}

Pose RabbitView::pose_on(Leg leg) const {
    return {Spot::of(leg.from) + Spot::of(leg.to - leg.from) * leg.share,
            direction_between(leg.from, leg.to), std::sin(leg.share * std::numbers::pi)};
}

std::vector<RabbitView::Thing> RabbitView::things() const {
    std::vector<Thing> carrots;
    for (const Point goal : game().map().goals) carrots.push_back({goal});
    return carrots;
}

std::vector<Point> RabbitView::known_goals() const {
    std::vector<Point> goals = game().map().goals;
    std::erase_if(goals, [this](Point goal) { return !knows(goal); });
    return goals;
}

Mark RabbitView::mark_at(Point tile) const {
    const auto onward = painter().appearance().trail ? trail().onward_from(tile) : std::nullopt;
    return onward ? paws_toward(direction_between(tile, *onward)) : Mark::none;
}

void RabbitView::draw_ground() {
    const Map& map = game().map();
    painter().ground().draw(
        camera(), painter().palette(), map.grid, [this](Point p) { return mark_at(p); },
        maze_scenery, seen() ? KnownTiles([this](Point p) { return knows(p); }) : KnownTiles());
    painter().sprites().draw({Art::burrow}, camera().pixel_of(map.start), camera().tile() * 9 / 10);
}

void RabbitView::point_to(Art art, Point pixel, Pixel colour) {
    const double radius = painter().viewport().to_pixels(22);
    Rect view = camera().view();
    view.cut_bottom(painter().viewport().to_pixels(44));  // Clear of the prompt.
    const Spot toward = Spot::of(pixel - view.centre());
    const double share = std::min((view.width / 2.0 - 2 * radius) / (std::abs(toward.x) + 1),
                                  (view.height / 2.0 - 2 * radius) / (std::abs(toward.y) + 1));
    const Spot centre = Spot::of(view.centre()) + toward * share;
    const Spot heading = toward * (1 / (toward.length() + 1));
    const Shapes shapes = painter().shapes();
    shapes.chevron(centre + heading * (radius * 1.42), heading * (radius * 0.2), radius * 0.44,
                   painter().palette().paper);
    shapes.chevron(centre + heading * (radius * 1.42), heading * (radius * 0.2), radius * 0.24,
                   colour);
    shapes.disc(centre, radius, rgb(0xFFF9EC));
    shapes.ring(centre, radius, radius * 0.14, colour);
    painter().sprites().draw({art}, centre.rounded(), static_cast<int>(radius * 1.5));
}

// The last tile points the way by which it is entered.
std::optional<Direction> RabbitView::hint_on(Point tile) const {
    const auto found = std::ranges::find(hinted(), tile);
    if (found == hinted().end()) return std::nullopt;
    if (found + 1 != hinted().end()) return direction_between(tile, found[1]);
    return direction_between(found == hinted().begin() ? path().back() : found[-1], tile);
}

void RabbitView::draw_hint() {
    for (const Point tile : hinted()) {
        painter().sprites().draw({Art::hint, *hint_on(tile)}, camera().pixel_of(tile),
                                 std::max(camera().tile() * 5 / 8, 4));
    }
}

/// For each tile of the window, whether the rabbit has come near it.
std::vector<bool> RabbitView::explored_tiles(Rect window) const {
    constexpr int reach = 2;
    std::vector<bool> explored(window.size().area());
    const Rect near = window.inset(-reach);
    for (int y = near.y; y < near.bottom(); ++y) {
        for (int x = near.x; x < near.right(); ++x) {
            if (!trail().onward_from({x, y}) && Point{x, y} != path().back()) continue;
            const Rect patch = Rect{x, y, 1, 1}.inset(-reach).overlap(window);
            for (int row = patch.y; row < patch.bottom(); ++row) {
                const int first = (row - window.y) * window.width + patch.x - window.x;
                std::fill_n(explored.begin() + first, patch.width, true);
            }
        }
    }
    return explored;
}

void RabbitView::paint_minimap(PixelView target, const Minimap::Look& look) {
    const Palette& palette = *look.palette;
    const auto side = static_cast<int>(look.tile);
    const Rect pixels = look.window;
    const Rect tiles{pixels.x / side, pixels.y / side, pixels.width / side + 2,
                     pixels.height / side + 2};
    const std::vector<bool> explored =
        look.explored_only ? explored_tiles(tiles) : std::vector<bool>();
    const auto colour_of = [&](Point tile) {
        if (!knows(tile)) return palette.plain_ground ? plain_lawn : unseen_colour;
        if (look.explored_only && !explored[tiles.size().index_of(tile - tiles.corner())])
            return look.fog();
        if (game().map().grid.is_wall(tile)) return palette.map_wall;
        return look.trail && trail().onward_from(tile) ? palette.map_trail : palette.map_floor;
    };
    const Shapes shapes(target);
    for (int y = tiles.y; y < tiles.bottom(); ++y) {
        for (int x = tiles.x; x < tiles.right(); ++x) {
            shapes.box({x * side - pixels.x, y * side - pixels.y, side, side}, colour_of({x, y}));
        }
    }
}

Message RabbitView::facing_in_words() const {
    constexpr std::array points{"ear.north"_text, "ear.west"_text, "ear.south"_text,
                                "ear.east"_text};
    if (!facing()) return {};
    return {"ear.facing"_text, Message(points[static_cast<std::size_t>(*facing())])};
}

Message RabbitView::whereabouts() const {
    Message carrot = nearest_from(path().back(), "ear.carrot"_text, known_goals());
    if (carrot.empty()) carrot = seen() ? "ear.not_seen"_text : "ear.no_carrot"_text;
    return sentences({carrot, facing_in_words()});
}

Message RabbitView::describe_tile(Point tile) const {
    if (!knows(tile)) return "ear.dark"_text;
    return game().map().grid.is_wall(tile) ? "ear.hedge"_text : describe_path(tile);
}

}  // namespace warren
