#include <catch2/catch.hpp>
#include <set>
#include <thread>

#include "app/player.hpp"
#include "play/game_starter.hpp"
#include "support/every_game.hpp"
#include "ui/question.hpp"
#include "warren/formats/share_code.hpp"

namespace warren::testing {
namespace {

constexpr const char* small_maze = "#####\n#S#G#\n#...#\n#####\n";

void collect_entries(const std::vector<MenuItem>& items, std::vector<MenuItem>& entries) {
    for (const MenuItem& item : items) {
        if (item.command) entries.push_back(item);
        collect_entries(item.children, entries);
    }
}

std::vector<MenuItem> menu_entries(Player& player) {
    std::vector<MenuItem> entries;
    collect_entries(player.app.menu(), entries);
    return entries;
}

}  // namespace

TEST_CASE("a maze opens by the dialog, a drop or a paste, and the window says how it was read") {
    Player player;
    player.disk->put("迷宫 1.txt", small_maze);
    player.host.chosen_file = "迷宫 1.txt";
    player.host.clipboard = {Pasted::Kind::text, small_maze};
    SECTION("dialog") {
        player.chord('O');
    }
    SECTION("drop") {
        player.send(FileDrop{"迷宫 1.txt"});
    }
    SECTION("paste") {
        player.chord('V');
    }
    CHECK(facts_of(player.game()).shortest == 4);
    CHECK(!facts_of(player.game()).limit);
    CHECK(player.sees(read_maze_text(small_maze)->summary));
}

TEST_CASE("a file that is no maze gets a message, and the game in play is untouched") {
    Player player;
    const Game* const before = &player.game();
    player.disk->put("letter.txt", "Dear Ann,\nthank you for the carrots.\n");
    player.send(FileDrop{"letter.txt"});
    CHECK(player.is_on<Question>());
    CHECK(player.look().find("letter.txt") != std::string::npos);
    CHECK(&player.game() == before);
    CHECK(player.profile.settings().recent_files.empty());
}

TEST_CASE("a file dialog that fails is reported, and one that is cancelled is not") {
    const auto id = GENERATE(CommandId::open, CommandId::save_as, CommandId::save_replay);
    Player player;
    player.host.dialogs_fail = GENERATE(false, true);
    player.command(id);
    CHECK(player.is_on<Question>() == player.host.dialogs_fail);
}

TEST_CASE("the title names a replay that is being watched") {
    const auto disk = std::make_shared<MemoryFiles>();
    disk->put("run.replay", write_replay({{.board = StockLevel{2}}}));
    Player player({.file = FileRequest{"run.replay"}}, disk);
    CHECK(player.app.title() == "Replay: Maze · Level 2 – Warren");
}

TEST_CASE("a bad file on the command line is reported, and then there is a game all the same") {
    Player player(Launch{.file = FileRequest{"missing.txt"}});
    CHECK(player.sees("disk.not_found"_text));
    player.tap(KeyName::enter);
    CHECK(player.game().setup().level() == 1);
}

TEST_CASE("a maze with no route opens and says so") {
    Player player(setup_on({"#####", "#S#G#", "#####"}));
    CHECK(player.sees("rules.no_route"_text));
}

TEST_CASE("a share code that was copied brings the same game back") {
    Player player(Setup{.mode = GENERATE(Mode::maze, chase_mode), .seed = 77});
    const Map copied = player.game().map();
    player.chord('C');
    player.command(CommandId::mode, static_cast<int>(snake_mode));
    player.chord('V');
    CHECK(player.game().map() == copied);
}

TEST_CASE("a saved map opens again, and a failed save says why") {
    Player player;
    const Grid saved = player.game().map().grid;
    player.host.chosen_file = "mine.maze";
    player.chord('S');
    player.tap('3');
    player.chord('O');
    CHECK(player.game().map().grid == saved);

    player.disk->fill_disk();
    player.chord('S');
    CHECK(player.sees("save.failed"_text));
}

TEST_CASE("while a replay is watched, its own code is copied and its whole run saved") {
    Player player;
    const Replay watched{
        {.seed = 77, .board = StockLevel{2}},
        *(*load_game({.seed = 77, .board = StockLevel{2}}))->solve(Progress::unwatched())};
    player.disk->put("run.replay", "\xEF\xBB\xBF" + write_replay(watched));
    player.send(FileDrop{"run.replay"});
    player.chord('C');
    CHECK(player.host.clipboard.content == write_share_code(watched.setup));
    player.host.chosen_file = "copy.replay";
    player.command(CommandId::save_replay);
    CHECK(player.disk->get("copy.replay") == write_replay(watched));
}

TEST_CASE("--record writes the replay when the game ends") {
    Player player(Launch{.game = Replay{}, .record_path = "run.replay"});
    player.win();
    CHECK(read_replay(player.disk->get("run.replay"))->moves == player.game().moves());
}

TEST_CASE("slow work shows progress, and cancelling it leaves the game as it was") {
    Player player;
    const Game* const before = &player.game();
    player.host.waits_for_jobs = {};
    player.parts().starter.play({{.board = Recipe{Size{4001, 4001}}}});
    CHECK(player.sees("job.making"_text));
    player.tap(KeyName::escape);
    while (!player.is_on<PlayScreen>()) {
        std::this_thread::yield();
        player.send(Tick{});
    }
    CHECK(&player.game() == before);
}

TEST_CASE("every command is in the menu bar, and a file's name stays text there") {
    Player player;
    player.disk->put("R&D\t1.txt", small_maze);
    player.send(FileDrop{"R&D\t1.txt"});
    std::set<CommandId> listed;
    for (const MenuItem& entry : menu_entries(player)) {
        listed.insert(entry.command->id);
        if (entry.command->id == CommandId::open_recent) CHECK(entry.label == "&1  R&&D 1.txt");
        if (entry.command->id == CommandId::undo) CHECK(entry.label == "&Undo\tCtrl+Z");
    }
    CHECK(listed.size() == static_cast<std::size_t>(CommandId::about) + 1);
}

TEST_CASE("no two entries of a menu share an access key") {
    Player player(Launch{.language = GENERATE(Language::english, Language::chinese)});
    const std::function<void(const std::vector<MenuItem>&)> check = [&](const auto& items) {
        std::set<std::string> keys;
        for (const MenuItem& item : items) {
            if (item.label.empty()) continue;
            INFO(item.label);
            CHECK(keys.insert(lower_case(item.label.substr(item.label.find('&'), 2))).second);
            check(item.children);
        }
    };
    check(player.app.menu());
}

TEST_CASE("--record keeps the win when the next game has no moves") {
    Player player(Launch{.game = Replay{}, .record_path = "run.replay"});
    player.win();
    const std::vector<Move> win = player.game().moves();
    player.tap(KeyName::enter);
    REQUIRE(player.app.save_now());
    CHECK(read_replay(player.disk->get("run.replay"))->moves == win);
}

TEST_CASE("quitting asks first if the profile cannot be written") {
    Player player;
    player.disk->fill_disk();
    player.win();
    player.command(CommandId::quit);
    CHECK(player.sees("quit.unsaved_title"_text));
    CHECK(!player.host.has_quit);
    player.disk->mend();
    player.tap(KeyName::enter);
    CHECK(player.host.has_quit);
    CHECK(Profile(*player.disk, "profile").records().boards().size() == 1);
}

TEST_CASE("a saved chase says what the file left out, and its solution is the one that wins") {
    Player player(Setup{.mode = chase_mode, .seed = 1, .board = StockLevel{3}});
    const Game& chase = player.game();
    player.host.chosen_file = "chase.txt";
    player.command(CommandId::save_with_solution);
    CHECK(player.sees(left_out_of(MazeFormat::txt, chase.map())));
    CHECK(player.disk->get("chase.txt") ==
          maze_text(chase.map(), MazeFormat::txt, *solution_of(chase)));
}

}  // namespace warren::testing
