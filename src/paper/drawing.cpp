#include "warren/paper/drawing.hpp"

#include <utility>

namespace warren {

void Contours::move_to(Place to) {
    verbs_.push_back(Verb::move);
    points_.push_back(to);
}

void Contours::line_to(Place to) {
    verbs_.push_back(Verb::line);
    points_.push_back(to);
}

void Contours::bend_to(Place first_control, Place second_control, Place to) {
    verbs_.push_back(Verb::bend);
    points_.insert(points_.end(), {first_control, second_control, to});
}

// A Bézier curve follows a quarter of a circle to within 0.03 % of its radius.
void Contours::add(const Curve& curve) {
    if (empty() || (points_.back() - curve.from).length() > 1e-6) move_to(curve.from);
    if (curve.turn == 0) return line_to(curve.to);
    const double pieces = std::ceil(std::abs(curve.turn) / (half_turn / 2) - 1e-6);
    const double reach = curve.length() / curve.turn * 4 / 3 * std::tan(curve.turn / pieces / 4);
    for (int piece = 0; piece < pieces; ++piece) {
        const double from = piece / pieces;
        const double to = (piece + 1) / pieces;
        bend_to(curve.at(from) + curve.heading(from) * reach,
                curve.at(to) - curve.heading(to) * reach, curve.at(to));
    }
}

void Contours::add_oval(Place centre, double across, double down, double tilt) {
    constexpr double reach = 0.5523;
    Place from = Place{across, 0}.turned(tilt);
    Place to = Place{0, down}.turned(tilt);
    move_to(centre + from);
    for (int quarter = 0; quarter < 4; ++quarter) {
        bend_to(centre + from + to * reach, centre + to + from * reach, centre + to);
        from = std::exchange(to, from * -1);
    }
}

Bounds Contours::bounds() const {
    Bounds bounds;
    for (const Place point : points_) bounds.add(point);
    return bounds;
}

}  // namespace warren
