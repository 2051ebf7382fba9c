#include <catch2/catch.hpp>

#include <fstream>
#include <iterator>
#include <set>

#include "fake_shell.hpp"
#include "warren/formats/share_code.hpp"
#include "warren/rules/shaped/recipes.hpp"

using namespace warren;
using namespace warren::testing;

namespace {

/// A dark disc on white.
Picture disc_picture() {
    Picture picture({60, 60});
    for (int y = 0; y < 60; ++y) {
        for (int x = 0; x < 60; ++x) {
            if ((x - 30) * (x - 30) + (y - 30) * (y - 30) < 25 * 25) picture.row(y)[x] = Ink::dark;
        }
    }
    return picture;
}

}  // namespace

TEST_CASE("a shaped maze is solved, replayed and made again from its code") {
    const std::string shape = GENERATE("square", "hex", "triangle", "circle", "weave");
    const std::string size = GENERATE("--level 2", "--cells 6 --loops 30", "--outline heart");
    const std::string game = " --json --seed 5 --shape " + shape + " " + size;
    CAPTURE(game);
    FakeShell shell;
    const Run solved = shell.run("solve --record won.replay" + game);
    REQUIRE(solved.status == 0);
    CHECK((solved["mode"] == "maze" && solved["shape"] == shape && solved["rows"] == "absent"));
    CHECK(shell.run("solve --json --code " + solved["code"]).out == solved.out);
    CHECK(shell.run("solve --json won.replay").out == solved.out);

    const Run played = shell.run("replay --moves " + solved["moves"] + game);
    CHECK((played["outcome"] == "won" && played["stars"] == "3"));
    CHECK(played["steps"] == solved["shortest"]);
    CHECK(played["player_cell"] == solved["goal_cell"]);
    CHECK(shell.run("replay --json won.replay").out == played.out);
}

TEST_CASE("the cells and passages are listed as numbers, and a level is counted within its shape") {
    const Run made = FakeShell().run("generate --shape square --cells 2 --seed 1 --json");
    CHECK(made["cells"] == "[[0.500,0.500],[1.500,0.500],[0.500,1.500],[1.500,1.500]]");
    CHECK(made["passages"].size() == std::string("[[0,1],[0,2],[1,3]]").size());
    const Run stats = FakeShell().run("generate --shape weave --level 3 --stats");
    CHECK((stats["level"] == "3" && stats["cells"] == "absent" && stats["cell_count"] == "169"));
    CHECK(FakeShell().run("generate --cells 4x3 --seed 2").out ==
          FakeShell().run("generate --size 9x7 --seed 2").out);
}

TEST_CASE("a step to a cell with no passage to it does not count") {
    FakeShell shell;
    const std::string game = " --shape hex --seed 1 --json";
    const Run made = shell.run("generate" + game);
    const Run played = shell.run("replay --moves " + made["goal_cell"] + ",99999" + game);
    CHECK((played["steps"] == "0" && played["player_cell"] == made["start_cell"]));
}

TEST_CASE("a maze in a word or a picture has no code, and its replay holds the cells") {
    const std::string figure = GENERATE("--word 兔i", "--outline disc.png");
    FakeShell shell;
    shell.picture = disc_picture();
    shell.disk.put("disc.png", "pixels");
    const Run solved = shell.run("solve --json --seed 3 --shape hex --record a.replay " + figure);
    REQUIRE(solved.status == 0);
    CHECK(solved["code"] == "null");

    shell.picture.reset();
    shell.letters.asked.clear();
    const Run played = shell.run("replay a.replay --json");
    CHECK(played["outcome"] == "won");
    CHECK((played["cells"] == solved["cells"] && played["passages"] == solved["passages"]));
    CHECK(played["title"] == solved["title"]);
    CHECK(shell.letters.asked.empty());
}

TEST_CASE("each of several mazes in a word is another") {
    const Run made = FakeShell().run("generate --word ab --count 3 --json");
    std::set<std::string> mazes;
    for (const auto line : split(trimmed(made.out), '\n'))
        mazes.insert(Run{.out = std::string(line)}["passages"]);
    CHECK(mazes.size() == 3);
}

