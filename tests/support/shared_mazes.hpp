#pragma once

#include <catch2/catch.hpp>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

#include "warren/base/strings.hpp"
#include "warren/formats/maze_files.hpp"
#include "warren/maze/search.hpp"

namespace warren::testing {

/// A row of expected.tsv, which lists public maze files that are not part of the project.
struct SharedMaze {
    std::string path;
    std::string bytes;
    std::vector<int> expected;  ///< Width, height, start, nearest goal, steps.
};

inline std::string bytes_of_file(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

/// Either the pictures or the rest. Warns, and gives none, where the folder is absent.
inline std::vector<SharedMaze> shared_mazes(bool pictures) {
    const char* const elsewhere = std::getenv("WARREN_MAZES");
    const std::string folder = std::string(elsewhere ? elsewhere : "../shared/mazes") + '/';
    const std::string table = bytes_of_file(folder + "expected.tsv");
    if (table.empty()) WARN("Skipped: " << folder << " is absent.");
    std::vector<SharedMaze> mazes;
    for (const std::string_view line : split(table, '\n')) {
        const auto fields = split(line, '\t');
        if (fields.size() < 9 || fields[0] == "file") continue;
        if (fields[1].starts_with("picture") != pictures) continue;
        SharedMaze& maze = mazes.emplace_back();
        maze.path = folder + std::string(fields[0]);
        maze.bytes = bytes_of_file(maze.path);
        for (std::size_t i = 2; i < 9; ++i) {
            maze.expected.push_back(parse_number<int>(fields[i]).value_or(-1));
        }
    }
    CHECK(mazes.empty() == table.empty());
    return mazes;
}

inline void check_as_expected(const SharedMaze& maze, const ReadResult& opened) {
    INFO(maze.path << (opened ? "" : ": " + opened.error().message.in(Language::english)));
    REQUIRE(opened);
    const Map& map = opened->map;
    const auto end = GoalField(map.grid, map.goals).arrival_from(map.start);
    REQUIRE(end);
    CHECK(std::vector{map.grid.width(), map.grid.height(), map.start.x, map.start.y, end->goal.x,
                      end->goal.y, end->steps} == maze.expected);
    CHECK(!map.limit);
}

}  // namespace warren::testing
