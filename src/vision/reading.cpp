#include "reading.hpp"

#include "doubts.hpp"
#include "marks.hpp"
#include "outline.hpp"
#include "route.hpp"

namespace warren::vision {
namespace {

/// A maze is at least so many corridors across, and has this much floor. A letter has less.
constexpr double least_across = 3;
constexpr double least_cells = 8;

/// Ruled paper, tables and cloth fall into many small rooms.
constexpr double least_wholeness = 0.4;

/// Noise makes crooked chinks up to this many pixels wide, so finer corridors must all join up.
constexpr double fine_corridor = 5;
constexpr double least_fine_wholeness = 0.95;

/// A pen keeps its width and corridors mostly do. The shapes in a scene come in all widths.
constexpr double least_evenness = 0.55;

/// A scribble is open on all sides.
constexpr double most_open_share = 0.2;

/// In corridors' widths: a mark outside the maze points at a gap no farther off than this.
constexpr double farthest_pointer = 3;

/// Above this threshold paler walls drop out, and leave gaps and crumbs. One may be there anyway.
constexpr double worn_threshold = 0.5;
constexpr int most_leftovers = 1;

/// Very pale walls drop out above this one too, which takes more spare gaps to show.
constexpr double grainy_threshold = 0.3;
constexpr int most_spare_gaps = 2;

bool is_maze(const Outline& outline, double corridor) {
    return outline.box.shorter_side() >= least_across * corridor && outline.cells >= least_cells &&
           outline.wholeness >=
               (corridor < fine_corridor ? least_fine_wholeness : least_wholeness) &&
           outline.open_share <= most_open_share;
}

void brush(Mask& walls, std::span<const Stroke> strokes) {
    for (const Stroke& stroke : strokes) {
        const Box box =
            Box::around(stroke.from, stroke.radius).joined(Box::around(stroke.to, stroke.radius));
        for_each_in(box.within(Box::of(walls.size)), [&](Point p) {
            if (distance_to_line(p, stroke.from, stroke.to) <= stroke.radius + 0.5)
                walls[p] = stroke.is_wall ? 1 : 0;
        });
    }
}

std::optional<Point> gap_near(const Mark& mark, const Sight& sight) {
    const auto away = [&](Point gap) { return distance(gap, mark.centre) - mark.radius; };
    const auto gap = std::ranges::min_element(sight.gaps, {}, away);
    if (gap == sight.gaps.end() || away(*gap) > farthest_pointer * sight.corridor) return {};
    return *gap;
}

/// The marks in the maze, and then for each gap one that points at it from outside.
std::vector<Mark> marks_as_ends(const Sight& sight, const Outline& outline) {
    std::vector<Mark> ends;
    for (const Mark& mark : sight.marks) {
        if (outline.inside[mark.centre] != 0) ends.push_back(mark);
    }
    if (!pair_of(ends).empty()) return ends;
    for (Mark mark : sight.marks) {
        const auto gap = gap_near(mark, sight);
        if (outline.inside[mark.centre] != 0 || !gap) continue;
        const auto is_there = [&](const Mark& end) { return end.centre == *gap; };
        mark.centre = *gap;
        if (std::ranges::none_of(ends, is_there)) ends.push_back(mark);
    }
    return ends;
}

void find_ends(Sight& sight, const Outline& outline, const Distances& clearance) {
    const auto take = [&](EndsFrom from, Point start, Point goal) {
        sight.ends_from = from;
        sight.start = start;
        sight.goal = goal;
    };
    const std::vector<Mark> marks = marks_as_ends(sight, outline);
    const std::vector<Point>& gaps = sight.gaps;
    const auto is_astray = [&](const Mark& mark) { return !gap_near(mark, sight); };
    const auto astray = std::ranges::count_if(marks, is_astray);
    const auto pair = pair_of(marks);
    // One mark in the maze and some writing at one of two gaps make no pair.
    const bool is_lopsided =
        astray == 1 && gaps.size() == 2 && std::ranges::count(gaps, marks.back().centre) > 0;
    if (!pair.empty() && !is_lopsided) {
        take(EndsFrom::marks, pair[0].centre, pair[1].centre);
    } else if (gaps.size() == 2 && astray != 1) {
        // A lone mark may well have a partner that was missed, so then the gaps are not trusted.
        const auto green = std::ranges::find_if(marks, &Mark::is_green);
        const int first = green != marks.end() && gap_near(*green, sight) == gaps[1] ? 1 : 0;
        take(EndsFrom::gaps, gaps[first], gaps[1 - first]);
    } else if (gaps.size() == 1) {
        const auto centre = centre_if_round(outline, clearance, sight.corridor);
        const auto is_elsewhere = [&](const Mark& mark) {
            return is_astray(mark) && distance(mark.centre, *centre) > 2 * sight.corridor;
        };
        if (centre && std::ranges::none_of(marks, is_elsewhere))
            take(EndsFrom::gap_and_centre, gaps[0], *centre);
    }
}

/// One given end takes the place of the nearer of those that were found.
void take_given_ends(Sight& sight, const Corrections& given) {
    if (!given.start && !given.goal) return;
    if (sight.start && sight.goal) {
        const Point p = given.start ? *given.start : *given.goal;
        const bool is_nearer_start = distance(p, *sight.start) < distance(p, *sight.goal);
        if (is_nearer_start != given.start.has_value()) std::swap(sight.start, sight.goal);
    }
    if (given.start) sight.start = given.start;
    if (given.goal) sight.goal = given.goal;
    sight.ends_from = EndsFrom::given;
}

/// Whether much of a route runs in the open or just inside a frame, and so perhaps round the maze.
bool skirts_maze(const Sight& sight, const Mask& heart, const Distances& clearance) {
    const std::vector<Point> pixels = pixels_along(sight.route);
    const auto is_astray = [&](Point p) {
        return width_at(clearance[p]) > 2 * sight.corridor ||
               (!heart.values.empty() && heart[p] == 0);
    };
    return std::ranges::count_if(pixels, is_astray) * 2 > std::ssize(pixels);
}

/// A blot that is no end may have been a knot in the walls.
bool passes_through(const Mark& blot, const Sight& sight) {
    const auto is_end = [&](Point p) { return distance(p, blot.centre) <= sight.corridor; };
    const auto passes = [&](Point from, Point to) {
        return distance_to_line(blot.centre, from, to) <= 1.2 * blot.radius + 1;
    };
    return sight.outline[blot.centre] != 0 && !is_end(sight.route.front()) &&
           !is_end(sight.route.back()) &&
           std::ranges::adjacent_find(sight.route, passes) != sight.route.end();
}

/// Where a gap has a mark and is no end, a mark that was taken instead may be only a stain.
bool passes_over_marked_gap(const Sight& sight) {
    const auto is_passed_over = [&](const Mark& mark) {
        const auto gap = gap_near(mark, sight);
        const auto is_far = [&](Point end) {
            return distance(end, *gap) > farthest_pointer * sight.corridor;
        };
        const bool is_at_gap = gap && (sight.outline[mark.centre] == 0 ||
                                       distance(*gap, mark.centre) < sight.corridor);
        return is_at_gap && is_far(*sight.start) && is_far(*sight.goal);
    };
    return sight.ends_from == EndsFrom::marks && std::ranges::any_of(sight.marks, is_passed_over);
}

/// An end that is much smaller than a mark that was passed over may be only a stain.
bool ends_at_speck(const Sight& sight) {
    constexpr int most_unlike = 2;  // Perspective alone does less.
    int smallest_end = sight.walls.size.width;
    int largest_other = 0;
    for (const Mark& mark : sight.marks) {
        const int width = 2 * mark.radius + 1;
        if (mark.centre == sight.start || mark.centre == sight.goal) {
            smallest_end = std::min(smallest_end, width);
        } else if (sight.outline[mark.centre] != 0) {
            largest_other = std::max(largest_other, width);
        }
    }
    return sight.ends_from == EndsFrom::marks && smallest_end * most_unlike < largest_other;
}

bool is_worn(const Sight& sight) {
    const auto is_left_over = [&](Point p) {
        return std::min(distance(p, *sight.start), distance(p, *sight.goal)) >
               farthest_pointer * sight.corridor;
    };
    const auto gaps = std::ranges::count_if(sight.gaps, is_left_over);
    const auto crumbs = std::ranges::count_if(sight.marks, is_left_over, &Mark::centre);
    return sight.setting.threshold > worn_threshold
               ? gaps + crumbs > most_leftovers
               : sight.setting.threshold > grainy_threshold && gaps > most_spare_gaps;
}

/// Writing that was taken for wall hides the gap behind it, and makes another beside it.
bool has_end_at(Box writing, const Sight& sight) {
    const Box near = writing.grown(static_cast<int>(sight.corridor));
    const auto is_near = [&](Point p) { return near.joined(Box::around(p, 0)) == near; };
    return sight.ends_from == EndsFrom::gaps && (is_near(*sight.start) || is_near(*sight.goal));
}

Finding find_route(Sight& sight, const Outline& outline, const Distances& clearance,
                   const Lifted& lifted) {
    if (!sight.start || !sight.goal) return Finding::ends_unknown;
    const auto start =
        step_onto(sight.floor, sight.outline, clearance, *sight.start, sight.corridor);
    const auto goal = step_onto(sight.floor, sight.outline, clearance, *sight.goal, sight.corridor);
    if (!start || !goal || start == goal) return Finding::no_way_seen;
    sight.route = find_way(sight.floor, clearance, *start, *goal, sight.corridor);

    if (sight.route.empty()) return Finding::no_way_seen;
    // Nobody sets a maze whose ends are side by side, or whose way in and out misses most of it.
    const auto is_gap = [&](Point end) { return std::ranges::count(sight.gaps, end) > 0; };
    const bool goes_through = is_gap(*sight.start) && is_gap(*sight.goal);
    const double least =
        std::max(4 * sight.corridor, goes_through ? outline.box.shorter_side() / 2.0 : 0);
    const bool is_trivial = sight.ends_from != EndsFrom::given && length_of(sight.route) < least;
    const auto is_passed = [&](const Mark& blot) { return passes_through(blot, sight); };
    const auto is_at_end = [&](Box writing) { return has_end_at(writing, sight); };
    const auto is_in_the_way = [&](Box writing) {
        return sight.outline[writing.centre()] != 0 && is_at_end(writing);
    };
    const bool is_weak = is_trivial || is_worn(sight) || ends_at_speck(sight) ||
                         passes_over_marked_gap(sight) ||
                         skirts_maze(sight, outline.heart, clearance) ||
                         std::ranges::any_of(lifted.blots, is_passed) ||
                         std::ranges::any_of(lifted.writing, is_in_the_way) ||
                         std::ranges::any_of(outline.trimmings, is_at_end);
    return is_weak ? Finding::unsure : Finding::route;
}

}  // namespace

Sight read_once(const Ink& ink, Setting setting, const Corrections& corrections,
                Progress& progress) {
    const auto allow_cancel = [&] { progress.report(progress.fraction(), 1); };
    Sight sight{.setting = setting, .walls = ink.stronger_than(setting.threshold)};
    sight.outline = sight.floor = Mask(sight.walls.size);
    brush(sight.walls, corrections.strokes);
    const std::vector<Blob> pieces = blobs_of(sight.walls, Touch::corners);
    const auto gauge = gauge_of(sight.walls, pieces);
    if (!gauge || gauge->core->box.longer_side() < least_across * gauge->corridor) return sight;

    sight.corridor = gauge->corridor;
    allow_cancel();

    const Lifted lifted = lift_marks(sight.walls, pieces, ink, *gauge);
    sight.marks = lifted.marks;
    brush(sight.walls, corrections.strokes);
    allow_cancel();

    const Distances clearance = distances_to(sight.walls);
    Outline outline = outline_of(sight.walls, clearance, *gauge);
    sight.wholeness = outline.wholeness;
    if (!is_maze(outline, sight.corridor)) return sight;
    allow_cancel();

    sight.gaps = outline.gaps;
    std::erase_if(sight.marks, [&](const Mark& mark) {
        const bool is_covered = std::ranges::any_of(corrections.strokes, [&](const Stroke& stroke) {
            return distance_to_line(mark.centre, stroke.from, stroke.to) <= stroke.radius;
        });
        return is_covered || (outline.inside[mark.centre] == 0 && !gap_near(mark, sight));
    });

    find_ends(sight, outline, clearance);
    take_given_ends(sight, corrections);
    sight.outline = std::move(outline.inside);
    sight.floor = std::move(outline.floor);
    sight.finding = find_route(sight, outline, clearance, lifted);
    if (sight.is_sure() && enters_by_porch(sight, gauge->wall)) sight.finding = Finding::unsure;
    if (!sight.is_sure() && gauge->evenness < least_evenness) {
        sight.finding = Finding::no_maze;
        sight.route.clear();
    }
    return sight;
}

}  // namespace warren::vision
