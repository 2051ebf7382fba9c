#include <catch2/catch.hpp>

#include "app/player.hpp"
#include "editor/map_reviewer.hpp"
#include "editor/toolbox.hpp"
#include "games/games.hpp"
#include "support/every_game.hpp"
#include "support/soak.hpp"
#include "warren/formats/map_file.hpp"
#include "warren/maze/random.hpp"
#include "warren/maze/search.hpp"

namespace warren {
namespace {

using TileRows = std::vector<std::string>;

MapDocument document_of(const TileRows& rows, Mode mode = Mode::maze) {
    return MapDocument(*testing::setup_on(rows, mode).map());
}

TileRows tiles_of(const MapDocument& document) {
    const Grid& grid = document.map().grid;
    TileRows rows(grid.height());
    for (int y = 0; y < grid.height(); ++y) {
        for (const Tile tile : grid.row(y)) rows[y] += tile == Tile::wall ? '#' : '.';
    }
    return rows;
}

Message drag_tool(Toolbox& toolbox, Point from, Point to) {
    toolbox.press(from, toolbox.tool());
    toolbox.move(to);
    toolbox.release();
    return toolbox.take_refusal();
}

void edit_at_random(MapDocument& document, Random& random) {
    const auto below = [&](int bound) { return static_cast<int>(random.below(bound)); };
    const auto any_tile = [&] { return Point{below(16) - 1, below(14) - 1}; };
    const int kind = below(numbered_tools + 2);
    if (kind == numbered_tools) {
        std::ignore = resize_map(document, {3 + below(12), 3 + below(10)});
    } else if (kind > numbered_tools) {
        document.change_details([&](Map& map) { fit_to_game(map, static_cast<Mode>(below(5))); });
    } else {
        Toolbox toolbox(document);
        for (int i = below(2); i < 2; ++i) toolbox.choose(static_cast<Tool>(kind));
        toolbox.choose(static_cast<Paint>(below(3)));
        toolbox.press(any_tile(), toolbox.tool());
        for (int i = below(3); i > 0; --i) toolbox.move(any_tile());
        below(8) == 0 ? toolbox.cancel() : toolbox.finish();
    }
    document.commit();
}

MapReview review_of(const Map& map) {
    return every_game()[map.mode].editor.review(std::make_shared<const Map>(map), std::nullopt,
                                                Progress::unwatched());
}

}  // namespace

TEST_CASE("editor: a click toggles a tile, and a drag paints what its first tile became") {
    MapDocument document = document_of({"S.#..", "....G"});
    Toolbox toolbox(document);
    drag_tool(toolbox, {2, 0}, {2, 0});
    drag_tool(toolbox, {1, 1}, {1, 1});
    CHECK(tiles_of(document) == TileRows{".....", ".#..."});
    drag_tool(toolbox, {0, 1}, {3, 1});
    CHECK(tiles_of(document) == TileRows{".....", "####."});
    document.undo();
    CHECK(tiles_of(document) == TileRows{".....", ".#..."});
}

TEST_CASE("editor: a line in any direction can be walked, and has no spare tile") {
    const Point middle{6, 6};
    for (Point end; end.y < 13; ++end.y) {
        for (end.x = 0; end.x < 13; ++end.x) {
            MapDocument document(Map{.grid = Grid({13, 13}, Tile::wall), .start = middle});
            std::ignore = paint_line(document, middle, end, Tile::floor);
            const Grid& grid = document.map().grid;
            REQUIRE(shortest_route(grid, middle, std::array{end}));
            REQUIRE(std::ranges::count(grid.tiles(), Tile::floor) ==
                    manhattan_distance(middle, end) + 1);
        }
    }
}

TEST_CASE("editor: a rectangle follows the pointer, and a fill stops at it") {
    MapDocument document = document_of({"S.....", "......", "......", ".....G"});
    Toolbox toolbox(document);
    toolbox.choose(Tool::rectangle);
    toolbox.press({1, 0}, toolbox.tool());
    toolbox.release();
    toolbox.move({5, 1});
    toolbox.press({4, 2}, toolbox.tool());
    CHECK(tiles_of(document) == TileRows{".####.", ".#..#.", ".####.", "......"});
    toolbox.choose(Tool::fill);
    CHECK(drag_tool(toolbox, {2, 1}, {2, 1}).empty());
    CHECK(tiles_of(document) == TileRows{".####.", ".####.", ".####.", "......"});
    CHECK(drag_tool(toolbox, {5, 0}, {5, 0}) == Message("editor.buried"_text, "rules.start"_text));
    CHECK(tiles_of(document) == TileRows{".#####", "######", "######", "#####."});
}

TEST_CASE("editor: a duel's map is painted in both halves") {
    MapDocument document = document_of({"S.....", "......"}, duel_mode);
    CHECK_FALSE(paint_line(document, {5, 0}, {4, 1}, Tile::wall));
    const TileRows rows = tiles_of(document);
    CHECK(rows[1][1] == '#');
    for (const std::string& row : rows) CHECK(row == std::string(row.rbegin(), row.rend()));
}

TEST_CASE("editor: a resize moves the outer hedge, and cuts nothing off") {
    MapDocument document = document_of({"####", "#SG#", "####"});
    REQUIRE(resize_map(document, {6, 4}));
    CHECK(tiles_of(document) == TileRows{"######", "#....#", "#....#", "######"});
    REQUIRE(place_cat(document, {4, 2}));
    const Map before = document.map();
    const Status refused = resize_map(document, {4, 4});
    REQUIRE_FALSE(refused);
    CHECK(refused.error() == Message("editor.cut_off"_text, "rules.cat"_text, 4, 2));
    CHECK_FALSE(resize_map(document, {max_edited_side + 1, 4}));
    CHECK(document.map() == before);
}

TEST_CASE("editor: a cat makes a maze a chase, and a limit in steps does not become beats") {
    MapDocument document = document_of({"S..G"});
    document.change_details([](Map& map) { map.limit = 3; });
    CHECK_FALSE(place_cat(document, {0, 0}));
    REQUIRE(place_cat(document, {1, 0}));
    CHECK(document.map().mode == chase_mode);
    CHECK_FALSE(document.map().limit);
    CHECK(remove_thing(document, {1, 0}));
    CHECK(document.map().mode == Mode::maze);
    CHECK_FALSE(remove_thing(document, {3, 0}));
}

TEST_CASE("editor: any edits leave a map that saves and loads, and undo and redo retrace them") {
    for (int seed = 0; seed < testing::repeats(20, 3000); ++seed) {
        CAPTURE(seed);
        Random random(seed);
        MapDocument document(furnished_map(walled_room({11, 9}), static_cast<Mode>(seed % 5)));
        std::vector<Map> states{document.map()};
        for (int edit = 0; edit < 40; ++edit) {
            edit_at_random(document, random);
            REQUIRE(check_setup({.board = DrawnMap{document.snapshot()}}));
            const Result<Map> loaded = read_map(write_map(*document.snapshot()));
            REQUIRE((loaded && *loaded == document.map()));
            states.push_back(document.map());
        }
        std::vector<Map> undone{document.map()};
        for (; document.can_undo(); undone.push_back(document.map())) document.undo();
        std::vector<Map> redone{document.map()};
        for (; document.can_redo(); redone.push_back(document.map())) document.redo();
        std::ranges::reverse(undone);
        REQUIRE((undone == redone));
        for (auto* const maps : {&states, &undone}) {
            maps->erase(std::unique(maps->begin(), maps->end()), maps->end());
        }
        REQUIRE((undone == states));
    }
}

TEST_CASE("editor: a step's memory follows the change, not the map") {
    MapDocument document(furnished_map(walled_room({501, 501}), Mode::maze));
    Toolbox toolbox(document);
    for (int x = 2; x < 102; ++x) drag_tool(toolbox, {x, 5}, {x, 5});
    REQUIRE(place_cat(document, {9, 9}));
    document.commit();
    CHECK(document.history_bytes() > 100 * sizeof(TileRun));
    CHECK(document.history_bytes() < document.map().grid.size().area() / 8);
}

TEST_CASE("editor: the verdict on a maze and on a chase") {
    Map map = *testing::setup_on({"S...G#..", "######.#"}).map();
    MapReview review = review_of(map);
    CHECK(review.headline == Message("editor.win_steps"_text, 4));
    CHECK(review.notes == std::vector<Message>{{"editor.unreachable"_text, 3}});
    CHECK((review.route.is_floor({3, 0}) && review.cut_off.is_floor({6, 1})));

    map.mode = chase_mode;
    map.cat = {2, 0};
    CHECK(review_of(map).notes.front() == Message("editor.cat_wins"_text));
    map.cat = {7, 0};
    CHECK(review_of(map).headline == Message("editor.win_beats"_text, 4));
    map.limit = 3;
    review = review_of(map);
    CHECK(review.tone == MapReview::Tone::bad);
    CHECK(review.notes.front() == Message("editor.tight_beats"_text, 4));
}

TEST_CASE("editor: the dots of a chase are the way that wins") {
    for (std::uint32_t seed = 0; seed < 10; ++seed) {
        const GameResult chase =
            load_game({.mode = chase_mode, .seed = seed, .board = StockLevel{3}});
        Grid expected((*chase)->map().grid.size(), Tile::wall);
        const Trail solution = *solution_of(**chase);
        for (const Point tile : solution) expected.set(tile, Tile::floor);
        Grid dots = review_of((*chase)->map()).route;
        dots.set(solution.front(), Tile::floor);
        CHECK((dots == expected));
    }
}

TEST_CASE("editor: the verdict on a snake's map") {
    CHECK(review_of(furnished_map(walled_room({7, 7}), snake_mode)).notes.front() ==
          Message("snake.no_start"_text, 7));
    CHECK(review_of(furnished_map(walled_room({21, 15}), duel_mode)).headline ==
          Message("editor.can_start"_text));

    Map map = furnished_map(walled_room({13, 7}), campaign_mode);
    CHECK(review_of(map).headline == Message("editor.solver_won"_text));
    map.heading = Direction::up;
    CHECK(review_of(map).notes.back() == Message("editor.starts_turned"_text));
    map.grid.set(neighbour(map.goals.front(), Direction::left), Tile::wall);
    CHECK(review_of(map).notes.front() == Message("editor.exit_cut_off"_text));
}

}  // namespace warren
