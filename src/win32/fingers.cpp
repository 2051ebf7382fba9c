#include "fingers.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace warren {

double Fingers::spread() const {
    const Point apart = contacts_[1].pixel - contacts_[0].pixel;
    return std::max(std::hypot(apart.x, apart.y), 1.0);
}

Fingers::Events Fingers::down(unsigned id, Point pixel) {
    // Windows may use an id again after a contact whose end never came here.
    Events events = up(id);
    contacts_.push_back({id, pixel});
    if (contacts_.size() == 1) {
        events.insert(events.end(), {{Pointer::Kind::move, pixel}, {Pointer::Kind::press, pixel}});
    } else if (!std::exchange(pinch_, spread())) {
        events.push_back({Pointer::Kind::release, contacts_[0].pixel});
    }
    return events;
}

Fingers::Events Fingers::move(unsigned id, Point pixel) {
    constexpr double spread_a_notch = 1.22;
    const auto contact = std::ranges::find(contacts_, id, &Contact::id);
    if (contact != contacts_.end()) {
        contact->pixel = pixel;
    } else if (!contacts_.empty()) {
        return {};
    }
    if (!pinch_) return {{Pointer::Kind::move, pixel}};
    if (contacts_.size() < 2) return {};
    const auto notches = static_cast<int>(std::log(spread() / *pinch_) / std::log(spread_a_notch));
    if (notches == 0) return {};
    pinch_ = spread();
    const Point sum = contacts_[0].pixel + contacts_[1].pixel;
    return {{.kind = Pointer::Kind::wheel, .pixel = {sum.x / 2, sum.y / 2}, .notches = notches}};
}

Fingers::Events Fingers::up(unsigned id) {
    const auto contact = std::ranges::find(contacts_, id, &Contact::id);
    if (contact == contacts_.end()) return {};
    const Point pixel = contact->pixel;
    contacts_.erase(contact);
    // A finger that has lifted is nowhere, so nothing stays lit under it.
    if (!pinch_) return {{Pointer::Kind::release, pixel}, {Pointer::Kind::move, {-1, -1}}};
    if (contacts_.empty()) pinch_.reset();
    if (contacts_.size() > 1) pinch_ = spread();
    return {};
}

}  // namespace warren
