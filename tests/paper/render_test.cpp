#include "warren/paper/render.hpp"

#include <catch2/catch.hpp>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

#include "support/fake_typeface.hpp"
#include "support/networks.hpp"
#include "warren/maze/network_geometry.hpp"
#include "warren/maze/network_search.hpp"
#include "warren/maze/search.hpp"
#include "warren/paper/book.hpp"

namespace warren {
namespace {

constexpr double test_dots_a_millimetre = 50 / 25.4;

/// A PDF on disk, for qpdf and Poppler to judge.
class PdfOnDisk {
public:
    explicit PdfOnDisk(const std::string& bytes) {
        std::ofstream(path_, std::ios::binary) << bytes;
    }
    ~PdfOnDisk() { std::remove(path_.c_str()); }

    /// What the program prints. It must succeed.
    std::string read_by(const std::string& program) const {
        INFO(program << " comes with the packages qpdf and poppler-utils");
        FILE* const pipe = popen((program + " '" + path_ + "'").c_str(), "r");
        REQUIRE(pipe != nullptr);
        std::string output;
        for (int byte = 0; (byte = std::fgetc(pipe)) != EOF;) output += static_cast<char>(byte);
        REQUIRE(pclose(pipe) == 0);
        return output;
    }

    /// The first page, with a tile for each pixel.
    Grid printed() const {
        std::istringstream picture(read_by("pdftoppm -gray -r 50 -l 1"));
        std::string kind;
        Size size;
        int white = 0;
        picture >> kind >> size.width >> size.height >> white;
        picture.ignore();
        Grid pixels(size, Tile::floor);
        for (Tile& tile : pixels.tiles()) tile = picture.get() < 160 ? Tile::wall : Tile::floor;
        return pixels;
    }

private:
    std::string path_ = std::filesystem::temp_directory_path() /
                        ("warren-" + std::to_string(std::random_device()()) + ".pdf");
};

Grid dark_pixels(const RenderedPixels& pixels) {
    Grid grid(pixels.size, Tile::floor);
    std::ranges::transform(pixels.colours, grid.tiles().begin(), [](std::uint32_t colour) {
        return (colour >> 16 & 0xFF) < 160 ? Tile::wall : Tile::floor;
    });
    return grid;
}

/// Turns places in a maze into pixels of its page, and back.
struct PagePlaces {
    Imprint walls;

    PagePlaces(const PaperDrawing& page, const MazeLines& lines)
        : walls(*std::ranges::find(page.imprints, lines.walls, &Imprint::contours)) {}

