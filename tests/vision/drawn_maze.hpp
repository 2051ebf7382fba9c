#pragma once

#include "masks.hpp"
#include "warren/maze/generate.hpp"
#include "warren/vision/sight.hpp"

namespace warren::testing {

inline constexpr std::uint32_t white = 0xFFFFFFFF;
inline constexpr std::uint32_t black = 0xFF000000;
inline constexpr std::uint32_t green = 0xFF10C020;
inline constexpr std::uint32_t red = 0xFFE01010;

/// A clean picture of a closed square maze, for a test to alter.
struct DrawnMaze {
    DrawnMaze(int tiles, int wall_width, int corridor_width, int margin_width)
        : grid(generate({.size = {tiles, tiles}, .algorithm = Algorithm::kruskal, .seed = 5})),
          wall(wall_width),
          corridor(corridor_width),
          margin(margin_width),
          picture({edge_of(tiles) + margin, edge_of(tiles) + margin}, white) {
        vision::for_each_in(vision::Box::of(grid.size()), [&](Point tile) {
            if (grid.is_wall(tile)) fill(box_of(tile), black);
        });
    }

    int edge_of(int tile) const { return margin + tile / 2 * (wall + corridor) + tile % 2 * wall; }
    vision::Box box_of(Point tile) const {
        return {edge_of(tile.x), edge_of(tile.y), edge_of(tile.x + 1), edge_of(tile.y + 1)};
    }
    Point centre_of(Point tile) const { return box_of(tile).centre(); }

    void fill(vision::Box box, std::uint32_t colour) {
        vision::for_each_in(box, [&](Point p) { picture[p] = colour; });
    }

    /// At the top left and the bottom right.
    void open_gaps() {
        fill(box_of({1, 0}), white);
        fill(box_of({grid.width() - 2, grid.height() - 1}), white);
    }

    Grid grid;
    int wall;
    int corridor;
    int margin;
    vision::Colours picture;
};

}  // namespace warren::testing
