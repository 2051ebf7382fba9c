#include <catch2/catch.hpp>

#include "app/player.hpp"
#include "support/every_game.hpp"
#include "warren/rules/puzzle/puzzle_game.hpp"

using namespace warren;
using namespace warren::testing;

namespace {

void point_at(Player& player, Pointer::Kind kind, Point tile) {
    player.send(Pointer{kind, player.play_screen().view().camera().pixel_of(tile)});
}

/// Presses on the first tile, jumps from each to the next, and lets go on the last.
void drag_over(Player& player, const std::vector<Point>& tiles) {
    point_at(player, Pointer::Kind::press, tiles.front());
    for (const Point tile : tiles) point_at(player, Pointer::Kind::move, tile);
    point_at(player, Pointer::Kind::release, tiles.back());
}

std::string moves_of(Player& player) {
    return write_moves(player.game().moves(), 1);
}

const std::vector<std::string> u_bend{"#######", "#S....#", "#####.#", "#G....#", "#######"};
const std::vector<std::string> u_bend_with_cat{"#########", "#S....#C#", "#####.###", "#G....###",
                                               "#########"};

Setup puzzle_with(std::map<Point, Piece> pieces) {
    Setup setup =
        setup_on({"#########", "#S......#", "#######.#", "#G......#", "#########"}, puzzle_mode);
    Map map = *setup.map();
    map.pieces = std::move(pieces);
    setup.board = DrawnMap{std::make_shared<const Map>(std::move(map))};
    return setup;
}

}  // namespace

TEST_CASE("a drag leads the rabbit round corners, however few events it has") {
    Player player(setup_on(u_bend, GENERATE(Mode::maze, puzzle_mode)));
    drag_over(player, {{1, 1}, {5, 1}, {5, 3}, {1, 3}});
    CHECK(moves_of(player) == "RRRRDDLLLL");
}

TEST_CASE("a drag across a hedge finds no way round it, and a pointer that is up leads nowhere") {
    Player player(setup_on(u_bend, GENERATE(Mode::maze, puzzle_mode)));
    drag_over(player, {{1, 1}, {4, 1}, {4, 3}});
    CHECK(moves_of(player) == "RRR");
    point_at(player, Pointer::Kind::move, {5, 1});
    CHECK(moves_of(player) == "RRR");
}

TEST_CASE("a drag straight to the goal does not solve even a maze whose route never turns back") {
    Player player(
        Setup{.seed = 1, .board = Recipe{Size{13, 11}}, .algorithm = Algorithm::binary_tree});
    drag_over(player, {{1, 1}, {11, 9}});
    CHECK(player.game().outcome() == Outcome::playing);
}

TEST_CASE("the board holds still under a drag, and scrolls when the rabbit nears its edge") {
    const std::string row = "#S" + std::string(60, '.') + "G#";
    Player player(setup_on({std::string(row.size(), '#'), row, std::string(row.size(), '#')}));
    const Camera& camera = player.play_screen().view().camera();
    const Point origin = camera.origin();
    point_at(player, Pointer::Kind::press, {1, 1});
    point_at(player, Pointer::Kind::move, {9, 1});
    player.wait(1000);
    CHECK((camera.origin() == origin && player.game().steps() == 8));
    player.send(
        Pointer{Pointer::Kind::move, {camera.view().right() - 5, camera.pixel_of(Point{9, 1}).y}});
    player.wait(2000);
    CHECK(player.game().steps() > 14);
}

TEST_CASE("in the chase a click moves the rabbit, a step with each beat") {
    Player player(setup_on(u_bend_with_cat, chase_mode));
    drag_over(player, {{4, 1}});
    CHECK((player.phase() == Phase::running && moves_of(player) == "R"));
    player.wait(3000);
    CHECK(moves_of(player).starts_with("RRR."));
}

TEST_CASE("in the chase the rabbit runs the way that was drawn, unless a key takes over") {
    Player player(setup_on(u_bend_with_cat, chase_mode));
    drag_over(player, {{1, 1}, {5, 1}, {5, 3}, {2, 3}, {4, 3}});
    CHECK(moves_of(player) == "R");
    SECTION("drawn") {
        player.wait(4000);
        CHECK(moves_of(player).starts_with("RRRRDDL."));
    }
    SECTION("key") {
        player.steer(Direction::left);
        player.wait(2000);
        CHECK(moves_of(player).starts_with("RL."));
    }
}

TEST_CASE("in a puzzle a drag pushes a crate, and lets go of a rabbit that slides") {
    Player pushing(puzzle_with({{{3, 1}, Piece::crate}}));
    drag_over(pushing, {{1, 1}, {4, 1}});
    CHECK(moves_of(pushing) == "RRR");

    Player sliding(puzzle_with({{{2, 1}, Piece::ice}, {{3, 1}, Piece::ice}}));
    drag_over(sliding, {{1, 1}, {2, 1}, {3, 1}, {2, 1}});
    CHECK((moves_of(sliding) == "R" && sliding.game().player() == Point{4, 1}));
}

TEST_CASE("taking hold of the rabbit costs no turn before a fox, and a click on it is a wait") {
    Player player(puzzle_with({{{2, 3}, Piece::fox}}));
    drag_over(player, {{1, 1}, {2, 1}});
    CHECK(moves_of(player) == "R");
    drag_over(player, {{2, 1}});
    CHECK(moves_of(player) == "R.");
}

TEST_CASE("a click starts a snake and turns it toward the pointer") {
    Player player(Setup{.mode = snake_mode, .seed = 1});
    const Point head = player.game().player();
    drag_over(player, {head + Point{3, -2}});
    while (player.game().moves().empty()) player.wait(10);
    CHECK(player.game().player() == head + Point{0, -1});
    drag_over(player, {head + Point{-2, -3}});
    while (player.game().moves().size() < 2) player.wait(10);
    CHECK(player.game().player() == head + Point{-1, -1});
}
