#pragma once

#include <array>
#include <map>
#include <memory>
#include <string_view>
#include <vector>

#include "drawing/garden_tiles.hpp"
#include "warren/maze/network.hpp"
#include "warren/rules/map.hpp"
#include "warren/rules/setup.hpp"

namespace warren {

/// A corner of the garden, posed for a picture.
struct Scene {
    struct Figure {
        Sprite sprite;
        Point tile;
    };

    Map map;  ///< For its hedges, tunnels and pieces.
    std::map<Point, Mark> marks;
    std::vector<Figure> figures;
    std::array<std::vector<Point>, 2> snakes;  ///< Each from tail to head.
    const Scenery* scenery = &maze_scenery;
    std::shared_ptr<const NetworkMaze> cells;  ///< In place of all the rest. It is shown whole.
};

/// `#` is hedge, an arrow is paw prints, `*` a route, and a letter a figure.
Scene typed_scene(const std::vector<std::string_view>& rows);
/// The recipe must be one that can be made.
Scene cell_scene(const CellRecipe& recipe);
/// The tiles of a snake that goes the way of the arrows from its tail.
std::vector<Point> posed_snake(Point tail, std::string_view arrows);
Scene with_snakes(Scene scene, std::vector<Point> green, std::vector<Point> plum = {});

}  // namespace warren
