#include "gdi_typeface.hpp"

#include <catch2/catch.hpp>

#include "handle.hpp"

namespace warren {

TEST_CASE("text becomes outlines an em high, in more than one script") {
    const int handles = live_handles;
    GdiTypeface typeface(Language::english);
    const Lettering capital = typeface.outline("H", false);
    const Bounds bounds = capital.contours.bounds();
    CHECK(bounds.low.y == Approx(-0.7).margin(0.1));
    CHECK(bounds.high.y == Approx(0).margin(0.01));
    CHECK((bounds.low.x > 0 && bounds.high.x < capital.width));
    CHECK(typeface.outline(" ", false).contours.empty());

    // Letters that no font had would both be the same box.
    for (const auto& [one, other] : {std::pair{"迷", "一"}, {"Ж", "Г"}}) {
        CHECK(typeface.outline(one, true).contours.points().size() >
              typeface.outline(other, true).contours.points().size());
    }
    CHECK(live_handles == handles);
}

}  // namespace warren
