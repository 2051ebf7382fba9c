#include "support/puzzle_files.hpp"

#include <catch2/catch.hpp>
#include <fstream>
#include <iterator>

#include "maze_reading.hpp"
#include "support/memory_files.hpp"
#include "warren/base/resources.hpp"
#include "warren/formats/load_game.hpp"
#include "warren/formats/map_file.hpp"
#include "warren/formats/replay.hpp"
#include "warren/formats/share_code.hpp"
#include "warren/rules/puzzle/puzzle_game.hpp"
#include "warren/rules/puzzle/rows.hpp"

namespace warren::testing {
namespace {

std::string second_sample(const std::string& name) {
    std::ifstream file("tests/samples/2/" + name, std::ios::binary);
    REQUIRE(file);
    return {std::istreambuf_iterator<char>(file), {}};
}

std::unique_ptr<Game> puzzle_game_on(const std::string& rows, std::string_view moves = "") {
    const auto map = std::make_shared<const Map>(*read_map(puzzle_file(rows)));
    return std::move(
        *load_game({.mode = puzzle_mode, .board = DrawnMap{map}}, *read_moves(moves, 1)));
}

}  // namespace

TEST_CASE("puzzle: every level's file is written back as it is, and its answer earns three stars") {
    for (int level = 1; level <= puzzle_rules.level_count(); ++level) {
        INFO(level);
        const GameResult game = load_game({.mode = puzzle_mode, .board = StockLevel{level}});
        REQUIRE(game);
        CHECK(write_map((*game)->map()) == resource_text(puzzle_rules.level(level).map_file));
        const auto answer = (*game)->solve(Progress::unwatched());
        for (const Move move : *answer) REQUIRE((*game)->play(move));
        CHECK(((*game)->stars(false) == 3 && (*game)->stars(true) == 2));
    }
}

TEST_CASE("puzzle: a file as people type it gives the same puzzle") {
    const Map clean = *read_map(puzzle_file("S=BKD/1~!V1/F<>^G/#.###"));
    CHECK(puzzle_rows(clean) == std::vector<std::string>{"S=BKD", "1~!V1", "F<>^G", "#.###"});
    const char* const copied_cells =
        "\tWarren map 2\t\t\t\t\r\n\tmode: puzzle\t\t\t\t\r\n\tS\t=\tB\tK\tD\r\n"
        "\t1\t~\t!\tV\t1\r\n\tF\t<\t>\t^\tG\r\n\t#\t\t#\t#\t#\r\n";
    for (const std::string_view text : {
             "warren map 2\r\nMode = Puzzle\r\ns=bkd\r\n7~!v7\r\nf<>^e\r\n# ###\r\n",
             "Warren map 2\n  S=BKD\n  1~!V1\n  F<>^G\n  #.###\nmode: puzzle",
             "```\nWarren map 1\nmode：puzzle\nS=BKD\n1~!V1\nF<>^G\n#.###\n```\n",
             // From spreadsheets, a line or a tile to a cell, and from a web page.
             "\"Warren map 2\"\n\"mode: puzzle\"\n\"\"\n\"S=BKD\"\n1~!V1\nF<>^G\n#.###\n",
             "Warren map 2;\nmode: puzzle;\n;\nS=BKD;\n1~!V1;\nF<>^G;\n#.###;\n",
             "Warren map 2,,,,\nmode:,puzzle,,,\nS,=,B,K,D\n1,~,!,V,1\nF,<,>,^,G\n#,,#,#,#\n",
             copied_cells,
             "Warren\u00A0map\u00A02\nmode:\u00A0puzzle\nS=BKD\n1~!V1\nF<>^G\n#\u00A0###\n",
         }) {
        INFO(text);
        const ReadResult opened = read_maze_text(text);
        REQUIRE(opened);
        CHECK((opened->map == clean));
    }
}

TEST_CASE("puzzle: a faulty file names the line and the cause") {
    const auto [text, line, cause] = GENERATE(table<std::string, int, std::string>({
        {puzzle_file("SF./..F/..G"), 5, "a second fox"},
        {puzzle_file("S../.../3.G"), 6, "Tunnel 3 has 1 end"},
        {puzzle_file("S../.K."), 4, "no burrow"},
        {puzzle_file("S.G/.S."), 5, "a second rabbit"},
        {puzzle_file("S.G/.C."), 5, "\"C\" is not a tile of a puzzle"},
        {puzzle_file("S.G/#*="), 5, "\"*\" is not a tile of a puzzle"},
        {puzzle_file("S.G/=="), 5, "not as long as the first"},
        {puzzle_file("S.G/limit: 9"), 5, "no limit"},
        {puzzle_file("S.G/cat: 1,0"), 5, "no cat"},
        {"Warren map 2\n#####\n#S=G#\n", 3, "add the line \"mode: puzzle\""},
    }));
    const std::string message = read_as(text);
    INFO(message);
    CHECK(message.starts_with("Line " + std::to_string(line)));
    CHECK(message.find(cause) != std::string::npos);
}

TEST_CASE("puzzle: only a puzzle's file or replay needs version 2") {
    CHECK(write_map(*read_map("Warren map 2\n#SG#")).starts_with("Warren map 1\n"));
    CHECK(write_replay({}).starts_with("warren-replay 1\n"));
    CHECK(write_replay({{.mode = puzzle_mode}}).starts_with("warren-replay 2\n"));
}

TEST_CASE("puzzle: a solution is a comment in its own file, and other formats say what they lose") {
    const auto game = puzzle_game_on("S=.1#1!G");
    const Trail trail = *solution_of(*game);
    CHECK(trail == Trail{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {5, 0}, {6, 0}, {7, 0}});
    const std::string text = maze_text(game->map(), MazeFormat::maze, trail);
    CHECK(text == "Warren map 2\n// solution: RRRR\nmode: puzzle\n\nS=.1#1!G\n");
    CHECK(maze_text(*read_map(text), MazeFormat::maze, trail) == text);
    const std::string lost = left_out_of(MazeFormat::svg, game->map()).in(Language::english);
    CHECK(lost.find("pieces of the puzzle") != std::string::npos);
}

TEST_CASE("puzzle: two stars go up to a quarter over par") {
    const auto stars_after = [](const std::string& waits) {
        return puzzle_game_on("S.......G", waits + "RRRRRRRR")->stars(false);
    };
    CHECK(std::array{stars_after(""), stars_after("."), stars_after(".."), stars_after("...")} ==
          std::array{3, 2, 2, 1});
}

// Players have such files and codes, so what is expected of them may never change.
TEST_CASE("puzzle: the samples of version 2 open and play to the same end") {
    CHECK(read_map(second_sample("puzzle.maze"))->pieces.size() == 11);
    const std::string codes = second_sample("puzzle-codes.txt");
    for (const std::string_view line : split(trimmed(codes), '\n')) {
        INFO(line);
        const auto words = split(line, ' ');
        const auto replay = read_replay(second_sample(std::string(words.at(0))));
        REQUIRE(replay);
        const Setup setup = words.size() > 1 ? *read_share_code(words[1]) : replay->setup;
        CHECK(write_replay({setup}) == write_replay({replay->setup}));
        CHECK((*load_game(setup, replay->moves))->stars(false) == 3);
    }
}

}  // namespace warren::testing
