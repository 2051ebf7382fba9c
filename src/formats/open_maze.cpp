#include <algorithm>
#include <array>

#include "map_syntax.hpp"
#include "reading/raw_maze.hpp"
#include "warren/base/strings.hpp"
#include "warren/formats/map_file.hpp"
#include "warren/formats/maze_files.hpp"
#include "writing/tile_text.hpp"

namespace warren {
namespace {

Message summary_of(const RawMaze& raw, Size size) {
    Message summary{"summary.size"_text, raw.kind, size.width, size.height};
    if (!raw.wall.empty()) summary = {"summary.wall"_text, summary, raw.wall};
    summary = raw.goal_from.empty()
                  ? Message("summary.start"_text, summary, raw.start_from)
                  : Message("summary.ends"_text, summary, raw.start_from, raw.goal_from);
    for (const Message& note : raw.notes) summary = {"summary.note"_text, summary, note};
    return summary;
}

ReadResult opened_from(RawResult raw, const ReadOptions& options) {
    if (!raw) return raw.failure();
    if (options.wall && raw->wall.empty()) return fail("read.wall_is_known"_text, raw->kind);
    if (const Status settled = settle_endpoints(*raw, options); !settled) return settled.failure();
    Message summary = summary_of(*raw, raw->grid.size());
    Map map{.grid = std::move(raw->grid),
            .start = raw->start.value_or(Point{}),
            .goals = std::move(raw->goals)};
    return OpenedMaze{std::move(map), std::move(summary), std::move(raw->notes)};
}

ReadResult open_own_map(std::string_view text, const ReadOptions& options, Progress& progress) {
    Result<Map> map = read_map(text, progress);
    if (!map) return map.failure();
    if (options.wall) return fail("read.wall_is_known"_text, "kind.own_map"_text);
    if (const Status placed = place_endpoints(*map, options.start, options.goal); !placed) {
        return placed.failure();
    }
    RawMaze read{.kind = "kind.own_map"_text};
    read.start_from = options.start ? "from.choice"_text : "from.file"_text;
    if (!map->goals.empty()) read.goal_from = options.goal ? "from.choice"_text : "from.file"_text;
    Message summary = summary_of(read, map->grid.size());
    OpenedMaze opened{std::move(*map), std::move(summary)};
    // Letters that were not UTF-8 have been lost in reading.
    if (text.find(to_utf8(U'\uFFFD')) == std::string_view::npos) opened.format = MazeFormat::maze;
    return opened;
}

/// Names what the file is instead, for the kinds that people try.
Status check_is_text(std::string_view text) {
    const std::string_view start = text.substr(0, 4096);
    if (start.starts_with("PK\x03\x04")) return fail("read.archive"_text);
    if (start.starts_with("%PDF-") || start.find("<svg") != std::string_view::npos) {
        return fail("read.vector"_text);
    }
    if (start.find('\0') != std::string_view::npos) return fail("read.not_text"_text);
    if (trimmed(text).empty()) return fail("read.empty"_text);
    return {};
}

RawResult raw_maze_of_text(std::string_view text, const ReadOptions& options, Progress& progress) {
    if (const Status is_text = check_is_text(text); !is_text) return is_text.failure();
    if (Attempt octile = read_moving_ai(text, progress)) return std::move(*octile);
    if (Attempt exported = read_exported_grid(text, options, progress)) return std::move(*exported);
    if (!text.starts_with(wall_statement)) {
        if (Attempt list = read_cell_list(text, progress)) return std::move(*list);
    }
    const auto lines = content_lines(text, progress);
    if (!lines) return lines.failure();
    if (Attempt drawing = read_thin_walls(*lines, options, progress)) return std::move(*drawing);
    Attempt masks = options.wall ? std::nullopt : read_wall_masks(*lines, progress);
    if (masks && *masks) return std::move(*masks);
    RawResult grid = read_symbol_grid(text, *lines, options, progress);
    return !grid && masks ? std::move(*masks) : std::move(grid);
}

/// The first rows of a maze that is too wide show it, long before all of it could be read.
bool begins_too_large(std::string_view start, Progress& progress) {
    std::string text(start);
    if (start.starts_with("\xFF\xFE")) {
        // For counting tiles, any emoji may as well be a wall.
        text.clear();
        for (std::size_t i = 2; i + 1 < start.size(); i += 2) {
            const auto unit = static_cast<char32_t>(static_cast<unsigned char>(start[i + 1]) << 8 |
                                                    static_cast<unsigned char>(start[i]));
            if ((unit & 0xFC00) != 0xDC00) text += (unit & 0xFC00) == 0xD800 ? "#" : to_utf8(unit);
        }
    }
    text.resize(std::min(text.rfind('\n'), text.size()));
    const ReadResult preview = read_maze_text(text, {}, progress);
    return !preview && preview.error().message == fail_too_large().error;
}

/// A file that begins with many equally long lines has too many of them if it is longer than this.
std::size_t length_limit_after(std::string_view start) {
    constexpr std::size_t room_for_prose = 1 << 14;
    const std::vector<std::string_view> lines = split(start, '\n');
    if (lines.size() < 20) return max_maze_file_bytes;
    const std::size_t above = std::min<std::size_t>(lines.size() / 2, most_lines_above);
    const auto rows = std::span(lines).subspan(above, lines.size() - above - 1);
    const auto is_alike = [&](std::string_view row) { return row.size() == rows[0].size(); };
    if (rows[0].size() < 64 || !std::ranges::all_of(rows, is_alike)) return max_maze_file_bytes;
    return std::min((rows[0].size() + 1) * max_side + room_for_prose, max_maze_file_bytes);
}

ReadResult open_unnamed(FileSystem& files, PictureCodec& codec, const std::string& path,
                        const ReadOptions& options, Progress& progress) {
    constexpr std::size_t preview_bytes = 1 << 20;
    const auto start = files.read_start(path, preview_bytes);
    if (!start) return start.failure();
    if (is_picture_file(*start)) {
        const auto bytes = files.read_bytes(path, max_maze_file_bytes);
        if (!bytes) return bytes.failure();
        return read_maze_picture(codec, *bytes, options, progress);
    }
    if (Attempt mouse = read_micromouse_bytes(*start))
        return opened_from(std::move(*mouse), options);

    const bool is_long = start->size() == preview_bytes;
    if (is_long && begins_too_large(*start, progress)) return fail_too_large();
    const std::size_t limit = is_long ? length_limit_after(*start) : max_maze_file_bytes;
    const auto text = files.read_text(path, limit);
    if (!text && limit < max_maze_file_bytes && text.error().id() == "disk.too_long"_text) {
        return fail_too_large();
    }
    if (!text) return text.failure();
    return read_maze_text(*text, options, progress);
}

}  // namespace

bool is_picture_file(std::string_view start) {
    using namespace std::string_view_literals;
    constexpr std::array signatures{"\x89PNG"sv, "GIF87a"sv, "GIF89a"sv, "\xFF\xD8\xFF"sv,
                                    "II*\0"sv};
    const bool is_bitmap = start.starts_with("BM") && start.size() >= 18 && start[17] == '\0';
    return is_bitmap || std::ranges::any_of(signatures, [&](std::string_view signature) {
               return start.starts_with(signature);
           });
}

ReadResult read_maze_text(std::string_view text, const ReadOptions& options, Progress& progress) {
    if (is_map_text(text)) return open_own_map(text, options, progress);
    ReadResult opened = opened_from(raw_maze_of_text(text, options, progress), options);
    if (opened) opened->format = grid_format_of(text, opened->map.grid);
    return opened;
}

ReadResult read_maze_pixels(const Picture& picture, const ReadOptions& options,
                            Progress& progress) {
    return opened_from(read_picture(picture, options, progress), options);
}

ReadResult read_maze_picture(PictureCodec& codec, std::string_view bytes,
                             const ReadOptions& options, Progress& progress) {
    const auto picture = codec.decode(bytes, progress);
    if (!picture) return picture.failure();
    return read_maze_pixels(*picture, options, progress);
}

ReadResult open_maze_file(FileSystem& files, PictureCodec& codec, const std::string& path,
                          const ReadOptions& options, Progress& progress) {
    ReadResult opened = open_unnamed(files, codec, path, options, progress);
    if (opened) return opened;
    const ReadError& cause = opened.error();
    return Failure<ReadError>{{{"read.in_file"_text, path, cause.message}, cause.wall_choices}};
}

}  // namespace warren
