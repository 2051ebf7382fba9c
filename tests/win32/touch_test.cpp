#include <catch2/catch.hpp>

#include "fingers.hpp"
#include "open_window.hpp"

namespace warren {
namespace {

std::string kinds_of(const Fingers::Events& events) {
    std::string kinds;
    for (const Pointer& event : events) kinds += "mprw"[static_cast<int>(event.kind)];
    return kinds;
}

void touch(const OpenWindow& open, UINT message, POINT client) {
    ClientToScreen(open.window.handle(), &client);
    open.send(message, MAKEWPARAM(7, 0), MAKELPARAM(client.x, client.y));
}

}  // namespace

TEST_CASE("one finger is the primary button, and two are the wheel until both have gone") {
    Fingers fingers;
    CHECK(kinds_of(fingers.down(1, {100, 100})) == "mp");
    CHECK(kinds_of(fingers.move(1, {100, 110})) == "m");
    CHECK(kinds_of(fingers.down(2, {200, 110})) == "r");
    CHECK(fingers.move(2, {210, 110}).empty());
    CHECK(fingers.move(2, {260, 110}).at(0).notches == 2);
    CHECK(fingers.move(2, {220, 110}).at(0).notches == -1);
    CHECK(fingers.up(1).empty());
    CHECK(fingers.move(2, {300, 110}).empty());
    CHECK(fingers.up(2).empty());
    CHECK(kinds_of(fingers.down(1, {5, 5})) == "mp");
    CHECK(kinds_of(fingers.up(1)) == "rm");
}

TEST_CASE("a finger leads the rabbit, and draws in the editor") {
    // The rabbit stands in the middle of an open field, and so in the middle of the board.
    const Map field{.grid = Grid({41, 41}, Tile::floor), .start = {20, 20}, .goals = {{0, 0}}};
    OpenWindow open({.board = DrawnMap{std::make_shared<const Map>(field)}});
    RECT client{};
    GetClientRect(open.window.handle(), &client);
    const auto stroke = [&] {
        touch(open, WM_POINTERDOWN, {client.right * 355 / 960, client.bottom / 2});
        touch(open, WM_POINTERUPDATE, {client.right * 355 / 960, client.bottom * 3 / 4});
        touch(open, WM_POINTERUP, {client.right * 355 / 960, client.bottom * 3 / 4});
    };
    stroke();
    CHECK(write_moves(open.end_session().moves, 1).ends_with("DDD"));

    open.send(WM_COMMAND, MenuBar::id_of({CommandId::edit}));
    UpdateWindow(open.window.handle());
    touch(open, WM_POINTERDOWN, {client.right / 3, client.bottom / 3});
    touch(open, WM_POINTERUPDATE, {client.right / 2, client.bottom / 3});
    touch(open, WM_POINTERUP, {client.right / 2, client.bottom / 3});
    open.end_session();
    const Profile stored(open.files, "profile");
    REQUIRE(stored.draft());
    CHECK(std::ranges::count(stored.draft()->map->grid.tiles(), Tile::wall) > 3);
}

}  // namespace warren
