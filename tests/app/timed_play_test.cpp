#include <catch2/catch.hpp>

#include "app/player.hpp"
#include "games/chase/chase_play.hpp"
#include "games/snake/snake_play.hpp"
#include "support/every_game.hpp"
#include "ui/question.hpp"

namespace warren::testing {
namespace {

constexpr Millis countdown_ms = 1500;

/// The cat is walled in, so only the keys matter.
Setup quiet_chase() {
    return setup_on(
        {"########################################", "#S....................................G#",
         "########################################", "#C######################################",
         "########################################"},
        chase_mode);
}

const ChaseGame& chase_of(Player& player) {
    return dynamic_cast<const ChaseGame&>(player.game());
}

const Snake& snake_of(Player& player, std::size_t seat = 0) {
    return dynamic_cast<const SnakeGame&>(player.game()).arena().snakes()[seat];
}

}  // namespace

TEST_CASE("in a timed game nothing moves until the first key") {
    Player player(Setup{.mode = GENERATE(chase_mode, snake_mode, duel_mode, campaign_mode)});
    player.wait(5000);
    CHECK(player.game().moves().empty());
    player.profile.flush();
    CHECK(!player.app.next_tick());
}

TEST_CASE("a chase key acts at once, and a second in the same beat waits for the next") {
    Player player(quiet_chase());
    player.steer(Direction::right);
    player.steer(Direction::right);
    CHECK(chase_of(player).rabbit().x == 2);
    player.wait(chase_of(player).beat_ms() + 10);
    CHECK(chase_of(player).rabbit().x == 3);
    CHECK(chase_of(player).beats() == 2);
}

TEST_CASE("in the chase a held key steps on every beat, and a tap across two beats steps once") {
    Player player(quiet_chase());
    const Millis beat = chase_of(player).beat_ms();
    player.down(KeyName::right);
    player.wait(10 * beat - 20);
    player.up(KeyName::right);
    CHECK(chase_of(player).beats() == 10);
    CHECK(chase_of(player).steps() == 10);

    player.wait(2 * beat);
    player.down(KeyName::right);
    player.wait(120);
    player.up(KeyName::right);
    player.wait(3 * beat);
    CHECK(chase_of(player).steps() == 11);
}

TEST_CASE("game time stays right when frames come late") {
    Player player(quiet_chase());
    player.command(CommandId::start);
    for (int frame = 0; frame < 10; ++frame) {
        player.now += 333;
        player.send(Tick{});
    }
    CHECK(chase_of(player).beats() == 3330 / chase_of(player).beat_ms());
}

TEST_CASE("a timed game stops behind a menu, a dialog or a sleep, and resumes with a countdown") {
    Player player(quiet_chase());
    player.steer(Direction::right);
    SECTION("Space") {
        player.tap(KeyName::space);
    }
    SECTION("menu or drag") {
        player.send(Attention{.present = false});
    }
    SECTION("Pause in the menu") {
        player.send(Attention{.present = false});
        player.command(CommandId::pause, only_pause);
    }
    SECTION("dialog") {
        report(player.ui(), "open.failed"_text, "open.busy"_text);
        player.wait(5000);
        player.tap(KeyName::escape);
    }
    SECTION("sleep") {
        player.now += 60'000;
    }
    player.wait(5000);
    player.steer(Direction::right);
    CHECK(player.phase() == Phase::paused);

    player.tap(KeyName::space);
    player.wait(countdown_ms - 10);
    CHECK(chase_of(player).beats() == 1);
    player.wait(chase_of(player).beat_ms() + 20);
    CHECK(chase_of(player).beats() == 2);
}

TEST_CASE("R and the digits do nothing in a running timed game") {
    Player player(quiet_chase());
    player.steer(Direction::right);
    player.tap('R');
    player.tap('2');
    CHECK(chase_of(player).steps() == 1);
    player.tap(KeyName::space);
    player.tap('R');
    CHECK(chase_of(player).steps() == 0);
}

TEST_CASE("turn-based, a beat passes only with a step or a wait") {
    Player player(quiet_chase());
    player.command(CommandId::turn_based);
    player.steer(Direction::right);
    player.steer(Direction::right);
    player.steer(Direction::up);
    player.tap(KeyName::full_stop);
    player.wait(2500);
    CHECK(write_moves(player.game().moves(), 1) == "RR.");
    CHECK(player.stats().turn_based);
}

TEST_CASE("a chase is won by keys in real time, and is recorded") {
    Player player(Setup{.mode = chase_mode, .seed = 4, .board = StockLevel{2}});
    player.win();
    CHECK(player.game().outcome() == Outcome::won);
    CHECK(player.profile.records().stars(chase_mode, 2) == 3);
}

TEST_CASE("with no way left, a hint offers to rewind to the last beat that had one") {
    Player player(Setup{.mode = chase_mode, .seed = 4});
    player.command(CommandId::start);
    player.wait(20'000);
    REQUIRE(player.game().outcome() == Outcome::lost);
    player.tap('H');
    player.click_on("hint.rewind"_text);
    CHECK(player.phase() == Phase::ready);
    CHECK(dynamic_cast<ChaseView&>(player.play_screen().view()).hint().size() == 5);
    player.win();
    CHECK(player.game().outcome() == Outcome::won);
    CHECK(player.stats().assisted());
}

TEST_CASE("a timed game resumes paused after a restart of the program") {
    Player first(Setup{.mode = snake_mode});
    first.steer(Direction::up);
    first.wait(700);
    REQUIRE(first.app.save_now());
    Player second({}, first.disk);
    CHECK(second.game().moves().size() == 2);
    CHECK(second.phase() == Phase::paused);
}

TEST_CASE("two quick keys make a tight U-turn, and mashing builds no backlog") {
    Player player(Setup{.mode = snake_mode});
    REQUIRE(snake_of(player).heading == Direction::right);
    for (const Direction key :
         {Direction::up, Direction::left, Direction::down, Direction::right}) {
        player.steer(key);
    }
    player.wait(4 * 300);
    CHECK(write_moves(player.game().moves(), 1) == "UL..");
    CHECK(player.phase() == Phase::running);
}

TEST_CASE("a snake hurries for as long as the key or the button is down") {
    Player player(Setup{.mode = snake_mode});
    const KeyName key = GENERATE(character_key('F'), KeyName::pad_a);
    CHECK(player.sees("command.hurry"_text));
    player.down(key);
    player.steer(Direction::right);
    player.wait(6 * 150 + 10);
    CHECK(player.game().moves().size() == 6);
    CHECK(facts_of(player.game()).period_ms == 300);
    SECTION("let go") {
        player.up(key);
        player.wait(150);
    }
    SECTION("let go while another window has the keys") {
        player.send(Attention{.present = false, .focused = false});
        player.tap(KeyName::space);
        player.wait(countdown_ms + 310);
    }
    player.wait(2 * 300);
    CHECK(player.game().moves().size() == 9);
}

TEST_CASE("neither of two people can hurry a duel") {
    Player player(Setup{.mode = duel_mode});
    player.down(character_key('F'));
    player.command(CommandId::start);
    player.wait(countdown_ms + 2 * 300 + 10);
    CHECK(player.game().moves().size() == 2);
}

TEST_CASE("a step up in a snake's speed takes several beats, and ends at the table's") {
    Player player(Setup{.mode = campaign_mode, .board = StockLevel{2}});
    const auto& game = dynamic_cast<const SnakeGame&>(player.game());
    const std::vector<Move> win = *game.solve(Progress::unwatched());
    player.command(CommandId::start);
    std::vector<Millis> beats;
    for (const Move move : win) {
        if (move.first) player.steer(*move.first);
        const Millis began = player.now;
        while (game.moves().size() == beats.size()) {
            ++player.now;
            player.send(Tick{});
        }
        if (!beats.empty()) REQUIRE(12 * (player.now - began) >= 11 * beats.back());
        beats.push_back(player.now - began);
    }
    CHECK(beats.front() == 300);
    CHECK(beats.back() == game.beat_ms());
    CHECK(beats.back() == 140);
}

TEST_CASE("each arena of the duel is chosen from its list, and is kept for a new opponent") {
    Player player;
    for (int level = 1; level <= duel_rules.level_count(); ++level) {
        player.command(CommandId::all_levels, static_cast<int>(duel_mode));
        player.click_on(duel_rules.level(level).title);
        player.command(CommandId::opponent, static_cast<int>(Opponent::gentle));
        REQUIRE(player.game().setup().level() == level);
        CHECK(player.game().map().start == Point{5, 10});
        CHECK(board_of(player.game().setup()) == Board{duel_mode, 1});
    }
    player.command(CommandId::start);
    player.wait(120'000);
    REQUIRE(player.phase() == Phase::over);
    player.tap(KeyName::enter);
    CHECK(player.game().moves().empty());
    CHECK(player.game().setup().level() == duel_rules.level_count());
}

TEST_CASE("every new chase that the window picks lies in its level's band") {
    Player player;
    const auto fits = [&] { return chase_rules.misfit(player.game(), Progress::unwatched()) == 0; };
    player.command(CommandId::turn_based);
    for (int round = 0; round < 3; ++round) {
        player.parts().starter.play_level(chase_mode, 1);
        CHECK(fits());
        player.command(CommandId::new_game);
        CHECK(fits());
        player.win();
        player.tap(KeyName::enter);
        CHECK((player.game().setup().level() == 2 && fits()));
        player.command(CommandId::algorithm, static_cast<int>(Algorithm::backtracker));
        CHECK(fits());
    }
}

TEST_CASE("pausing after the end does no harm") {
    Player player(Setup{.mode = snake_mode});
    player.steer(Direction::up);
    player.wait(10'000);
    player.tap(KeyName::space);
    player.command(CommandId::pause);
    CHECK(player.sees("crash.wall"_text));
}

TEST_CASE("in a duel each player's keys steer one snake, and each round counts down") {
    Player player(Setup{.mode = duel_mode});
    player.down(character_key('W'));
    player.down(KeyName::down);
    player.wait(countdown_ms + 300);
    CHECK(snake_of(player, 0).heading == Direction::up);
    CHECK(snake_of(player, 1).heading == Direction::down);

    const auto& duel = dynamic_cast<const DuelGame&>(player.game());
    while (duel.round() == 1) player.wait(10);
    const std::size_t beats = duel.moves().size();
    player.steer(Direction::up);
    player.wait(round_end_ms + countdown_ms);
    CHECK(duel.moves().size() == beats);
    player.wait(310);
    CHECK(duel.moves().size() == beats + 1);
    CHECK(duel.moves().back() == Move{});
}

TEST_CASE("a campaign map ends in a card that leads on with the score, and a death retries it") {
    Player player(Setup{.mode = campaign_mode});
    player.tap('2');
    REQUIRE(player.game().setup().level() == 1);
    CHECK(player.sees({"levels.locked"_text, 2, 1}));
    const int quota = player.game().map().quota;
    player.win();
    player.wait(1000);
    CHECK(player.sees("ending.escaped"_text));
    CHECK(player.sees("campaign.beds"_text));
    player.tap(KeyName::enter);
    REQUIRE(player.game().setup().level() == 2);
    CHECK(player.phase() == Phase::ready);

    player.command(CommandId::start);
    player.wait(20'000);
    REQUIRE(player.game().outcome() == Outcome::lost);
    player.tap(KeyName::enter);
    CHECK(player.game().setup().level() == 2);
    CHECK(player.stats().carried_score == quota * points_per_food);
}

TEST_CASE("another difficulty applies at once, and the old run can be brought back") {
    Player player(Setup{.mode = snake_mode});
    player.steer(Direction::up);
    player.wait(700);
    player.parts().preferences.change(
        [](Settings& chosen) { chosen.difficulty = Difficulty::hard; });
    player.send(Tick{});
    CHECK(facts_of(player.game()).period_ms == 225);
    player.chord('Z');
    CHECK(player.game().moves().size() == 2);
}

TEST_CASE("M and a loss of focus mute, and each game has its tune") {
    Player player(Setup{.mode = chase_mode});
    const FakeSpeaker& sound = player.host.sound;
    CHECK(sound.music == Music::chase);
    player.send(Attention{.present = false, .focused = false});
    CHECK(sound.music_volume + sound.effects_volume == 0);
    player.send(Attention{});
    CHECK(sound.music_volume == Settings().music_volume);
    player.tap('M');
    CHECK(sound.music_volume + sound.effects_volume == 0);
}

TEST_CASE("in the chase a turn pressed up to two beats early is taken when it opens") {
    Player player(setup_on(
        {"###########", "#S.......G#", "#####.#####", "#C###.#####", "###########"}, chase_mode));
    const int tiles_early = GENERATE(1, 2, 3);
    const bool keeps_running = GENERATE(false, true);
    player.down(KeyName::right);
    while (chase_of(player).rabbit().x < 5 - tiles_early) player.wait(10);
    if (keeps_running) {
        player.steer(Direction::down);
    } else {
        player.up(KeyName::right);
        player.down(KeyName::down);
    }
    player.wait(5 * chase_of(player).beat_ms());
    CHECK((chase_of(player).rabbit().y > 1) == (tiles_early <= 2));
}

TEST_CASE("E does nothing in a running timed game") {
    Player player(quiet_chase());
    player.steer(Direction::right);
    player.tap('E');
    CHECK(player.phase() == Phase::running);
    CHECK(player.stats().hints == 0);
}

}  // namespace warren::testing
