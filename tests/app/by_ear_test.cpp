#include <catch2/catch.hpp>

#include "app/player.hpp"
#include "warren/maze/search.hpp"
#include "warren/rules/chase/chase_game.hpp"

namespace warren::testing {
namespace {

/// The board's value, as it is when a screen reader is told of a change.
std::string board_value(Player& player) {
    const std::vector<Element> all = player.app.elements().elements;
    return std::ranges::find(all, "Board", &Element::name)->value;
}

std::string heard(Player& player) {
    const std::string value = board_value(player);
    return value.substr(0, value.find("\u00A0"));
}

std::string heard_after(Player& player, KeyName key, bool control = false, bool shift = false) {
    player.tap(key, control, shift);
    return heard(player);
}

void paste_map(Player& player, const std::string& text) {
    player.host.clipboard = {Pasted::Kind::text, text};
    player.command(CommandId::paste);
}

}  // namespace

TEST_CASE("level 1 is won from the screen reader's text alone, by reading the board first") {
    Player player(Setup{.seed = GENERATE(1U, 2U, 3U)});
    while (heard_after(player, KeyName::up, true) != "Edge of the board.") continue;
    while (heard_after(player, KeyName::left, true) != "Edge of the board.") continue;
    Grid grid({20, 20}, Tile::wall);
    Point rabbit, carrot;
    // To and fro along the rows, and down at the end of each.
    KeyName along = KeyName::right;
    while (true) {
        std::string said = heard_after(player, along, true);
        if (said.starts_with("Edge")) {
            along = along == KeyName::right ? KeyName::left : KeyName::right;
            said = heard_after(player, KeyName::down, true);
            if (said.starts_with("Edge")) break;
        }
        const Point tile{std::stoi(said.substr(said.find("Column") + 6)),
                         std::stoi(said.substr(said.find("row") + 3))};
        if (!said.starts_with("hedge")) grid.set(tile, Tile::floor);
        if (said.starts_with("rabbit")) rabbit = tile;
        if (said.starts_with("path (carrot)")) carrot = tile;
    }
    const Route route = shortest_route(grid, rabbit, std::vector{carrot}).value();
    for (const Direction step : route) player.steer(step);
    CHECK(heard(player) == "Moved. You won.");
    CHECK(player.game().stars(player.stats().assisted()) == 3);
}

TEST_CASE("level 1 is won from the screen reader's text alone, by exploring it by lantern") {
    constexpr std::array<std::string_view, 4> words{"up", "left", "down", "right"};
    for (std::uint32_t seed = 1; seed <= 4; ++seed) {
        Player player(Setup{.seed = seed, .view = View::lantern});
        std::vector<Direction> way_back;
        std::string said = heard(player);
        for (int keys = 0; said.find("You won") == said.npos; ++keys, said = heard(player)) {
            REQUIRE(keys < 500);
            const std::size_t start = said.find("Open: ");
            REQUIRE(start != said.npos);
            const std::string open = said.substr(start, said.find('.', start) - start);
            const auto fresh = std::ranges::find_if(all_directions, [&](Direction way) {
                const std::string word(words[static_cast<std::size_t>(way)]);
                return open.find(word) != open.npos && open.find(word + " (walked)") == open.npos;
            });
            player.steer(fresh == all_directions.end() ? way_back.back() : *fresh);
            fresh == all_directions.end() ? way_back.pop_back()
                                          : way_back.push_back(opposite(*fresh));
        }
        CHECK(player.game().outcome() == Outcome::won);
    }
}

TEST_CASE("the maze says what happened, and the same words twice are a new value") {
    Player player(setup_on({"S....#", "####.#", "G.....", "######"}));
    CHECK(heard(player).starts_with("Open: right. G says where"));
    CHECK(heard_after(player, KeyName::right) == "Moved. Open: left (walked), right.");
    for (const KeyName key : {KeyName::right, KeyName::up, character_key('G')}) {
        const std::string words = heard_after(player, key);
        const std::string value = board_value(player);
        CHECK(heard_after(player, key) == words);
        CHECK(board_value(player) != value);
    }
    CHECK(heard(player) == "The carrot is 3 left, 2 down.");
    CHECK(heard_after(player, KeyName::down).starts_with("Blocked. Open:"));
    CHECK(heard_after(player, character_key('H'))
              .starts_with("Hint: right, down, down, left, left."));
    CHECK(heard_after(player, KeyName::right, false, true) ==
          "Moved 3 tiles. Open: up (walked), left, right.");
    CHECK(heard_after(player, KeyName::right) == "Moved. Dead end. Open: left (walked).");
    CHECK(heard_after(player, character_key('Z'), true).starts_with("Taken back."));

    // The clock and the glides say nothing.
    const std::string value = board_value(player);
    player.wait(2500);
    CHECK(board_value(player) == value);

    player.command(CommandId::view, static_cast<int>(View::first_person));
    CHECK(heard_after(player, KeyName::left) == "Facing north. Open: ahead (walked), left, right.");
}

TEST_CASE("the turn-based chase says where the cat is") {
    Player player(setup_on({"S......C", ".######.", "G......."}, chase_mode));
    player.command(CommandId::turn_based);
    CHECK(heard_after(player, character_key('G')) == "The carrot is 2 down. The cat is 7 right.");
    CHECK(heard_after(player, KeyName::full_stop) == "Waited. Open: down, right.");
    for (int i = 0; i < 5; ++i) player.tap(KeyName::full_stop);
    CHECK(heard(player) == "Waited. The cat is 4 right. Open: down, right.");
    CHECK(heard_after(player, KeyName::down).ends_with("Open: up (walked), down (carrot)."));
    CHECK(heard_after(player, KeyName::down) == "Moved. You won.");
}

TEST_CASE("a puzzle says each turn, and a cursor reads its board without making one") {
    Player player;
    paste_map(player, "Warren map 2\nmode: puzzle\n\nSKDB~==!1\n########.\nF#G.....1\n");
    CHECK(heard_after(player, character_key('G')) ==
          "The carrot is 7 right. The burrow is 2 right, 2 down. The fox is 2 down.");
    CHECK(heard_after(player, KeyName::up, true) == "Edge of the board.");
    CHECK(heard_after(player, KeyName::down, true) == "hedge. Column 1, row 2.");
    CHECK(heard_after(player, KeyName::down, true) == "fox. Column 1, row 3.");
    CHECK(heard_after(player, KeyName::right, false, true)
              .starts_with("If you go right: Took a key."));
    CHECK(player.game().moves().empty());

    CHECK(heard_after(player, KeyName::right) == "Took a key. Open: left, right (gate).");
    CHECK(heard_after(player, KeyName::right, true) == "gate. Column 3, row 1.");
    CHECK(heard_after(player, KeyName::right) == "Opened the gate. Open: left, right (crate).");
    CHECK(heard_after(player, KeyName::right).starts_with("Pushed the crate 1 tile. It sank."));
    CHECK(heard_after(player, KeyName::right) == "Moved. Open: left, right (ice).");
    CHECK(heard_after(player, KeyName::right) ==
          "Moved 3 tiles. Took a carrot; 0 to go. Open: left (ice), right (tunnel 1).");
    CHECK(heard_after(player, KeyName::right).starts_with("Went through the tunnel."));
    CHECK(heard_after(player, KeyName::down).starts_with("Blocked."));
}

TEST_CASE("a puzzle says where the fox has gone") {
    Player player;
    paste_map(player, "Warren map 2\nmode: puzzle\n\nG.S...F\n");
    CHECK(heard_after(player, KeyName::full_stop) ==
          "Waited. The fox is 2 right. Open: left, right.");
    CHECK(heard_after(player, KeyName::full_stop) == "Waited. Caught.");
}

}  // namespace warren::testing
