#include <catch2/catch.hpp>

#include "fake_shell.hpp"
#include "support/puzzle_files.hpp"

namespace warren::testing {

TEST_CASE("puzzle: solve gives the board, the par and the moves") {
    FakeShell shell;
    shell.input = puzzle_file("sb=~.e");
    const Run run = shell.run("solve - --json");
    CHECK(run["mode"] + run["rows"] + run["shortest"] + run["moves"] == R"(puzzle["SB=~.G"]4RRRR)");
    CHECK(shell.run("solve -").out.ends_with("These moves win in 4 turns:\nRRRR\n"));
}

TEST_CASE("puzzle: replay says where the rabbit, the fox and the crates stand") {
    FakeShell shell;
    const auto after = [&](const std::string& rows, const std::string& moves) {
        shell.input = puzzle_file(rows);
        const Run run = shell.run("replay - --json --moves " + moves);
        return run["outcome"] + ' ' + run["steps"] + ' ' + run["player"] + ' ' + run["fox"] + ' ' +
               run["crates"] + ' ' + run["shortest"];
    };
    CHECK(after("SB==.=G", "R") == "playing 1 [1,0] null [[4,0]] null");
    CHECK(after("GS#...F", "RU.") == "playing 1 [1,0] [4,0] [] 1");
    CHECK(after("GS.F", ".L") == "lost 1 [1,0] [1,0] [] 1");
    CHECK(after("SGF", "R") == "won 1 [1,0] [2,0] [] 1");
}

TEST_CASE("puzzle: one that cannot be won has no par, and still converts and replays") {
    FakeShell shell;
    shell.disk.put("shut.maze", puzzle_file("SKDDG"));
    const Run run = shell.run("solve shut.maze --json");
    CHECK((run.status == 1 && run["shortest"] + run["moves"] == "nullnull"));
    CHECK(shell.run("convert shut.maze out.maze --solution").status == 1);
    CHECK(shell.run("convert shut.maze -").out == puzzle_file("SKDDG"));
    CHECK(shell.run("replay shut.maze --moves RRRR --record shut.replay").status == 0);
    CHECK(shell.run("replay shut.replay --json")["steps"] == "2");
}

TEST_CASE("puzzle: a level or a seed wins by its flags, its code, its record and its file") {
    const std::string game = "--mode puzzle " + std::string(GENERATE("--level 1", "--level 42",
                                                                     "--seed 7 --difficulty easy"));
    FakeShell shell;
    const Run solved = shell.run("solve " + game + " --json --record win.replay");
    CAPTURE(game, solved.err);
    const std::string moves = " --json --moves " + solved["moves"];
    const Run replayed = shell.run("replay " + game + moves);
    CHECK(replayed["outcome"] + replayed["stars"] + replayed["steps"] ==
          "won3" + solved["shortest"]);
    CHECK(shell.run("replay win.replay --json").out == replayed.out);
    CHECK(shell.run("replay --code " + solved["code"] + moves).out == replayed.out);
    shell.input = shell.run("generate " + game).out;
    CHECK(shell.run("replay -" + moves)["outcome"] == "won");
    CHECK((solved["level"] == "null") == (solved["difficulty"] == "easy"));
}

TEST_CASE("puzzle: what would make no difference is refused, and so is another game") {
    FakeShell shell;
    shell.disk.put("p.maze", puzzle_file("SK.DG"));
    const auto [line, reason] = GENERATE(table<std::string, std::string>({
        {"solve --mode puzzle --level 2 --difficulty hard", "only for a fresh puzzle"},
        {"solve --mode puzzle --level 2 --seed 1", "only for a fresh puzzle"},
        {"generate --mode puzzle --level 2 --count 3", "only for a fresh puzzle"},
        {"solve p.maze --difficulty hard", "only for a fresh puzzle"},
        {"solve --mode puzzle --size 9", "not played on a generated maze"},
        {"solve --mode puzzle --seed 1 --algorithm prim", "not played on a generated maze"},
        {"solve --mode puzzle --level 61", "from 1 to 60"},
        {"solve --mode puzzle --level 0", "from 1 to 60"},
        {"solve p.maze --mode maze", "has the pieces of a puzzle"},
        {"generate p.maze --mode snake", "has the pieces of a puzzle"},
        {"convert p.maze out.maze --start 1,0", "share the tile 1,0"},
    }));
    const Run run = shell.run(line);
    CAPTURE(line, run.err);
    CHECK((run.status == 2 && mentions(run.err, reason)));
}

TEST_CASE("puzzle: a chase's map plays as a puzzle, without its cat and its limit") {
    FakeShell shell;
    shell.input = "Warren map 1\nmode: chase\nlimit: 1\n\nS.GC\n";
    CHECK(shell.run("generate - --mode puzzle").out == puzzle_file("S.G."));
}

}  // namespace warren::testing
