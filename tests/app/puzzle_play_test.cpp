#include <catch2/catch.hpp>

#include "app/player.hpp"
#include "games/puzzle/puzzle_play.hpp"
#include "support/puzzle_files.hpp"
#include "ui/question.hpp"
#include "warren/formats/map_file.hpp"

namespace warren::testing {
namespace {

class Puzzler : public Player {
public:
    explicit Puzzler(int level) : Player(Setup{.mode = puzzle_mode, .board = StockLevel{level}}) {}
    explicit Puzzler(const std::string& rows)
        : Player(Setup{
              .mode = puzzle_mode,
              .board = DrawnMap{std::make_shared<const Map>(*read_map(puzzle_file(rows)))}}) {}

    PuzzleView& view() { return static_cast<PuzzleView&>(play_screen().view()); }
    std::string moves() { return write_moves(game().moves(), 1); }
    int stars(int level) { return profile.records().stars(puzzle_mode, level); }
    void click_tile(Point tile) { click(view().camera().pixel_of(tile)); }

    void play(std::string_view letters) {
        const auto steps = read_moves(letters, 1);
        for (const Move move : *steps) move.first ? steer(*move.first) : tap(KeyName::full_stop);
    }

    void award(int first, int last) {
        Records records = profile.records();
        for (int level = first; level <= last; ++level) records.award_stars(puzzle_mode, level, 2);
        profile.save_records(records);
    }

