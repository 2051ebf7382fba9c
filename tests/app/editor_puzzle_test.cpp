#include <catch2/catch.hpp>

#include "app/editor_player.hpp"
#include "warren/rules/puzzle/puzzle_game.hpp"

namespace warren::testing {

TEST_CASE("editor: each stroke on a puzzle brings its par, and marks the pieces that do nothing") {
    MapMaker player(typed_map("puzzle", "S....G/######/......"));
    player.tap('E');
    CHECK(player.verdict().headline == Message("puzzles.review_par"_text, 5));
    player.click_on("editor.ice"_text);
    player.drag({1, 0}, {3, 0});
    CHECK(player.verdict().headline == Message("puzzles.review_par"_text, 2));
    CHECK(player.verdict().idle.empty());
    player.click_on("editor.key"_text);
    player.click_tile({2, 2});
    CHECK(player.verdict().idle == std::vector<Point>{{2, 2}});
    player.click_on("editor.gate"_text);
    player.click_tile({4, 0});
    CHECK(player.verdict().headline == Message("editor.no_win"_text));
    CHECK(typed_rows(player.map()) == "S===DG/######/..K...");
}

TEST_CASE("editor: arrows follow a drag, there is one fox, and hedge or eraser removes a piece") {
    MapMaker player(typed_map("puzzle", "S....G/....../......"));
    player.tap('E');
    player.click_on("editor.arrow"_text);
    player.drag({2, 1}, {0, 1});
    player.click_tile({0, 1});
    player.click_on("editor.fox"_text);
    player.click_tile({5, 2});
    player.drag({4, 2}, {3, 2});
    player.click_tile({5, 0});
    CHECK(player.was_told({"editor.occupied"_text, "rules.goal"_text}));
    CHECK(typed_rows(player.map()) == "S....G/^<<.../...F..");
    player.tap('1');
    player.click_tile({2, 1});
    player.tap('9');
    player.drag({5, 0}, {5, 2});
    player.drag({1, 1}, {0, 1});
    player.tap('7');
    player.click_tile({0, 2});
    CHECK(player.was_told("editor.no_cat_here"_text));
    CHECK(typed_rows(player.map()) == "S....G/..#.../...F..");
}

TEST_CASE("editor: another game keeps what it can") {
    const auto as = [](const Map& map, Mode mode) {
        MapDocument document(map);
        return change_game(document, mode) ? typed_rows(document.map()) : "refused";
    };
    const Map puzzle = typed_map("puzzle", "S1=F/#1KG");
    CHECK(as(puzzle, Mode::maze) == "S.../#..G");
    CHECK(as(puzzle, chase_mode) == "S..C/#..G");
    CHECK(as(puzzle, campaign_mode) == "S1../#1.G");
    CHECK(as(typed_map("chase", "S.CG", "limit: 9"), puzzle_mode) == "S.FG");
    CHECK(as(typed_map("snake", "S1../#.#1"), puzzle_mode) == "S1.G/#.#1");
    CHECK(as(typed_map("maze", "S..", "goal: 0,0"), puzzle_mode) == "S.G");
    CHECK(as(typed_map("snake", "S"), puzzle_mode) == "refused");
}

TEST_CASE("editor: a half-made puzzle comes back after a crash") {
    MapMaker player(typed_map("puzzle", "S....G/....../......"));
    player.tap('E');
    player.chord('A');
    player.tap(KeyName::erase);
    player.click_on("editor.water"_text);
    player.drag({3, 0}, {3, 2});
    // Half a tunnel.
    player.tap('8');
    player.click_tile({1, 1});
    player.send(Attention{false, false});

    MapMaker again(player.crash());
    CHECK(again.was_told("editor.recovered"_text));
    CHECK(again.ui().toasts().showing().size() == 1);
    CHECK(typed_rows(again.map()) == "S..~.G/...~../...~..");
}

TEST_CASE("editor: a puzzle in play goes on if nothing changed, and its answer is a hint") {
    MapMaker player(typed_map("puzzle", "S.K.DG/....##/......"));
    player.steer(Direction::right);
    player.tap('E');
    player.tap('E');
    CHECK(player.game().moves().size() == 1);
    CHECK(player.stats().hints == 0);
    player.tap('E');
    player.tap('H');
    CHECK(player.stats().hints == 1);
    player.click_tile({0, 2});
    player.tap('E');
    CHECK(player.game().moves().empty());
    player.win();
    CHECK(player.game().outcome() == Outcome::won);
    CHECK(player.stats().edited);
}

}  // namespace warren::testing
