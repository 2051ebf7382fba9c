#pragma once

#include <algorithm>
#include <string>

#include "support/fake_typeface.hpp"
#include "warren/paper/maze_drawing.hpp"

namespace warren::testing {

inline bool page_says(const PaperDrawing& page, std::string text) {
    std::erase(text, ' ');
    return FakeTypeface::text_on(page).find(text) != std::string::npos;
}

inline bool page_shows(const PaperDrawing& page, const SharedContours& contours) {
    return std::ranges::any_of(page.imprints, [&](const Imprint& imprint) {
        return std::ranges::equal(imprint.contours->points(), contours->points());
    });
}

inline int answers_on(const PaperDrawing& page) {
    return static_cast<int>(
        std::ranges::count(page.imprints, MazeColours{}.route, &Imprint::colour));
}

}  // namespace warren::testing
