#include "saving/answered_picture.hpp"

#include "warren/formats/picture_maze.hpp"

namespace warren {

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
    std::vector<Point> way = with_answer ? route : std::vector<Point>();
    for (Point& point : way) point = point - part.corner();
    draw_route_on(kept, way, corridor);
    return std::move(kept.colours);
}

}  // namespace warren
