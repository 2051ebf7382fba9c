#pragma once

#include "drawing/painter.hpp"
#include "editor/appraisal.hpp"

namespace warren {

/// A tick, cross or question mark with the headline, and below them as many notes as fit.
void draw_verdict(Painter& painter, Rect area, const Appraisal& appraisal, Message notes = {});

}  // namespace warren
