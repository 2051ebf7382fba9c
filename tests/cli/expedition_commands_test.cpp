#include <catch2/catch.hpp>

#include "fake_shell.hpp"
#include "support/picture_games.hpp"
#include "warren/formats/replay.hpp"
#include "warren/rules/expedition/expedition_game.hpp"

using namespace warren;
using namespace warren::testing;

TEST_CASE("an expedition is opened, solved and replayed from the command line") {
    FakeShell shell;
    REQUIRE(shell.run("--mode expedition --seed 7").status == 0);
    CHECK((shell.window->setup->mode == expedition_mode && shell.window->setup->seed == 7));

    const Run solved = shell.run("solve --json --mode expedition --seed 7");
    REQUIRE((solved.status == 0 && solved["mode"] == "expedition" && solved["depth"] == "1"));
    const Run played = shell.run("replay --json --record run.replay --code " + solved["code"] +
                                 " --moves " + solved["moves"] + "," + solved["goal_cell"]);
    CHECK((played["depth"] == "2" && played["score"] == "1" && played["outcome"] == "playing"));
    CHECK(played["steps"] == solved["shortest"]);
    CHECK(shell.run("replay --json run.replay").out == played.out);
    CHECK(mentions(shell.run("replay run.replay").out, "This is maze 2 of an expedition"));
    CHECK_FALSE(mentions(shell.run("solve --mode expedition --seed 7").out, "moves win"));

    for (const std::string idle : {"--shape hex", "--cells 9", "--size 9", "--algorithm prim",
                                   "--level 2", "--view lantern", "--difficulty hard"}) {
        CAPTURE(idle);
        CHECK(shell.run("solve --mode expedition " + idle).status == 2);
    }
}

TEST_CASE("a replay on a picture is solved, and written only as that picture") {
    FakeShell shell;
    shell.disk.put("photo.replay", write_replay({game_on_a_picture()}));
    const Run solved = shell.run("solve --json photo.replay");
    CHECK((solved["moves"] == "1,2,3,4,5" && solved["shape"] == "null"));
    CHECK(shell.run("convert photo.replay out.png --solution").status == 0);
    for (const std::string other : {"svg", "pdf", "maze"}) {
        const Run refused = shell.run("convert photo.replay out." + other);
        CHECK((refused.status == 2 && mentions(refused.err, ".png")));
    }
}
