#include "printer.hpp"

#include <array>
#include <catch2/catch.hpp>

#include "../../src/app/print/worksheet.hpp"
#include "dib.hpp"
#include "gdi_canvas.hpp"
#include "warren/maze/generate.hpp"

namespace warren {
namespace {

/// Records the page in an enhanced metafile, as the spooler does, and plays it onto white paper.
Image spooled(const PrintedPage& page, Size dots) {
    HDC recorder = CreateEnhMetaFileW(nullptr, nullptr, nullptr, nullptr);
    // The paper comes first, so that the metafile's bounds are the page's.
    REQUIRE(draw_printed_page(recorder, {{{Rect::at({}, dots), PrintedPage::Ink::white}}}));
    REQUIRE(draw_printed_page(recorder, page));
    HENHMETAFILE metafile = CloseEnhMetaFile(recorder);
    Dib paper(dots);
    const RECT whole{0, 0, dots.width - 1, dots.height - 1};
    CHECK(PlayEnhMetaFile(paper.dc(), metafile, &whole));
    DeleteEnhMetaFile(metafile);
    Image picture(dots);
    std::copy_n(paper.pixels().data, dots.area(), picture.pixels.begin());
    return picture;
}

bool is_inked(const Image& picture, Point dot) {
    return (picture.at(dot.x, dot.y) & 0xFF) < 0x40;
}

}  // namespace

TEST_CASE("a printed maze reads back tile for tile, in lines or blocks, whatever the dots") {
    const int handles = live_handles;
    Map map{
        .grid = generate({{21, 15}, Algorithm::prim, 20}), .start = {1, 1}, .goals = {{19, 13}}};
    const bool in_lines = GENERATE(true, false);
    const Paper paper = GENERATE(Paper{{1200, 1650}, {150, 150}}, Paper{{1600, 1100}, {200, 100}});
    if (!in_lines) map.grid.set({9, 7}, Tile::wall);
    REQUIRE(is_on_lattice(map.grid) == in_lines);
    const PrintedPage page = lay_out(map, {}, paper);
    const Image picture = spooled(page, paper.dots);

    // The two marks give the scale.
    const Point start = page.ovals[0].area.centre();
    const Point span = page.ovals[1].area.centre() - start;
    Grid read(map.grid.size(), Tile::floor);
    for (int y = 0; y < read.height(); ++y) {
        for (int x = 0; x < read.width(); ++x) {
            const Point dot = start + Point{span.x * (x - 1) / 18, span.y * (y - 1) / 12};
            if (is_inked(picture, dot)) read.set({x, y}, Tile::wall);
        }
    }
    map.grid.set(map.start, Tile::wall);
    map.grid.set(map.goals[0], Tile::wall);
    CHECK(read == map.grid);
    CHECK(span.x / 18.0 / paper.dots_per_inch.width ==
          Approx(span.y / 12.0 / paper.dots_per_inch.height).epsilon(0.01));

    const Point off_centre{page.ovals[0].area.width * 27 / 100, 0};
    CHECK(is_inked(picture, start + off_centre));
    CHECK(!is_inked(picture, start + span + off_centre));
    CHECK(live_handles == handles);
}

TEST_CASE("printed words stay in their area, and an ampersand is a character") {
    const Rect area{20, 10, 150, 40};
    const auto printed = [&](const std::string& text) {
        return spooled({.words = {{area, text, {24}}}}, {200, 60});
    };
    CHECK(printed("A&B").pixels != printed("AB").pixels);
    CHECK(printed("A&&B").pixels != printed("A&B").pixels);
    const Image picture = printed(std::string(200, 'W'));
    std::array<int, 2> inked{};  // Outside and inside.
    for (int y = 0; y < picture.size.height; ++y) {
        for (int x = 0; x < picture.size.width; ++x) {
            inked[area.contains({x, y}) ? 1 : 0] += is_inked(picture, {x, y}) ? 1 : 0;
        }
    }
    CHECK(inked[0] == 0);
    CHECK(inked[1] > 100);
}

TEST_CASE("a device that takes no job gives a cause at every stage") {
    const auto printer = printer_on(OwnedDc());
    CHECK(!printer->start("job").error().empty());
    CHECK(!printer->print({}).error().empty());
    CHECK(!printer->finish().error().empty());
}

}  // namespace warren
