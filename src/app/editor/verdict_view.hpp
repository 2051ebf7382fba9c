#pragma once

#include "editor/map_reviewer.hpp"

namespace warren {

/// A tick, cross or question mark with the headline, and below them as many notes as fit.
void add_verdict(Layout& layout, Rect area, const MapReview& review, Message notes = {});

}  // namespace warren
