#include <catch2/catch.hpp>

#include "fake_shell.hpp"
#include "flags.hpp"
#include "support/every_game.hpp"
#include "warren/base/resources.hpp"
#include "warren/formats/fields.hpp"

using namespace warren;
using namespace warren::testing;

TEST_CASE("bad usage exits with 2, names the cause, and does nothing else") {
    const auto [line, cause] = GENERATE(table<std::string, std::string>({
        {"--colour", "no option --colour"},
        {"solve --seed", "--seed needs a value"},
        {"solve --seed --json", "--seed needs a value"},
        {"solve --seed 1 --seed 2", "twice"},
        {"solve --seed 1.5", "--seed cannot be \"1.5\""},
        {"solve --json=yes", "takes no value"},
        {"solve --mode tag", "maze, chase, snake, duel, campaign"},
        {"generate --algorithm dfs", "hunt-and-kill"},
        {"generate --size 20", "Try 19 or 21"},
        {"generate --size 21x", "as in 31x21"},
        {"generate --size 21 --level 2", "cannot be used together"},
        {"generate --loops 5", "only together with --size"},
        {"generate --json --stats", "cannot be used together"},
        {"generate --opponent fierce", "--mode duel"},
        {"generate --start 1,1", "applies to a maze file"},
        {"generate --code 420G-0000-07RJ --seed 3", "cannot be used together"},
        {"generate --code 420G-0000-07RK", "typo"},
        {"generate -o maze.doc", "maze.doc"},
        {"solve --count 2", "does not apply to solve"},
        {"solve bend.txt --level 2", "generated game"},
        {"solve bend.txt --start 2,2", "2,2 is in a wall"},
        {"solve my maze.txt", "maze.txt is one argument too many"},
        {"solve absent.txt", "absent.txt: There is no such file"},
        {"replay absent.replay", "absent.replay: There is no such file"},
        {"replay cut.replay", "cut.replay: It is damaged"},
        {"replay bend.txt", "add --moves"},
        {"replay --seed 1", "needs a replay file"},
        {"replay --moves RRQ", "--moves: Move 3 is \"Q\""},
        {"replay --mode duel --moves RR", "two strings"},
        {"replay --moves R --window 800x600", "only together with --screenshot"},
        {"replay --moves R --screenshot a.jpg", "must end in .png"},
        {"convert bend.txt", "two files"},
        {"scores now", "one argument too many"},
        {"--json", "needs a command"},
        {"genrate", "no such file, and no such command"},
        {"--level 6", "no level 6"},
        {"--mode duel --size 21", "generated maze"},
        {"solve --level 1-5", "the number of one level"},
        {"solve --level -1", "the number of one level"},
        {"solve --profile there", "only for the window and for scores"},
        {"solve --mode campaign --algorithm prim", "not played on a generated maze"},
        {"solve --mode campaign --size 21", "not played on a generated maze"},
        {"solve --mode snake --algorithm prim", "unless --size"},
        {"solve --difficulty hard", "has no clock"},
        {"solve bend.txt --seed 3", "only places a snake's food"},
        {"solve bend.txt --opponent fierce", "--mode duel"},
        {"solve bend.txt --mode snake --goal 1,1", "It has no goal"},
        {"generate bend.txt --mode chase --difficulty easy", "does not hold it"},
        {"generate --solution --json", "nothing to draw on"},
        {"generate --solution -o all.json", "nothing to draw on"},
        {"bend.txt --difficulty hard", "has no clock"},
        {"cut.replay --mode chase", "a replay settles its own game"},
        {"convert bend.txt ./bend.txt", "would replace bend.txt"},
        {"generate bend.txt -o a/../bend.txt", "would replace bend.txt"},
        {"solve bend.txt --record bend.txt", "would replace bend.txt"},
        {"cut.replay --record cut.replay", "would replace cut.replay"},
        {"replay --moves R --record a.png --screenshot ./a.png", "are the same file"},
        {"--nonsense --lang zh", "没有 --nonsense"},
    }));
    FakeShell shell;
    shell.disk.put("bend.txt", bend_maze);
    shell.disk.put("cut.replay", "warren-replay 1\nseed 1\nmov");
    const Run run = shell.run(line);
    CAPTURE(line, run.err);
    CHECK(run.status == 2);
    CHECK(mentions(run.err, cause));
    CHECK((run.out.empty() && !shell.window && shell.disk.contents().size() == 2));
}

