#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "warren/base/progress.hpp"
#include "warren/maze/geometry.hpp"
#include "warren/paper/drawing.hpp"

namespace warren {

/// The bytes of a PDF file, in vectors, that needs no font.
std::string to_pdf(std::span<const PaperDrawing> pages, std::string_view title,
                   Progress& progress = Progress::unwatched());

std::string to_svg(const PaperDrawing& drawing, std::string_view title,
                   Progress& progress = Progress::unwatched());

struct RenderedPixels {
    Size size;
    std::vector<std::uint32_t> colours;  ///< 0xFFRRGGBB, row by row from the top.
};

/// Anti-aliased. It needs six bytes a pixel, so the caller bounds the scale.
RenderedPixels to_pixels(const PaperDrawing& drawing, double pixels_a_millimetre,
                         Progress& progress = Progress::unwatched());

}  // namespace warren
