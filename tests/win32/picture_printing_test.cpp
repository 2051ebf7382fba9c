#include <catch2/catch.hpp>

#include "gdi_canvas.hpp"
#include "printer.hpp"

namespace warren {

TEST_CASE("a picture is printed the right way up, in its place and its colours") {
    Image picture({20, 20});
    for (int y = 0; y < 20; ++y) {
        for (int x = 0; x < 20; ++x) picture.at(x, y) = rgb(y < 10 && x < 10 ? 0xFF0000 : 0x0000FF);
    }
    // At 254 dots an inch, a millimetre is ten dots.
    Dib paper({200, 300});
    REQUIRE(PatBlt(paper.dc(), 0, 0, 200, 300, WHITENESS));
    REQUIRE(draw_on_device(paper.dc(), picture, {{5, 10}, {15, 20}}, {{254, 254}}));
    const auto colour_at = [&](int x, int y) { return paper.pixels().row(y)[x] & 0xFFFFFF; };
    CHECK(colour_at(55, 105) == 0xFF0000);
    CHECK(colour_at(55, 195) == 0x0000FF);
    CHECK(colour_at(145, 105) == 0x0000FF);
    CHECK(colour_at(45, 105) == 0xFFFFFF);
    CHECK(colour_at(145, 205) == 0xFFFFFF);
}

}  // namespace warren
