#include "outline.hpp"

#include <complex>

namespace warren::vision {
namespace {

// These four are in corridors' widths.

/// Pen strokes that were meant to meet leave cracks up to this wide.
constexpr double widest_crack = 0.25;

/// A way into the maze is at least this wide.
constexpr double narrowest_gap = 0.35;

/// Pieces of one maze face each other across a corridor. A title mostly stands farther off.
constexpr double farthest_piece = 1.5;

/// The outside is where a ball of this radius can roll: not through gaps, but into the bays of a
/// heart or a star.
constexpr double ball_radius = 1.5;

/// Pieces so many times shorter than the core count only where they all but touch a longer one.
constexpr int least_piece = 6;

/// In corridors' widths squared. Smaller rooms are nooks in the outer wall or holes in the ink.
constexpr double least_room = 6;

/// The gaps that were meant are much alike: none is narrower than this share of another.
constexpr double alike = 0.6;

/// With more gaps than this, what was taken for the outer wall is not.
constexpr std::size_t most_gaps = 3;

/// Writing has less than this share of the room beside its strokes that a wall has.
constexpr double least_elbow_room = 0.7;

/// A word or a figure by a gap would pass for more of the outer wall.
bool is_label(const Blob& piece, const Gauge& gauge) {
    const int longer = piece.box.longer_side();
    if (longer * 2 > gauge.core->box.longer_side() || longer < gauge.corridor) return false;
    const int reach = static_cast<int>(gauge.corridor / 3) + 1;
    const Box box = piece.box.grown(reach + 1);
    Mask mask(box.size());
    piece.for_each([&](Point p) { mask[p - box.corner()] = 1; });
    const Distances distances = distances_to(mask);
    const auto within = [&](int pixels) {
        return std::ranges::count_if(distances.values, [&](int away) {
            return away > 0 && away <= pixels * straight_step + straight_step / 2;
        });
    };
    const double thickness = width_at(std::ranges::max(distances_to(mask, 0).values));
    return within(reach) < least_elbow_room * reach * within(1) ||
           thickness > std::max(3 * gauge.wall, gauge.corridor);
}

bool surrounds(const Blob& piece, const Gauge& gauge, Size size) {
    const Box near_core = gauge.core->box.grown(static_cast<int>(gauge.corridor / 2) + 1);
    return piece.box != gauge.core->box &&
           piece.box.joined(near_core.within(Box::of(size))) == piece.box;
}

/// The pieces that lie near the core, or near one that does.
std::vector<const Blob*> pieces_of_maze(std::span<const Blob* const> pieces, Size size,
                                        const Gauge& gauge) {
    const auto is_long = [&](const Blob* piece) {
        return piece->box.longer_side() * least_piece >= gauge.core->box.longer_side();
    };
    Mask mask(size);
    for (const Blob* piece : pieces) {
        if (is_long(piece)) piece->paint(mask, 1);
    }
    const Distances distances = distances_to(mask);
    const int reach = clearance_for(farthest_piece * gauge.corridor);
    const std::vector<Blob> groups =
        blobs_of(where(distances, [reach](int away) { return away <= reach; }), Touch::corners);
    const auto shared_with_core = [&](const Blob& group) {
        const Box shared = group.box.within(gauge.core->box);
        return std::pair(shared.size().area(), group.area);
    };
    if (groups.empty()) return {};
    mask = Mask(size);
    std::ranges::max_element(groups, {}, shared_with_core)->paint(mask, 1);

    const int crack = 2 * clearance_for(widest_crack * gauge.corridor);
    std::vector<const Blob*> chosen;
    for (const Blob* piece : pieces) {
        const bool is_near = std::ranges::any_of(piece->runs, [&](Blob::Run run) {
            const auto touches = [&](Point p) { return mask[p] != 0 && distances[p] <= crack; };
            return touches({run.left, run.y}) || touches({run.right - 1, run.y});
        });
        if (is_near) chosen.push_back(piece);
    }
    return chosen;
}

/// Sets the box and all that the ball cannot reach.
void enclose(Outline& outline, std::span<const Blob* const> pieces, double corridor) {
    Mask walls(outline.inside.size);
    outline.box = pieces[0]->box;
    for (const Blob* piece : pieces) {
        piece->paint(walls, 1);
        outline.box = outline.box.joined(piece->box);
    }
    const int radius = static_cast<int>(ball_radius * corridor) + 1;
    const Box room = outline.box.grown(radius + 2);
    const Mask is_clear = where(distances_to(cut_out(walls, room)),
                                [radius](int away) { return away > radius * straight_step; });
    Mask rolled(room.size());
    blobs_of(is_clear, Touch::sides)[0].paint(rolled, 1);
    const Distances from_ball = distances_to(rolled);
    // A pixel more, so that no film of floor is left along the outer wall.
    const int swept = radius * straight_step + diagonal_step;
    for_each_in(outline.box, [&](Point p) {
        outline.inside[p] = walls[p] != 0 || from_ball[p - room.corner()] > swept ? 1 : 0;
    });
}

/// Gives every room that is large enough to be a part of the maze.
Mask find_floor(Outline& outline, const Distances& clearance, double corridor) {
    const int least = clearance_for(widest_crack * corridor);
    Mask open(clearance.size);
    for_each_in(outline.box, [&](Point p) {
        open[p] = outline.inside[p] != 0 && clearance[p] >= least ? 1 : 0;
    });
    const std::vector<Blob> rooms = blobs_of(open, Touch::sides);
    if (rooms.empty()) return open;
    const Blob& largest = *std::ranges::max_element(rooms, {}, &Blob::area);
    largest.paint(outline.floor, 1);
    double all = 0;
    for (const Blob& room : rooms) {
        all += room.area;
        if (room.area < least_room * corridor * corridor) room.paint(open, 0);
    }
    outline.wholeness = largest.area / all;
    outline.cells = largest.area / (corridor * corridor);
    return open;
}

/// A gap into a room that is cut off counts too, lest a crack elsewhere be taken for it.
void find_gaps(Outline& outline, const Mask& rooms, const Distances& clearance, double corridor) {
    Mask mouths(clearance.size);
    double rim = 0;
    const Mask padded = cut_out(outline.inside, outline.box.grown(1));
    for (int y = 1; y + 1 < padded.size.height; ++y) {
        const std::uint8_t* above = padded.row(y - 1);
        const std::uint8_t* row = padded.row(y);
        const std::uint8_t* below = padded.row(y + 1);
        for (int x = 1; x + 1 < padded.size.width; ++x) {
            if (row[x] == 0 || (above[x] & below[x] & row[x - 1] & row[x + 1]) != 0) continue;
            const Point p = outline.box.corner() + Point{x - 1, y - 1};
            ++rim;
            mouths[p] = rooms[p];
        }
    }
    int widest = 0;
    for (const Blob& mouth : blobs_of(mouths, Touch::corners)) {
        Point middle = mouth.first();
        mouth.for_each([&](Point p) { middle = clearance[p] > clearance[middle] ? p : middle; });

        if (width_at(clearance[middle]) >= narrowest_gap * corridor) outline.gaps.push_back(middle);
        if (outline.floor[middle] == 0) continue;
        outline.open_share += mouth.area / rim;
        widest = std::max<int>(widest, clearance[middle]);
    }

    std::erase_if(outline.gaps, [&](Point gap) {
        return clearance[gap] < alike * std::min(widest, clearance_for(corridor)) ||
               clearance[gap] * alike > widest;
    });
}

Outline outline_round(std::span<const Blob* const> pieces, const Distances& clearance,
                      double corridor) {
    Outline outline{Mask(clearance.size), Mask(clearance.size)};
    if (pieces.empty()) return outline;
    enclose(outline, pieces, corridor);
    find_gaps(outline, find_floor(outline, clearance, corridor), clearance, corridor);
    const auto is_on_rim = [&](Blob::Run run) {
        return outline.inside.at({run.left - 1, run.y}) == 0 ||
               outline.inside.at({run.right, run.y}) == 0 ||
               outline.inside.at({run.left, run.y - 1}) == 0 ||
               outline.inside.at({run.left, run.y + 1}) == 0;
    };
    for (const Blob* piece : pieces) {
        if (piece->box.longer_side() * 2 < outline.box.shorter_side() &&
            std::ranges::any_of(piece->runs, is_on_rim))
            outline.trimmings.push_back(piece->box);
    }
    return outline;
}

/// Whether a gap may be only where the picture's edge cuts a line.
bool is_cut(const Outline& outline, double corridor) {
    return std::ranges::any_of(outline.gaps, [&](Point gap) {
        const Box room = Box::around(gap, static_cast<int>(corridor));
        return room.within(Box::of(outline.inside.size)) != room;
    });
}

/// From -1 to 1: how far the walls within reach of a place run round it or straight away from it.
double ringing_of(Point hub, const Distances& clearance, double reach) {
    constexpr int samples = 16;  // Along the reach.
    double sum = 0;
    double all = 1;
    for_each_in(Box::around({}, samples), [&](Point sample) {
        const std::complex<double> out(sample.x, sample.y);
        if (sample == Point{} || std::norm(out) > samples * samples) return;
        const Point p = hub + Point{static_cast<int>(sample.x * reach / samples),
                                    static_cast<int>(sample.y * reach / samples)};
        const auto rise = [&](Point step) {
            return clearance.at(p + step) - clearance.at(p - step);
        };
        // The angle from the nearest wall's normal, four times over, is none for rings and spokes.
        const auto turn = std::complex<double>(rise({1, 0}), rise({0, 1})) / out;
        const auto twice = turn * turn;
        if (std::norm(turn) == 0) return;
        const double weight = 1 / std::sqrt(std::norm(out));
        sum += weight * (twice * twice).real() / std::norm(twice);
        all += weight;
    });
    return sum / all;
}

/// The place in the box that the walls are rings round, if there is one.
std::optional<Point> hub_in(Box box, const Distances& clearance, double corridor) {
    constexpr double least_ringing = 0.3;  // Square and hexagonal cells stay below this.
    constexpr double rings = 4;
    constexpr int most_tries = 40;  // Along a side.
    const int stride = 1 + std::max(static_cast<int>(corridor / 6), box.longer_side() / most_tries);
    std::pair<double, Point> best;
    for (int y = box.top; y < box.bottom; y += stride) {
        for (int x = box.left; x < box.right; x += stride)
            best = std::max(best, {ringing_of({x, y}, clearance, rings * corridor), {x, y}});
    }
    return best.first >= least_ringing ? std::optional(best.second) : std::nullopt;
}

}  // namespace

Outline outline_of(const Mask& walls, const Distances& clearance, const Gauge& gauge) {
    const std::vector<Blob> blobs = blobs_of(walls, Touch::corners);
    std::vector<const Blob*> pieces;
    pieces.reserve(blobs.size());
    for (const Blob& blob : blobs) {
        if (!is_label(blob, gauge)) pieces.push_back(&blob);
    }
    pieces = pieces_of_maze(pieces, walls.size, gauge);
    Outline outline = outline_round(pieces, clearance, gauge.corridor);

    const auto is_frame = [&](const Blob* piece) { return surrounds(*piece, gauge, walls.size); };
    if (std::erase_if(pieces, is_frame) == 0) return outline;

    // What surrounds the core is a frame, unless it has the doors or the core has no outer wall.
    const bool has_one_door = outline.gaps.size() == 1 && !is_cut(outline, gauge.corridor);
    if (has_one_door && centre_if_round(outline, clearance, gauge.corridor)) return outline;
    Outline inner =
        outline_round(pieces_of_maze(pieces, walls.size, gauge), clearance, gauge.corridor);
    const bool has_doors = outline.gaps.size() == 2 && !is_cut(outline, gauge.corridor);
    const bool is_walled = inner.gaps.size() <= most_gaps && inner.cells > outline.cells / 8;
    if (is_walled && (!has_doors || inner.gaps.size() == 2)) return inner;
    outline.heart = std::move(inner.inside);
    return outline;
}

std::optional<Point> centre_if_round(const Outline& outline, const Distances& clearance,
                                     double corridor) {
    const auto for_each_inside = [&](auto visit) {
        for_each_in(outline.box, [&](Point p) {
            if (outline.inside[p] != 0) visit(p);
        });
    };
    const Spread s = spread_of(for_each_inside);
    double beyond = 0;
    for_each_inside([&](Point p) {
        const double u = p.x - s.x;
        const double v = p.y - s.y;
        if (s.yy * u * u - 2 * s.xy * u * v + s.xx * v * v > 4 * (s.xx * s.yy - s.xy * s.xy))
            ++beyond;
    });
    // Of a hexagon, 3.7% lies beyond the ellipse that fits it best.
    if (beyond > 0.02 * s.area) return std::nullopt;

    // Perspective moves the centre off the middle, so it is looked for near by.
    const Point middle{static_cast<int>(std::lround(s.x)), static_cast<int>(std::lround(s.y))};
    const Box near = Box::around(middle, outline.box.longer_side() / 12).within(outline.box);
    if (const auto hub = hub_in(near, clearance, corridor)) return hub;
    Point widest = middle;
    for_each_in(near, [&](Point p) { widest = clearance[p] > clearance[widest] ? p : widest; });
    constexpr double least_hall = 2.5;  // In corridors. A crossing can be nearly two wide.
    if (width_at(clearance[widest]) > least_hall * corridor) return widest;
    return std::nullopt;
}

}  // namespace warren::vision
