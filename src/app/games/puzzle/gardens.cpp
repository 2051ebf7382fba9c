#include "games/puzzle/gardens.hpp"

#include <array>
#include <set>

#include "warren/rules/puzzle/adventure.hpp"
#include "warren/rules/puzzle/puzzle_game.hpp"
#include "warren/rules/puzzle/rows.hpp"

namespace warren {
namespace {

constexpr std::array<Garden, garden_sceneries.size()> garden_table{{
    {garden_names[0], &garden_sceneries[0], Music::kitchen, "^!^!^!^!^"},
    {garden_names[1], &garden_sceneries[1], Music::rose, "KDKDKDKDK"},
    {garden_names[2], &garden_sceneries[2], Music::winter, "========="},
    {garden_names[3], &garden_sceneries[3], Music::waterside, "B~B~B~B~B"},
    {garden_names[4], &garden_sceneries[4], Music::autumn, ".!..F..!."},
    {garden_names[5], &garden_sceneries[5], Music::blossom, "^KD=B~!=F"},
}};

int garden_of_piece(Piece piece) {
    switch (piece) {
        case Piece::key:
        case Piece::gate: return 1;
        case Piece::ice: return 2;
        case Piece::crate:
        case Piece::water: return 3;
        case Piece::fox: return 4;
        default: return 0;
    }
}

}  // namespace

std::span<const Garden> gardens() {
    return garden_table;
}

int garden_of_level(int level) {
    return (level - 1) / levels_per_garden;
}

const Garden& garden_of(const Game& game) {
    if (game.setup().level() > 0) return garden_table[garden_of_level(game.setup().level())];
    std::set<int> homes{0};
    for (const auto& [tile, piece] : game.map().pieces) homes.insert(garden_of_piece(piece));
    return homes.size() > 3 ? garden_table.back() : garden_table[*homes.rbegin()];
}

int stars_in_garden(const Records& records, int garden) {
    int stars = 0;
    for (int place = 1; place <= levels_per_garden; ++place) {
        stars += records.stars(puzzle_mode, garden * levels_per_garden + place);
    }
    return stars;
}

Scene puzzle_scene(const std::vector<std::string>& rows, const Garden& garden) {
    const Size size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    Scene scene{.map = {.grid = Grid(size, Tile::floor)}, .scenery = garden.scenery};
    for (Point tile; tile.y < size.height; ++tile.y) {
        for (tile.x = 0; tile.x < size.width; ++tile.x) {
            const char symbol = rows[tile.y][tile.x];
            if (symbol == '#') scene.map.grid.set(tile, Tile::wall);
            if (symbol == 'S') scene.figures.push_back({{Art::rabbit_right}, tile});
            if (symbol == 'G') scene.figures.push_back({{Art::burrow}, tile});
            if (const auto piece = piece_of(symbol)) scene.map.pieces.emplace(tile, *piece);
        }
    }
    return scene;
}

}  // namespace warren
