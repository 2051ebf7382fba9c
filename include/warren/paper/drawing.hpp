#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "warren/maze/curve.hpp"

namespace warren {

/// Lines and cubic Bézier curves, which is all that a renderer need know.
class Contours {
public:
    enum class Verb : std::uint8_t { move, line, bend };

    void move_to(Place to);
    void line_to(Place to);
    void bend_to(Place first_control, Place second_control, Place to);

    /// Goes on from the last point if the curve begins there.
    void add(const Curve& curve);

    /// Clockwise.
    void add_oval(Place centre, double across, double down, double tilt = 0);

    /// Calls `visit(verb, points)` for each step. A bend has three points, and the others one.
    template <typename Visit>
    void for_each(Visit visit) const {
        std::size_t next = 0;
        for (const Verb verb : verbs_) {
            const std::size_t count = verb == Verb::bend ? 3 : 1;
            visit(verb, std::span(points_).subspan(next, count));
            next += count;
        }
    }

    bool empty() const { return verbs_.empty(); }
    std::span<const Place> points() const { return points_; }

    /// Of the points, so it may be a little larger than the curves.
    Bounds bounds() const;

private:
    std::vector<Verb> verbs_;
    std::vector<Place> points_;
};

using SharedContours = std::shared_ptr<const Contours>;

inline SharedContours share(Contours contours) {
    return std::make_shared<const Contours>(std::move(contours));
}

/// Contours put on the paper. Imprints may share them, and a file then holds them only once.
struct Imprint {
    SharedContours contours;
    Place origin;
    double scale = 1;
    double pen = 0;            ///< The width of a round pen on the paper; 0 fills, by winding.
    std::uint32_t colour = 0;  ///< 0xRRGGBB.
};

/// What the preview, the printer, PDF, SVG and PNG all render: imprints in order, on white, in
/// millimetres from the top left corner.
struct PaperDrawing {
    Place size;
    std::vector<Imprint> imprints;
};

}  // namespace warren
