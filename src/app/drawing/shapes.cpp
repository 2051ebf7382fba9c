#include "drawing/shapes.hpp"

#include <cmath>

#include "drawing/sprites.hpp"

namespace warren {
namespace {

double distance_from_rounded(Spot p, Rect area, double radius) {
    const double x = std::abs(p.x - area.x - area.width / 2.0) - area.width / 2.0 + radius;
    const double y = std::abs(p.y - area.y - area.height / 2.0) - area.height / 2.0 + radius;
    return (x > 0 && y > 0 ? Spot{x, y}.length() : std::max(x, y)) - radius;
}

Rect bounds_round(Spot a, Spot b, double margin) {
    const Point low = Spot{std::min(a.x, b.x), std::min(a.y, b.y)}.rounded();
    const Point high = Spot{std::max(a.x, b.x), std::max(a.y, b.y)}.rounded();
    return Rect{low.x, low.y, high.x - low.x, high.y - low.y}.inset(-static_cast<int>(margin) - 2);
}

double coverage(double distance, double softness) {
    return 0.5 - distance / softness;
}

inline void cover(Pixel* pixels, int count, Pixel colour) {
    if (colour >> 24 == 0xFF) {
        std::fill_n(pixels, count, colour);
    } else if (colour != 0) {
        for (int x = 0; x < count; ++x) pixels[x] = over(colour, pixels[x]);
    }
}

}  // namespace

Shapes Shapes::within(Rect bounds) const {
    const Rect area = bounds.overlap(clip_);
    Shapes confined(canvas_ ? canvas_->pixels_for(area) : target_);
    confined.clip_ = area;
    return confined;
}

template <typename Distance>
void Shapes::fill(Rect bounds, Pixel colour, double softness, Distance distance) const {
    const Rect area = within(bounds).clip_;
    for (int y = area.y; y < area.bottom(); ++y) {
        Pixel* const row = target_.row(y);
        for (int x = area.x; x < area.right();) {
            const double from_edge = distance(Spot{x + 0.5, y + 0.5});
            const Pixel shade = faded(colour, coverage(from_edge, softness));
            // The shade cannot change before the edge is reached.
            const int run = 1 + std::max(static_cast<int>(std::abs(from_edge) - softness / 2), 0);
            const int end = std::min(x + run, area.right());
            cover(row + x, end - x, shade);
            x = end;
        }
    }
}

void Shapes::box(Rect area, Pixel colour) const {
    area = within(area).clip_;
    if (area.empty()) return;
    for (int y = area.y; y < area.bottom(); ++y) cover(target_.row(y) + area.x, area.width, colour);
}

void Shapes::rounded(Rect area, double radius, Pixel colour, double softness) const {
    radius = std::min({radius, area.width / 2.0, area.height / 2.0});
    const auto distance = [&](Spot p) { return distance_from_rounded(p, area, radius); };
    const int blur = static_cast<int>(softness / 2);
    Rect middle = area.inset(-blur);
    const int side = std::min(static_cast<int>(radius) + 2 * blur + 1, middle.width / 2);
    const Shapes ready = within(middle);
    ready.fill(middle.cut_left(side), colour, softness, distance);
    ready.fill(middle.cut_right(side), colour, softness, distance);

    // Between the corners every row is one shade, which spares most of the arithmetic.
    for (int y = middle.y; y < middle.bottom(); ++y) {
        const double covered = coverage(distance({area.x + area.width / 2.0, y + 0.5}), softness);
        ready.box({middle.x, y, middle.width, 1}, faded(colour, covered));
    }
}

void Shapes::outline(Rect area, double radius, double thickness, Pixel colour) const {
    radius = std::min({radius, area.width / 2.0, area.height / 2.0});
    const auto distance = [&](Spot p) {
        return std::abs(distance_from_rounded(p, area, radius) + thickness / 2) - thickness / 2;
    };
    const int corner = static_cast<int>(std::max(radius, thickness)) + 1;
    const Rect middle = area.inset(corner);
    if (middle.empty()) return fill(area, colour, 1, distance);
    for (const int y : {area.y, middle.bottom()}) {
        for (const int x : {area.x, middle.right()})
            fill({x, y, corner, corner}, colour, 1, distance);
    }
    // Between the corners, each line of pixels is one shade.
    for (int depth = 0; depth < thickness; ++depth) {
        const Pixel shade = faded(colour, thickness - depth);
        for (const int y : {area.y + depth, area.bottom() - 1 - depth})
            box({middle.x, y, middle.width, 1}, shade);
        for (const int x : {area.x + depth, area.right() - 1 - depth})
            box({x, middle.y, 1, middle.height}, shade);
    }
}

void Shapes::disc(Spot centre, double radius, Pixel colour) const {
    fill(bounds_round(centre, centre, radius), colour, 1,
         [&](Spot p) { return (p - centre).length() - radius; });
}

void Shapes::ring(Spot centre, double radius, double thickness, Pixel colour) const {
    fill(bounds_round(centre, centre, radius + thickness), colour, 1,
         [&](Spot p) { return std::abs((p - centre).length() - radius) - thickness / 2; });
}

void Shapes::ripple(Rect area, double corner_radius, Spot centre, double radius,
                    Pixel colour) const {
    fill(area, colour, 1, [&](Spot p) {
        return std::max((p - centre).length() - radius,
                        distance_from_rounded(p, area, corner_radius));
    });
}

void Shapes::line(Spot from, Spot to, double thickness, Pixel colour) const {
    const Spot along = to - from;
    const double squared_length = std::max(along.x * along.x + along.y * along.y, 1e-9);
    fill(bounds_round(from, to, thickness / 2), colour, 1, [&](Spot p) {
        const Spot offset = p - from;
        const double share = (offset.x * along.x + offset.y * along.y) / squared_length;
        return (offset - along * std::clamp(share, 0.0, 1.0)).length() - thickness / 2;
    });
}

void Shapes::chevron(Spot centre, Spot heading, double thickness, Pixel colour) const {
    const Spot across{heading.y * 2, -heading.x * 2};
    line(centre + heading, centre - heading + across, thickness, colour);
    line(centre + heading, centre - heading - across, thickness, colour);
}

void Shapes::image(const Image& picture, Point corner, double opacity) const {
    const Rect area = within(Rect::at(corner, picture.size)).clip_;
    if (!area.empty()) blend_image(target_.part(area), corner - area.corner(), picture, opacity);
}

}  // namespace warren
