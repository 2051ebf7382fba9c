#include "screens/scenes.hpp"

#include <string_view>

#include "warren/formats/replay.hpp"
#include "warren/maze/generate.hpp"

namespace warren {
namespace {

constexpr std::string_view scene_arrows = "^<v>";  // In the order of Direction.

std::optional<Sprite> scene_figure(char symbol) {
    switch (symbol) {
        case 'R': return Sprite{Art::rabbit_hop_right};
        case 'r': return Sprite{Art::rabbit_down};
        case 'C': return Sprite{Art::cat_right};
        case 'c': return Sprite{Art::cat_down};
        case 'G': return Sprite{Art::carrot};
        case 'B': return Sprite{Art::burrow};
        case 'A': return Sprite{Art::apple};
        case 'X': return Sprite{Art::gate_open};
        case 'O': return Sprite{Art::tunnel};
        case 'S': return Sprite{Art::star};
        default: return std::nullopt;
    }
}

/// `#` is hedge, an arrow is paw prints, `*` a route, and a letter a figure.
Scene typed_scene(const std::vector<std::string_view>& rows) {
    const Size size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    Scene scene{{.grid = Grid(size, Tile::floor)}};
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const char symbol = rows[y][x];
            if (symbol == '#') scene.map.grid.set({x, y}, Tile::wall);
            if (symbol == '*') scene.marks[{x, y}] = Mark::route;
            if (const auto arrow = scene_arrows.find(symbol); arrow != std::string_view::npos) {
                scene.marks[{x, y}] = paws_toward(static_cast<Direction>(arrow));
            }
            if (const auto sprite = scene_figure(symbol))
                scene.figures.push_back({*sprite, {x, y}});
        }
    }
    return scene;
}

std::vector<Point> posed_snake(Point tail, std::string_view arrows) {
    std::vector<Point> body{tail};
    for (const char arrow : arrows) {
        body.push_back(neighbour(body.back(), static_cast<Direction>(scene_arrows.find(arrow))));
    }
    return body;
}

Scene with_snakes(Scene scene, std::vector<Point> green, std::vector<Point> plum = {}) {
    scene.snakes = {std::move(green), std::move(plum)};
    return scene;
}

}  // namespace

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

Scene mode_scene(Mode mode) {
    const std::array scenes{
        typed_scene({"#######",
                     "#B>v#G#",
                     "###v#.#",
                     "..#>R.#",
                     "#...###"}),
        typed_scene({"#######",
                     ".C.>R..",
                     ".###.#.",
                     ".###.G.",
                     ".....##"}),
        with_snakes(typed_scene({"#######",
                                 "#......",
                                 "#....A.",
                                 "#......",
                                 "#......"}), posed_snake({5, 4}, "<<^<<^^>>v")),
        with_snakes(typed_scene({".........",
                                 ".........",
                                 ".........",
                                 "....A....",
                                 ".........",
                                 ".........",
                                 "........."}),
                    posed_snake({3, 5}, "<^<^^>>"), posed_snake({5, 1}, ">v>vv<<")),
        with_snakes(typed_scene({"#######",
                                 "#O.##A#",
                                 "#....X#",
                                 "#..##.#",
                                 "#....##"}), posed_snake({4, 4}, "<<<^>^>")),
    };
    static_assert(std::tuple_size_v<decltype(scenes)> == mode_names().size());
    return scenes[static_cast<std::size_t>(mode)];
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

Scene campaign_scene(int level) {
    const std::shared_ptr<const Map> map = campaign_map(level);
    Scene scene{*map};
    for (const Point exit : map->goals) scene.figures.push_back({{Art::gate_closed}, exit});
    const Direction behind = opposite(map->heading.value_or(Direction::right));
    scene.snakes.front() = {neighbour(map->start, behind), map->start};
    return scene;
}

}  // namespace warren