    Point pixel(Place place) const {
        const Place dot = (walls.origin + place * walls.scale) * test_dots_a_millimetre;
        return {static_cast<int>(dot.x), static_cast<int>(dot.y)};
    }
    Place place(Point dot) const {
        return (Place{dot.x + 0.5, dot.y + 0.5} * (1 / test_dots_a_millimetre) - walls.origin) *
               (1 / walls.scale);
    }
};

/// The cells that a flood passes from gap to gap. Each gap is checked, and then stopped up so that
/// the flood cannot go round the outside.
std::vector<CellId> flooded_route(Grid pixels, const NetworkMaze& maze, const PagePlaces& page) {
    const Network& network = maze.network;
    std::vector<Point> ends;
    for (const std::optional<Doorway>& door : {entrance_of(maze), exit_of(maze)}) {
        if (!door) continue;
        ends.push_back(page.pixel(door->middle - door->outward * 0.2));
        REQUIRE(GoalField(pixels, std::array{Point{}}).reaches_goal(ends.back()));
        REQUIRE(pixels.is_floor(page.pixel(door->middle)));
    }
    for (const std::optional<Doorway>& door : {entrance_of(maze), exit_of(maze)}) {
        for (int step = 0; door && step <= 200; ++step) {
            const Curve gap = network.tiling().edge(network.site(door->cell), door->side);
            pixels.set(page.pixel(gap.at(step / 200.0)), Tile::wall);
        }
    }
    // Beside the carrot, in the centre of a circle.
    ends.push_back(page.pixel(network.centre(maze.goal) + Place{0.4, 0.4}));
    const GoalField flood(pixels, std::array{ends[1]});
    REQUIRE(!flood.reaches_goal({}));
    std::vector<CellId> cells;
    for (const Point pixel : tiles_of_route(ends[0], flood.route_from(ends[0]))) {
        // A way that skims the edge of a cell may cross it more than once.
        const CellId cell = cell_at(network, page.place(pixel));
        cells.erase(std::ranges::find(cells, cell), cells.end());
        cells.push_back(cell);
    }
    return cells;
}

Book book_of(const BookMaze& maze, const std::string& title = "Mazes") {
    testing::FakeTypeface typeface;
    return *make_book(
        1, [&](int /*index*/, int /*attempt*/) { return maze; }, {title}, typeface);
}

Map map_of(const std::vector<std::string_view>& rows, Point start, Point goal) {
    Map map{Grid({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}, Tile::floor),
            start,
            {goal}};
    for (int y = 0; y < map.grid.height(); ++y) {
        for (int x = 0; x < map.grid.width(); ++x) {
            if (rows[y][x] == '#') map.grid.set({x, y}, Tile::wall);
        }
    }
    return map;
}

}  // namespace

TEST_CASE("a flood of a printed page follows the maze's own route") {
    const CellShape shape =
        GENERATE(CellShape::square, CellShape::hex, CellShape::triangle, CellShape::circle);
    CAPTURE(shape);
    const NetworkMaze maze = testing::level_of(shape, 3);
    const BookMaze entry = book_maze(maze, solve(maze), "Level 3", "CODE");
    const Book book = book_of(entry);
    const PagePlaces places(book.pages[0], entry.lines);
    const PdfOnDisk pdf(to_pdf(book.pages, ""));
    CHECK(flooded_route(pdf.printed(), maze, places) == solve(maze));
    const Grid preview = dark_pixels(to_pixels(book.pages[0], test_dots_a_millimetre));
    CHECK(flooded_route(preview, maze, places) == solve(maze));
}

TEST_CASE("a PDF is sound and small, and its title stays text") {
    const std::string title = "a) \\ (b> /JS <i>&\" 迷宫 🐇";
    const NetworkMaze maze = testing::level_of(CellShape::weave, 5);
    const Book book = book_of(book_maze(maze, solve(maze), "", ""), title);
    const std::string bytes = to_pdf(book.pages, title);
    const PdfOnDisk pdf(bytes);
    CHECK(pdf.read_by("qpdf --check").find("No syntax") != std::string::npos);
    const std::string about = pdf.read_by("pdfinfo -enc UTF-8");
    CHECK(about.find(title + '\n') != std::string::npos);
    CHECK(about.find("(A4)") != std::string::npos);
    CHECK(bytes.size() < 30'000);
    CHECK(to_svg(book.pages[0], title).find("(b&#62; /JS &#60;i&#62;&#38;&#34; 迷宫 🐇</title>") !=
          std::string::npos);
}

TEST_CASE("a square map has gaps at its ends, and none where walls touch at a corner") {
    const Map map = map_of({"######", "#..#.#", "#.#..#", "##...#", "######"}, {1, 1}, {4, 3});
    const MazeLines lines = lines_of(map);
    const PaperDrawing drawing = drawing_of(lines, LineWeight::fine);
    const PagePlaces places(drawing, lines);
    const Grid open = dark_pixels(to_pixels(drawing, test_dots_a_millimetre));
    const GoalField outside(open, std::array{Point{}});
    CHECK(outside.reaches_goal(places.pixel({1.5, 2.5})));
    CHECK(outside.reaches_goal(places.pixel({4.5, 1.5})));

    const RenderedPixels closed = to_pixels(closed_drawing_of(map), 8);
    const Grid walls = dark_pixels(closed);
    const GoalField inside(walls, std::array{Point{20, 12}});
    CHECK(inside.reaches_goal({12, 20}));
    CHECK(!inside.reaches_goal({28, 20}));
    CHECK(!inside.reaches_goal({0, 0}));

    // The reader takes the scale from the pixels of the start's exact colour.
    for (const int scale : {4, 32}) {
        const RenderedPixels pixels = to_pixels(closed_drawing_of(map), scale);
        const auto colour = [&](int x, int y) {
            return pixels.colours[pixels.size.index_of({x, y})] & 0xFFFFFF;
        };
        const int middle = scale + scale / 2;
        for (const int edge : {scale, 2 * scale - 1}) {
            CHECK(colour(edge, middle) == MazeColours{}.start);
            CHECK(colour(middle, edge) == MazeColours{}.start);
        }
        CHECK(colour(3 * scale + middle, 2 * scale + middle) == MazeColours{}.goal);
    }
}

TEST_CASE("pixels are shaded by the share that is covered, and holes stay open") {
    Contours ring;
    ring.add_oval({20, 20}, 15, 15);
    ring.add_oval({20, 20}, 5, -5);
    Contours line;
    line.add({{-50, 3.3}, {90, 3.3}});
    const auto ink = [](const Imprint& imprint) {
        double sum = 0;
        for (const std::uint32_t colour : to_pixels({{40, 40}, {imprint}}, 1).colours) {
            sum += 1 - (colour & 0xFF) / 255.0;
        }
        return sum;
    };
    CHECK(ink({share(ring)}) == Approx(half_turn * 200).epsilon(0.02));
    CHECK(ink({share(line), {}, 1, 1.5}) == Approx(60).epsilon(0.02));
}

TEST_CASE("an SVG holds the drawing's lines, at their size on paper") {
    Contours line;
    line.add({{0, 0}, {1, 0.5}});
    const std::string svg = to_svg({{40, 30.5}, {{share(line), {2, 3}, 10, 0.5, 0x12AB00}}}, "");
    CHECK(svg.find(R"(width="40mm" height="30.5mm" viewBox="0 0 40 30.5")") != std::string::npos);
    CHECK(svg.find(R"(stroke="#12ab00" stroke-width="0.5" d="M2 3L12 8")") != std::string::npos);
}

}  // namespace warren
