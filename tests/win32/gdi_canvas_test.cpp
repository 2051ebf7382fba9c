#include <catch2/catch.hpp>

#include <algorithm>
#include <span>

#include "gdi_canvas.hpp"
#include "warren/maze/random.hpp"

namespace warren {
namespace {

constexpr Size canvas_size{300, 200};

Rect random_rect(Random& random) {
    const auto below = [&](int limit) { return static_cast<int>(random.below(limit)); };
    return {below(320) - 20, below(220) - 20, below(200), below(150)};
}

std::shared_ptr<Bitmap> speckled_bitmap(Canvas& canvas, Random& random) {
    std::shared_ptr<Bitmap> bitmap = canvas.make_bitmap(canvas_size);
    std::generate_n(bitmap->pixels().data, canvas_size.area(),
                    [&] { return rgb(random.below(0x1000000)); });
    return bitmap;
}

std::vector<Pixel> shown_by(GdiCanvas& canvas) {
    Dib window(canvas_size);
    canvas.show_on(window.dc(), Rect::at({}, canvas_size));
    std::vector<Pixel> colours(canvas_size.area());
    std::ranges::transform(std::span(window.pixels().data, colours.size()), colours.begin(), rgb);
    return colours;
}

void draw_something(GdiCanvas& canvas, Bitmap& bitmap, Rect area, unsigned kind) {
    if (kind == 0) canvas.fill(area, rgb(0x804020));
    if (kind == 1) canvas.copy(bitmap, Rect::at({}, area.size()), area.corner());
    if (kind == 2) canvas.blend(bitmap, area.centre(), 0.5);
    if (kind == 3) canvas.write("Warren", area.corner(), {24}, rgb(0xFFFFFF));
    if (kind == 4) {
        const Point dot{area.width, area.height};
        canvas.pixels_for(Rect::at(dot, {1, 1})).row(dot.y)[dot.x] ^= 0xFF;
    }
}

}  // namespace

TEST_CASE("lending pixels to the frame shows what copying them would") {
    Random random(GENERATE(range(1U, 9U)));
    GdiCanvas lending;
    GdiCanvas copying;
    lending.resize(canvas_size);
    copying.resize(canvas_size);
    for (int step = 0; step < 30; ++step) {
        const std::shared_ptr<Bitmap> bitmap = speckled_bitmap(lending, random);
        const Rect clip = random_rect(random).inset(-60);
        const Rect lent = random_rect(random);
        const Rect drawn = random_rect(random);
        const unsigned kind = random.below(5);
        lending.set_clip(clip);
        copying.set_clip(clip);
        lending.lend(bitmap, Rect::at({7, 9}, lent.size()), lent.corner());
        copying.copy(*bitmap, Rect::at({7, 9}, lent.size()), lent.corner());
        draw_something(lending, *bitmap, drawn, kind);
        draw_something(copying, *bitmap, drawn, kind);
        REQUIRE((shown_by(lending) == shown_by(copying)));
    }
}

}  // namespace warren
