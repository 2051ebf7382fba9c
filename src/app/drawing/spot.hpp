#pragma once

#include <cmath>

#include "warren/maze/geometry.hpp"

namespace warren {

/// A position that may lie between tiles, or between pixels.
struct Spot {
    double x = 0;
    double y = 0;

    static Spot of(Point p) { return {static_cast<double>(p.x), static_cast<double>(p.y)}; }

    bool operator==(const Spot&) const = default;
    Spot operator+(Spot other) const { return {x + other.x, y + other.y}; }
    Spot operator-(Spot other) const { return {x - other.x, y - other.y}; }
    Spot operator*(double factor) const { return {x * factor, y * factor}; }
    double length() const { return std::sqrt(x * x + y * y); }
    Point rounded() const {
        return {static_cast<int>(std::floor(x + 0.5)), static_cast<int>(std::floor(y + 0.5))};
    }
};

inline Spot unit_step(Direction direction) {
    return Spot::of(neighbour({}, direction));
}

}  // namespace warren
