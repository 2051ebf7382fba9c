#include <catch2/catch.hpp>

#include "app/player.hpp"
#include "custom/custom_dialog.hpp"
#include "play/captions.hpp"
#include "support/every_game.hpp"
#include "ui/typed_number.hpp"
#include "watch/watch_screen.hpp"
#include "watch/watching.hpp"

namespace warren::testing {

TEST_CASE("a number may be typed in full-width digits, spaced or grouped, and no other way") {
    for (const char* typed : {"16001", "１６００１", " 16001　", "16,001", "１６，001"}) {
        CHECK(typed_number(typed) == 16'001U);
    }
    for (const char* typed : {"", "-5", "1,5", ",001", "5,", "2 1", "21.5", "1e3", "二十一",
                              "99999999999999999999999"}) {
        CHECK(!typed_number(typed));
    }
}

TEST_CASE("stepping a side visits only odd sizes, the same ones up as down") {
    int presses = 0;
    for (int side = min_generated_side; side < max_side; ++presses) {
        const int next = stepped_side(side, 1);
        REQUIRE((next > side && next % 2 == 1 && stepped_side(next, -1) == side));
        side = next;
    }
    CHECK(presses < 70);
    CHECK(stepped_side(30, -1) == 29);
    CHECK(stepped_side(30, 1) == 31);
    CHECK(stepped_side(0, -1) == 5);
}

TEST_CASE("the custom form names the field that is wrong") {
    const auto error = [](const CustomForm& form) { return form.setup().error(); };
    CHECK(error({"20", "21", "1"}) == Message("maze.size_even"_text, 20, 19, 21));
    CHECK(error({"21", "16003", "1"}) ==
          Message("custom.not_in_range"_text, "custom.height"_text, 5, 16'001));
    CHECK(error({"21", "21", "4294967296"}) ==
          Message("custom.not_in_range"_text, "custom.seed"_text, 0, 4'294'967'295));
    CHECK(error({"21", "21", "1", "101"}) ==
          Message("custom.not_in_range"_text, "custom.loops"_text, 0, 100));
    CHECK(CustomForm{"5", "16001", "4294967295", "２５％"}.setup()->blueprint()->loops_percent ==
          25);
}

TEST_CASE("the Custom dialog plays what was typed, and refuses an even size") {
    Player player;
    player.command(CommandId::custom);
    player.type("２４");
    player.tap(KeyName::enter);
    REQUIRE(player.is_on<CustomDialog>());
    CHECK(player.sees({"maze.size_even"_text, 24, 23, 25}));

    player.tap(KeyName::pad_right);
    for (const char* typed : {"９", "30", "77"}) {
        player.tap(KeyName::down);
        player.type(typed);
    }
    player.tap(KeyName::down);
    player.tap(KeyName::right);
    player.click_on(caption_of(Algorithm::wilson));
    CHECK(player.sees(character_of(Algorithm::wilson)));
    const Grid wanted = generate({{25, 9}, Algorithm::wilson, 30, 77});

    player.click_on("command.watch_making"_text);
    player.click_on("watch.finish"_text);
    CHECK(dynamic_cast<WatchScreen&>(player.ui().top()).timelapse().grid() == wanted);
    player.tap(KeyName::escape);
    player.click_on("custom.play"_text);
    REQUIRE(player.is_on<PlayScreen>());
    CHECK(player.game().map().grid == wanted);
    CHECK(facts_of(player.game()).cat);
}

}  // namespace warren::testing