TEST_CASE("what cannot apply to a shaped maze is refused with the reason") {
    const auto [line, reason] = GENERATE(table<std::string, std::string>({
        {"generate --shape hex --size 21", "--cells"},
        {"generate --shape hex --mode chase", "square tiles"},
        {"generate --shape hex --algorithm eller", "whole rows"},
        {"generate --shape hex --level 6", "1 to 5"},
        {"generate --shape hex --level 0", "1 to 5"},
        {"generate --shape hex --level 2 --cells 9", "together"},
        {"generate --shape hex --cells 0", "cells across"},
        {"generate --shape hex --cells 4000x4000", "2000000"},
        {"generate --shape hex --cells 2000000000", "2000000"},
        {"generate --shape circle --cells 5x6", "rings"},
        {"generate --shape hex --difficulty hard", "no clock"},
        {"generate --shape hex -o a.txt", "no tiles"},
        {"generate --outline heart --cells 5", "at least"},
        {"generate --outline hart", "heart, star"},
        {"generate --outline heart --word a", "together"},
        {"generate --outline bend.txt --json", "cannot be used as an outline"},
        {"solve --outline bend.txt --record bend.txt", "being read"},
        {"solve bend.txt --shape hex", "generated game"},
        {"solve bend.txt --mode shapes", "played on cells"},
        {"solve --code 4J10-0000-07P3 --word a", "together"},
        {"replay --shape hex --moves RRD", "numbers of the cells"},
        {"--outline heart --cells 5", "at least"},
    }));
    CAPTURE(line);
    FakeShell shell;
    shell.disk.put("bend.txt", bend_maze);
    const Run run = shell.run(line);
    CAPTURE(run.err);
    CHECK((run.status == 2 && run.out.empty() && mentions(run.err, reason)));
}

TEST_CASE("the code of a shaped maze brings back its recipe") {
    for (const CellRecipe& recipe :
         {CellRecipe{CellShape::square, 5},
          CellRecipe{.shape = CellShape::circle, .level = 4, .outline = StockOutline::rocket},
          CellRecipe{CellShape::weave, 1, 4000, 500, 100},
          CellRecipe{.shape = CellShape::hex, .level = 2, .loops_percent = 5}}) {
        const auto read = read_share_code(
            *write_share_code(shaped_setup(recipe, 4'000'000'000, Algorithm::growing_tree)));
        REQUIRE(read);
        CHECK(cell_recipe_of(*read) == recipe);
        CHECK((read->seed == 4'000'000'000 && read->algorithm == Algorithm::growing_tree));
    }
}

// Players have such files and codes, so neither the samples nor what is expected may ever change.
TEST_CASE("the stored replays and codes of shaped mazes name the same games for ever") {
    FakeShell shell;
    for (const auto& [name, steps] : {std::pair("word.replay", "110"), {"outline.replay", "44"}}) {
        std::ifstream file(std::string("tests/samples/2/") + name, std::ios::binary);
        shell.disk.put(name, {std::istreambuf_iterator<char>(file), {}});
        const Run played = shell.run(std::string("replay --stats ") + name);
        CHECK((played["outcome"] == "won" && played["steps"] == steps));
    }
    for (const auto& [code, game] :
         {std::pair("8C0K-0G00-0001-V6", "--shape weave --level 4"),
          {"C140-0000-016R", "--outline star --level 2"},
          {"DMJ0-0000-0100-7000-0M32", "--outline moon --shape circle --cells 14 --loops 20"}}) {
        const Run made = shell.run(std::string("generate --json --seed 1 ") + game);
        CHECK(made["code"] == code);
        CHECK(shell.run(std::string("generate --json --code ") + code).out == made.out);
    }
}

TEST_CASE("a replay whose cells were changed is refused") {
    const auto [from, to] =
        GENERATE(table<std::string, std::string>({{"cell-rows \"", "cell-rows \"1"},
                                                  {"goal-cell ", "goal-cell 9999"},
                                                  {"mode shapes", "mode maze"},
                                                  {"shape square", "shape hex"},
                                                  {"shape square", ""},
                                                  {"moves ", "moves R"}}));
    FakeShell shell;
    REQUIRE(shell.run("solve --word a --record a.replay").status == 0);
    shell.input = *shell.disk.read_bytes("a.replay", 100'000);
    shell.input.replace(shell.input.rfind("end "), std::string::npos, "end");
    REQUIRE(shell.run("replay -").status == 0);
    shell.input.replace(shell.input.find(from), from.size(), to);
    CHECK(shell.run("replay -").status == 2);
}
