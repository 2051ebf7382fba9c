#include <catch2/catch.hpp>

#include "app/player.hpp"
#include "support/every_game.hpp"

namespace warren::testing {
namespace {

Setup long_hall() {
    return setup_on({"##############################", "#S..........................G#",
                     "####.#########################", "####.#########################",
                     "####....######################", "##############################"});
}

Point rabbit_of(Player& player) {
    return *facts_of(player.game()).player;
}

}  // namespace

TEST_CASE("each press is one step at once, however fast they come") {
    Player player(long_hall());
    for (int press = 0; press < 200; ++press) {
        player.steer(press % 2 == 0 ? Direction::right : Direction::left);
        REQUIRE(facts_of(player.game()).steps == press + 1);
    }
}

TEST_CASE("a wall costs no step and gives a bump") {
    Player player(long_hall());
    player.steer(Direction::up);
    CHECK(player.game().moves().empty());
    CHECK(player.host.sound.last_effect == Effect::bump);
}

TEST_CASE("a 120 ms tap is one step, and a held key repeats steadily until it is released") {
    Player player(long_hall());
    player.down(KeyName::right);
    player.wait(120);
    player.up(KeyName::right);
    player.wait(500);
    CHECK(rabbit_of(player).x == 2);

    player.down(KeyName::right);
    for (int i = 0; i < 20; ++i) {
        player.wait(32);
        player.send(KeyPress{.key = player.key(KeyName::right), .repeat = true});
    }
    player.up(KeyName::right);
    const int after_180_270_360_450_540_630_ms = 3 + 6;
    CHECK(rabbit_of(player).x == after_180_270_360_450_540_630_ms);
    player.wait(1000);
    CHECK(rabbit_of(player).x == after_180_270_360_450_540_630_ms);
}

TEST_CASE("a release that waited in the queue invents no step") {
    Player player(long_hall());
    player.down(KeyName::right);
    player.now += 600;
    player.up(KeyName::right);
    player.wait(300);
    CHECK(rabbit_of(player).x == 2);
}

TEST_CASE("a held key does not stick when the window loses focus") {
    Player player(long_hall());
    player.down(KeyName::right);
    player.send(Attention{.present = false, .focused = false});
    player.wait(5000);
    player.send(Attention{});
    player.wait(1000);
    CHECK(rabbit_of(player).x == 2);
    CHECK(player.stats().elapsed_ms == 0);
}

TEST_CASE("with two keys held, the rabbit takes the turn that opens") {
    const bool down_first = GENERATE(false, true);
    Player player(long_hall());
    player.down(down_first ? KeyName::down : KeyName::right);
    player.down(down_first ? KeyName::right : KeyName::down);
    player.wait(3000);
    CHECK(rabbit_of(player) == Point{7, 4});
}

TEST_CASE("WASD go by position, win over a command's letter, and never move in a Ctrl chord") {
    Player player(long_hall());
    const int position_of_d = 0x20;
    player.send(KeyPress{{character_key('R'), position_of_d}});
    player.send(KeyPress{{static_cast<KeyName>(0xE5), position_of_d}});
    CHECK(rabbit_of(player).x == 3);
    player.send(KeyPress{{character_key('Z'), position_of_d}, true});
    CHECK(rabbit_of(player).x == 2);

    player.host.layout = {{character_key('R'), position_of_d}};
    CHECK(player.ui().keys().label({CommandId::restart}).empty());
}

TEST_CASE("Shift runs to the next fork, stops there though held, and is one undo") {
    Player player(long_hall());
    player.send(KeyPress{.key = player.key(KeyName::right), .shift = true});
    player.wait(1000);
    CHECK(rabbit_of(player) == Point{4, 1});
    player.chord('Z');
    CHECK(rabbit_of(player) == Point{1, 1});
    player.chord('Y');
    CHECK(rabbit_of(player) == Point{4, 1});
}

TEST_CASE("a click walks to a tile in sight or already walked, and to no other") {
    Player player(long_hall());
    const auto click_tile = [&](Point tile) {
        player.wait(1000);
        player.click(player.play_screen().view().camera().pixel_of(tile));
        return rabbit_of(player);
    };
    CHECK(click_tile({4, 3}) == Point{1, 1});
    CHECK(click_tile({4, 1}) == Point{4, 1});
    CHECK(click_tile({4, 3}) == Point{4, 3});
    CHECK(click_tile({2, 1}) == Point{2, 1});
}

TEST_CASE("a gamepad steers") {
    Player player(long_hall());
    player.send(KeyPress{{KeyName::pad_right}});
    player.send(KeyRelease{{KeyName::pad_right}});
    player.wait(500);
    CHECK(rabbit_of(player).x == 2);
}

TEST_CASE("a key can be rebound, but not to one in use") {
    Player player(long_hall());
    const Keymap keymap = player.ui().keys();
    const Binding& right = keymap.bindings()[3];
    const auto refused = keymap.rebound(right, player.key(character_key('H')));
    REQUIRE(!refused);
    CHECK(refused.error() == Message("keys.conflict"_text, "H", Message("command.hint"_text)));

    const auto choices = keymap.rebound(right, player.key(character_key('L')));
    player.parts().preferences.change([&](Settings& settings) { settings.keys = *choices; });
    player.tap('L');
    player.tap(KeyName::right);
    CHECK(rabbit_of(player).x == 2);
}

TEST_CASE("the number pad steers as the arrows do, unless it is bound to the other seat") {
    Player player;
    const KeyPress eight{{KeyName::up, 0x48}};
    const Keymap& keys = player.ui().keys();
    CHECK(keys.steering(eight) == Steering{Direction::up, 1});
    player.ui().set_keys(*keys.rebound(keys.bindings()[4], eight.key));
    CHECK(keys.steering(eight) == Steering{Direction::up, 0});
    CHECK(keys.steering({{KeyName::up, 0x148}}) == Steering{Direction::up, 1});
}

TEST_CASE("a key that the player chose keeps its use when a later release gives it another") {
    Player player;
    const char letter = GENERATE('F', 'V', 'G');
    const std::string key = "key " + std::to_string(static_cast<int>(character_key(letter)));
    const Keymap keys(player.host, {{"mute", key}});
    CHECK(keys.command({player.key(character_key(letter))}) == Command{CommandId::mute});
    for (const CommandId id : {CommandId::hurry, CommandId::next_view, CommandId::where})
        CHECK(keys.label({id}) != keys.label({CommandId::mute}));
}

TEST_CASE("a command whose key the player had taken shows none, and can be given another") {
    Player player;
    const Key v = player.key(character_key('V'));
    const Keymap keys(player.host, {{"up", "position " + std::to_string(v.position)}});
    const Binding& view = *std::ranges::find(keys.bindings(), "view", &Binding::name);
    CHECK(keys.label_of(view.key) == "–");
    player.ui().set_keys(*keys.rebound(view, player.key(character_key('B'))));
    player.tap('B');
    CHECK(player.play_screen().view().shown() == View::lantern);
}

}  // namespace warren::testing