    std::vector<Effect> sounds_of(std::string_view letters) {
        const auto listener = puzzle_kit.make_view(ui().painter(), parts().session.shared_game());
        play(letters);
        for (const Millis time : {now, now + 2000}) listener->update({0, 0, 640, 480}, time);
        wait(2000);
        std::vector<Effect> sounds = listener->take_sounds();
        CHECK(host.sound.last_effect == sounds.back());
        return sounds;
    }
};

}  // namespace

TEST_CASE("puzzle: undo is free, and a hint costs the third star for that run alone") {
    Puzzler player(1);
    player.tap('H');
    player.win();
    CHECK(player.stars(1) == 2);
    player.tap('R');
    player.steer(*player.game().solve(Progress::unwatched())->front().first);
    for (int press = 0; press < 3; ++press) player.tap('Z');
    CHECK((player.moves().empty() && player.stats() == RunStats()));
    player.win();
    CHECK(player.stars(1) == 3);
    CHECK(player.profile.records().boards().empty());
    player.wait(2000);
    player.click_on("ending.next_level"_text);
    CHECK(player.game().setup().level() == 2);
}

TEST_CASE("puzzle: every hand takes back a catch, and the board stays in view") {
    const KeyName key = GENERATE(character_key('Z'), KeyName::backspace, KeyName::enter,
                                 KeyName::pad_a, KeyName::pad_left_shoulder, KeyName::none);
    Puzzler player("G.S..F");
    const Rect board = player.view().camera().view();
    player.play("R");
    player.wait(2000);
    REQUIRE(player.game().outcome() == Outcome::lost);
    CHECK((player.sees("puzzles.take_back"_text) && player.view().camera().view() == board));
    CHECK_FALSE(player.app.next_tick());
    key == KeyName::none ? player.click_tile({0, 0}) : player.tap(key);
    player.play("LL");
    CHECK((player.moves() == "LL" && player.game().stars(player.stats().assisted()) == 3));
}

TEST_CASE("puzzle: no key waits for a motion, and a held undo runs back to the start") {
    Puzzler player("S=======./########./G=======.");
    player.play("RLRLRDD");
    CHECK(player.moves() == "RLRLRDD");
    for (int repeat = 0; repeat < 9; ++repeat)
        player.send(KeyPress{.key = player.key(character_key('Z')), .repeat = true});
    CHECK(player.moves().empty());
    player.chord('Y');
    CHECK(player.moves() == "R");
}

TEST_CASE("puzzle: a slow tap is one step, and a held key stops before a push") {
    Puzzler player("S....B../.......G");
    player.down(KeyName::right);
    player.wait(250);
    CHECK(player.moves() == "R");
    player.wait(2000);
    CHECK(player.moves() == "RRRR");
}

TEST_CASE("puzzle: a click walks, pushes or waits, and Shift only looks") {
    Puzzler walker("S...B../......G");
    walker.click_tile({6, 0});
    CHECK(walker.moves() == "RRR");
    walker.click_tile({6, 0});
    walker.click_tile({4, 1});
    CHECK(walker.moves() == "RRRRD");

    Puzzler hunted("G..S#...F");
    hunted.tap(KeyName::left, false, true);
    CHECK(hunted.moves().empty());
    CHECK_FALSE(hunted.view().look_ahead({Direction::left}));
    hunted.click_tile({3, 0});
    hunted.tap(KeyName::space);
    hunted.tap(KeyName::pad_a);
    hunted.click_tile({0, 0});
    CHECK(hunted.moves() == "...L");
}

TEST_CASE("puzzle: each press of H shows one more move, until the rabbit leaves the way") {
    Puzzler player("S../##./G..");
    const auto hint = [&] { return player.view().notice().in(Language::english); };
    for (int press = 0; press < 3; ++press) player.tap('H');
    CHECK(hint() == "Hint: right, right, down");
    player.play("R");
    CHECK(hint() == "Hint: right, down");
    player.play("L");
    CHECK(hint().empty());
}

TEST_CASE("puzzle: with no win left, a hint offers the last position that had one") {
    Puzzler player("G.S>...");
    player.play("RRR");
    player.tap('H');
    CHECK(player.sees({"hint.rewind_offer"_text, 2}));
    player.tap(KeyName::enter);
    CHECK(player.moves() == "R");

    Puzzler hopeless("SDG");
    CHECK(hopeless.sees("puzzles.no_win"_text));
    hopeless.tap('H');
    CHECK(dynamic_cast<Question&>(hopeless.ui().top()).text() == "hint.never_winnable"_text);
}

TEST_CASE("puzzle: the answer opens after a real try, and watching it wins nothing") {
    Puzzler player("S...G");
    player.play("RL");
    player.command(CommandId::answer);
    CHECK(player.sees({"answer.try_first"_text, 2}));
    player.tap('R');
    player.play("RL");
    player.tap(KeyName::pad_start);
    player.tap(KeyName::pad_a);
    player.wait(5000);
    CHECK(dynamic_cast<ReplayViewer&>(player.ui().top()).playback().game()->outcome() ==
          Outcome::won);
    CHECK((player.moves() == "RL" && player.stats().hints == 1));
}

TEST_CASE("puzzle: saving it with its solution counts as a hint") {
    Puzzler player("S...G");
    player.host.chosen_file = "answer.maze";
    player.command(CommandId::save_with_solution);
    CHECK(player.disk->get("answer.maze").find("// solution: RRRR") != std::string::npos);
    CHECK(player.stats().hints == 1);
}

TEST_CASE("puzzle: no level's words are cut short, on its board or on the map") {
    Player player(Launch{.language = GENERATE(Language::english, Language::chinese)});
    player.host.frame.has_pixels = false;
    const auto clipped = [&] {
        player.look();
        return player.ui().painter().take_clipped_text();
    };
    for (int level = 1; level <= puzzle_rules.level_count(); ++level) {
        player.parts().starter.play_level(puzzle_mode, level);
        CHECK(clipped().empty());
    }
    player.command(CommandId::all_levels, static_cast<int>(puzzle_mode));
    for (std::size_t garden = 0; garden < gardens().size(); ++garden) {
        player.tap(KeyName::page_down);
        CHECK(clipped().empty());
    }
}

TEST_CASE("puzzle: nothing hides the board, and it comes back as it was left") {
    Puzzler player(1);
    player.steer(*player.game().solve(Progress::unwatched())->front().first);
    player.send(Attention{false, false});
    player.wait(60'000);
    CHECK((player.phase() == Phase::running && !player.sees("panel.time"_text)));
    CHECK_FALSE(player.parts().action_for({CommandId::pause, only_pause}));
    player.profile.flush();
    Player again({}, std::make_shared<MemoryFiles>(player.disk->contents()));
    CHECK((again.game().moves() == player.game().moves() && again.phase() == Phase::running));
}

TEST_CASE("puzzle: every piece has its sound") {
    using Sounds = std::vector<Effect>;
    using enum Effect;
    Puzzler player("SKD!1#1==.B~..G");
    CHECK(player.sounds_of("R") == Sounds{step, key});
    CHECK(player.sounds_of("R") == Sounds{step, gate});
    CHECK(player.sounds_of("R") == Sounds{step, food, burrow});
    CHECK(player.sounds_of("R") == Sounds{step, tunnel});
    CHECK(player.sounds_of("R") == Sounds{slide});
    CHECK(player.sounds_of("R") == Sounds{push, splash});
    player.play("U");
    CHECK(player.host.sound.last_effect == bump);
    CHECK(Puzzler("G.S.F").sounds_of(".") == Sounds{step, fox_step, caught});
}

TEST_CASE("puzzle: each garden has its tune, and its levels fit the window whole") {
    for (int level = 10; level <= puzzle_rules.level_count(); level += 10) {
        Puzzler player(level);
        player.wait(20);
        CHECK(player.host.sound.music == gardens()[level / 10 - 1].music);
        const Rect tiles = Rect::at({}, player.game().map().grid.size());
        CHECK(player.view().camera().visible_tiles().overlap(tiles) == tiles);
    }
}

TEST_CASE("puzzle: the map keeps three unsolved levels open") {
    Puzzler player(1);
    player.award(2, 9);
    player.command(CommandId::all_levels, static_cast<int>(puzzle_mode));
    player.tap(KeyName::page_down);
    player.click_on(puzzle_rules.level(12).title);
    CHECK(player.sees("puzzles.locked"_text));
    player.click_on(puzzle_rules.level(11).title);
    CHECK((player.is_on<PlayScreen>() && player.game().setup().level() == 11));
}

TEST_CASE("puzzle: the last win leads to the ending, and that to fresh puzzles") {
    Puzzler player(3);
    player.award(1, 2);
    player.award(4, 60);
    player.win();
    player.wait(2000);
    CHECK(player.sees("puzzles.finale"_text));
    player.tap(KeyName::enter);
    CHECK(player.sees({"puzzles.home_story"_text, 59}));
    CHECK(player.host.sound.music == Music::ending);
    player.click_on("command.all_levels"_text);
    player.click_on("difficulty.easy"_text);
    const std::uint32_t seed = player.game().setup().seed;
    player.chord('N');
    const Setup& setup = player.game().setup();
    CHECK((setup.is_fresh() && setup.difficulty == Difficulty::easy && setup.seed != seed));
}

TEST_CASE("puzzle: the first win in the maze points to the adventure, and no later one") {
    Player player;
    for (const bool is_first : {true, false}) {
        player.win();
        player.wait(2000);
        REQUIRE(player.sees("puzzles.suggestion"_text) == is_first);
        if (is_first) {
            player.click_on("puzzles.suggestion"_text);
            CHECK(player.sees(puzzle_rules.level(1).title));
            player.tap(KeyName::escape);
        }
        player.parts().starter.play_level(Mode::maze, 2);
    }
}

TEST_CASE("puzzle: its map plays as no other game, but a maze plays as a puzzle") {
    Puzzler player("SKDG");
    CHECK_FALSE(player.parts().action_for({CommandId::play_as, static_cast<int>(Mode::maze)}));
    Player walker;
    const std::optional<int> shortest = walker.game().fastest();
    walker.command(CommandId::play_as, static_cast<int>(puzzle_mode));
    CHECK((walker.game().setup().mode == puzzle_mode && walker.game().fastest() == shortest));
}

}  // namespace warren::testing
