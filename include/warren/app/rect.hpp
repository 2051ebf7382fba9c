#pragma once

#include <algorithm>

#include "warren/maze/geometry.hpp"

namespace warren {

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static constexpr Rect at(Point corner, Size size) {
        return {corner.x, corner.y, size.width, size.height};
    }
    static constexpr Rect around(Point centre, Size size) {
        return at({centre.x - size.width / 2, centre.y - size.height / 2}, size);
    }

    bool operator==(const Rect&) const = default;
    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr Point corner() const { return {x, y}; }
    constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    constexpr Size size() const { return {width, height}; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(Point p) const { return size().contains(p - corner()); }

    constexpr Rect moved(Point by) const { return at(corner() + by, size()); }
    constexpr Rect inset(int across, int down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    constexpr Rect inset(int all) const { return inset(all, all); }
    constexpr Rect overlap(Rect other) const {
        const int left = std::max(x, other.x);
        const int top = std::max(y, other.y);
        return {left, top, std::max(0, std::min(right(), other.right()) - left),
                std::max(0, std::min(bottom(), other.bottom()) - top)};
    }

    /// One of `count` equal columns with `gap` between them.
    constexpr Rect column(int index, int count, int gap) const {
        const int left = x + index * (width + gap) / count;
        return {left, y, x + (index + 1) * (width + gap) / count - gap - left, height};
    }

    // Layouts are made by cutting: each of these removes a strip and returns it.
    constexpr Rect cut_top(int amount) {
        y += amount;
        height -= amount;
        return {x, y - amount, width, amount};
    }
    constexpr Rect cut_bottom(int amount) {
        height -= amount;
        return {x, bottom(), width, amount};
    }
    constexpr Rect cut_left(int amount) {
        x += amount;
        width -= amount;
        return {x - amount, y, amount, height};
    }
    constexpr Rect cut_right(int amount) {
        width -= amount;
        return {right(), y, amount, height};
    }
};

}  // namespace warren
