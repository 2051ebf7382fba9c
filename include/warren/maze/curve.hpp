#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace warren {

inline constexpr double half_turn = std::numbers::pi;

/// A place or an offset in the plane, with y down. Angles are in radians, clockwise.
struct Place {
    double x = 0;
    double y = 0;

    bool operator==(const Place&) const = default;
    Place operator+(Place other) const { return {x + other.x, y + other.y}; }
    Place operator-(Place other) const { return {x - other.x, y - other.y}; }
    Place operator*(double factor) const { return {x * factor, y * factor}; }

    double dot(Place other) const { return x * other.x + y * other.y; }
    double length() const { return std::sqrt(dot(*this)); }
    Place unit() const { return *this * (1 / length()); }
    Place turned(double angle) const {
        return Place{x, y} * std::cos(angle) + Place{-y, x} * std::sin(angle);
    }

    /// From 0 to half a turn.
    double angle_to(Place other) const {
        return std::abs(std::atan2(x * other.y - y * other.x, dot(other)));
    }

    double distance_to_line(Place from, Place to) const {
        const Place line = to - from;
        const double along = from == to ? 0 : (*this - from).dot(line) / line.dot(line);
        return (*this - from - line * std::clamp(along, 0.0, 1.0)).length();
    }
};

/// An upright rectangle. It begins empty, and grows to hold what is added.
struct Bounds {
    static constexpr double endless = std::numeric_limits<double>::infinity();
    Place low{endless, endless};
    Place high{-endless, -endless};

    double width() const { return high.x - low.x; }
    double height() const { return high.y - low.y; }
    Place middle() const { return (low + high) * 0.5; }
    Bounds grown(double by) const { return {low - Place{by, by}, high + Place{by, by}}; }
    bool contains(Place p) const {
        return p.x >= low.x && p.y >= low.y && p.x <= high.x && p.y <= high.y;
    }
    void add(Place p, double radius = 0) {
        low = {std::min(low.x, p.x - radius), std::min(low.y, p.y - radius)};
        high = {std::max(high.x, p.x + radius), std::max(high.y, p.y + radius)};
    }
};

/// A straight line, or an arc of a circle. A share along it runs from 0 to 1.
struct Curve {
    Place from;
    Place to;
    double turn = 0;  ///< How far its heading turns on the way; less than a whole turn.

    Curve reversed() const { return {to, from, -turn}; }
    Place heading(double share) const {
        const Place chord = (to - from).unit();
        return turn == 0 ? chord : chord.turned((share - 0.5) * turn);
    }
    double length() const {
        return (to - from).length() * (turn == 0 ? 1 : turn / 2 / std::sin(turn / 2));
    }
    Place at(double share) const {
        if (turn == 0) return from + (to - from) * share;
        return from + (to - from).turned((share - 1) * turn / 2) *
                          (std::sin(share * turn / 2) / std::sin(turn / 2));
    }
};

}  // namespace warren
