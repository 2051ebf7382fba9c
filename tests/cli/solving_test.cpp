#include <catch2/catch.hpp>

#include "fake_shell.hpp"
#include "warren/maze/generate.hpp"

namespace warren::testing {
namespace {

const std::string ring_maze = "######\n#....#\n#.##.#\n#S..G#\n######\n";

/// A maze in thin lines on a slant, so that no grid fits. Tile x,y is near 20 + 8x + y, 20 + 8y.
Picture slanted_picture(bool has_gaps) {
    Grid grid = generate({.size = {15, 15}, .seed = 3});
    if (has_gaps) grid.set({1, 0}, Tile::floor);
    if (has_gaps) grid.set({13, 14}, Tile::floor);
    Picture picture({180, 160});
    picture.colours = vision::Colours(picture.size);
    const auto tile_at = [](int pixel) {
        return pixel < 0 ? -1 : pixel / 16 * 2 + (pixel % 16 > 2);
    };
    for (Point p; p.y < picture.size.height; ++p.y) {
        for (p.x = 0; p.x < picture.size.width; ++p.x) {
            const Point tile{tile_at(p.x - 20 - (p.y - 20) / 8), tile_at(p.y - 20)};
            const Ink ink = grid.contains(tile) && grid.is_wall(tile) ? Ink::dark : Ink::light;
            picture.row(p.y)[p.x] = ink;
            picture.colours[p] = colour_of(ink);
        }
    }
    return picture;
}

}  // namespace

TEST_CASE("solve names its search, and gives the route as coordinates") {
    FakeShell shell;
    shell.input = ring_maze;
    const Run deep = shell.run("solve - --method dfs --json");
    CHECK((deep["moves"] == "UURRRDD" && deep["visited"] == "8" && deep["shortest"] == "3"));
    CHECK(shell.run("solve - --method a-star --json")["visited"] == "4");
    CHECK(shell.run("solve - --method bfs --json")["moves"] == "RRR");
    CHECK(shell.run("solve - --path").out.ends_with("\n(1,3) (2,3) (3,3) (4,3)\n"));
    CHECK(shell.run("solve --path=row,column -").out.ends_with("\n(3,1) (3,2) (3,3) (3,4)\n"));
    CHECK(shell.run("solve - --path --json")["path"] == "[[1,3],[2,3],[3,3],[4,3]]");
    CHECK(shell.run("solve - --path=up").status == 2);
    CHECK(shell.run("solve --mode snake --method dfs").status == 2);

    shell.input = sealed_maze;
    const Run sealed = shell.run("solve - --method dfs --json");
    CHECK((sealed.status == 1 && sealed["visited"] == "1" && sealed["moves"] == "null"));
}

TEST_CASE("solve checks a route that another program printed") {
    FakeShell shell;
    shell.disk.put("ring.txt", ring_maze);
    for (const auto& [route, status, words] :
         std::initializer_list<std::tuple<const char*, int, const char*>>{
             {"RRR", 0, "it is a shortest one"},
             {"Path: ['east', 'east', 'east']\n", 0, "it is a shortest one"},
             {"up -> up -> R R R d d", 0, "4 more than the shortest, of 3"},
             {"(1,3)->(2,3)->(3,3)->(4,3)", 0, "shortest one.\n"},
             {"[[3, 4], [3, 3], [3, 2]]", 0, "read as (row,column)"},
             {"x,y\r\n1.0,3.0\r\n2.0,3.0\r\n3.00E+00,3\r\n４，３\r\n", 0, "shortest one.\n"},
             {",row,col\n0,3,1\n1,3,2\n2,3,3\n3,3,4\n", 0, "read as (row,column)"},
             {"[(np.int64(2), np.int64(3)), (3, 3), (4, 3)]", 0, "shortest one.\n"},
             {"# 2027-01-05 9:30\nStep 1: 2 3\nStep 2: 3 3\nStep 3: 4 3\nCost: 3", 0,
              "shortest one"},
             {"Visited 9 of 14\n(1,3) (2,3)\n(3,3) (4,3)\n用时 2 毫秒", 0, "shortest one.\n"},
             {"Steps: 3\nPath:\tright\tright、右\n", 0, "shortest one.\n"},
             {"RU", 1, "Step 2, from (2,3) to (2,2), is wrong: it goes into a wall"},
             {"3 1\n3 2\n3 4", 1, "Step 2, from (3,2) to (3,4), is wrong: the two tiles"},
             {"RR", 1, "stops at (3,3) after 2 steps"},
             {"(0,0) (0,1)", 1, "but the start is (1,3)"},
             {"RRX", 2, "Move 3 is \"x\""},
             {"1,3 2", 2, "each tile takes two"}}) {
        shell.input = route;
        const Run run = shell.run("solve ring.txt --check -");
        INFO(route << '\n' << run.out << run.err);
        CHECK(run.status == status);
        CHECK(mentions(run.out + run.err, words));
    }
    CHECK(shell.run("solve ring.txt --check RU --json")["wrong_step"] == "2");
}

TEST_CASE("a question about a text gives the options to copy") {
    FakeShell shell;
    shell.input = "######\n#m..k#\n#..$.#\n######\n";
    const Run asked = shell.run("solve -");
    CHECK(mentions(asked.err, "\n  --wall \"#\"\n"));
    CHECK(mentions(asked.err, "--start m --goal k"));
    CHECK(shell.run("solve - --wall # --start m --goal k --json")["moves"] == "RRR");

    shell.input = "start: 1,2\nend: 2,2\n1111\n1001\n1001\n1111\n";
    CHECK(
        mentions(shell.run("solve -").err, "\n  --start 2,1 --goal 2,2\n  --start 1,2 --goal 2,2"));
}

TEST_CASE("solve traces a picture that has no grid, or asks") {
    FakeShell shell;
    shell.disk.put("photo.jpg", std::string(9, '\0'));
    shell.picture = slanted_picture(true);
    const Run solved = shell.run("solve photo.jpg --json -o answer.png");
    CHECK((solved["ends_from"] == "gaps" && solved["route_px"].starts_with("[[")));
    CHECK(shell.disk.exists("answer.png"));
    CHECK(mentions(shell.run("convert photo.jpg maze.txt").err, "warren solve"));
    CHECK(mentions(shell.run("solve photo.jpg --start 1,1").err, "Give an end in pixels"));

    shell.picture = slanted_picture(false);
    const Run asked = shell.run("solve photo.jpg --json -o other.png");
    CHECK((asked.status == 2 && asked.out.empty() && !shell.disk.exists("other.png")));
    CHECK(mentions(asked.err, "Where does the maze start and end?"));
    CHECK(shell.run("solve photo.jpg --start 30,29px --goal 138,125px --json")["goal_px"] ==
          "[138,125]");
}

}  // namespace warren::testing
