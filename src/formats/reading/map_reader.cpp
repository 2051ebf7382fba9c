#include <algorithm>
#include <charconv>

#include "map_syntax.hpp"
#include "reading/lines.hpp"
#include "warren/base/strings.hpp"
#include "warren/formats/map_file.hpp"

namespace warren {
namespace {

/// In lower case, without the spaces, hyphens and underscores that people vary.
std::string plain_name(std::string_view text) {
    std::string name = lower_case(text.substr(0, 60));
    std::erase_if(name, [](char c) { return is_one_of(c, " \t-_"); });
    return name;
}

std::string_view without_comment(std::string_view text) {
    return trimmed(text.substr(0, text.find("//")));
}

std::optional<int> version_in(Line line) {
    constexpr std::string_view signature = "warrenmap";
    const std::string name = plain_name(without_comment(line.text));
    if (!name.starts_with(signature)) return std::nullopt;
    return parse_number<int>(name.substr(signature.size()));
}

/// The line that names the format, which a few lines of anything may precede.
std::optional<Line> signature_in(std::string_view text) {
    LineReader lines(text);
    for (auto line = lines.next(); line && line->number <= most_lines_above; line = lines.next()) {
        if (version_in(*line)) return line;
    }
    return std::nullopt;
}

std::string title_from(std::string_view text) {
    if (text.size() < 2 || !text.starts_with('"') || !text.ends_with('"')) return std::string(text);
    std::string title;
    for (text = text.substr(1, text.size() - 2); !text.empty();) {
        unsigned char byte = 0;
        const bool escaped = text.size() >= 4 && text.starts_with("\\x") &&
                             std::from_chars(&text[2], &text[3] + 1, byte, 16).ptr == &text[3] + 1;
        title += escaped ? static_cast<char>(byte) : text.front();
        text.remove_prefix(escaped ? 4 : 1);
    }
    return title;
}

template <typename Field>
Status set_number(Field& field, std::string_view value, int least, int most) {
    const auto number = parse_number<int>(value);
    if (!number || *number < least || *number > most) {
        return fail("mapfile.want_number"_text, least, most);
    }
    field = *number;
    return {};
}

template <typename Choice, typename Field, typename Names>
Status set_choice(Field& field, std::string_view value, const Names& names) {
    if (const auto choice = enum_named<Choice>(names, value)) {
        field = *choice;
        return {};
    }
    std::string list;
    for (const std::string_view name : names) list.append(list.empty() ? "" : ", ").append(name);
    return fail("mapfile.want_choice"_text, list);
}

Status set_pace(Pace& pace, std::string_view value) {
    const std::vector<int> n = numbers_in(value);
    if (n.size() != 2 || n[0] < 1 || n[0] > n[1] || n[1] > max_pace_beats) {
        return fail("mapfile.want_pace"_text, max_pace_beats);
    }
    pace = {n[0], n[1]};
    return {};
}

class MapReader {
public:
    /// Words above the line that names the format are kept as comments too.
    Status take_preamble(Line line) {
        const std::string_view content = without_comment(line.text);
        if (content.empty() || content.starts_with("```") || version_in(line))
            return keep_comment(line);
        map_.comments.push_back(' ' + std::string(trimmed(line.text)));
        return {};
    }

    Status take(Line line) {
        const std::string_view content = without_comment(line.text);
        if (!plain_name(content).starts_with("title")) {
            if (Status kept = keep_comment(line); !kept) return kept;
        }
        if (content.empty() || content.starts_with("```")) return {};
        constexpr std::string_view wide_colon = "：";
        const std::size_t colon =
            std::min({content.find(':'), content.find('='), content.find(wide_colon)});
        if (colon == std::string_view::npos) return take_row(line, content);
        const std::string_view name = trimmed(content.substr(0, colon));
        std::string_view value = trimmed(line.text).substr(colon);
        take_character(value);
        const Status taken = take_setting(plain_name(name), {trimmed(value), line.number});
        if (taken) return {};
        return fail_at(line.number, "mapfile.setting"_text, name.substr(0, 60), taken.error());
    }

