#pragma once

#include "drawing/painter.hpp"
#include "warren/app/printer.hpp"

namespace warren {

/// A4 at 600 dots an inch, less the five millimetres round the edge that few printers reach.
inline constexpr Paper preview_paper{{4724, 6780}, {600, 600}};

/// Shows a page laid out for preview_paper, filling an area of the same shape, in layout units.
void draw_page_preview(Painter& painter, Rect area, const PrintedPage& page);

}  // namespace warren
