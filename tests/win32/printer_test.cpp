#include "printer.hpp"

#include <catch2/catch.hpp>

#include "gdi_canvas.hpp"
#include "gdi_typeface.hpp"
#include "warren/maze/network_generate.hpp"
#include "warren/maze/network_search.hpp"
#include "warren/paper/render.hpp"

namespace warren {
namespace {

Size dots_of(const PaperDrawing& page, Size dots_per_inch) {
    return {static_cast<int>(std::lround(page.size.x * dots_per_inch.width / 25.4)),
            static_cast<int>(std::lround(page.size.y * dots_per_inch.height / 25.4))};
}

/// Records the page in an enhanced metafile, as the spooler does, and plays it onto white paper.
Image spooled(const PaperDrawing& page, PagePlacing placing) {
    const Size dots = dots_of(page, placing.dots_per_inch);
    HDC recorder = CreateEnhMetaFileW(nullptr, nullptr, nullptr, nullptr);
    // The paper comes first, so that the metafile's bounds are the page's.
    REQUIRE(PatBlt(recorder, 0, 0, dots.width, dots.height, WHITENESS));
    REQUIRE(draw_on_device(recorder, page, placing));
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
    return picture.size.contains(dot) && (picture.at(dot.x, dot.y) & 0xFF) < 0x80;
}

/// The share of one picture's ink that has none of the other's within two dots.
double stray_ink(const Image& one, const Image& other) {
    int inked = 0;
    int stray = 0;
    for (int y = 0; y < one.size.height; ++y) {
        for (int x = 0; x < one.size.width; ++x) {
            if (!is_inked(one, {x, y})) continue;
            bool met = false;
            for (int i = 0; i < 25 && !met; ++i)
                met = is_inked(other, {x + i % 5 - 2, y + i / 5 - 2});
            ++inked;
            stray += met ? 0 : 1;
        }
    }
    REQUIRE(inked > 0);
    return 1.0 * stray / inked;
}

}  // namespace

TEST_CASE("the printer draws a book's pages as the preview does") {
    const int handles = live_handles;
    const NetworkMaze maze =
        *generate_network_level({GENERATE(CellShape::circle, CellShape::weave)}, 3);
    GdiTypeface typeface(Language::english);
    const Book book = *make_book(
        1, [&](int, int) { return book_maze(maze, solve(maze), "Level 3", "80B8-Q6"); },
        {.title = "Books & mazes", .paper = {148, 210}}, typeface);
    for (const PaperDrawing& page : book.pages) {
        const Image printed = spooled(page, {{150, 150}});
        RenderedPixels pixels = to_pixels(page, 150 / 25.4);
        Image previewed(pixels.size);
        previewed.pixels = std::move(pixels.colours);
        CHECK(stray_ink(printed, previewed) < 0.005);
        CHECK(stray_ink(previewed, printed) < 0.005);
    }
    CHECK(live_handles == handles);
}

TEST_CASE("a lone post is printed, and in its place even where dots are not square") {
    Contours post;
    post.add({{0, 0}, {0, 0}});
    const PaperDrawing page{{50.8, 50.8}, {{share(post), {25.4, 25.4}, 1, 2}}};
    const Image printed = spooled(page, {{200, 100}, {20, 10}});
    Bounds ink;
    for (int y = 0; y < printed.size.height; ++y) {
        for (int x = 0; x < printed.size.width; ++x) {
            if (is_inked(printed, {x, y})) ink.add({1.0 * x, 1.0 * y});
        }
    }
    CHECK(ink.middle().x == Approx(220).margin(2));
    CHECK(ink.middle().y == Approx(110).margin(2));
    CHECK(ink.width() == Approx(16).margin(2));
}

TEST_CASE("a device that takes no job gives a cause at every stage") {
    const auto printer = printer_on(OwnedDc());
    CHECK(!printer->start("job").error().empty());
    CHECK(!printer->print({}).error().empty());
    CHECK(!printer->finish().error().empty());
}

}  // namespace warren
