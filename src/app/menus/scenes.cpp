#include "menus/menus.hpp"

#include "warren/maze/generate.hpp"

namespace warren {

// The rows of a scene stand one above the other.
// clang-format off

Scene title_scene() {
    return with_snakes(typed_scene({
        ".................................",
        "..#...#.###.###..###..###.###.#..",
        "..#...#.#.#.#.#..#.#..#...#.#.#..",
        "..#.#.#.###.####.####.###.#.#.#..",
        "..#.#.#.#.#.#..#.#..#.#...#.#.#..",
        "..#####.#.#.#..#.#..#.###.#.###..",
        ".................................",
        ".................................",
        "#########...............#########",
        "#B>v#...#...............#.......#",
        "###v#.#.#...............#.....A.#",
        "#..v..#.#...............#.......#",
        "#.#v###.#...............#.......#",
        "#.#>>R..................#..###..#",
        "#.#####.#..................###..#",
        "#...#G..#...............#.......#",
        "###.###.#...............#.......#",
        "#.C.....#...............#.......#",
        "#########...............#########",
    }), posed_snake({25, 12}, "^^>>v>>^"), posed_snake({31, 14}, "vvv<<^<<<"));
}

Scene daily_scene() {
    return typed_scene({"#.#####",
                        "#.#.S.#",
                        "#.#.###",
                        "#r..#G.",
                        "###...#"});
}

Scene editor_scene() {
    return typed_scene({".......",
                        ".##.##.",
                        ".#r.G#.",
                        ".###.c.",
                        "......."});
}

Scene files_scene() {
    return typed_scene({"#########",
                        "#r**#***#",
                        "###*#*#*#",
                        "#***#*#*#",
                        "#*###*#*#",
                        "#*****#G#",
                        "#########"});
}

// clang-format on

Scene custom_scene() {
    return {{.grid = generate({.size = {9, 7}, .seed = 3})}};
}

Scene figure_scene() {
    return cell_scene({.shape = CellShape::hex, .across = 17, .outline = StockOutline::heart});
}

}  // namespace warren
