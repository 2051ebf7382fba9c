#include "doubts.hpp"

#include <functional>

#include "marks.hpp"

namespace warren::vision {
namespace {

/// In corridors' widths. A gap this wide is no crack.
constexpr double plain_gap = 0.65;

/// A crack is narrower than this share of the route's usual narrow places, and the way is so many
/// times wider on both sides of it.
constexpr double least_door = 0.85;
constexpr double opens_out = 1.5;

/// Of the usual ink. A fainter line is a guide, or one that was rubbed out. Where there is a way
/// round it, a question costs little, and half as much will do.
constexpr double palest_wall = 0.25;
constexpr double palest_short_cut = palest_wall / 2;

/// A pale wall is so many times stronger than the ink that most stretches of a route cross.
constexpr double stands_out = 1.7;

/// Ruled lines differ in strength by this much. A route meets them on at least so many stretches,
/// though thick walls may hide most.
constexpr double uneven_rules = 1.35;
constexpr int many_stretches = 7;

/// In corridors' widths, from the middle: the lanes that a wall bars, and those that even a dot
/// leaves clear.
constexpr double inner_lane = 0.2;
constexpr double outer_lane = 0.3;

/// In corridors' widths: how far aside to look for a wall, which may be down a side passage.
constexpr double farthest_wall = 8;

bool stays_near(std::span<const Point> one, std::span<const Point> other, double reach) {
    std::size_t last = 0;
    return std::ranges::all_of(one, [&](Point p) {
        for (std::size_t tried = 0; tried < other.size();
             ++tried, last = (last + 1) % other.size()) {
            const Point next = other[std::min(last + 1, other.size() - 1)];
            if (distance_to_line(p, other[last], next) <= reach) return true;
        }
        return false;
    });
}

using Stretch = std::span<const Point>;

/// A corridor long each, and overlapping by half.
std::vector<Stretch> stretches_of(Stretch pixels, double corridor) {
    const auto half = static_cast<std::size_t>(corridor / 2) + 1;
    std::vector<Stretch> stretches;
    for (std::size_t at = 0; at + half < pixels.size(); at += half)
        stretches.push_back(pixels.subspan(at, std::min(2 * half, pixels.size() - at)));
    return stretches;
}

/// A step of this length at right angles.
Point across(Stretch stretch, double length) {
    const Point along = stretch.back() - stretch.front();
    const double scale = length / std::max(distance(along, {}), 1.0);
    return {static_cast<int>(std::lround(-along.y * scale)),
            static_cast<int>(std::lround(along.x * scale))};
}

double strongest_on(Stretch stretch, const Ink& ink, Point shift = {}) {
    double most = 0;
    for (const Point p : stretch) most = std::max(most, ink.strength_at(p + shift));
    return most;
}

/// The ink that bars a stretch: the strongest in a lane, for the clearest of three.
double barrier_on(Stretch stretch, const Ink& ink, double lane) {
    const Point aside = across(stretch, lane);
    return std::min({strongest_on(stretch, ink), strongest_on(stretch, ink, aside),
                     strongest_on(stretch, ink, Point{} - aside)});
}

/// The width that a fifth of the route is no wider than.
double usual_narrows(std::vector<Point> pixels, const Distances& clearance) {
    std::ranges::sort(pixels, {}, [&](Point p) { return clearance[p]; });
    return width_at(clearance[pixels[pixels.size() / 5]]);
}

bool is_neck(Stretch pixels, std::size_t at, const Distances& clearance, double corridor) {
    const auto reach = static_cast<std::size_t>(corridor);
    const auto is_wider = [&](Point p) {
        return clearance[p] >= opens_out * clearance[pixels[at]];
    };
    return std::ranges::any_of(pixels.first(at).last(std::min(at, reach)), is_wider) &&
           std::ranges::any_of(pixels.subspan(at, std::min(pixels.size() - at, reach)), is_wider);
}

/// Whether it is on a mark in the maze that may hide the walls beside it.
bool is_in_block(Point p, const Sight& sight) {
    const auto is_near = [&](Point other) { return distance(p, other) < sight.corridor; };
    const auto is_block = [&](const Mark& mark) {
        return 2 * mark.radius >= filling_mark * sight.corridor && is_near(mark.centre);
    };
    return std::ranges::any_of(sight.marks, is_block) && std::ranges::none_of(sight.gaps, is_near);
}

/// The walls that floor runs all round, each of which makes a loop.
std::vector<Blob> islands_in(const Mask& floor) {
    std::vector<Blob> islands = blobs_of(where(floor, std::logical_not()), Touch::corners);
    const Box inner = Box::of(floor.size).grown(-1);
    std::erase_if(islands, [&](const Blob& wall) { return wall.box.within(inner) != wall.box; });
    return islands;
}

/// Whether the pen often stops short: there are loose walls that leave no room to go round them.
bool is_cracked(const Sight& sight) {
    constexpr int several = 5;  // The outer wall alone is in two pieces or more.
    const auto is_wall = [&](const Blob& island) {
        return sight.outline[island.first()] != 0 && island.box.longer_side() > sight.corridor / 2;
    };
    return std::ranges::count_if(islands_in(where(sight.walls, std::logical_not())), is_wall) >=
           std::ranges::count_if(islands_in(sight.floor), is_wall) + several;
}

/// Tells where there is a way round.
class Loops {
public:
    explicit Loops(const Mask& floor) : floor_(floor), islands_(floor.size) {
        int number = 0;
        for (const Blob& island : islands_in(floor)) {
            ++number;
            island.for_each([&](Point p) { islands_[p] = number; });
        }
    }

