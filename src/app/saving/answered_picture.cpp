#include "saving/answered_picture.hpp"

#include "drawing/image_levels.hpp"
#include "drawing/shapes.hpp"
#include "warren/formats/picture_maze.hpp"

namespace warren {
namespace {

/// Most of what lies round a stroke is floor, so this is the colour of middling brightness there.
Pixel floor_colour_in(const vision::Colours& picture, vision::Box box) {
    constexpr int samples_a_side = 16;
    std::vector<Pixel> samples;
    for (int row = 0; row < samples_a_side; ++row) {
        for (int column = 0; column < samples_a_side; ++column) {
            samples.push_back(picture[{box.left + column * box.size().width / samples_a_side,
                                       box.top + row * box.size().height / samples_a_side}]);
        }
    }
    const auto middle = samples.begin() + std::ssize(samples) / 2;
    std::ranges::nth_element(samples, middle, {}, [](Pixel p) {
        return (p >> 16 & 0xFF) + (p >> 8 & 0xFF) + (p & 0xFF);
    });
    return *middle;
}

/// Otherwise a wall would stop the rabbit unseen, or the route would seem to cross one.
void paint_strokes(vision::Colours& kept, Point corner, const AnsweredPicture& picture) {
    const Shapes shapes(PixelView{kept.values.data(), kept.size, kept.size.width});
    const Pixel ink = picture.has_light_walls ? rgb(0xF4F4F4) : colour_of(Ink::dark);
    const auto place_of = [&](Point p) { return Spot::of(p - corner) + Spot{0.5, 0.5}; };
    for (const vision::Stroke& stroke : picture.strokes) {
        const int reach = 2 * stroke.radius;
        const vision::Box box = vision::Box::around(stroke.from - corner, reach)
                                    .joined(vision::Box::around(stroke.to - corner, reach))
                                    .within(vision::Box::of(kept.size));
        if (box.shorter_side() <= 0) continue;
        shapes.line(place_of(stroke.from), place_of(stroke.to), 2 * stroke.radius + 1,
                    stroke.is_wall ? ink : floor_colour_in(kept, box));
    }
}

}  // namespace

bool is_on_picture(const Game& game) {
    return game.network() && game.network()->network.backdrop() != nullptr;
}

AnsweredPicture AnsweredPicture::of(const Game& game) {
    const NetworkMaze& maze = *game.network();
    return {.colours = std::make_shared<const vision::Colours>(picture_of(maze, false).colours),
            .route = route_on_backdrop(maze),
            .corridor = maze.network.backdrop()->cell_pixels(),
            .title = std::string(game.title())};
}

vision::Colours AnsweredPicture::drawn(bool with_answer) const {
    const vision::Box part = crop.value_or(vision::Box::of(colours->size));
    Picture kept(part.size());
    kept.colours = vision::Colours(part.size());
    for (int y = 0; y < kept.size.height; ++y)
        std::copy_n(colours->row(part.top + y) + part.left, kept.size.width, kept.colours.row(y));
    kept.colours.values = reduced_on_white(kept.size, kept.colours.values, 1).pixels;
    paint_strokes(kept.colours, part.corner(), *this);
    std::vector<Point> way = with_answer ? route : std::vector<Point>();
    for (Point& point : way) point = point - part.corner();
    draw_route_on(kept, way, corridor);
    return std::move(kept.colours);
}

}  // namespace warren
