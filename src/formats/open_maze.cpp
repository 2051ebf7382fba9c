#include <algorithm>
#include <array>

#include "reading/reader.hpp"
#include "warren/base/strings.hpp"
#include "writing/tile_text.hpp"

namespace warren {
namespace {

/// Every kind of file shows itself this early.
constexpr std::size_t telling_bytes = 4096;

/// Names what the file is instead, for the kinds that people try.
Check other_kind_of(std::string_view start) {
    if (start.starts_with("PK\x03\x04")) return Fault{"read.archive"_text};
    if (start.starts_with("%PDF-")) return Fault{"read.vector"_text};
    return {};
}

Reading refuse_what_is_no_text(const TextInput& input) {
    const std::string_view start = input.text.substr(0, telling_bytes);
    if (Check fault = other_kind_of(start)) return *fault;
    if (start.find("<svg") != start.npos) return Fault{"read.vector"_text};
    if (is_one_of('\0', start)) return Fault{"read.not_text"_text};
    return trimmed(input.text).empty() ? Reading(Fault{"read.empty"_text}) : NotItsKind{};
}

Reading refuse_too_many_lines(const TextInput& input) {
    return input.lines.size() > most_lines ? Reading(too_large()) : NotItsKind{};
}

/// Walls by their coordinates, or a graph by its edges.
Reading suspect_list_of_numbers(const TextInput& input) {
    constexpr std::size_t most_samples = 200;  // So many lines show what the rest is like.
    constexpr double least_items = 0.75;       // The other lines may be headings.
    constexpr std::size_t longest_item = 3;    // Two ends and a weight.
    constexpr int least_unlike_bits = 3;       // Fewer may be a grid's size and positions.
    const auto sample = input.lines.first(std::min(input.lines.size(), most_samples));
    int items = 0;
    int unlike_bits = 0;
    for (const Line& line : sample) {
        // A number of four digits, or a lone one of three, may be a short row of a grid.
        const std::vector<int> n = numbers_in(line.text);
        if (n.empty() || n.size() > longest_item || std::ranges::max(n) >= 1000) continue;
        ++items;
        if (std::ranges::max(n) > 1 && (n.size() > 1 || n[0] < 100)) ++unlike_bits;
    }
    if (share_of(items, sample.size()) < least_items || unlike_bits < least_unlike_bits)
        return NotItsKind{};
    return Fault{"read.number_list"_text, Fault::Kind::suspicion};
}

/// The surer of its kind that a reader can be, the earlier it stands.
constexpr std::array text_readers{
    read_own_map,             // It names itself.
    refuse_what_is_no_text,   // A workbook, a PDF or nothing.
    read_moving_ai,           // It has a header.
    read_exported_grid,       // It has a line that names the wall.
    read_cell_list,           // The only kind with more lines than rows.
    refuse_too_many_lines,    // The readers below see no more than most_lines.
    read_thin_walls,          // Its posts stand at a steady pitch.
    read_wall_masks,          // Its cells agree with their neighbours.
    suspect_list_of_numbers,  // A small grid may look like one.
    read_symbol_grid,         // Any rows that are alike.
};

constexpr std::array picture_readers{read_own_picture, read_any_picture};

/// The answer of the first reader that knows the kind.
Reading first_reading(const auto& readers, const auto& input, TextId if_none) {
    std::optional<Fault> suspicion;
    for (const auto read : readers) {
        Reading reading = read(input);
        if (std::holds_alternative<NotItsKind>(reading)) continue;
        if (std::holds_alternative<RawMaze>(reading)) return reading;
        const auto* const fault = std::get_if<Fault>(&reading);
        if (!fault || fault->kind != Fault::Kind::suspicion)
            return suspicion ? *suspicion : reading;
        if (!suspicion) suspicion = *fault;
    }
    return suspicion.value_or(Fault{if_none});
}

Reading reading_of(std::string_view text, const ReadOptions& options, Progress& progress) {
    const std::vector<Line> lines = content_lines(text, progress);
    return first_reading(text_readers, TextInput{text, lines, options, progress},
                         "read.no_maze"_text);
}

Message summary_of(const RawMaze& raw) {
    Message summary{"summary.size"_text, raw.kind, raw.map.grid.width(), raw.map.grid.height()};
    if (!raw.wall.empty()) summary = {"summary.wall"_text, summary, raw.wall};
    summary = {raw.goal.tiles.empty() ? "summary.start"_text : "summary.ends"_text, summary,
               raw.start.from, raw.goal.from};
    for (const Message& note : raw.notes) summary = {"summary.note"_text, summary, note};
    return summary;
}

/// `text` is what the maze was read from, if it was text.
ReadResult opened_from(Reading reading, const ReadOptions& options, std::string_view text = {}) {
    if (const auto* fault = std::get_if<Fault>(&reading)) return Failure<Message>{fault->message};
    if (const auto* doubt = std::get_if<Doubt>(&reading)) return Failure<ReadError>{*doubt};
    RawMaze& raw = std::get<RawMaze>(reading);
    if (options.wall && raw.wall.empty()) return fail("read.wall_is_known"_text, raw.kind);
    if (const Check fault = settle_ends(raw, options)) return Failure<Message>{fault->message};
    OpenedMaze opened{.summary = summary_of(raw),
                      .notes = raw.notes,
                      .format = grid_format_of(text, raw.map.grid)};
    // Letters that were not UTF-8 have been lost in reading.
    if (raw.is_own_map && text.find(to_utf8(undecoded_symbol)) == text.npos)
        opened.format = MazeFormat::maze;
    opened.map = std::move(raw.map);
    opened.layout = std::move(raw.layout);
    opened.legend = std::move(raw.legend);
    return opened;
}

/// In bytes: several of the longest rows, or too many rows that are each as short as a listed cell.
constexpr std::size_t first_rows = 1 << 20;

/// Only the readers can tell how many tiles a row has, so they see the first rows by themselves.
bool is_too_large_at_first(std::string_view text, Progress& progress) {
    if (text.size() < first_rows) return false;
    text = text.substr(0, first_rows);
    const Reading reading = reading_of(text.substr(0, text.rfind('\n')), {}, progress);
    const auto* const fault = std::get_if<Fault>(&reading);
    return fault != nullptr && fault->kind == Fault::Kind::too_large;
}

/// Counts equally long lines that follow each other, if they are too long for first_rows to show.
bool has_too_many_rows(std::string_view bytes) {
    constexpr std::size_t leeway = 3;  // For a byte order mark, or a last line with no end.
    std::size_t length = 0;
    int rows = 0;
    while (rows <= max_side && !bytes.empty()) {
        const std::size_t next = std::min(bytes.find('\n'), bytes.size() - 1) + 1;
        const bool is_alike = std::max(length, next) - std::min(length, next) <= leeway;
        rows = is_alike && next * max_side > first_rows ? rows + 1 : 1;
        length = next;
        bytes.remove_prefix(next);
    }
    return rows > max_side;
}

/// Decoding is slow, so a file with room for too many rows has them counted in its bytes.
bool is_too_tall(FileSystem& files, const std::string& path, std::string_view start) {
    const std::vector<std::string_view> lines = split(start, '\n');
    const std::size_t room = lines.size() > 1 ? (lines.end()[-2].size() + 1) * max_side : 0;
    if (files.stamp(path).value_or(FileStamp{}).length <= room) return false;
    const auto bytes = files.read_start(path, std::min(first_rows + room, max_maze_file_bytes));
    return bytes && has_too_many_rows(*bytes);
}

ReadResult open_unnamed(FileSystem& files, PictureCodec& codec, const std::string& path,
                        const ReadOptions& options, Progress& progress) {
    const auto start = files.read_start(path, first_rows);
    if (!start) return start.failure();
    if (Reading mouse = read_micromouse_bytes(*start); std::holds_alternative<RawMaze>(mouse)) {
        return opened_from(std::move(mouse), options);
    }
    if (may_be_picture(*start)) {
        const auto bytes = files.read_bytes(path, max_maze_file_bytes);
        return bytes ? read_maze_picture(codec, *bytes, options, progress) : bytes.failure();
    }
    if (start->size() == first_rows) {
        const auto wants_more = [](std::string_view text) { return text.size() < first_rows; };
        const auto text = files.read_text(path, max_maze_file_bytes, wants_more);
        if (text && (is_too_large_at_first(*text, progress) || is_too_tall(files, path, *start))) {
            return opened_from(too_large(), options);
        }
    }
    const auto text = files.read_text(path, max_maze_file_bytes);
    return text ? read_maze_text(*text, options, progress) : text.failure();
}

}  // namespace

bool may_be_picture(std::string_view start) {
    const bool is_utf16 = start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF");
    return !is_utf16 && !other_kind_of(start) && is_one_of('\0', start.substr(0, telling_bytes));
}

ReadResult read_maze_text(std::string_view text, const ReadOptions& options, Progress& progress) {
    const bool is_too_large = is_too_large_at_first(text, progress) || has_too_many_rows(text);
    return opened_from(is_too_large ? too_large() : reading_of(text, options, progress), options,
                       text);
}

ReadResult read_maze_pixels(const Picture& picture, const ReadOptions& options,
                            Progress& progress) {
    const PictureInput input{picture, options, progress};
    return opened_from(first_reading(picture_readers, input, "picture.no_maze"_text), options);
}

ReadResult read_maze_picture(PictureCodec& codec, std::string_view bytes,
                             const ReadOptions& options, Progress& progress) {
    auto decoded = codec.decode(bytes, progress);
    if (!decoded) return decoded.failure();
    auto picture = std::make_shared<const Picture>(std::move(*decoded));
    ReadResult opened = read_maze_pixels(*picture, options, progress);
    if (picture->colours.values.empty()) return opened;
    if (opened) {
        opened->picture = std::move(picture);
        return opened;
    }
    ReadError error = opened.error();
    error.picture = std::move(picture);
    return Failure<ReadError>{std::move(error)};
}

ReadResult open_maze_file(FileSystem& files, PictureCodec& codec, const std::string& path,
                          const ReadOptions& options, Progress& progress) {
    ReadResult opened = open_unnamed(files, codec, path, options, progress);
    if (opened) return opened;
    ReadError cause = opened.error();
    cause.message = {"read.in_file"_text, path, cause.message};
    return Failure<ReadError>{std::move(cause)};
}

}  // namespace warren
