#include "drawing/sprites.hpp"

#include "drawing/images.hpp"

namespace warren {

const Image& Sprites::original(Art art) {
    Image& loaded = originals_[art];
    if (loaded.pixels.empty()) loaded = canvas_.load(art);
    return loaded;
}

Image Sprites::image(Sprite sprite, int side) {
    Image made = turned(scaled(original(sprite.art), {side, side}), sprite.pointing);
    if (sprite.mirrored) made = mirrored(made);
    return sprite.single_colour != 0 ? silhouette(made, sprite.single_colour) : made;
}

void Sprites::draw(Sprite sprite, Point centre, int side, double opacity) {
    const Rect area = Rect::around(centre, {side, side});
    if (area.overlap(canvas_.clip()).empty()) return;

    // Resizing and zooming leave old sizes behind; no one frame needs this many.
    constexpr std::size_t most_kept = 128;
    const std::pair key{sprite, side};
    if (sized_.size() >= most_kept && !sized_.contains(key)) sized_.clear();

    std::unique_ptr<Bitmap>& bitmap = sized_[key];
    if (!bitmap) {
        bitmap = canvas_.make_bitmap(area.size());
        copy_image(bitmap->pixels(), {}, image(sprite, side), Rect::at({}, area.size()));
    }
    canvas_.blend(*bitmap, area.corner(), opacity);
}

}  // namespace warren
