#include <algorithm>

#include "drawing/darkness.hpp"
#include "games/shaped/shaped_play.hpp"

namespace warren {

// It is drawn from what has been seen alone, so that nothing else can show.
Image ShapedView::seen_paths(const Minimap::Look& look) const {
    Image picture(look.window.size());
    std::ranges::fill(picture.pixels, unseen_colour);
    const Pixel floor = mixed(unseen_colour, rgb(0xF0DDB0), 0.8);
    for (const CellId cell : plan_.cells) {
        if (!seen_.contains(cell)) continue;
        const Spot centre = look.pixel_of(spot_of(cell));
        for (const CellId way : maze_.cells().ways(cell)) {
            const Spot door = (centre + look.pixel_of(spot_of(way))) * 0.5;
            Shapes(picture.view())
                .line(centre, door, std::max(0.55 * look.tile * tiles_a_cell, 1.0), floor);
        }
    }
    return picture;
}

void ShapedView::paint_minimap(PixelView target, const Minimap::Look& look) {
    const double cell_pixels = look.tile * tiles_a_cell;
    if (const Minimap::Look bare{look.window, look.tile, look.palette}; plan_.look != bare) {
        const Rect part = look.window.moved(board_.corner(look.tile));
        plan_ = {bare, Image(part.size()),
                 cells_near(maze_.cells(), bounds_in_cells(part, cell_pixels).grown(1))};
        NetworkGarden(painter().sprites(), *look.palette, maze_scenery, cell_pixels,
                      NetworkGarden::Style::plan)
            .paint(plan_.hedges.view(), part.corner(), maze_.cells());
    }

    Image picture = look.dark ? seen_paths(look) : plan_.hedges;
    Image explored(look.explored_only ? picture.size : Size());
    for (const CellId cell : plan_.cells) {
        const std::optional<CellId> onward = trail().onward_from(cell);
        if (!onward && cell != maze_.rabbit()) continue;
        const Spot centre = look.pixel_of(spot_of(cell));
        Shapes(explored.view()).disc(centre, 1.6 * cell_pixels, rgb(0));
        if (!look.trail || !onward) continue;
        Shapes(picture.view())
            .line(centre, look.pixel_of(spot_of(*onward)), 0.4 * cell_pixels,
                  look.palette->map_trail);
    }
    const Pixel fog = look.fog();
    for (std::size_t i = 0; i < explored.pixels.size(); ++i) {
        picture.pixels[i] = mixed(fog, picture.pixels[i], (explored.pixels[i] >> 24) / 255.0);
    }
    copy_image(target, {}, picture, Rect::at({}, picture.size));
}

}  // namespace warren