    /// There is if the walls to either side are not joined.
    bool pass_by(Point p, Point aside) const {
        return island_met(p, p + aside) != island_met(p, p - aside);
    }

private:
    int island_met(Point from, Point to) const {
        Point last;
        all_along(from, to, [&](Point p) { return floor_.at(last = p) != 0; });
        return islands_.at(last);
    }

    const Mask& floor_;
    Plane<int> islands_;  ///< Numbered from 1.
};

}  // namespace

bool crosses_pale_wall(const Sight& sight, const Ink& ink, double clutter) {
    const std::vector<Point> pixels = pixels_along(sight.route);
    // A pale mark may lie at an end, unless that is only a gap.
    const std::size_t skipped = sight.ends_from == EndsFrom::gaps
                                    ? 0
                                    : (static_cast<std::size_t>(sight.corridor / 2) + 1) * 3 / 2;
    if (pixels.size() <= 2 * skipped) return false;
    std::vector<double> barriers;
    for (const Stretch stretch : stretches_of(
             Stretch(pixels).subspan(skipped, pixels.size() - 2 * skipped), sight.corridor)) {
        // Ink above the threshold was lifted as a mark, or brushed out.
        const bool is_lifted = strongest_on(stretch, ink) > sight.setting.threshold;
        barriers.push_back(is_lifted ? 0 : barrier_on(stretch, ink, inner_lane * sight.corridor));
    }
    if (barriers.empty()) return false;
    std::ranges::sort(barriers);
    const double often =
        std::ssize(barriers) >= many_stretches ? barriers.end()[-many_stretches] : 0;
    return barriers.back() > std::max({palest_wall, stands_out * barriers[barriers.size() / 2],
                                       uneven_rules * std::min(clutter, often)});
}

bool may_be_short_cut(const Sight& sight, const Ink& ink) {
    const std::vector<Point> pixels = pixels_along(sight.route);
    const std::vector<Stretch> stretches = stretches_of(pixels, sight.corridor);
    if (stretches.empty()) return false;
    const auto barrier = [&](Stretch s) { return barrier_on(s, ink, outer_lane * sight.corridor); };
    std::vector<Stretch> by_ink = stretches;
    std::ranges::sort(by_ink, {}, barrier);
    const double palest =
        std::max(palest_short_cut, stands_out * barrier(by_ink[by_ink.size() / 2]));
    const Distances clearance = distances_to(sight.walls);
    const double narrowest = is_cracked(sight) ? least_door * usual_narrows(pixels, clearance) : 0;
    const Loops loops(sight.floor);

    const auto is_at_end = [&](Point p) {
        return std::min(distance(p, pixels.front()), distance(p, pixels.back())) < sight.corridor;
    };
    for (const Stretch stretch : stretches) {
        const bool is_barred = barrier(stretch) > palest;
        const Point aside = across(stretch, farthest_wall * sight.corridor);
        for (const Point& p : stretch) {
            const bool is_inked = is_barred && ink.strength_at(p) > palest;
            const bool is_crack = width_at(clearance[p]) < narrowest &&
                                  is_neck(pixels, &p - pixels.data(), clearance, sight.corridor);
            const bool is_doubtful =
                is_at_end(p) ? is_inked && is_in_block(p, sight) : is_inked || is_crack;
            if (is_doubtful && loops.pass_by(p, aside)) return true;
        }
    }
    return false;
}

bool has_ring_road(const Sight& sight) {
    const std::vector<Blob> floor = blobs_of(sight.floor, Touch::sides);
    return std::ranges::any_of(islands_in(sight.floor), [&](const Blob& island) {
        const Box road = island.box.grown(static_cast<int>(2 * sight.corridor));
        return std::ranges::all_of(
            floor, [&](const Blob& room) { return room.box.within(road) == room.box; });
    });
}

bool enters_by_cracks(const Sight& sight) {
    if (!has_end_at_gap(sight)) return false;
    const Distances clearance = distances_to(sight.walls);
    const auto width = [&](Point p) { return width_at(clearance[p]); };
    const double gap = width(std::ranges::max(sight.gaps, {}, width));
    return gap < plain_gap * sight.corridor &&
           gap <= usual_narrows(pixels_along(sight.route), clearance);
}

bool enters_by_porch(const Sight& sight, double wall) {
    constexpr double thin = 0.6;        // Of a wall's width.
    constexpr double least_word = 0.2;  // Of the ink in a wall that is a corridor long.
    const int reach = static_cast<int>(2 * sight.corridor);
    const int depth = clearance_for(thin * wall);
    const auto is_porch = [&](Point gap) {
        if (std::min(distance(gap, *sight.start), distance(gap, *sight.goal)) > reach) return false;
        const Box near = Box::around(gap, reach);
        const Box box = near.grown(static_cast<int>(wall) + 2);
        const Distances from_thick = distances_to(
            where(distances_to(cut_out(sight.walls, box), 0), [&](int in) { return in >= depth; }));
        int strokes = 0;
        for_each_in(near, [&](Point p) {
            const bool is_thin = from_thick[p - box.corner()] > depth + diagonal_step;
            strokes += is_thin ? sight.walls.at(p) & sight.outline.at(p) : 0;
        });
        return strokes > least_word * wall * sight.corridor;
    };
    return sight.ends_from != EndsFrom::given && std::ranges::any_of(sight.gaps, is_porch);
}

bool run_together(std::span<const Point> one, std::span<const Point> other, double corridor) {
    return stays_near(one, other, 1.5 * corridor) && stays_near(other, one, 1.5 * corridor);
}

}  // namespace warren::vision
