#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "warren/maze/geometry.hpp"

namespace warren::vision {

/// A value for each pixel.
template <typename Value>
struct Plane {
    Plane() = default;
    explicit Plane(Size extent, Value fill = {}) : size(extent), values(extent.area(), fill) {}

    Value& operator[](Point p) { return values[size.index_of(p)]; }
    Value operator[](Point p) const { return values[size.index_of(p)]; }

    /// Beyond the edges, every value is zero.
    Value at(Point p) const { return size.contains(p) ? (*this)[p] : Value{}; }

    Value* row(int y) { return values.data() + size.index_of({0, y}); }
    const Value* row(int y) const { return values.data() + size.index_of({0, y}); }

    Size size;
    std::vector<Value> values;  ///< Row by row from the top.
};

/// 0xAARRGGBB, not premultiplied. What is transparent counts as white.
using Colours = Plane<std::uint32_t>;

/// 1 or 0.
using Mask = Plane<std::uint8_t>;

/// The right and the bottom lie just outside it.
struct Box {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static Box of(Size size) { return {0, 0, size.width, size.height}; }
    static Box around(Point p, int reach) { return Box{p.x, p.y, p.x + 1, p.y + 1}.grown(reach); }

    Point corner() const { return {left, top}; }
    Point centre() const { return {(left + right - 1) / 2, (top + bottom - 1) / 2}; }
    Size size() const { return {std::max(right - left, 0), std::max(bottom - top, 0)}; }
    int longer_side() const { return std::max(right - left, bottom - top); }
    int shorter_side() const { return std::min(right - left, bottom - top); }

    Box grown(int by) const { return {left - by, top - by, right + by, bottom + by}; }
    Box within(Box other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
    Box joined(Box other) const {
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }
    bool operator==(const Box&) const = default;
};

inline double distance(Point a, Point b) {
    const double across = static_cast<double>(a.x) - b.x;
    const double down = static_cast<double>(a.y) - b.y;
    return std::sqrt(across * across + down * down);
}

inline double length_of(std::span<const Point> line) {
    double length = 0;
    for (std::size_t i = 1; i < line.size(); ++i) length += distance(line[i - 1], line[i]);
    return length;
}

}  // namespace warren::vision
