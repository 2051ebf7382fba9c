#include "drawing/ground.hpp"

namespace warren {
namespace {

TileLook marked_look(const Grid& grid, Point tile, const Marks& marks) {
    const auto mark_at = [&](Point p) { return marks && grid.is_floor(p) ? marks(p) : Mark::none; };
    TileLook look = TileLook::of(grid, tile, mark_at(tile));
    if (look.mark != Mark::ice && look.mark != Mark::water) return look;
    for (int bit = 0; bit < 9; ++bit) {
        if (mark_at(tile + Point{bit % 3 - 1, bit / 3 - 1}) == look.mark) look.sheet |= 1 << bit;
    }
    return look;
}

TileLook known_look(const Grid& grid, Point tile, const Marks& marks, const KnownTiles& known) {
    TileLook look = marked_look(grid, tile, known(tile) ? marks : Marks());
    for (int bit = 0; bit < 9; ++bit) {
        if (!known(tile + Point{bit % 3 - 1, bit / 3 - 1})) look.hedges |= look.inside & 1 << bit;
    }
    look.flower = look.flower && known(tile);
    return look;
}

}  // namespace

GardenTiles& Ground::tiles_for(const Palette& palette, const Scenery& scenery, int side) {
    constexpr std::size_t most_kept = 4;
    const auto found = std::find_if(tile_sets_.begin(), tile_sets_.end(), [&](const auto& tiles) {
        return tiles.side() == side && &tiles.palette() == &palette && &tiles.scenery() == &scenery;
    });
    if (found != tile_sets_.end()) {
        tile_sets_.splice(tile_sets_.begin(), tile_sets_, found);
    } else {
        if (tile_sets_.size() == most_kept) tile_sets_.pop_back();
        tile_sets_.emplace_front(sprites_, palette, scenery, side);
    }
    return tile_sets_.front();
}

void Ground::prepare(Size view, const Palette& palette, const Scenery& scenery, int side) {
    const Size slots{view.width / side + 2, view.height / side + 2};
    if (slots == slots_ && side == side_ && &palette == palette_ && &scenery == scenery_) return;
    bitmap_ = canvas_.make_bitmap({slots.width * side, slots.height * side});
    looks_.assign(slots.area(), std::nullopt);
    slots_ = slots;
    side_ = side;
    palette_ = &palette;
    scenery_ = &scenery;
}

void Ground::draw(const Camera& camera, const Palette& palette, const Grid& grid,
                  const Marks& marks, const Scenery& scenery, const KnownTiles& known) {
    if (camera.view().overlap(canvas_.clip()).empty()) return;
    prepare(camera.view().size(), palette, scenery, camera.tile());
    GardenTiles& tiles = tiles_for(palette, scenery, side_);
    const PixelView pixels = bitmap_->pixels();
    const Rect visible = camera.visible_tiles();
    for (int y = visible.y; y < visible.bottom(); ++y) {
        for (int x = visible.x; x < visible.right(); ++x) {
            const TileLook look =
                known ? known_look(grid, {x, y}, marks, known) : marked_look(grid, {x, y}, marks);
            const Point slot{wrapped(x, slots_.width), wrapped(y, slots_.height)};
            std::optional<TileLook>& held = looks_[slot.y * slots_.width + slot.x];
            if (held == look) continue;
            held = look;
            tiles.paint(pixels, {slot.x * side_, slot.y * side_}, look);
        }
    }
    lend_wrapped(canvas_, bitmap_, camera.view(), camera.origin());
}

void lend_wrapped(Canvas& canvas, const std::shared_ptr<Bitmap>& bitmap, Rect view, Point origin) {
    const Size whole = bitmap->pixels().size;
    const Point offset = view.corner() - origin;
    const Point first =
        view.corner() - Point{wrapped(offset.x, whole.width), wrapped(offset.y, whole.height)};
    for (const int down : {0, whole.height}) {
        for (const int across : {0, whole.width}) {
            const Rect repeat = Rect::at(first + Point{across, down}, whole);
            const Rect shown = repeat.overlap(view);
            if (shown.empty()) continue;
            canvas.lend(bitmap, Rect::at(shown.corner() - repeat.corner(), shown.size()),
                        shown.corner());
        }
    }
}

void Ground::paint(PixelView target, Point origin, int tile, const Palette& palette,
                   const Grid& grid, const Marks& marks, const Scenery& scenery) {
    GardenTiles& tiles = tiles_for(palette, scenery, tile);
    for (int y = -origin.y / tile - 1; origin.y + y * tile < target.size.height; ++y) {
        for (int x = -origin.x / tile - 1; origin.x + x * tile < target.size.width; ++x) {
            tiles.paint(target, origin + Point{x * tile, y * tile},
                        marked_look(grid, {x, y}, marks));
        }
    }
}

}  // namespace warren