    Result<Map> finish(Progress& progress) {
        if (rows_.empty()) return fail("mapfile.no_rows"_text);
        restore_edge_spaces();
        for (const Line& row : rows_) {
            if (row.text.size() == rows_[0].text.size()) continue;
            return fail_at(row.number, "read.ragged"_text, row.text.size(), rows_[0].text.size());
        }
        map_.grid = Grid({static_cast<int>(rows_[0].text.size()), static_cast<int>(rows_.size())},
                         Tile::floor);
        for (int y = 0; y < map_.grid.height(); ++y) {
            progress.report(y, map_.grid.height());
            read_row(y);
        }
        for (const Thing& thing : listed_) {
            if (map_.grid.is_wall(thing.tile)) {
                return fail_at(thing.line, "mapfile.not_floor"_text, thing.tile.x, thing.tile.y);
            }
            place(thing);
        }
        return check_things();
    }

private:
    /// Something on a tile, by its symbol in upper case; 'T' is an end of a listed tunnel.
    struct Thing {
        char symbol;
        Point tile;
        int line;
    };

    Status keep_comment(Line line) {
        const std::string_view text = trimmed(line.text);
        const std::size_t slashes = text.find("//");
        if (slashes == std::string_view::npos) return {};
        if (map_.comments.size() == most_lines) {
            return fail_at(line.number, "mapfile.many_comments"_text, most_lines);
        }
        map_.comments.emplace_back(text.substr(slashes + 2));
        return {};
    }

    Status take_row(Line whole, std::string_view content) {
        const Line row{content, whole.number};
        if (rows_.size() == max_side || row.text.size() > max_side) return fail_too_large();
        const auto is_symbol = [](char c) {
            return c == '#' || c == '.' || is_one_of(c, " *SsGgEeCc123456789");
        };
        std::string_view rest(std::ranges::find_if_not(row.text, is_symbol), row.text.end());
        if (!rest.empty()) {
            return fail_at(row.number, "mapfile.symbol"_text, to_utf8(take_character(rest)));
        }
        rows_.push_back(row);
        untrimmed_.push_back(whole.text);
        return {};
    }

    /// Spaces at the ends of a row are floor, where they make all rows equally long.
    void restore_edge_spaces() {
        const std::string_view top = rows_[0].text;
        const auto is_as_long = [&](const Line& row) { return row.text.size() == top.size(); };
        // Beside a frame, they are only indentation.
        if (top.starts_with('#') && top.ends_with('#') && std::ranges::all_of(rows_, is_as_long)) {
            return;
        }
        std::size_t left = std::string_view::npos;
        std::size_t right = 0;
        for (std::size_t y = 0; y < rows_.size(); ++y) {
            const std::size_t indent = rows_[y].text.data() - untrimmed_[y].data();
            left = std::min(left, indent);
            right = std::max(right, indent + rows_[y].text.size());
        }
        std::vector<Line> widened = rows_;
        for (std::size_t y = 0; y < rows_.size(); ++y) {
            if (untrimmed_[y].size() < right || right - left > max_side) return;
            const std::string_view text = widened[y].text =
                untrimmed_[y].substr(left, right - left);
            if (text.size() > rows_[y].text.size() && text.find_first_of("\t/") != text.npos)
                return;
        }
        rows_ = std::move(widened);
    }

