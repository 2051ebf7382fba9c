// A network in the dark.

#include "drawing/darkness.hpp"
#include "games/shaped/shaped_play.hpp"

namespace warren {
namespace {

/// In cells from the middle of a path: it takes in the hedges on either side, and no more.
constexpr double cell_light_reach = 0.8;

}  // namespace

// Between two cells, the light from one fades as that from the other grows.
std::map<CellId, double> ShapedView::light_on_cells() const {
    const auto [from, to, share] = rabbit_leg();
    std::map<CellId, double> light;
    for (const CellId cell : cells_in_sight(maze_.cells(), to)) light[cell] = share;
    if (share == 1) return light;
    for (const CellId cell : cells_in_sight(maze_.cells(), from)) light[cell] += 1 - share;
    return light;
}

void ShapedView::shade_board() {
    const Network& cells = maze_.cells();
    std::map<CellId, double> light = light_on_cells();
    std::vector<SeenPatch> patches;
    for (const CellId cell : cells_in_view(2)) {
        if (!knows(cell)) continue;
        const auto shine_to = [&](Place place, double lit) {
            patches.push_back(
                {spot_of(cell), board_.spot_of(place), cell_light_reach * tiles_a_cell, lit});
        };
        const Place centre = cells.centre(cell);
        shine_to(centre, light[cell]);
        for (const CellId way : cells.ways(cell)) {
            if (!knows(way)) continue;
            shine_to(centre_line(cells, cell, way).halves[0].to, std::min(light[cell], light[way]));
        }
        // The far hedge of a long cell, as a ring has, would else stay dark.
        for (const Curve& edge : border_of(cells, cell)) {
            const Place out = edge.at(0.5) - centre;
            if (out.length() > 0.55) shine_to(centre + out - out.unit() * 0.5, light[cell]);
        }
    }
    draw_darkness(painter().canvas(), camera(),
                  {centre_of_interest(), cell_sight_range * tiles_a_cell}, patches);
}

}  // namespace warren
