#include <catch2/catch.hpp>

#include "fake_shell.hpp"
#include "support/every_game.hpp"
#include "support/finished_games.hpp"
#include "warren/formats/load_game.hpp"
#include "warren/store/profile.hpp"

using namespace warren;
using namespace warren::testing;

TEST_CASE("solve prints every field of a maze file") {
    FakeShell shell;
    shell.input = bend_maze;
    CHECK(shell.run("solve - --json").out ==
          R"({"mode":"maze","width":5,"height":5,"seed":null,"code":null,"level":null,)"
          R"("algorithm":null,"start":[1,1],"goal":[1,3],"shortest":6,"limit":null,"dead_ends":2,)"
          R"("rows":["#####","#...#","###.#","#...#","#####"],"moves":"RRDDLL"})"
          "\n");
    CHECK(shell.run("solve -").out.ends_with("These moves win in 6 steps:\nRRDDLL\n"));
    CHECK(shell.run("solve - --json --start 3,3 --goal 4,1")["moves"] == "UUR");
}

TEST_CASE("with no way to win, the status is 1 and nothing is written") {
    FakeShell shell;
    shell.disk.put("sealed.txt", sealed_maze);
    const Run run = shell.run("solve sealed.txt --json --record win.replay");
    CHECK(run.status == 1);
    CHECK(run["shortest"] + run["moves"] == "nullnull");
    CHECK(mentions(run.err, "sealed.txt: There is no route"));
    CHECK(shell.run("convert sealed.txt out.txt --solution").status == 1);
    CHECK(shell.disk.contents().size() == 1);
    CHECK(shell.run("convert sealed.txt out.txt").status == 0);
}

TEST_CASE("whatever solve prints wins in replay, by flags, by code and from a record") {
    const std::string game =
        GENERATE("--level 3 --seed 1", "--size 21x9 --loops 40 --algorithm eller --seed 2",
                 "--mode chase --level 2 --seed 3", "--mode campaign --level 2 --seed 4",
                 "--mode duel --seed 5", "field.txt --mode snake", "field.txt --mode chase");
    FakeShell shell;
    shell.disk.put("field.txt", "##########\n#S.G.....#\n#........#\n#........#\n##########\n");
    const Run solved = shell.run("solve " + game + " --json --record win.replay");
    CAPTURE(game, solved.err);
    REQUIRE(solved.status == 0);
    const Run replayed = shell.run("replay " + game + " --json --moves " + solved["moves"]);
    CHECK(replayed["outcome"] == "won");
    CHECK(shell.run("replay win.replay --json").out == replayed.out);
    shell.input = shell.disk.get("win.replay");
    CHECK(shell.run("replay - --json").out == replayed.out);
    if (solved["code"] == "null") return;
    CHECK(shell.run("replay --json --code " + solved["code"] + " --moves " + solved["moves"]).out ==
          replayed.out);
}

TEST_CASE("replay counts no step into a wall, and none after the end") {
    FakeShell shell;
    shell.input = bend_maze;
    const Run begun = shell.run("replay - --json --moves UR.RR");
    CHECK(begun["outcome"] + begun["steps"] + begun["player"] == "playing2[3,1]");
    CHECK(shell.run("replay - --moves rrddllrr")
              .out.ends_with("Won after 6 steps. The rabbit is at 1,3.\n"));

    shell.input = "Warren map 1\nlimit: 2\n\n" + bend_maze;
    const Run lost = shell.run("replay - --json --moves RRDD");
    CHECK(lost["outcome"] + lost["steps"] + lost["limit"] == "lost32");
    CHECK(lost.status == 0);
    CHECK(shell.run("solve -").status == 1);
}

TEST_CASE("each mode reports the fields that apply to it") {
    FakeShell shell;
    const Run chase = shell.run("generate --mode chase --level 2 --stats");
    CHECK(chase["pace"] == "[3,5]");
    CHECK(chase["cat"].starts_with('['));
    CHECK(std::stoi(chase["limit"]) > std::stoi(chase["fastest"]));
    CHECK(chase["rows"] + chase["snakes"] == "absentabsent");

    shell.input =
        "Warren map 1\nmode: snake\nheading: right\n\n##########\n#.S......#\n##########\n";
    const Run snake = shell.run("replay - --moves= --json --difficulty hard");
    CHECK(snake["snakes"] + snake["scores"] + snake["period_ms"] == "[[[2,1],[1,1]]][0]225");
    CHECK(snake["food"].ends_with(",1]"));
    CHECK(snake["cat"] + snake["player"] + snake["shortest"] == "absentabsentabsent");

    const Run duel = shell.run("replay --mode duel --json --seed 1 --moves U...........,.");
    CHECK(duel["scores"] + duel["outcome"] == "[0,1]playing");
    CHECK(shell.run("replay --mode duel --opponent gentle --moves UL").status == 0);
}