    Status take_setting(const std::string& name, Line whole) {
        const std::string_view value = without_comment(whole.text);
        if (name == "start") return list('S', 1, {value, whole.number});
        if (name == "goal") return list('G', 1, {value, whole.number});
        if (name == "cat") return list('C', 1, {value, whole.number});
        if (name == "tunnel") return list('T', 2, {value, whole.number});

        if (std::ranges::count(settings_, name) > 0) return fail("mapfile.repeated"_text);
        settings_.push_back(name);
        if (name == "mode") return set_choice<Mode>(map_.mode, value, mode_names());
        if (name == "limit") return set_number(map_.limit, value, 1, 1'000'000'000);
        if (name == "pace") return set_pace(map_.pace, value);
        if (name == "heading") return set_choice<Direction>(map_.heading, value, heading_names);
        if (name == "quota") return set_number(map_.quota, value, 0, 1'000'000);
        if (name == "fastestbeat") return set_number(map_.fastest_beat_ms, value, 0, 10'000);
        if (name == "hugwalls") {
            return set_choice<bool>(map_.hug_walls, value, std::array{"no", "yes"});
        }
        if (name != "title") return fail("mapfile.unknown_setting"_text);
        map_.title = title_from(whole.text);
        return {};
    }

    Status list(char symbol, std::size_t count, Line value) {
        const std::vector<int> n = numbers_in(value.text);
        if (n.size() != 2 * count) {
            return fail("mapfile.want_position"_text, count == 1 ? "3,1" : "3,1 7,5");
        }
        for (std::size_t i = 0; i < n.size(); i += 2) {
            listed_.push_back({symbol, {n[i], n[i + 1]}, value.number});
        }
        return {};
    }

    void read_row(int y) {
        const auto tiles = map_.grid.row(y);
        for (int x = 0; x < map_.grid.width(); ++x) {
            const char symbol = rows_[y].text[x];
            tiles[x] = symbol == '#' ? Tile::wall : Tile::floor;
            if (symbol < '1') continue;
            place({static_cast<char>(symbol >= 'a' ? symbol - 'a' + 'A' : symbol),
                   {x, y},
                   rows_[y].number});
        }
    }

    void place(const Thing& thing) {
        if (thing.symbol == 'G' || thing.symbol == 'E') {
            map_.goals.push_back(thing.tile);
            return;
        }
        // One too many is all that an error needs.
        std::vector<Thing>& same = things(thing.symbol);
        if (same.size() <= 2 * max_tunnels) same.push_back(thing);
    }

    std::vector<Thing>& things(char symbol) { return things_[symbol - '1']; }

    Result<Map> check_things() {
        if (things('S').empty()) return fail("mapfile.no_start"_text);
        if (things('S').size() > 1) return fail_at(things('S')[1].line, "read.two_starts"_text);
        if (things('C').size() > 1) return fail_at(things('C')[1].line, "mapfile.two_cats"_text);
        map_.start = things('S')[0].tile;
        if (!things('C').empty()) map_.cat = things('C')[0].tile;

        for (const char symbol : std::string_view("123456789T")) {
            const std::vector<Thing>& ends = things(symbol);
            if (symbol != 'T' && !ends.empty() && ends.size() != 2) {
                return fail_at(ends.back().line, "mapfile.tunnel_ends"_text, symbol - '0');
            }
            for (std::size_t i = 0; i < ends.size(); i += 2) {
                if (map_.tunnels.size() == max_tunnels || ends[i].tile == ends[i + 1].tile) {
                    return fail_at(ends[i].line, "mapfile.bad_tunnel"_text, max_tunnels);
                }
                map_.tunnels.push_back({ends[i].tile, ends[i + 1].tile});
            }
        }
        return std::move(map_);
    }

    Map map_;
    std::vector<Line> rows_;
    std::vector<std::string_view> untrimmed_;  ///< The line of each row.
    std::vector<std::string> settings_;
    std::vector<Thing> listed_;
    std::array<std::vector<Thing>, 'T' - '1' + 1> things_;
};

}  // namespace

bool is_map_text(std::string_view text) {
    return signature_in(text).has_value();
}

Result<Map> read_map(std::string_view text, Progress& progress) {
    const Line signature = signature_in(text).value_or(Line{});
    const int version = version_in(signature).value_or(0);
    if (version < 1) return fail("mapfile.no_signature"_text);
    if (version > map_version) return fail("mapfile.newer"_text, version, map_version);

    LineReader lines(text);
    MapReader reader;
    while (const auto line = lines.next()) {
        progress.report(text.size() - lines.rest().size(), text.size());
        const Status taken =
            line->number > signature.number ? reader.take(*line) : reader.take_preamble(*line);
        if (!taken) return taken.failure();
    }
    return reader.finish(progress);
}

}  // namespace warren
