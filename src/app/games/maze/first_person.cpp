#include "games/maze/first_person.hpp"

#include "drawing/hedge_shading.hpp"
#include "warren/maze/measures.hpp"

namespace warren {
namespace {

/// From there the openings on either side show. With the lean of a bump, it is still in the tile.
constexpr double eye_behind_middle = 0.33;

/// Further off, a tree is hidden by hedges or haze, and an ornament is a speck.
constexpr int tree_range = 16;

// Of 256 places, about how many have one. Few enough that each tells its place from the others.
constexpr unsigned tree_share = 20;
constexpr unsigned flower_share = 36;

unsigned luck_at(Point tile, std::uint32_t seed) {
    return scatter_at(
        {tile.x + static_cast<int>(seed % 9973), tile.y + static_cast<int>(seed / 9973 % 9973)});
}

std::optional<Art> flowers_on(Point hedge, std::uint32_t seed) {
    constexpr std::array kinds{Art::flower, Art::roses, Art::kingcups, Art::butterfly};
    const unsigned luck = luck_at(hedge, seed + 1);
    return luck < flower_share ? std::optional(kinds[luck % kinds.size()]) : std::nullopt;
}

std::optional<Standee> landmark_on(const Map& map, Point tile, std::uint32_t seed) {
    const unsigned luck = luck_at(tile, seed);
    if (map.grid.is_wall(tile)) {
        // Only where hedges meet, so that no tree tells of a wall that might have been a way.
        if (luck >= tree_share || tile.x % 2 != 0 || tile.y % 2 != 0) return std::nullopt;
        return luck % 2 == 0 ? Standee{{Art::oak}, Spot::of(tile), 2, 0.42}
                             : Standee{{Art::cherry_tree}, Spot::of(tile), 1.7, 0.7};
    }
    if (count_exits(map.grid, tile) != 1 || tile == map.start) return std::nullopt;
    if (std::ranges::find(map.goals, tile) != map.goals.end()) return std::nullopt;
    constexpr std::array ornaments{Art::watering_can, Art::toadstools, Art::duck};
    const Direction exit = *std::ranges::find_if(
        all_directions, [&](Direction way) { return map.grid.is_floor(neighbour(tile, way)); });
    return Standee{
        {ornaments[luck % ornaments.size()]}, Spot::of(tile) - unit_step(exit) * 0.36, 0.36};
}

std::vector<Standee> standees_round(const Map& map, const RabbitsView& rabbit) {
    std::vector<Standee> standees;
    const Rect tile = Rect::at(rabbit.spot.rounded(), {1, 1});
    const Rect near = tile.inset(-tree_range).overlap(Rect::at({}, map.grid.size()));
    for (int y = near.y; y < near.bottom(); ++y) {
        for (int x = near.x; x < near.right(); ++x) {
            if (const auto landmark = landmark_on(map, {x, y}, rabbit.seed))
                standees.push_back(*landmark);
        }
    }
    for (const Point goal : map.goals) {
        if (tile.inset(-haze_range).contains(goal))
            standees.push_back({{Art::carrot}, Spot::of(goal), 0.66, 0.04});
    }
    if (rabbit.ghost) standees.push_back({{Art::rabbit_up}, *rabbit.ghost, 0.5, 0, 0.55});
    return standees;
}

/// The compass's round face, which would cost a twentieth of each frame to shade anew.
class CompassDial {
public:
    explicit CompassDial(Sprites& /*sprites*/) {}

