#pragma once

#include <cmath>

#include "app/player.hpp"

namespace warren::testing {

/// A small maze in thin lines, so far askew that no grid fits it.
struct DrawnMaze {
    static constexpr int side = 190;
    static constexpr double tile_pixels = 12;
    static constexpr double tilt = 0.3;
    static constexpr Point start{1, 1};
    static constexpr Point goal{9, 9};

    std::vector<std::string> rows{"###########", "#.....#...#", "#####.#.#.#", "#...#...#.#",
                                  "#.#.#####.#", "#.#.......#", "#.#########", "#.#...#...#",
                                  "#.#.#.#.#.#", "#...#...#.#", "###########"};
    bool has_marks = true;

    static Spot rotated_by(Spot p, double angle) {
        return {p.x * std::cos(angle) - p.y * std::sin(angle),
                p.x * std::sin(angle) + p.y * std::cos(angle)};
    }
    static Point pixel_of(Point tile) {
        return rotated_by((Spot::of(tile) - Spot{5, 5}) * tile_pixels, tilt).rounded() +
               Point{side / 2, side / 2};
    }

    std::uint32_t colour_at(Point pixel) const {
        const Spot at =
            rotated_by(Spot::of(pixel - Point{side / 2, side / 2}), -tilt) * (1 / tile_pixels) +
            Spot{5, 5};
        if (has_marks && (at - Spot::of(start)).length() < 0.45) return 0xFF20B030;
        if (has_marks && (at - Spot::of(goal)).length() < 0.45) return 0xFFE02020;
        const auto is_wall = [&](Point p) {
            return Size{11, 11}.contains(p) && rows[p.y][p.x] == '#';
        };
        const Point tile = at.rounded();
        const Spot off = at - Spot::of(tile);
        const bool is_on_line =
            std::min(std::abs(off.x), std::abs(off.y)) < 0.13 &&
            (off.length() < 0.15 || is_wall(neighbour(tile, direction_of(off))));
        return is_wall(tile) && is_on_line ? 0xFF202020 : 0xFFF4F0E8;
    }

    Picture picture() const {
        Picture made({side, side});
        made.colours = vision::Colours(made.size);
        for (Point p; p.y < side; ++p.y) {
            for (p.x = 0; p.x < side; ++p.x)
                made.pixels[made.index_of(p)] = ink_of(made.colours[p] = colour_at(p));
        }
        return made;
    }

    void put(Player& player, const std::string& path) const {
        player.host.picture = picture();
        player.disk->put(path, std::string("PNG\0", 4));
    }

    void paste(Player& player) const {
        player.host.picture = picture();
        player.host.clipboard = {Pasted::Kind::picture, "PNG"};
        player.command(CommandId::paste);
    }
};

}  // namespace warren::testing
