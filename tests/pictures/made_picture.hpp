#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "warren/vision/plane.hpp"

namespace warren::testing {

/// A picture of a maze as someone might have it, and the truth about it.
struct MadePicture {
    vision::Colours colours;
    std::vector<Point> route;
    std::vector<std::pair<Point, Point>> walls;  ///< Along their middles.
    double corridor = 0;
    std::string traits;  ///< In words, for a failing test to show.

    /// The test of ../shared/wild, and that no wall is crossed. Empty if the route is right.
    std::string fault_of(std::span<const Point> found) const;

    bool crosses_wall(Point from, Point to) const;
};

/// The seed settles the maze, the pen, the paper and the camera. Without a size, it settles that.
MadePicture make_picture(std::uint64_t seed, Size size = {});

/// A closed maze with no marks, whose ends nobody could tell.
MadePicture make_picture_without_ends(std::uint64_t seed);

}  // namespace warren::testing
