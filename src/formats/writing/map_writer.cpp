#include <algorithm>
#include <span>

#include "map_syntax.hpp"
#include "warren/base/strings.hpp"
#include "warren/formats/map_file.hpp"
#include "warren/formats/replay.hpp"
#include "warren/rules/games.hpp"
#include "warren/rules/puzzle/rows.hpp"
#include "warren/rules/puzzle/solver.hpp"
#include "writing/drawings.hpp"
#include "writing/tile_text.hpp"

namespace warren {
namespace {

std::string setting_line(std::string_view name, std::string_view value) {
    return std::string(name) + ": " + std::string(value) + '\n';
}

std::string position_text(Point p) {
    return std::to_string(p.x) + ',' + std::to_string(p.y);
}

/// Quoted only if it would not read back as it stands.
std::string title_text(const std::string& title) {
    // Bytes that are no UTF-8 would not survive being read as text.
    const bool is_text = printable(title) == title;
    if (is_text && trimmed(title) == title && !title.starts_with('"') &&
        std::ranges::none_of(title, is_control_byte)) {
        return title;
    }
    constexpr std::string_view hex = "0123456789ABCDEF";
    std::string quoted = "\"";
    for (const char letter : title) {
        const auto byte = static_cast<unsigned char>(letter);
        if (is_control_byte(letter) || letter == '\\' || (byte > 0x7F && !is_text)) {
            quoted += {'\\', 'x', hex[byte / 16], hex[byte % 16]};
        } else {
            quoted += letter;
        }
    }
    return quoted + '"';
}

std::string settings_text(const Map& map) {
    const int version = rules_of(map.mode).parts.pieces ? map_version : 1;
    std::string text = "Warren map " + std::to_string(version) + '\n';
    for (const std::string& comment : map.comments) text += "//" + comment + '\n';
    if (!map.title.empty()) text += setting_line("title", title_text(map.title));
    if (map.mode != Mode::maze) text += setting_line("mode", name_in(mode_names(), map.mode));
    if (map.limit) text += setting_line("limit", std::to_string(*map.limit));
    if (map.cat || map.pace != Pace{}) {
        text += setting_line("pace",
                             std::to_string(map.pace.moves) + '/' + std::to_string(map.pace.beats));
    }
    if (map.heading) text += setting_line("heading", name_in(heading_names, *map.heading));
    if (map.quota != 0) text += setting_line("quota", std::to_string(map.quota));
    if (map.hug_walls) text += setting_line("hug walls", "yes");
    if (map.fastest_beat_ms != 0) {
        text += setting_line("fastest beat", std::to_string(map.fastest_beat_ms));
    }
    return text;
}

/// Draws the symbol on all the tiles or on none. They must be free, and in reading order, which is
/// the order that they read back in.
bool draw_if_free(TileText& rows, std::span<const Point> tiles, char symbol) {
    const auto out_of_order = [](Point a, Point b) { return a.y != b.y ? a.y > b.y : a.x >= b.x; };
    const auto is_free = [&](Point tile) { return rows[tile] == '.' || rows[tile] == '*'; };
    if (std::ranges::adjacent_find(tiles, out_of_order) != tiles.end()) return false;
    if (!std::ranges::all_of(tiles, is_free)) return false;
    for (const Point tile : tiles) rows[tile] = symbol;
    return true;
}

/// Returns settings for whatever could not be drawn.
std::string draw_things(TileText& rows, const Map& map) {
    std::string listed;
    rows[map.start] = 'S';
    if (!draw_if_free(rows, map.goals, 'G')) {
        for (const Point goal : map.goals) listed += setting_line("goal", position_text(goal));
    }
    if (map.cat && !draw_if_free(rows, std::array{*map.cat}, 'C')) {
        listed += setting_line("cat", position_text(*map.cat));
    }
    // Listed tunnels read back after the drawn ones, so all that follow one are listed too.
    bool drawing = true;
    char digit = '1';
    for (const Tunnel& tunnel : map.tunnels) {
        drawing = drawing && draw_if_free(rows, std::array{tunnel.first, tunnel.second}, digit++);
        if (drawing) continue;
        listed += setting_line("tunnel",
                               position_text(tunnel.first) + ' ' + position_text(tunnel.second));
    }
    return listed;
}

/// A route cannot be drawn among pieces, so a puzzle's moves go in a comment.
std::string puzzle_text(Map map, bool with_solution, Progress& progress) {
    if (with_solution) {
        constexpr std::string_view heading = " solution: ";
        const Puzzle puzzle(map);
        std::string comment(heading);
        for (const PuzzleMove move : solve_puzzle(puzzle, puzzle.start(), progress).moves) {
            comment += write_moves(std::array{Move{move}}, 1);
        }
        std::erase_if(map.comments,
                      [&](const std::string& old) { return old.starts_with(heading); });
        map.comments.push_back(comment);
    }
    std::string text = settings_text(map) + '\n';
    for (const std::string& row : puzzle_rows(map)) text += row + '\n';
    return text;
}

}  // namespace

std::string draw_map(const Map& map, const Trail& solution, Progress& progress) {
    if (rules_of(map.mode).parts.pieces) return puzzle_text(map, !solution.empty(), progress);
    TileText rows(map.grid, solution, {}, progress);
    const std::string listed = draw_things(rows, map);
    std::string text = rows.take();
    text.insert(0, settings_text(map) + listed + '\n');
    return text;
}

std::string write_map(const Map& map, Progress& progress) {
    return draw_map(map, {}, progress);
}

}  // namespace warren
