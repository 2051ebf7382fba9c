#include "drawing/scene.hpp"

#include <optional>
#include <utility>

#include "warren/rules/shaped/recipes.hpp"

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

}  // namespace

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

Scene cell_scene(const CellRecipe& recipe) {
    constexpr std::uint32_t seed = 2;
    const Setup setup = shaped_setup(recipe, seed, Algorithm::backtracker);
    return {.cells = std::make_shared<const NetworkMaze>(*make_network(setup))};
}

std::vector<Point> posed_snake(Point tail, std::string_view arrows) {
    std::vector<Point> body{tail};
    for (const char arrow : arrows) {
        body.push_back(neighbour(body.back(), static_cast<Direction>(scene_arrows.find(arrow))));
    }
    return body;
}

Scene with_snakes(Scene scene, std::vector<Point> green, std::vector<Point> plum) {
    scene.snakes = {std::move(green), std::move(plum)};
    return scene;
}

}  // namespace warren
