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

/// The nearest of the four directions. A tie goes to up or down.
inline Direction direction_of(Spot step) {
    if (std::abs(step.x) > std::abs(step.y)) return step.x < 0 ? Direction::left : Direction::right;
    return step.y < 0 ? Direction::up : Direction::down;
}

/// From 0 to below the period, for a negative value too.
inline int wrapped(int value, int period) {
    return (value % period + period) % period;
}

inline int floor_divide(int dividend, int divisor) {
    return (dividend - wrapped(dividend, divisor)) / divisor;
}

}  // namespace warren