    const Image& picture(int side, Pixel paper) {
        if (std::exchange(paper_, paper) == paper && picture_.size.width == side) return picture_;
        picture_ = Image({side, side});
        const Spot middle{side / 2.0, side / 2.0};
        Shapes(picture_.view()).disc(middle, side * 0.49, rgb(0xC89838));
        Shapes(picture_.view()).disc(middle, side * 0.455, paper);
        return picture_;
    }

private:
    Image picture_;
    Pixel paper_ = 0;
};

/// The card turns, so that the point that the rabbit faces is at the top.
void draw_compass(Painter& painter, Point centre, double bearing) {
    constexpr std::array points{"views.north"_text, "views.east"_text, "views.south"_text,
                                "views.west"_text};
    const Palette& palette = painter.palette();
    const double scale = painter.viewport().scale();
    const Spot middle = Spot::of(centre) * scale;
    const Shapes shapes = painter.shapes();
    const Image& dial =
        painter.kept<CompassDial>().picture(painter.viewport().to_pixels(40) * 2, palette.paper);
    shapes.image(dial, Rect::around(middle.rounded(), dial.size).corner());
    for (int point = 0; point < 4; ++point) {
        const double angle = (point - bearing) * std::numbers::pi / 2;
        const Spot way{std::sin(angle), -std::cos(angle)};
        const Pixel colour = point == 0 ? palette.warning : palette.soft_ink;
        if (point % 2 == 0) {
            shapes.line(middle, middle + way * (14 * scale), 2.5 * scale, colour);
            shapes.line(middle, middle + way * (7 * scale), 5.5 * scale, colour);
        }
        painter.text(Rect::around(centre + (way * 26).rounded(), {22, 20}), points[point],
                     {14, true, Align::centre, colour});
    }
    shapes.disc(middle, 2 * scale, palette.paper);
}

/// Shows a player with a mouse where a click turns.
void draw_turn_marks(Painter& painter, Rect units) {
    const double scale = painter.viewport().scale();
    for (const Direction way : {Direction::left, Direction::right}) {
        const Point place = units.centre() + (unit_step(way) * (units.width / 2.0 - 28)).rounded();
        painter.shapes().disc(Spot::of(place) * scale, 15 * scale,
                              faded(painter.palette().paper, 0.6));
        painter.chevron(place, way, painter.palette().ink);
    }
}

}  // namespace

void Gaze::turn_to(Direction facing, Millis now, Millis duration) {
    const int clockwise = wrapped(quarter_turns_of(facing) - to_, 4);
    if (clockwise == 0) return;
    from_ = bearing(now);
    to_ += clockwise == 3 ? -1 : clockwise;
    turning_ = {now, duration};
}

double Gaze::bearing(Millis now) const {
    // It starts at full speed, so that a key shows at once.
    const double left = 1 - turning_.share(now);
    return to_ + (from_ - to_) * left * left;
}

void draw_first_person(Painter& painter, Rect view, const Map& map, const RabbitsView& rabbit) {
    const double angle = rabbit.bearing * std::numbers::pi / 2;
    const auto path_at = [&](Point tile) {
        const TileLook look = TileLook::of(map.grid, tile);
        return PathLook{(look.hedges | ~look.inside) & 0b111'111'111U, rabbit.marks(tile),
                        rabbit.hint_at(tile), tile == map.start};
    };
    cast_rays(painter.canvas().pixels_for(view), view, painter.canvas().clip(),
              painter.kept<InsideArt>(),
              {map.grid, painter.palette(),
               rabbit.spot - Spot{std::sin(angle), -std::cos(angle)} * eye_behind_middle,
               rabbit.bearing, path_at, [&](Point hedge) { return flowers_on(hedge, rabbit.seed); },
               standees_round(map, rabbit)});
    const Rect units = painter.viewport().to_units(view);
    draw_compass(painter, {units.right() - 52, units.y + 52}, rabbit.bearing);
    draw_turn_marks(painter, units);
}

Direction key_under(Rect view, Point pixel) {
    const int quarter = (pixel.x - view.x) * 4 / view.width;
    if (quarter == 0) return Direction::left;
    if (quarter >= 3) return Direction::right;
    return pixel.y > view.y + view.height * 7 / 8 ? Direction::down : Direction::up;
}

}  // namespace warren
