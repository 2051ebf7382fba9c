#include <algorithm>
#include <cassert>

#include "map_syntax.hpp"
#include "reading/raw_maze.hpp"
#include "warren/base/strings.hpp"
#include "warren/formats/map_file.hpp"
#include "warren/formats/maze_files.hpp"
#include "writing/drawings.hpp"
#include "writing/tile_text.hpp"

namespace warren {
namespace {

Route solution_if(bool wanted, const Map& map, Progress& progress) {
    if (!wanted) return {};
    return shortest_route(map.grid, map.start, map.goals, progress).value_or(Route{});
}

bool ends_where_unmarked(const Map& map) {
    const auto usual = unmarked_endpoints(map.grid);
    return usual && usual->start == map.start && usual->goals == map.goals;
}

/// Without a frame, or with many goals, the symbols can be in doubt; only then does a line above
/// the grid name the wall.
std::string with_wall_named_if_needed(std::string text, const Map& map, char wall,
                                      Progress& progress) {
    const auto is_wall = [&](Point tile) { return map.grid.is_wall(tile); };
    if (map.goals.size() <= few_markers &&
        std::ranges::all_of(border_tiles(map.grid.size()), is_wall)) {
        return text;
    }
    const ReadResult read_back = read_maze_text(text, {}, progress);
    if (read_back && read_back->map.grid == map.grid && read_back->map.start == map.start &&
        std::ranges::is_permutation(read_back->map.goals, map.goals))
        return text;
    return std::string(wall_statement) + wall + '\n' + text;
}

std::string grid_text(const Map& map, const Route& route, TileStyle style, Progress& progress) {
    TileText rows(map.grid, style, progress);
    rows.draw_route(map.start, route);
    // Students' programs expect nothing but zeros and ones, so those stay bare where they can.
    if (!is_digit(style.wall) || !route.empty() || !ends_where_unmarked(map)) {
        for (const Point goal : map.goals) rows[goal] = style.goal;
        rows[map.start] = style.start;
    }
    return with_wall_named_if_needed(rows.take(), map, style.wall, progress);
}

}  // namespace

Result<MazeFormat> maze_format_for(std::string_view path) {
    const std::string_view name = file_name(path);
    const std::size_t dot = name.rfind('.');
    const auto format = enum_named<MazeFormat>(maze_extensions, name.substr(dot + 1));
    if (!format || dot == std::string_view::npos) return fail("save.extension"_text);
    return *format;
}

std::string maze_text(const Map& map, MazeFormat format, bool with_solution, Progress& progress) {
    assert(format != MazeFormat::png);
    const Route route = solution_if(with_solution, map, progress);
    if (format == MazeFormat::maze) return write_solved_map(map, route, progress);
    if (format == MazeFormat::svg) return draw_svg(map, route, progress);
    if (format == MazeFormat::txt) return grid_text(map, route, {}, progress);
    const char separator = format == MazeFormat::csv ? ',' : '\0';
    return grid_text(map, route, {'1', '0', '4', '2', '3', separator}, progress);
}

Picture maze_picture(const Map& map, bool with_solution, Progress& progress) {
    return draw_picture(map, solution_if(with_solution, map, progress), progress);
}

Status save_maze_file(FileSystem& files, PictureCodec& codec, const std::string& path,
                      const Map& map, bool with_solution, Progress& progress) {
    const auto format = maze_format_for(path);
    if (!format) return fail("file.not_written"_text, path, format.error());
    const Result<std::string> bytes =
        *format == MazeFormat::png
            ? codec.encode_png(maze_picture(map, with_solution, progress), progress)
            : maze_text(map, *format, with_solution, progress);
    if (!bytes) return fail("file.not_written"_text, path, bytes.error());
    return replace_file(files, path, *bytes);
}

}  // namespace warren
