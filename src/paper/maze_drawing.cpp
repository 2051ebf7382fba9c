#include "warren/paper/maze_drawing.hpp"

#include "end_pictures.hpp"

namespace warren {
namespace {

// In millimetres.
constexpr double widest_corridor = 28;
constexpr double easily_found = 4;  ///< A smaller picture inside a maze gets a halo.

struct PenSize {
    double share_of_corridor;
    double least;  ///< A photocopier breaks up any line under a quarter of a millimetre.
    double most;
};

/// In the order of LineWeight.
constexpr std::array<PenSize, 3> pen_sizes{{{0.06, 0.25, 0.5}, {0.11, 0.3, 1}, {0.18, 0.4, 1.8}}};

void draw_halo(PaperDrawing& drawing, Place centre, double radius) {
    static const SharedContours disc = [] {
        Contours contours;
        contours.add_oval({}, 1, 1);
        return share(std::move(contours));
    }();
    drawing.imprints.push_back({disc, centre, radius, 0, 0xDCDCDC});
}

}  // namespace

double scale_in(const MazeLines& maze, Bounds room) {
    return std::min({room.width() / maze.bounds.width(), room.height() / maze.bounds.height(),
                     widest_corridor / maze.corridor});
}

void draw_maze(PaperDrawing& drawing, const MazeLines& maze, Bounds room, LineWeight weight,
               bool with_answer) {
    const double scale = scale_in(maze, room);
    const Place origin = room.middle() - maze.bounds.middle() * scale;
    const double corridor = maze.corridor * scale;
    const PenSize size = pen_sizes[static_cast<std::size_t>(weight)];
    const double pen =
        std::max(std::clamp(corridor * size.share_of_corridor, size.least, size.most),
                 maze.thickness * scale);
    const auto print = [&](const SharedContours& contours, double width, std::uint32_t colour) {
        if (!contours->empty())
            drawing.imprints.push_back({contours, origin, scale, width, colour});
    };

    for (const Imprint& part : maze.ground) print(part.contours, part.pen * scale, part.colour);
    for (const MazeLines::End& end : maze.ends) {
        if (!end.is_inside || end.width * scale >= easily_found || with_answer) continue;
        draw_halo(drawing, origin + end.centre * scale, std::max(1.25 * corridor, 2.5));
    }
    if (with_answer)
        print(maze.answer, std::min(0.42 * (corridor - pen), 3.0), MazeColours{}.route);
    for (const MazeLines::End& end : maze.ends) {
        const auto draw = &end == maze.ends.data() ? draw_rabbit : draw_carrot;
        draw(drawing, origin + end.centre * scale, end.width * scale);
    }
    print(maze.walls, pen, 0);
    print(maze.rim, std::max(pen, std::min(2 * pen, 0.3 * corridor)), 0);
}

PaperDrawing drawing_of(const MazeLines& maze, LineWeight weight) {
    constexpr double usual_side = 180;
    constexpr Place margin{5, 5};
    const double longer = std::max(maze.bounds.width(), maze.bounds.height());
    const double scale =
        std::clamp(usual_side / longer, 2 / maze.corridor, widest_corridor / maze.corridor);
    const Place size = (maze.bounds.high - maze.bounds.low) * scale;
    PaperDrawing drawing{size + margin * 2};
    draw_maze(drawing, maze, {margin, margin + size}, weight, !maze.answer->empty());
    return drawing;
}

}  // namespace warren
