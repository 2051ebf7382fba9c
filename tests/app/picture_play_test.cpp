#include <catch2/catch.hpp>

#include "app/player.hpp"
#include "games/shaped/shaped_play.hpp"
#include "support/picture_games.hpp"
#include "warren/rules/shaped/recipes.hpp"

using namespace warren;
using namespace warren::testing;

namespace {

ShapedView& view_on_picture(Player& player) {
    return dynamic_cast<ShapedView&>(player.play_screen().view());
}

}  // namespace

TEST_CASE("on a picture every way has a key, and hints, undo, held keys and clicks work") {
    Player player(game_on_a_picture());
    player.host.frame.has_pixels = false;
    const ShapedGame& game = view_on_picture(player).maze();
    CHECK(player.sees("caption.picture"_text));
    for (const CellId cell : {1, 2, 6, 2, 7, 2, 3}) {
        player.enter(cell);
        REQUIRE(game.rabbit() == cell);
    }
    player.command(CommandId::undo);
    player.command(CommandId::hint);
    CHECK((game.rabbit() == 2 && view_on_picture(player).hint().size() == 3));
    player.wait(2000);
    player.click(view_on_picture(player).camera().pixel_of(view_on_picture(player).spot_of(0)));
    CHECK(game.rabbit() == 0);
    player.down(KeyName::down);
    player.wait(2000);
    player.up(KeyName::down);
    CHECK(game.rabbit() >= 2);
    player.win();
    CHECK(game.outcome() == Outcome::won);
}

TEST_CASE("the picture is the ground, and lies under its cells at every zoom") {
    vision::Colours paper({96, 64}, 0xFFFFFFFF);
    for (int i = 0; i < 25; ++i) paper[{44 + i % 5, 22 + i / 5}] = 0xFF0000FF;
    Player player(Launch{Replay{*picture_setup(paper, crooked_corridors(), "")}}, nullptr,
                  {480, 320});
    for (const CommandId zoom : {CommandId::zoom_in, CommandId::zoom_out, CommandId::zoom_out}) {
        player.command(zoom);
        player.wait(1000);
        player.look();
        const auto colour_at = [&](CellId cell) {
            ShapedView& view = view_on_picture(player);
            const Point pixel = view.camera().pixel_of(view.spot_of(cell));
            return player.host.frame.pixels().row(pixel.y)[pixel.x];
        };
        CHECK(colour_at(6) == 0xFF0000FF);
        CHECK(colour_at(3) == 0xFFFFFFFF);
    }
}

TEST_CASE("a game on a picture resumes, and its picture is written only once") {
    Player player(game_on_a_picture(3));
    player.enter(1);
    REQUIRE(player.app.save_now());
    const auto stored = [&](const std::string& name) {
        return *player.disk->read_bytes("profile/" + name + ".txt", 1'000'000);
    };
    const std::string picture = stored("map-1");
    // A save that wrote the picture again would drop the blank line.
    player.disk->put("profile/map-1.txt", picture + "\n");
    player.enter(2);
    REQUIRE(player.app.save_now());
    CHECK((stored("map-1") == picture + "\n" && stored("games").size() < 500));

    Player later({}, player.disk);
    CHECK((*later.game().network() == *player.game().network() && later.game().steps() == 2));
    CHECK(later.game().title() == "drawing.jpg");

    for (const char* copy : {"profile/map-1.txt", "profile/map-1.bak"})
        player.disk->put(copy, picture.substr(0, picture.size() / 2));
    Player after_damage({}, player.disk);
    CHECK(!after_damage.game().network());
}

TEST_CASE("every command of the menu can be given on a picture") {
    Player player;
    player.host.frame.has_pixels = false;
    const Setup setup = game_on_a_picture();
    player.parts().starter.play({setup});
    std::vector<MenuItem> items = player.app.menu();
    for (std::size_t i = 0; i < items.size(); ++i) {
        const MenuItem item = items[i];
        items.insert(items.end(), item.children.begin(), item.children.end());
        if (!item.command || !item.enabled) continue;
        player.parts().starter.play({setup});
        player.send(*item.command);
        CHECK(!player.look().empty());
    }
}

TEST_CASE("a new maze after a picture is an ordinary one, and undo brings the picture back") {
    Player player(game_on_a_picture());
    player.enter(1);
    player.command(CommandId::new_game);
    CHECK((player.game().setup().mode == Mode::maze && player.game().setup().level() == 1));
    player.command(CommandId::undo);
    REQUIRE(player.game().network());
    CHECK((player.game().network()->network.backdrop() && player.game().steps() == 1));
}

TEST_CASE("a maze in a word or a picture is made anew after a restart, as it is before") {
    const Silhouette blot{{30, 20}, std::vector<bool>(600, true)};
    const CellRecipe recipe{
        CellShape::triangle, 2, 30, 0, 10, {}, std::make_shared<const Silhouette>(blot), "blot"};
    Player player(shaped_setup(recipe, 77, Algorithm::prim));
    REQUIRE(player.app.save_now());
    Player later({}, player.disk);
    later.command(CommandId::new_game);
    const Setup& made = later.game().setup();
    REQUIRE((made.seed != 77 && later.game().title() == "blot"));
    CHECK((*later.game().network() ==
           *make_network(shaped_setup(recipe, made.seed, Algorithm::prim))));
}