TEST_CASE("generate takes seeds in a row, and what it prints can be piped to solve") {
    FakeShell shell;
    const std::string three = shell.run("generate --seed 7 --count 3 --json").out;
    std::string singly;
    for (const char* seed : {"7", "8", "9"}) {
        singly += shell.run(std::string("generate --json --seed ") + seed).out;
    }
    CHECK(three == singly);
    CHECK(shell.run("generate --seed 7 --count 3 -o all.json").out.empty());
    CHECK(shell.disk.get("all.json") == three);

    const Run direct = shell.run("solve --seed 7 --level 2 --json");
    shell.input = shell.run("generate --seed 7 --level 2").out;
    CHECK(mentions(shell.input, "title: " + direct["code"]));
    const Run piped = shell.run("solve - --json");
    CHECK(piped["moves"] + piped["limit"] == direct["moves"] + "120");

    shell.next_seed = 4'294'967'295;
    CHECK(shell.run("generate --count 2 --stats").status == 0);
}

TEST_CASE("several mazes go to numbered files that sort in order") {
    FakeShell shell;
    const Run run = shell.run("generate --seed 1 --count 10 --size 9 -o a.b/sheet.txt --stats");
    CHECK(run["file"] == "a.b/sheet-01.txt");
    CHECK(shell.disk.contents().size() == 10);
    CHECK(shell.run("solve a.b/sheet-10.txt --json")["rows"] ==
          shell.run("solve --seed 10 --size 9 --json")["rows"]);
    CHECK(shell.run("generate -o one.png").out.starts_with("one.png: Maze, level 1, 11×11"));
    CHECK(shell.disk.get("one.png") == "a picture");
}

TEST_CASE("convert keeps the maze, and a failed write keeps the old file") {
    FakeShell shell;
    shell.disk.put("bend.txt", bend_maze);
    CHECK(shell.run("convert bend.txt bend.maze --solution").status == 0);
    CHECK(mentions(shell.disk.get("bend.maze"), "#S**#"));
    CHECK(shell.run("solve bend.maze --json").out == shell.run("solve bend.txt --json").out);

    const auto before = shell.disk.contents();
    shell.disk.fill_disk();
    const Run run = shell.run("convert bend.txt bend.maze");
    CHECK(run.status == 2);
    CHECK(mentions(run.err, "bend.maze could not be written: The disk is full."));
    CHECK(shell.disk.contents() == before);
}

TEST_CASE("what a format leaves out is said on standard error") {
    FakeShell shell;
    const Run run = shell.run("generate --mode chase --level 3 -o c.txt");
    CHECK(run.status == 0);
    CHECK(mentions(run.err, "c.txt: A .txt file leaves out"));
    CHECK(mentions(run.err, ": kind of game, limit, cat."));
    CHECK(shell.run("generate --mode chase --level 3 -o c.maze").err.empty());
    CHECK(mentions(shell.run("convert c.maze c.csv").err, ": title, kind of game, limit, cat."));
    CHECK(shell.run("generate --size 9 -o plain.txt").err.empty());
}

TEST_CASE("a solution is drawn on the tiles that the moves of solve pass") {
    const std::string game = GENERATE("--mode chase --level 3", "--mode campaign --level 5");
    FakeShell shell;
    REQUIRE(shell.run("generate --seed 1 -o a.txt --solution " + game).status == 0);
    const std::string moves = shell.run("solve --seed 1 --json " + game)["moves"];
    const Run start = shell.run("replay --seed 1 --moves= --record a.replay " + game);
    REQUIRE(start.status == 0);
    const GameResult played = load_game(read_replay(shell.disk.get("a.replay"))->setup);
    const std::string drawn = shell.disk.get("a.txt");
    const auto rows = split(std::string_view(drawn).substr(drawn.find("##")), '\n');
    const auto winning = read_moves(moves, 1);
    for (const Move move : *winning) {
        (*played)->play(move);
        const Facts facts = facts_of(*(*played));
        const Point tile = facts.player ? *facts.player : facts.snakes[0][0];
        CHECK(mentions("*SG", std::string(1, rows[tile.y][tile.x])));
    }
    CHECK(shell.run("convert a.replay b.txt --solution").status == 0);
    CHECK(shell.disk.get("b.txt") == drawn);
}

TEST_CASE("a changed maze is written with its new mode, and without its old limit and code") {
    FakeShell shell;
    shell.run("generate --level 2 -o a.maze");
    REQUIRE(mentions(shell.disk.get("a.maze"), "limit: "));
    CHECK(shell.run("generate a.maze --mode snake")
              .out.starts_with("Warren map 1\nmode: snake\nheading: "));
    CHECK(
        shell.run("generate a.maze --mode chase").out.starts_with("Warren map 1\nmode: chase\np"));
    CHECK(shell.run("convert a.maze - --start 1,1").out == shell.disk.get("a.maze"));
    CHECK(!mentions(shell.run("convert a.maze - --start 3,3").out, "title"));
    CHECK(mentions(shell.run("solve a.maze --wall #").err, "leaves no choice of wall"));
}

