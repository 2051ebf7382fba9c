#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "warren/base/progress.hpp"
#include "warren/vision/plane.hpp"

namespace warren::vision {

/// How pixels are sorted into wall and floor.
struct Setting {
    bool light_walls = false;
    double threshold = 0.5;  ///< From 0 to 1, as a share of the strength of the picture's ink.
    int blur = 0;            ///< A radius in a Sight's pixels. It fades lines thinner than walls.

    bool operator==(const Setting&) const = default;
};

/// A straight stroke of the user's brush.
struct Stroke {
    Point from;
    Point to;
    int radius = 1;
    bool is_wall = true;
};

/// What the user knows better, in the picture's pixels.
struct Corrections {
    std::optional<Point> start;
    std::optional<Point> goal;
    std::optional<Box> crop;
    std::optional<bool> light_walls;
    std::vector<Stroke> strokes;  ///< Later ones cover earlier ones.

    /// Reads the picture in this one way, which is quick, and asks for no second opinion. Pass the
    /// last Sight's setting, with another threshold if need be.
    std::optional<Setting> setting;
};

/// A dot, block, arrow or letter.
struct Mark {
    Point centre;
    int radius = 0;
    std::uint32_t colour = 0;
    bool is_coloured = false;  ///< Unlike the walls.

    bool is_green() const;
};

/// From the least that can be seen to the most.
enum class Finding : std::uint8_t {
    no_maze,
    ends_unknown,  ///< A question: where are the ends?
    no_way_seen,   ///< A question: an end or a wall was probably misread.
    unsure,        ///< A question: there is a route, but the evidence for it is weak.
    route,
};

enum class EndsFrom : std::uint8_t { nowhere, given, marks, gaps, gap_and_centre };

/// Places the masks of a Sight, which may be cropped and smaller, on the picture.
struct Placement {
    Point origin;
    int scale = 1;  ///< Pixels of the picture along one of the masks'.

    Point to_picture(Point p) const {
        return origin + Point{p.x * scale + scale / 2, p.y * scale + scale / 2};
    }
    Point to_mask(Point p) const { return {(p.x - origin.x) / scale, (p.y - origin.y) / scale}; }
};

/// Stray lines, or a route that is drawn in, cut floor off. A maze this whole has none.
inline constexpr double whole_floor = 0.93;

/// What Warren saw. All but the masks are in the picture's pixels.
struct Sight {
    Finding finding = Finding::no_maze;
    Setting setting;
    Placement placement;
    Mask walls;    ///< Without the marks. Ink beyond the outline is here too.
    Mask outline;  ///< The maze, out to the far side of its outer wall.
    Mask floor;    ///< Where the middle of a walker can go.
    double corridor = 0;
    double wholeness = 0;  ///< The share of the floor in the outline that is joined up.

    std::vector<Mark> marks;  ///< Those in the maze or at its gaps; with no maze, all.
    std::vector<Point> gaps;
    EndsFrom ends_from = EndsFrom::nowhere;
    std::optional<Point> start;
    std::optional<Point> goal;
    std::vector<Point> route;  ///< Straight lines between these points cross no wall.

    bool is_sure() const { return finding == Finding::route; }
    bool is_whole() const { return finding != Finding::no_maze && wholeness >= whole_floor; }
};

/// Finds the maze in a picture of any size, its ends and its route.
Sight look_at(const Colours& picture, const Corrections& corrections = {},
              Progress& progress = Progress::unwatched());

/// A picture's marks, seen at its full size, so that one of a single pixel counts.
std::vector<Mark> marks_in(const Colours& picture, bool light_walls = false,
                           Progress& progress = Progress::unwatched());

/// The two marks that stand for the ends, if just two do. A green one comes first.
std::vector<Mark> pair_of(std::vector<Mark> marks);

}  // namespace warren::vision
