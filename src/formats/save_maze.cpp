#include <algorithm>
#include <cassert>

#include "map_syntax.hpp"
#include "reading/reader.hpp"
#include "warren/base/strings.hpp"
#include "warren/formats/maze_files.hpp"
#include "warren/formats/maze_pictures.hpp"
#include "writing/drawings.hpp"
#include "writing/tile_text.hpp"

namespace warren {
namespace {

/// Without a frame, with many goals, or with a solution in pieces, the symbols can be in doubt.
bool may_be_misread(const Map& map, const Trail& solution) {
    const auto is_jump = [](Point from, Point to) { return manhattan_distance(from, to) > 1; };
    return map.goals.size() > few_markers || wall_share_of_border(map.grid) < 1 ||
           std::ranges::adjacent_find(solution, is_jump) != solution.end();
}

/// A line above the grid names the wall only if the grid would not read back without it.
std::string with_wall_named_if_needed(std::string text, const Map& map, char wall,
                                      Progress& progress) {
    const ReadResult read_back = read_maze_text(text, {}, progress);
    if (read_back && read_back->map.grid == map.grid && read_back->map.start == map.start &&
        std::ranges::is_permutation(read_back->map.goals, map.goals))
        return text;
    return std::string(wall_statement) + wall + '\n' + text;
}

std::string grid_text(const Map& map, const Trail& solution, TileStyle style, Progress& progress) {
    TileText rows(map.grid, solution, style, progress);
    // Students' programs expect nothing but zeros and ones, so those stay bare where they can.
    if (!is_digit(style.wall) || !solution.empty() || !has_unmarked_ends(map)) {
        for (const Point goal : map.goals) rows[goal] = style.goal;
        rows[map.start] = style.start;
    }
    if (!may_be_misread(map, solution)) return rows.take();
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

Message left_out_of(MazeFormat format, const Map& map) {
    if (format == MazeFormat::maze) return {};
    const std::initializer_list<std::pair<bool, TextId>> parts{
        {!map.title.empty() && !holds_title(format), "part.title"_text},
        {!map.comments.empty(), "part.comments"_text},
        {map.mode != Mode::maze, "part.mode"_text},
        {std::ranges::count(map.goals, map.start) > 0, "part.covered_goal"_text},
        {map.limit.has_value(), "part.limit"_text},
        {map.cat || map.pace != Pace{}, "part.cat"_text},
        {map.heading.has_value(), "part.heading"_text},
        {!map.tunnels.empty(), "part.tunnels"_text},
        {!map.pieces.empty(), "part.pieces"_text},
        {map.quota != 0, "part.quota"_text},
        {map.hug_walls, "part.hug_walls"_text},
        {map.fastest_beat_ms != 0, "part.fastest_beat"_text}};
    Message list;
    for (const auto& [is_lost, name] : parts) {
        if (is_lost) list = list.empty() ? Message(name) : Message("save.list"_text, list, name);
    }
    if (list.empty()) return {};
    return {"save.left_out"_text, name_in(maze_extensions, format), list};
}

std::string maze_text(const Map& map, MazeFormat format, const Trail& solution,
                      Progress& progress) {
    assert(format != MazeFormat::png && format != MazeFormat::svg);
    if (format == MazeFormat::maze) return draw_map(map, solution, progress);

    return grid_text(map, solution, style_of(format), progress);
}

Status save_maze_file(FileSystem& files, PictureCodec& codec, const std::string& path,
                      MazeFormat format, const Map& map, const Trail& solution,
                      Progress& progress) {
    const auto bytes = [&]() -> Result<std::string> {
        if (format == MazeFormat::png) return maze_png(codec, map, solution, progress);
        if (format == MazeFormat::svg) return maze_svg(map, solution, progress);
        return maze_text(map, format, solution, progress);
    }();
    if (!bytes) return fail("file.not_written"_text, path, bytes.error());
    return replace_file(files, path, *bytes);
}

}  // namespace warren
