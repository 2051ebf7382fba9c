#pragma once

#include <array>
#include <cstdlib>
#include <vector>

#include "warren/vision/plane.hpp"

namespace warren::vision {

/// In fifths of a pixel, so that a diagonal step is a whole number too.
using Distances = Plane<std::uint16_t>;
inline constexpr int straight_step = 5;
inline constexpr int diagonal_step = 7;

/// Clockwise from above, so the even ones are straight.
inline constexpr std::array<Point, 8> ring{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// From each pixel to the nearest that has this value.
Distances distances_to(const Mask& mask, std::uint8_t value = 1);

/// The width of a band whose middle is this far from the pixels on either side.
inline double width_at(int clearance) {
    return 2.0 * clearance / straight_step - 0.5;
}

/// The reverse, but at least one pixel.
inline int clearance_for(double width) {
    return std::max(static_cast<int>((width + 0.5) * straight_step / 2), straight_step);
}

template <typename Visit>
void for_each_in(Box box, Visit visit) {
    for (int y = box.top; y < box.bottom; ++y) {
        for (int x = box.left; x < box.right; ++x) visit(Point{x, y});
    }
}

template <typename Value, typename Test>
Mask where(const Plane<Value>& plane, Test test) {
    Mask mask(plane.size);
    std::transform(plane.values.begin(), plane.values.end(), mask.values.begin(), test);
    return mask;
}

/// The box may reach beyond the mask.
Mask cut_out(const Mask& mask, Box box);

double distance_to_line(Point p, Point from, Point to);

/// Whether the test holds all along a line. It steps across or down, never between two corners.
template <typename Test>
bool all_along(Point from, Point to, Test test) {
    const long long across = std::abs(to.x - from.x);
    const long long down = std::abs(to.y - from.y);
    long long error = across - down;
    for (Point p = from; test(p);) {
        if (p == to) return true;
        if (error > 0) {
            p.x += to.x > from.x ? 1 : -1;
            error -= 2 * down;
        } else {
            p.y += to.y > from.y ? 1 : -1;
            error += 2 * across;
        }
    }
    return false;
}

std::vector<Point> pixels_along(std::span<const Point> line);

/// The mean place of some pixels, and their variance about it.
struct Spread {
    double area = 0;
    double x = 0;
    double y = 0;
    double xx = 0;
    double yy = 0;
    double xy = 0;
};

/// `for_each` gives each pixel to a function, and there must be one.
template <typename ForEach>
Spread spread_of(ForEach for_each) {
    constexpr double within_pixel = 1.0 / 12;
    Spread sum;
    for_each([&](Point p) {
        const double x = p.x;
        const double y = p.y;
        sum = {sum.area + 1, sum.x + x, sum.y + y, sum.xx + x * x, sum.yy + y * y, sum.xy + x * y};
    });
    const double x = sum.x / sum.area;
    const double y = sum.y / sum.area;
    return {sum.area,
            x,
            y,
            sum.xx / sum.area - x * x + within_pixel,
            sum.yy / sum.area - y * y + within_pixel,
            sum.xy / sum.area - x * y};
}

/// Pixels that hang together.
struct Blob {
    struct Run {
        int y;
        int left;
        int right;
    };

    Point first() const { return {runs[0].left, runs[0].y}; }
    void paint(Mask& mask, std::uint8_t value) const;

    template <typename Visit>
    void for_each(Visit visit) const {
        for (const Run run : runs) for_each_in({run.left, run.y, run.right, run.y + 1}, visit);
    }

    std::vector<Run> runs;
    Box box;
    int area = 0;
};

/// Walls hang together at corners, so floor must not.
enum class Touch : std::uint8_t { sides, corners };

std::vector<Blob> blobs_of(const Mask& mask, Touch touch);

}  // namespace warren::vision
