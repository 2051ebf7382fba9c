#include "warren/vision/sight.hpp"

#include "doubts.hpp"
#include "marks.hpp"
#include "reading.hpp"

namespace warren::vision {
namespace {

/// Larger pictures are shrunk. This leaves ten pixels each for over a hundred corridors across.
constexpr std::size_t most_pixels = 2'000'000;

/// From the lowest up, because a pale wall that is missed makes a short cut, while ruled paper
/// that is taken for wall only makes no maze.
constexpr std::array thresholds{0.13, 0.18, 0.24, 0.32, 0.42, 0.54, 0.67, 0.8};

/// A threshold times this lies half way to the one before it.
constexpr double half_step = 0.87;

/// With less of the floor joined up than this, stray lines are all over the page.
constexpr double cut_up = 0.8;

/// With a dark share this near a half, either the dark or the light may be the walls.
constexpr double even_share = 0.15;

/// A blur takes guide lines below this threshold, so gaps that they closed may open until then.
constexpr double faded = 0.4;

/// Ink above this threshold is no grain, and seldom thin writing.
constexpr double strong = 0.5;

/// Across a picture, for want of a measure.
constexpr double usual_corridors = 50;

bool is_better(const Sight& one, const Sight& other) {
    const auto rank = [](const Sight& sight) {
        return std::pair(sight.finding, std::min(sight.wholeness, whole_floor));
    };
    return rank(one) > rank(other);
}

/// Whether a reading in paler ink has nothing against the route of one in stronger ink. Where there
/// are loops, the two may go different ways and both be right.
bool bears_out(const Sight& paler, const Sight& sight) {
    if (paler.route.empty() || sight.route.empty()) return false;
    if (run_together(paler.route, sight.route, sight.corridor)) return true;
    // A way that is far shorter is no loop, but a crack that only one reading closed.
    if (length_of(paler.route) < 0.85 * length_of(sight.route)) return false;
    const auto is_open = [&](Point p) { return paler.walls[p] == 0; };
    const auto is_blocked = [&](Point from, Point to) { return !all_along(from, to, is_open); };
    return distance(paler.route.front(), sight.route.front()) < sight.corridor &&
           distance(paler.route.back(), sight.route.back()) < sight.corridor &&
           std::ranges::all_of(sight.route, [&](Point p) { return paler.outline[p] != 0; }) &&
           std::ranges::adjacent_find(sight.route, is_blocked) == sight.route.end();
}

/// Whether paler ink made a whole maze with another route or many more walls, which may be real.
bool disputes(const Sight& paler, const Sight& sight) {
    if (!paler.is_whole()) return false;
    return sight.corridor > 1.6 * paler.corridor ||
           (!paler.route.empty() && !bears_out(paler, sight));
}

/// Whether a gap is only where the last reading, of a whole maze in strong ink, had a wall.
bool opens_strong_wall(const Sight& last, const Sight& sight) {
    return sight.ends_from == EndsFrom::gaps && last.is_whole() &&
           last.setting.threshold > strong && last.gaps.size() < sight.gaps.size();
}

/// Whether two readings in a row raise the same question, and no higher threshold will answer it.
bool is_stuck(const Sight& last, const Sight& sight) {
    const bool is_same = last.finding == sight.finding && last.gaps.size() == sight.gaps.size() &&
                         last.marks.size() == sight.marks.size();
    const double wholeness = std::min(last.wholeness, sight.wholeness);
    if (!is_same || wholeness < whole_floor) return false;
    const bool has_faded = sight.setting.threshold > faded;
    if (sight.finding == Finding::no_way_seen) return has_faded && wholeness > 0.99;
    const bool is_closed = sight.setting.blur == 0 && sight.gaps.empty();
    return sight.finding == Finding::ends_unknown && (has_faded || is_closed);
}

/// Whether stronger ink alone shows two gaps that are not the ends. Grain can close a gap, and a
/// word that touches the wall can lead one aside.
bool may_hide_gap(const Sight& sight, const Ink& ink, const Corrections& corrections,
                  Progress& progress) {
    if (!has_end_at_gap(sight) || sight.setting.threshold > strong) return false;
    Setting setting = sight.setting;
    setting.threshold = strong;
    const std::vector<Point> gaps = read_once(ink, setting, corrections, progress).gaps;
    const auto is_new = [&](Point gap) {
        return std::min(distance(gap, *sight.start), distance(gap, *sight.goal)) >
               1.5 * sight.corridor;
    };
    return gaps.size() == 2 && std::ranges::any_of(gaps, is_new);
}

struct Climb {
    Sight sight;
    bool is_disputed = false;  ///< A whole maze was seen, and no further reading can be sure.
};

/// Reads at one threshold after another, until two in a row agree.
Climb climb(const Ink& ink, Setting setting, const Corrections& corrections, Progress& progress) {
    std::optional<Sight> best;
    Sight last;
    std::optional<Sight> lone;  // The first route that wants nothing but a second opinion.
    double clutter = 0;
    for (const double threshold : thresholds) {
        if (threshold < ink.grain() && threshold != thresholds.back()) continue;
        // How many readings it will take is not known, so each is a share of what is left.
        progress.report(progress.fraction() + (1 - progress.fraction()) / 6, 1);
        setting.threshold = threshold;
        Sight sight = read_once(ink, setting, corrections, progress);
        if (sight.is_sure() &&
            (crosses_pale_wall(sight, ink, clutter) || may_be_short_cut(sight, ink))) {
            if (best && best->is_whole()) return {std::move(*best), true};
            sight.finding = Finding::unsure;
        }
        if (sight.is_whole() &&
            (opens_strong_wall(last, sight) || (sight.is_sure() && enters_by_cracks(sight)))) {
            // A higher threshold would only widen such gaps.
            sight.finding = std::min(sight.finding, Finding::unsure);
            return {std::move(sight), true};
        }
        if (sight.is_sure() && bears_out(last, sight)) {
            if (disputes(*best, sight) || may_hide_gap(sight, ink, corrections, progress))
                return {std::move(*best), true};
            return {std::move(sight)};
        }
        if (!lone && sight.is_sure() && sight.is_whole() && (!best || !best->is_whole()))
            lone = sight;
        if (sight.wholeness < cut_up) clutter = threshold;
        const bool is_settled = is_stuck(last, sight);
        last = sight;
        sight.finding = std::min(sight.finding, Finding::unsure);
        if (!best || is_better(sight, *best)) best = std::move(sight);
        if (is_settled) break;
    }
    if (lone) {
        // Between the paper's grain and a faint wall there may be no room for a whole step.
        setting.threshold = lone->setting.threshold * half_step;
        const Sight paler = read_once(ink, setting, corrections, progress);
        if (paler.is_whole() && bears_out(paler, *lone)) return {std::move(*lone)};
    }
    return {std::move(*best)};
}

Sight look_for(bool light_walls, const Colours& picture, const Corrections& corrections,
               Progress& progress) {
    Setting setting{.light_walls = light_walls};
    auto [sharp, is_disputed] =
        climb(Ink(picture, light_walls, 0, progress), setting, corrections, progress);
    // A blur a quarter of a corridor across fades guide lines and grain, and closes hatching.
    const double corridor = sharp.finding == Finding::no_maze && sharp.wholeness < whole_floor
                                ? Box::of(picture.size).longer_side() / usual_corridors
                                : sharp.corridor;
    setting.blur = static_cast<int>(std::lround(corridor / 8));
    if (sharp.is_sure() || is_disputed || setting.blur == 0) return std::move(sharp);
    Sight soft =
        climb(Ink(picture, light_walls, setting.blur, progress), setting, corrections, progress)
            .sight;

    return soft.finding > sharp.finding && !disputes(sharp, soft) ? std::move(soft)
                                                                  : std::move(sharp);
}

Sight look_closely(const Colours& picture, const Corrections& corrections, Progress& progress) {
    if (const auto setting = corrections.setting) {
        const int blur = std::clamp(setting->blur, 0, Box::of(picture.size).longer_side());
        return read_once(Ink(picture, setting->light_walls, blur, progress), *setting, corrections,
                         progress);
    }
    const double dark = dark_share(picture);
    const bool light_walls = corrections.light_walls.value_or(dark > 0.5 + even_share);
    Sight sight = look_for(light_walls, picture, corrections, progress);
    if (corrections.light_walls || std::abs(dark - 0.5) > even_share) return sight;
    const bool may_be_negative = sight.is_whole() && has_ring_road(sight);
    if (sight.is_sure() && sight.is_whole() && !may_be_negative) return sight;
    Sight other = look_for(!light_walls, picture, corrections, progress);
    if (may_be_negative && other.is_whole() && !has_ring_road(other)) {
        // A maze may have a ring road, so with a route either way only the user can tell.
        if (sight.is_sure()) other.finding = std::min(other.finding, Finding::unsure);
        return other;
    }
    if (sight.is_whole() && other.is_whole() && has_ring_road(other)) return sight;
    return is_better(other, sight) ? std::move(other) : std::move(sight);
}

Corrections on_masks(Corrections corrections, Placement placement, Size picture) {
    const auto move = [&](Point& p) {
        p = placement.to_mask({std::clamp(p.x, -picture.width, 2 * picture.width),
                               std::clamp(p.y, -picture.height, 2 * picture.height)});
    };
    if (corrections.start) move(*corrections.start);
    if (corrections.goal) move(*corrections.goal);
    for (Stroke& stroke : corrections.strokes) {
        move(stroke.from);
        move(stroke.to);
        stroke.radius =
            std::clamp(stroke.radius, 0, picture.width + picture.height) / placement.scale;
    }
    return corrections;
}

void put_on_picture(Sight& sight, Placement placement) {
    const auto move = [&](Point& p) { p = placement.to_picture(p); };
    sight.placement = placement;
    sight.corridor *= placement.scale;
    for (Mark& mark : sight.marks) {
        move(mark.centre);
        mark.radius *= placement.scale;
    }
    std::ranges::for_each(sight.gaps, move);
    std::ranges::for_each(sight.route, move);
    if (sight.start) move(*sight.start);
    if (sight.goal) move(*sight.goal);
}

}  // namespace

Sight look_at(const Colours& picture, const Corrections& corrections, Progress& progress) {
    Box part = corrections.crop.value_or(Box::of(picture.size)).within(Box::of(picture.size));
    if (part.right <= part.left || part.bottom <= part.top) return {};
    Placement placement{part.corner()};
    while (part.size().area() / placement.scale / placement.scale > most_pixels) ++placement.scale;
    Sight sight = look_closely(shrunk(picture, part, placement.scale, progress),
                               on_masks(corrections, placement, picture.size), progress);
    put_on_picture(sight, placement);
    if (corrections.start) sight.start = corrections.start;
    if (corrections.goal) sight.goal = corrections.goal;
    return sight;
}

std::vector<Mark> marks_in(const Colours& picture, bool light_walls, Progress& progress) {
    if (picture.values.empty()) return {};
    const Ink ink(picture, light_walls, 0, progress);
    Mask walls = ink.stronger_than(Setting().threshold);
    const std::vector<Blob> pieces = blobs_of(walls, Touch::corners);
    progress.report(1, 2);
    const auto gauge = gauge_of(walls, pieces);
    return gauge ? lift_marks(walls, pieces, ink, *gauge).marks : std::vector<Mark>();
}

}  // namespace warren::vision
