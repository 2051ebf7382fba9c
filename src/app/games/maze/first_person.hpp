#pragma once

#include "drawing/painter.hpp"
#include "games/maze/ray_caster.hpp"
#include "play/spell.hpp"
#include "warren/rules/map.hpp"

namespace warren {

/// Clockwise from up.
constexpr int quarter_turns_of(Direction direction) {
    return (4 - static_cast<int>(direction)) % 4;
}

/// Where the eye points: it glides after the way that the rabbit already faces.
class Gaze {
public:
    explicit Gaze(Direction facing)
        : from_(quarter_turns_of(facing)), to_(quarter_turns_of(facing)) {}

    void turn_to(Direction facing, Millis now, Millis duration);
    /// In quarter turns, clockwise from up.
    double bearing(Millis now) const;
    bool moving(Millis now) const { return now < turning_.end(); }

private:
    double from_;
    int to_;
    Spell turning_;
};

/// What the first-person view shows besides the map.
struct RabbitsView {
    Spot spot;
    double bearing = 0;
    std::uint32_t seed = 0;  ///< Decides where the trees and flowers grow.
    Marks marks;
    std::function<std::optional<Direction>(Point)> hint_at;
    std::optional<Spot> ghost;
};

/// Fills those pixels with the garden as the rabbit sees it, and its compass.
void draw_first_person(Painter& painter, Rect view, const Map& map, const RabbitsView& rabbit);

/// The key that a click on that pixel of the view stands for.
Direction key_under(Rect view, Point pixel);

}  // namespace warren
