#include "marks.hpp"

#include <numbers>

namespace warren::vision {
namespace {

/// Of a corridor's width. Anything smaller is dirt, and anything larger is scenery.
constexpr double smallest_mark = 0.2;
constexpr double largest_mark = 3;

/// How far a tint must be from any strength of the walls' own. Camera noise stays below this.
constexpr float least_colour_difference = 0.2F;

/// With more of the walls than this in other colours, it is the walls that are many-coloured.
constexpr double most_coloured_share = 0.15;

/// Of the usual ink. What is nowhere stronger is a smudge, or the ripple that JPEG leaves by a
/// line.
constexpr double faintest_mark = 0.35;

/// Where walls cross or meet at an angle they are up to twice as thick, so a blot is more.
constexpr double thinnest_blot = 2.6;

/// Of roundness: above the first is a dot, and below the second a straight stroke at any slant.
constexpr double round_dot = 0.7;
constexpr double straight_stroke = 0.45;

/// Of its box. A disc fills 0.79, and a letter far less.
constexpr double solid_dot = 0.6;

float dot(Channels a, Channels b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/// What is left of a tint when all that `base` explains is taken out.
Channels apart_from(Channels tint, Channels base) {
    const float share = dot(tint, base) / std::max(dot(base, base), 1e-6F);
    return {tint[0] - share * base[0], tint[1] - share * base[1], tint[2] - share * base[2]};
}

template <typename Read>
Channels mean_over(const Blob& blob, Read read) {
    std::array<double, 3> sum{};
    blob.for_each([&](Point p) {
        const Channels value = read(p);
        for (int c = 0; c < 3; ++c) sum[c] += value[c];
    });
    const auto mean = [&](int c) { return static_cast<float>(sum[c] / blob.area); };
    return {mean(0), mean(1), mean(2)};
}

/// Its spread across its length, as a share of that along it.
double roundness_of(const Blob& blob) {
    const Spread spread = spread_of([&](auto visit) { blob.for_each(visit); });
    const double mean = (spread.xx + spread.yy) / 2;
    const double apart = std::hypot((spread.xx - spread.yy) / 2, spread.xy);
    return std::sqrt((mean - apart) / (mean + apart));
}

/// Each run counts once, so that a block on thin walls does not outweigh them.
Channels usual_tint(const Blob& walls, const Ink& ink) {
    std::vector<Channels> tints;
    for (std::size_t i = 0; i < walls.runs.size(); i += 1 + walls.runs.size() / 2000) {
        const Blob::Run run = walls.runs[i];
        tints.push_back(ink.tint_at({(run.left + run.right) / 2, run.y}));
    }
    Channels usual{};
    const auto middle = tints.begin() + std::ssize(tints) / 2;
    for (int c = 0; c < 3; ++c) {
        std::ranges::nth_element(tints, middle, {}, [c](Channels tint) { return tint[c]; });
        usual[c] = (*middle)[c];
    }
    return usual;
}

/// The parts of one small picture, such as a face, lie close together and make one patch.
std::vector<Blob> patches_of(const Mask& foreign, double corridor) {
    const int reach = static_cast<int>(smallest_mark * corridor / 2 * straight_step);
    const Mask near = where(distances_to(foreign), [reach](int away) { return away <= reach; });
    std::vector<Blob> patches;
    for (const Blob& group : blobs_of(near, Touch::corners)) {
        Blob& patch = patches.emplace_back();
        group.for_each([&](Point p) {
            if (foreign[p] == 0) return;
            patch.box = patch.area++ == 0 ? Box::around(p, 0) : patch.box.joined(Box::around(p, 0));
            patch.runs.push_back({p.y, p.x, p.x + 1});
        });
    }
    return patches;
}

/// Places along straight lines two corridors long, in directions that make half a turn.
std::vector<std::vector<Point>> rays_for(double corridor) {
    constexpr int directions = 24;
    constexpr double most_steps = 32;  // To a corridor. More would only take time.
    const int stride = 1 + static_cast<int>(corridor / most_steps);
    std::vector<std::vector<Point>> rays(directions);
    for (int way = 0; way < directions; ++way) {
        const double across = std::cos(std::numbers::pi * way / directions);
        const double down = std::sin(std::numbers::pi * way / directions);
        for (int i = 1; i < 2 * corridor; i += stride) {
            rays[way].push_back({static_cast<int>(std::lround(across * i)),
                                 static_cast<int>(std::lround(down * i))});
        }
    }
    return rays;
}

class MarkLifter {
public:
    MarkLifter(Mask& walls, const Ink& ink, const Gauge& gauge)
        : walls_(walls), ink_(ink), gauge_(gauge), wall_tint_(usual_tint(*gauge.core, ink)) {}

    /// Dots, arrows and letters that touch nothing.
    void lift_loose(std::span<const Blob> pieces) {
        for (const Blob& piece : pieces) {
            const int longer = piece.box.longer_side();
            if (longer > largest_mark * gauge_.corridor) continue;
            const bool is_speck = longer < smallest_mark * gauge_.corridor;
            const bool is_coloured = is_foreign(tint_of(piece));
            if (!is_speck && !is_loose_mark(piece, is_coloured)) continue;
            piece.paint(walls_, 0);
            if (is_speck) continue;
            add(piece, is_coloured);
            // What is too large to lie in a corridor may be an island of wall, and in the walls'
            // own ink so may whatever bars one.
            if (longer > (is_coloured ? 1.5 : 0.75) * gauge_.corridor)
                lifted.blots.push_back({piece.box.centre(), longer / 2});
        }
    }

    /// Patches of another colour, which may fill a cell to its walls.
    void lift_coloured(std::span<const Blob> pieces) {
        Mask foreign(walls_.size);
        for (const Blob& piece : pieces) {
            piece.for_each([&](Point p) {
                foreign[p] = walls_[p] != 0 && is_foreign(ink_.tint_at(p)) ? 1 : 0;
            });
        }
        if (std::ranges::find(foreign.values, 1) == foreign.values.end()) return;
        std::vector<Blob> patches = patches_of(foreign, gauge_.corridor);
        std::vector<Box> writing;
        for (const Blob& patch : patches) {
            if (has_shape_of_word(patch)) writing.push_back(patch.box);
        }
        std::erase_if(patches, [&](const Blob& patch) { return !has_shape_of_mark(patch); });
        for (const Blob& patch : patches) patch.paint(foreign, 0);
        int coloured_wall = 0;
        gauge_.core->for_each([&](Point p) { coloured_wall += foreign[p]; });
        if (coloured_wall > most_coloured_share * gauge_.core->area) return;
        lifted.writing = std::move(writing);
        for (const Blob& patch : patches) {
            wash_out(patch);
            set_posts_round(patch);
            add(patch, true);
        }
    }

    /// Blots in the walls' own ink that touch a wall.
    void lift_blots() {
        const double least = std::max(thinnest_blot * gauge_.wall, gauge_.corridor * 0.4);
        if (least > gauge_.corridor) return;
        const Distances depths = distances_to(walls_, 0);
        const int deep = clearance_for(least);
        for (const Blob& heart :
             blobs_of(where(depths, [deep](int depth) { return depth >= deep; }), Touch::corners)) {
            Point centre = heart.first();
            heart.for_each([&](Point p) { centre = depths[p] > depths[centre] ? p : centre; });
            const double width = width_at(depths[centre]);
            if (heart.box.longer_side() > width || width > 1.5 * gauge_.corridor) continue;
            // A wall along the picture's edge only seems deep, for want of floor beyond it.
            const Box room = Box::around(centre, static_cast<int>(width / 4));
            if (room.within(Box::of(walls_.size)) != room) continue;
            rub_out(centre, width / 2);
            lifted.blots.push_back({centre, static_cast<int>(width / 2), ink_.picture()[centre]});
            lifted.marks.push_back(lifted.blots.back());
        }
    }

    Lifted lifted;

private:
    Channels tint_of(const Blob& blob) const {
        return mean_over(blob, [&](Point p) { return ink_.tint_at(p); });
    }

    bool is_foreign(Channels tint) const {
        const Channels rest = apart_from(tint, wall_tint_);
        return dot(rest, rest) > least_colour_difference * least_colour_difference;
    }

    bool has_shape_of_mark(const Blob& patch) const {
        const int longer = patch.box.longer_side();
        const double narrowest = std::max(smallest_mark * gauge_.corridor,
                                          std::min(1.5 * gauge_.wall, gauge_.corridor / 2));
        return patch.area * 5 >= longer * longer && patch.box.shorter_side() >= narrowest &&
               longer <= largest_mark * gauge_.corridor;
    }

    /// The fringe of colour that compression leaves along a wall has less ink.
    bool has_shape_of_word(const Blob& patch) const {
        return !has_shape_of_mark(patch) && patch.area > gauge_.corridor * gauge_.corridor &&
               patch.box.longer_side() * 2 < gauge_.core->box.longer_side();
    }

    /// Whether there is other ink near it on two opposite sides. A post has corridors all round.
    bool stands_in_corridor(const Blob& piece) const {
        const Point middle = piece.box.centre();
        const auto meets_wall = [&](Point step) {
            const double length = distance(step, {});
            const auto out = [&](double by) {
                const int steps = static_cast<int>(by / length);
                return middle + Point{step.x * steps, step.y * steps};
            };
            return !all_along(out(piece.box.longer_side() * 0.6 + 2), out(gauge_.corridor * 0.8),
                              [&](Point p) { return walls_.at(p) == 0; });
        };
        return std::ranges::any_of(
            ring, [&](Point step) { return meets_wall(step) && meets_wall(Point{} - step); });
    }

    /// A loose bit of wall is as thick as a wall, and does not wind as a letter does.
    bool is_loose_mark(const Blob& piece, bool is_coloured) const {
        const int longer = piece.box.longer_side();
        const int shorter = piece.box.shorter_side();
        if (shorter < smallest_mark * gauge_.corridor || longer > 3 * shorter) return false;
        const Distances depths = distances_to(cut_out(walls_, piece.box.grown(1)), 0);
        const double roundness = roundness_of(piece);
        const bool is_dot = roundness > round_dot && piece.area > solid_dot * longer * longer;
        // Depth is in whole steps, which would make a small dot a pixel or two too thin.
        const double thickness =
            std::max(width_at(std::ranges::max(depths.values)), is_dot ? std::sqrt(piece.area) : 0);
        // Thin walls that meet are thick there too, but reach far from the joint.
        if (thickness > 2 * gauge_.wall && (is_coloured || longer <= 6 * thickness)) return true;
        if (longer >= gauge_.corridor) return false;
        const bool winds = piece.area > 1.7 * longer * thickness;
        const bool is_slighter = longer < 0.8 * gauge_.wall;
        return winds || is_slighter || (is_dot && stands_in_corridor(piece)) ||
               (is_coloured && roundness > straight_stroke);
    }

    void add(const Blob& blob, bool is_coloured) {
        double strongest = 0;
        blob.for_each([&](Point p) { strongest = std::max(strongest, ink_.strength_at(p)); });
        if (strongest < faintest_mark) return;
        const Channels colour =
            mean_over(blob, [&](Point p) { return channels_of(ink_.picture()[p]); });
        lifted.marks.push_back(
            {blob.box.centre(), blob.box.longer_side() / 2, colour_of(colour), is_coloured});
    }

    /// Each pixel near a patch is a mix of its ink and the walls'. Those with enough wall stay.
    void wash_out(const Blob& patch) {
        constexpr int fringe = 3;
        const Channels wall_only = apart_from(wall_tint_, tint_of(patch));
        for_each_in(patch.box.grown(fringe).within(Box::of(walls_.size)), [&](Point p) {
            if (dot(ink_.tint_at(p), wall_only) < 0.5F * dot(wall_only, wall_only)) walls_[p] = 0;
        });
        // What is left is the patch's own edging, but for walls, which are longer.
        const double radius = patch.box.longer_side() / 2.0;
        clear(patch.box.grown(std::min(fringe, static_cast<int>(gauge_.corridor / 8))),
              [&](Point from, Point to) {
                  const bool is_beside =
                      distance_to_line(patch.box.centre(), from, to) > 0.8 * radius;
                  return distance(from, to) + 1 >= (is_beside ? 0.5 : 1.6) * gauge_.corridor;
              });
    }

    /// A block that fills its cell can hide a hairline. Posts at its corners show which of its
    /// sides lead the same way, and so cannot all be open.
    void set_posts_round(const Blob& patch) {
        constexpr double hairline = 2.5;  // In pixels.
        const Box cell = patch.box;
        const bool fills_cell = cell.shorter_side() >= filling_mark * gauge_.corridor &&
                                cell.longer_side() <= gauge_.corridor + 2 * hairline &&
                                patch.area >= filling_mark * cell.size().area();
        const bool is_inside = cell.grown(1).within(gauge_.core->box) == cell.grown(1);
        if (gauge_.wall > hairline || !fills_cell || !is_inside) return;
        for (const int y : {cell.top - 1, cell.bottom}) {
            for (const int x : {cell.left - 1, cell.right}) {
                const Mask near = cut_out(walls_, Box::around({x, y}, 2));
                if (std::ranges::count(near.values, 1) == 0) walls_[{x, y}] = 1;
            }
        }
    }

    /// Clears a blot, but for the walls that run past it on both sides.
    void rub_out(Point centre, double radius) {
        const double reach = 1.4 * radius + 1;
        clear(Box::around(centre, static_cast<int>(1.2 * radius) + 1), [&](Point from, Point to) {
            const double past = distance_to_line(centre, from, to);
            const double nearer_end = std::min(distance(from, centre), distance(to, centre));
            return past > reach || (past > radius / 2 && nearer_end > reach);
        });
    }

    /// Clears each pixel in the box through which no straight stretch of ink passes the test.
    template <typename Test>
    void clear(Box box, Test is_wall) {
        const auto rays = rays_for(gauge_.corridor);
        const auto end_of_ink = [&](Point p, std::span<const Point> ray, int sign) {
            Point end = p;
            for (const Point step : ray) {
                const Point next = p + Point{sign * step.x, sign * step.y};
                if (walls_.at(next) == 0) break;
                end = next;
            }
            return end;
        };
        std::vector<Point> cleared;
        for_each_in(box, [&](Point p) {
            const auto runs_on = [&](std::span<const Point> ray) {
                return is_wall(end_of_ink(p, ray, 1), end_of_ink(p, ray, -1));
            };
            if (walls_.at(p) != 0 && std::ranges::none_of(rays, runs_on)) cleared.push_back(p);
        });
        for (const Point p : cleared) walls_[p] = 0;
    }

    Mask& walls_;
    const Ink& ink_;
    const Gauge& gauge_;
    Channels wall_tint_;
};

}  // namespace

Lifted lift_marks(Mask& walls, std::span<const Blob> pieces, const Ink& ink, const Gauge& gauge) {
    MarkLifter lifter(walls, ink, gauge);
    lifter.lift_loose(pieces);
    lifter.lift_coloured(pieces);
    lifter.lift_blots();
    return std::move(lifter.lifted);
}

bool Mark::is_green() const {
    const auto [red, green, blue] = channels_of(colour);
    return is_coloured && green > 1.15F * std::max(red, blue);
}

std::vector<Mark> pair_of(std::vector<Mark> marks) {
    // Plain dots beside a coloured pair are things to collect.
    if (marks.size() > 2) std::erase_if(marks, [](const Mark& mark) { return !mark.is_coloured; });
    if (marks.size() != 2) return {};
    std::ranges::sort(marks, {}, [](const Mark& mark) {
        return std::pair(!mark.is_green(), mark.centre.x + mark.centre.y);
    });
    return marks;
}

}  // namespace warren::vision