TEST_CASE("the notes on how a file was read are never dropped") {
    const std::string note = "Another grid, at line 7, was not read.";
    FakeShell shell;
    shell.disk.put("two.txt", bend_maze + "\n" + bend_maze);
    for (const char* line :
         {"solve two.txt --json", "generate two.txt --stats", "replay two.txt --moves R --json"}) {
        const Run run = shell.run(line);
        CHECK(run["notes"] == "[\"" + note + "\"]");
        CHECK(run.err == "warren: two.txt: " + note + "\n");
    }
    CHECK(mentions(shell.run("generate two.txt").err, note));
    CHECK(mentions(shell.run("convert two.txt -").err, note));
    CHECK(mentions(shell.run("convert two.txt one.txt").out, note));
}

TEST_CASE("an error in a file names the file and the line, and how to settle a doubt") {
    FakeShell shell;
    shell.disk.put("two.maze", "Warren map 1\n\n#####\n#S.S#\n#####\n");
    CHECK(shell.run("solve two.maze").err.starts_with("warren: two.maze: Line 4: "));
    shell.input = "1 1 0\n0 1 0\n0 1 1\n";
    const Run doubt = shell.run("solve -");
    CHECK(mentions(doubt.err, "standard input: "));
    CHECK(mentions(doubt.err, "--wall 0"));
    CHECK(shell.run("solve - --wall 0 --json")["rows"] == R"(["..#","#.#","#.."])");
}

TEST_CASE("a screenshot is of the last state, in the size and language asked for") {
    FakeShell shell;
    shell.input = bend_maze;
    shell.run("replay - --moves RRU --screenshot a.png");
    shell.run("replay - --moves R --screenshot b.png --window 1920x1080 --lang zh");
    CHECK(shell.disk.get("a.png") == "2 moves at 960x640 en");
    CHECK(shell.disk.get("b.png") == "1 moves at 1920x1080 zh");
    CHECK_FALSE(shell.window);
}

TEST_CASE("output goes out in blocks, and stops when it cannot be written") {
    FakeShell shell;
    CHECK(shell.run("generate --size 601 --json").out.size() > 360'000);
    CHECK(shell.largest_print < 70'000);

    shell.output_full = true;
    shell.prints = 0;
    const Run run = shell.run("generate --size 101 --count 1000000 --json");
    CHECK(run.status == 2);
    CHECK(mentions(run.err, "The disk is full."));
    CHECK(shell.prints == 1);
}

TEST_CASE("a file of JSON is written in blocks too, and a failed one leaves the old file") {
    const std::string line =
        "generate --size 1501 --algorithm binary-tree --seed 1 --count 2 -o a.json";
    FakeShell shell;
    shell.disk.put("a.json", "old");
    shell.disk.fail_at(1);
    CHECK(shell.run(line).status == 2);
    CHECK(shell.disk.contents() == MemoryFiles::Contents{{"a.json", "old"}});

    const int before = shell.disk.operations();
    CHECK(shell.run(line).status == 0);
    CHECK(shell.disk.operations() - before == 3);
    CHECK(std::ranges::count(shell.disk.get("a.json"), '\n') == 2);
}

TEST_CASE("what an error quotes from a file is plain UTF-8 text") {
    FakeShell shell;
    shell.disk.put("a.maze", "Warren map 1\n\x1B[2J" + std::string(55, 'a') + "迷宫: 1\n");
    CHECK(mentions(shell.run("solve a.maze").err, "\"�[2J" + std::string(55, 'a') + "�\""));
}

TEST_CASE("scores lists the records, names as typed, and changes nothing") {
    FakeShell shell;
    CHECK(shell.run("scores --json").out.empty());
    CHECK(shell.run("scores").out == "There are no records yet in home.\n");
    Records records;
    records.add(won_record("\"A\"\t& %s 🐇", {.seed = 1}, {.elapsed_ms = 9050}, 1));
    records.add(won_record("Bo", {.seed = 2}, {.elapsed_ms = 4000, .hints = 1}));
    records.add(
        {.name = "Cy", .date = "2026-03-15", .replay = {{.mode = snake_mode}}, .score = 30});
    Profile(shell.disk, "there").save_records(records);
    shell.disk.put("there/records.txt", "rubbish");
    const auto before = shell.disk.contents();

    const Run json = shell.run("scores --profile there --json");
    CHECK(json.status == 0);
    CHECK(mentions(json.err, "last good copy"));
    CHECK(mentions(json.out, R"("name":"\"A\"\t& %s 🐇")"));
    CHECK(json["mode"] + json["level"] + json["steps"] + json["score"] == "maze12230");
    CHECK(shell.run("scores --profile there").out == R"(Maze, level 1
   1. 2026-03-14  "\"A\"\t& %s 🐇": 22 steps, best possible 20, 9.0 s
   2. 2026-03-14  Bo: 20 steps, best possible 20 (with hints or undo), 4.0 s
Snake (normal)
   1. 2026-03-15  Cy: 30 points, 0.0 s
)");
    CHECK(shell.disk.contents() == before);

    shell.disk.put("there/records.bak", "rubbish");
    CHECK(shell.run("scores --profile there").status == 2);
}
