#include "end_pictures.hpp"

#include <initializer_list>

namespace warren {
namespace {

/// Drawn in a square of 100. Each shape hides those before it.
struct LineArt {
    std::vector<SharedContours> shapes;
    SharedContours strokes;
    SharedContours dots;
};

struct ArtOval {
    Place centre;
    double across;
    double down;
    double tilt = 0;
};

SharedContours art_ovals(std::initializer_list<ArtOval> ovals) {
    Contours contours;
    for (const ArtOval& oval : ovals) {
        contours.add_oval(oval.centre, oval.across, oval.down, oval.tilt);
    }
    return share(std::move(contours));
}

/// Each stroke is its first point, and three more for each bend.
SharedContours art_strokes(std::initializer_list<std::vector<Place>> strokes) {
    Contours contours;
    for (const std::vector<Place>& points : strokes) {
        contours.move_to(points[0]);
        for (std::size_t i = 1; i < points.size(); i += 3) {
            contours.bend_to(points[i], points[i + 1], points[i + 2]);
        }
    }
    return share(std::move(contours));
}

LineArt rabbit_art() {
    return {{art_ovals({{{15, 76}, 9, 9}}), art_ovals({{{69, 21}, 6, 18, 0.12}}),
             art_strokes({{{28, 90}, {10, 74}, {24, 48}, {50, 50}, {74, 48}, {78, 70}, {70, 90}}}),
             art_ovals({{{54, 23}, 6.5, 19, -0.48}}), art_ovals({{{70, 47}, 18, 14, 0.25}}),
             art_ovals({{{73, 90}, 9, 4.5}}), art_ovals({{{44, 90}, 19, 5}})},
            art_strokes({{{37, 66}, {50, 64}, {57, 75}, {52, 85}},
                         {{51, 17}, {52, 21}, {55, 26}, {57, 29}}}),
            art_ovals({{{74, 44}, 2.6, 2.9}, {{87, 50}, 2.6, 2.2}})};
}

LineArt carrot_art() {
    return {{art_ovals({{{62, 22}, 5.5, 17, 0.05}}), art_ovals({{{79, 39}, 5.5, 17, 1.5}}),
             art_ovals({{{76, 25}, 6, 21, 0.78}}),
             art_strokes({{{10, 91},
                           {14, 72},
                           {32, 44},
                           {46, 35},
                           {56, 29},
                           {72, 45},
                           {66, 55},
                           {57, 69},
                           {29, 87},
                           {10, 91}}})},
            art_strokes({{{35, 45}, {38, 47}, {41, 50}, {43, 53}},
                         {{49, 71}, {47, 68}, {44, 65}, {41, 63}},
                         {{21, 65}, {24, 67}, {26, 69}, {28, 72}}}),
            art_ovals({})};
}

void draw_art(PaperDrawing& drawing, const LineArt& art, Place centre, double width) {
    const Place corner = centre - Place{width, width} * 0.5;
    const double pen = std::max(width * 0.028, std::min(width * 0.05, 0.2));
    for (const SharedContours& shape : art.shapes) {
        drawing.imprints.push_back({shape, corner, width / 100, 0, 0xFFFFFF});
        drawing.imprints.push_back({shape, corner, width / 100, pen});
    }
    drawing.imprints.push_back({art.strokes, corner, width / 100, pen});
    if (!art.dots->empty()) drawing.imprints.push_back({art.dots, corner, width / 100});
}

/// A bend counts as the lines through its control points.
double distance_to(const Contours& contours, Place place) {
    double least = Bounds::endless;
    Place last;
    contours.for_each([&](Contours::Verb verb, std::span<const Place> points) {
        if (verb == Contours::Verb::move) last = points[0];
        for (const Place point : points) {
            least = std::min(least, place.distance_to_line(last, point));
            last = point;
        }
    });
    return least;
}

}  // namespace

void add_end_outside(MazeLines& maze, Place gap, Place outward) {
    const Bounds walls = maze.walls->bounds();
    const double width = std::max(1.1 * maze.corridor, 0.045 * (walls.width() + walls.height()));
    const double clearance = 0.56 * width + 0.15 * maze.corridor + maze.thickness / 2;
    // Away from the middle there is always room in the end, whatever the maze's outline.
    const Place away = (gap + outward * maze.corridor - walls.middle()).unit();
    Place centre = gap + outward * clearance;
    while (distance_to(*maze.walls, centre) < 0.95 * clearance) {
        centre = centre + away * (0.1 * width);
    }
    maze.ends.push_back({centre, width});
    maze.bounds.add(centre, width / 2);
}

void add_end_inside(MazeLines& maze, Place centre, double width) {
    maze.ends.push_back({centre, width, true});
}

void draw_rabbit(PaperDrawing& drawing, Place centre, double width) {
    static const LineArt art = rabbit_art();
    draw_art(drawing, art, centre, width);
}

void draw_carrot(PaperDrawing& drawing, Place centre, double width) {
    static const LineArt art = carrot_art();
    draw_art(drawing, art, centre, width);
}

void draw_paw(PaperDrawing& drawing, Place centre, double width) {
    static const SharedContours paw = art_ovals({{{0, 22}, 26, 21},
                                                 {{-37, -6}, 10, 14, -0.45},
                                                 {{-14, -28}, 11, 16, -0.15},
                                                 {{14, -28}, 11, 16, 0.15},
                                                 {{37, -6}, 10, 14, 0.45}});
    drawing.imprints.push_back({paw, centre, width / 100});
}

}  // namespace warren
