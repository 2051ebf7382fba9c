#pragma once

#include <optional>
#include <vector>

#include "warren/app/events.hpp"

namespace warren {

/// Turns the contacts of a touch screen or a pen into the mouse's events. One finger is the primary
/// button, and two that spread or pinch are the wheel.
class Fingers {
public:
    using Events = std::vector<Pointer>;

    Events down(unsigned id, Point pixel);
    /// A pen that hovers moves without being down.
    Events move(unsigned id, Point pixel);
    /// Where it was last seen.
    Events up(unsigned id);

private:
    struct Contact {
        unsigned id;
        Point pixel;
    };

    double spread() const;

    std::vector<Contact> contacts_;  ///< Oldest first.
    /// From when a second finger comes until all have gone: the spread at the last notch.
    std::optional<double> pinch_;
};

}  // namespace warren