TEST_CASE("with no console, only the window's errors get a message box") {
    testing::FakeShell shell;
    CHECK(shell.run("--level 9").box.empty());
    shell.double_clicked = true;
    CHECK(shell.run("--level 9").box.find("level 9") != std::string::npos);
    CHECK(shell.run("solve --level 9").box.empty());
}

TEST_CASE("each limit is taken, and one past it is refused") {
    const auto [start, within, past] = GENERATE(table<std::string, std::string, std::string>({
        {"--level ", "1", "0"},
        {"--level ", "5", "6"},
        {"--mode campaign --level ", "8", "9"},
        {"--seed ", "0", "-1"},
        {"--seed ", "4294967295", "4294967296"},
        {"--size ", "5", "3"},
        {"--size ", "16001", "16003"},
        {"generate --stats --size 5x", "16001", "16003"},
        {"--size 9 --loops ", "0", "-1"},
        {"--size 9 --loops ", "100%", "101"},
        {"generate --count ", "1", "0"},
        {"generate --help --count ", "1000000", "1000001"},
        {"generate --count 2 --seed ", "4294967294", "4294967295"},
        {"replay --moves R --screenshot a.png --window ", "320x240", "319x240"},
        {"replay --moves R --screenshot a.png --window ", "320x240", "320x239"},
        {"replay --moves R --screenshot a.png --window ", "7680x4320", "7681x4320"},
        {"replay --moves R --screenshot a.png --window ", "7680x4320", "7680x4321"},
    }));
    CAPTURE(start, within, past);
    CHECK(FakeShell().run(start + within).status == 0);
    CHECK(FakeShell().run(start + past).status == 2);
}

TEST_CASE("the help names every flag and choice, in both languages") {
    const Run help = FakeShell().run(GENERATE("--help", "solve -h --lang zh", "/?"));
    CHECK(help.status == 0);
    for (const Flag& flag : all_flags()) CHECK(mentions(help.out, std::string(flag.name)));
    const auto names_all = [&](const auto& names) {
        return std::all_of(names.begin(), names.end(),
                           [&](auto name) { return mentions(help.out, std::string(name)); });
    };
    CHECK((names_all(mode_names()) && names_all(algorithm_names) && names_all(difficulty_names) &&
           names_all(opponent_names) && names_all(subcommand_names)));
    CHECK(FakeShell().run("--version").out == "Warren " + std::string(version()) + "\n");
}

TEST_CASE("flags may be spelled and placed as people type them") {
    const std::string plain = FakeShell().run("generate --size 9x7 --seed 3 --algorithm prim").out;
    CHECK(FakeShell().run("--seed=3 Generate --SIZE 9×7 --algorithm=Prim").out == plain);
    FakeShell shell;
    shell.disk.put("-odd", bend_maze);
    CHECK(shell.run("solve -- -odd").status == 0);
}

TEST_CASE("with no game named, the window goes on where the player left off") {
    FakeShell shell;
    CHECK(shell.run("").status == 0);
    CHECK((!shell.window->setup && shell.window->file.empty() && !shell.window->language));
    CHECK(shell.window->profile_folder == "home");

    shell.run("--profile there --lang zh --record out.replay");
    CHECK((!shell.window->setup && shell.window->language == Language::chinese));
    CHECK(shell.window->profile_folder + " " + shell.window->record_path == "there out.replay");

    shell.window_status = fail("disk.full"_text);
    CHECK(shell.run("--record out.replay").status == 2);
}

TEST_CASE("the window gets the game that was named, on level 1 and a random seed by default") {
    FakeShell shell;
    shell.run("--mode duel --opponent clever --difficulty easy");
    const Setup expected{.mode = duel_mode,
                         .seed = 500,
                         .difficulty = Difficulty::easy,
                         .opponent = Opponent::clever};
    CHECK(write_replay({shell.window->setup.value()}) == write_replay({expected}));

    shell.input = bend_maze;
    shell.run("-");
    CHECK(shell.window->setup->map()->goals == std::vector<Point>{{1, 3}});
}

TEST_CASE("a file dropped on the exe goes to the window, unread") {
    FakeShell shell;
    shell.disk.put("C:\\迷宫.txt", bend_maze);
    CHECK(shell.run("C:\\迷宫.txt C:\\second.txt").status == 0);
    CHECK(shell.window->file == "C:\\迷宫.txt");
    CHECK(shell.disk.operations() == 0);
    shell.run("C:\\迷宫.txt --mode chase --start 3,1 --wall #");
    CHECK(shell.window->file_mode == chase_mode);
    CHECK(shell.window->read_options.start == EndChoice(Point{3, 1}));
    CHECK(shell.window->read_options.wall == "#");
}
