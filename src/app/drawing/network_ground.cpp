#include "drawing/network_ground.hpp"

#include <utility>

#include "drawing/ground.hpp"
#include "warren/maze/network_geometry.hpp"

namespace warren {

CellBoard::CellBoard(const Network& network) {
    const Bounds bounds = bounds_of(network).grown(0.2);
    const auto in_tiles = [](double cells) {
        return static_cast<int>(std::ceil(cells * tiles_a_cell));
    };
    tiles_ = {in_tiles(bounds.width()), in_tiles(bounds.height())};
    low_ = bounds.middle() - Place{1.0 * tiles_.width, 1.0 * tiles_.height} * (0.5 / tiles_a_cell);
}

void NetworkGround::draw(const Camera& camera, const Palette& palette, const Scenery& scenery,
                         const std::shared_ptr<const NetworkMaze>& maze, const CellBoard& board) {
    constexpr int side = NetworkGarden::block_side;
    const Rect view = camera.view();
    if (const Size slots{view.width / side + 2, view.height / side + 2}; slots != slots_) {
        bitmap_ = canvas_.make_bitmap({slots.width * side, slots.height * side});
        slots_ = slots;
        blocks_.clear();
    }
    if (camera.tile() != tile_ || &palette != palette_ || maze != maze_.lock()) {
        garden_.emplace(sprites_, palette, scenery, camera.tile() * tiles_a_cell);
        tile_ = camera.tile();
        palette_ = &palette;
        maze_ = maze;
        blocks_.clear();
    }
    blocks_.resize(slots_.area());

    const Rect wanted = view.overlap(canvas_.clip()).overlap(canvas_.pixels_for({}).bounds());
    if (wanted.empty()) return;
    const Point origin = camera.origin() - board.corner(tile_);
    const Rect shown = wanted.moved(Point() - origin);
    const PixelView pixels = bitmap_->pixels();
    for (int y = floor_divide(shown.y, side); y * side < shown.bottom(); ++y) {
        for (int x = floor_divide(shown.x, side); x * side < shown.right(); ++x) {
            const Point slot{wrapped(x, slots_.width), wrapped(y, slots_.height)};
            if (std::exchange(blocks_[slots_.index_of(slot)], Point{x, y}) == Point{x, y}) continue;
            garden_->paint(pixels.part({slot.x * side, slot.y * side, side, side}),
                           {x * side, y * side}, maze->network);
            ++blocks_painted_;
        }
    }
    lend_wrapped(canvas_, bitmap_, view, origin);
}

}  // namespace warren
