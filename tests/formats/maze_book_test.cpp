#include "warren/formats/maze_book.hpp"

#include <catch2/catch.hpp>

#include "support/book_pages.hpp"
#include "support/every_game.hpp"
#include "warren/formats/load_game.hpp"
#include "warren/formats/share_code.hpp"
#include "warren/rules/shaped/recipes.hpp"

namespace warren::testing {

TEST_CASE("The code on a page names the maze there, and the answer is what solve plays") {
    const BookPlan plan = GENERATE(
        BookPlan{{.seed = 0xFFFFFFFE}, 4, 3}, BookPlan{{.mode = chase_mode}, 2},
        BookPlan{{.board = Recipe{Size{5, 7}}, .algorithm = Algorithm::wilson}, 8},
        BookPlan{shaped_setup({CellShape::circle}, 1, {}), 3, 3},
        BookPlan{shaped_setup(
                     {.shape = CellShape::hex, .across = 6, .down = 4, .loops_percent = 50}, 1, {}),
                 3, 12},
        BookPlan{shaped_setup({.outline = StockOutline::star}, 1, {}), 2});
    FakeTypeface typeface;
    const BookResult book = make_maze_book(plan, typeface);
    REQUIRE(book);
    REQUIRE(std::ssize(book->mazes) == plan.count);
    for (const auto& [entry, game] : book->mazes) {
        const std::string code = *write_share_code(game->setup());
        const PaperDrawing& page = book->pages.at(entry.page - 1);
        CHECK(page_says(page, code));
        const std::unique_ptr<Game> named = std::move(*load_game(*read_share_code(code)));
        const MazeLines lines = named->network()
                                    ? lines_of(*named->network(), solution_cells_of(*named))
                                    : lines_of(named->map(), *solution_of(*named));
        CHECK(page_shows(page, lines.walls));
        CHECK(!page_shows(page, lines.answer));
        CHECK(page_shows(book->pages.at(entry.answer_page - 1), lines.walls));
        CHECK(page_shows(book->pages.at(entry.answer_page - 1), lines.answer));
    }
}

TEST_CASE("A map's title is printed, unless it is a code, which may no longer name it") {
    Map map = (*load_game({}))->map();
    FakeTypeface typeface;
    for (const std::string& title : {std::string("My garden"), *write_share_code({.seed = 9})}) {
        map.title = title;
        const BookPlan plan{{.board = DrawnMap{std::make_shared<const Map>(map)}}};
        CHECK(page_says(make_maze_book(plan, typeface)->pages[0], title) == (title == "My garden"));
    }
}

TEST_CASE("No ink comes near the edge of a page, where a printer cannot reach") {
    FakeTypeface typeface;
    for (const int per_page : mazes_per_page) {
        const BookOptions options{std::string(200, 'W'), letter_paper, per_page};
        const BookResult book = make_maze_book({{}, 6, 5, options}, typeface);
        Bounds ink;
        for (const PaperDrawing& page : book->pages) {
            for (const Imprint& imprint : page.imprints) {
                for (const Place point : imprint.contours->points()) {
                    ink.add(imprint.origin + point * imprint.scale, imprint.pen / 2);
                }
            }
        }
        const Bounds reach = Bounds{{}, letter_paper}.grown(-blank_edge);
        CHECK((reach.contains(ink.low) && reach.contains(ink.high)));
    }
}

}  // namespace warren::testing
