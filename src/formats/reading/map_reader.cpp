#include <algorithm>
#include <charconv>
#include <deque>
#include <map>

#include "map_syntax.hpp"
#include "reading/reader.hpp"
#include "warren/base/strings.hpp"
#include "warren/formats/map_file.hpp"
#include "warren/rules/games.hpp"
#include "warren/rules/puzzle/rows.hpp"

namespace warren {
namespace {

/// No name of a setting is longer, and a row of tiles need not be copied to see that it is none.
constexpr std::size_t longest_name = 60;

/// In lower case, without the spaces, hyphens and underscores that people vary.
std::string plain_name(std::string_view text) {
    std::string name = lower_case(text.substr(0, longest_name));
    std::erase_if(name, [](char c) { return is_one_of(c, " \t-_"); });
    return name;
}

std::string_view without_comment(std::string_view text) {
    return trimmed(text.substr(0, text.find("//")));
}

struct Signature {
    int line;
    int version;
    char separator;  ///< What a spreadsheet has padded it with, or else a line feed.
};

/// The line that names the format, which a few lines of anything may precede.
std::optional<Signature> signature_in(std::string_view text) {
    constexpr std::string_view format = "warrenmap";
    LineReader lines(text);
    for (auto line = lines.next(); line && line->number <= most_lines_above; line = lines.next()) {
        const std::string start = with_plain_spaces(trimmed(line->text).substr(0, longest_name));
        std::string name = plain_name(without_comment(start));
        std::erase_if(name, [](char c) { return is_one_of(c, "\",;"); });
        if (!name.starts_with(format)) continue;
        const auto version = parse_number<int>(name.substr(format.size()));
        const char last = line->text.back();
        if (version)
            return Signature{line->number, *version, is_one_of(last, ",;\t") ? last : '\n'};
    }
    return std::nullopt;
}

/// The line without what a spreadsheet or a web page has done to it. `kept` holds a changed one.
std::string_view as_typed(std::string_view line, char separator, std::deque<std::string>& kept) {
    constexpr std::size_t longest_line = 4 * max_side;  // Each tile quoted, and a separator.
    if (line.size() > longest_line) return line;
    if (separator != '\n' || line.starts_with('"'))
        line = kept.emplace_back(without_cells(line, separator));
    const bool is_text = plain_name(line).starts_with("title") || line.starts_with("//");
    if (is_text || line.find(unbreakable_space) == line.npos) return line;
    return kept.emplace_back(with_plain_spaces(line));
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

Status set_mode(Mode& mode, std::string_view value) {
    std::vector<std::string_view> names(map_modes().size());
    std::ranges::transform(map_modes(), names.begin(),
                           [](Mode each) { return rules_of(each).name; });
    std::size_t place = 0;
    Status known = set_choice<std::size_t>(place, value, names);
    if (known) mode = map_modes()[place];
    return known;
}

Status set_pace(Pace& pace, std::string_view value) {
    const std::vector<int> n = numbers_in(value);
    if (n.size() != 2 || n[0] < 1 || n[0] > n[1] || n[1] > max_pace_beats) {
        return fail("mapfile.want_pace"_text, max_pace_beats);
    }
    pace = {n[0], n[1]};
    return {};
}

/// The settings that are no positions. A title has the whole line, slashes and all.
Status set_field(Map& map, const std::string& name, std::string_view whole) {
    const std::string_view value = without_comment(whole);
    if (name == "mode") return set_mode(map.mode, value);
    if (name == "limit") return set_number(map.limit, value, 1, 1'000'000'000);
    if (name == "pace") return set_pace(map.pace, value);
    if (name == "heading") return set_choice<Direction>(map.heading, value, heading_names);
    if (name == "quota") return set_number(map.quota, value, 0, 1'000'000);
    if (name == "fastestbeat") return set_number(map.fastest_beat_ms, value, 0, 10'000);
    if (name == "hugwalls") return set_choice<bool>(map.hug_walls, value, std::array{"no", "yes"});
    if (name != "title") return fail("mapfile.unknown_setting"_text);
    map.title = title_from(whole);
    return {};
}

/// Spaces at the ends of a row are floor, where they make all rows equally long.
std::vector<std::string_view> rows_of_tiles(const std::vector<Line>& lines) {
    std::vector<std::string_view> rows;
    std::size_t left = std::string_view::npos;
    std::size_t right = 0;
    for (const Line& line : lines) {
        rows.push_back(without_comment(line.text));
        const std::size_t indent = rows.back().data() - line.text.data();
        left = std::min(left, indent);
        right = std::max(right, indent + rows.back().size());
    }
    // Beside a frame, they are only indentation.
    const auto is_as_long = [&](std::string_view row) { return row.size() == rows[0].size(); };
    const bool is_framed = rows[0].starts_with('#') && rows[0].ends_with('#');
    if (is_framed && std::ranges::all_of(rows, is_as_long)) return rows;
    std::vector<std::string_view> widened;
    for (const Line& line : lines) {
        if (line.text.size() < right || right - left > max_side) return rows;
        widened.push_back(line.text.substr(left, right - left));
        if (is_one_of('\t', widened.back()) || is_one_of('/', widened.back())) return rows;
    }
    return widened;
}

/// Where the name of a setting ends. In a row of tiles, an equals sign is ice.
std::size_t end_of_name(std::string_view line) {
    const std::size_t equals = line.find('=');
    const std::string name = plain_name(line.substr(0, equals));
    const auto is_letter = [](char c) { return c >= 'a' && c <= 'z'; };
    const bool assigns = std::ranges::all_of(name, is_letter) && equals == line.rfind('=') &&
                         name.find_first_not_of("sgekdvbfc") != std::string::npos;
    return std::min({line.find(':'), line.find("："), assigns ? equals : std::string_view::npos});
}

class MapReader {
public:
    /// Words above the line that names the format are kept as comments.
    Check take(Line line, int signature_line) {
        const std::string_view text = trimmed(line.text);
        const std::string_view content = without_comment(text);
        const bool is_idle =
            content.empty() || content.starts_with("```") || line.number == signature_line;
        const bool is_above = !is_idle && line.number < signature_line;
        if (is_above) {
            map_.comments.push_back(' ' + std::string(text));
        } else if (content.size() < text.size() && !plain_name(content).starts_with("title")) {
            map_.comments.emplace_back(text.substr(text.find("//") + 2));
        }
        if (map_.comments.size() > most_lines)
            return Fault{{"mapfile.many_comments"_text, most_lines}};
        if (is_idle || is_above) return {};

        const std::size_t colon = end_of_name(content);
        if (colon == std::string_view::npos) return take_row(line, content);
        const std::string_view name = trimmed(content.substr(0, colon)).substr(0, longest_name);
        std::string_view value = text.substr(colon);
        take_character(value);
        const Status taken = take_setting(plain_name(name), {trimmed(value), line.number});
        if (taken) return {};
        return fault_at(line.number, "mapfile.setting"_text, name, taken.error());
    }

    Reading finish(Progress& progress) {
        if (lines_.empty()) return Fault{"mapfile.no_rows"_text};
        const std::vector<std::string_view> rows = rows_of_tiles(lines_);
        const Check fault =
            rules_of(map_.mode).parts.pieces ? read_puzzle(rows) : read_maze(rows, progress);
        if (fault) return *fault;
        RawMaze raw{.map = std::move(map_), .kind = "kind.own_map"_text, .is_own_map = true};
        raw.start = {{raw.map.start}, "from.file"_text};
        raw.goal = {raw.map.goals, "from.file"_text};
        return raw;
    }

private:
    Check read_puzzle(const std::vector<std::string_view>& rows) {
        if (!listed_.empty()) return fault_at(listed_[0].second.line, "puzzles.draw_it"_text);
        if (map_.limit) return fault_at(setting_lines_["limit"], "puzzle.limit"_text);
        auto drawn = puzzle_of_rows(std::vector<std::string>(rows.begin(), rows.end()));
        if (!drawn) {
            // What is missing is missing from the rows, which begin there.
            const int line = lines_[drawn.error().tile.value_or(Point()).y].number;
            return Fault{{"read.at_line"_text, line, drawn.error().cause}};
        }
        map_.grid = std::move(drawn->grid);
        map_.start = drawn->start;
        map_.goals = std::move(drawn->goals);
        map_.tunnels = std::move(drawn->tunnels);
        map_.pieces = std::move(drawn->pieces);
        return {};
    }

    Check read_maze(const std::vector<std::string_view>& rows, Progress& progress) {
        if (stray_symbol_) return stray_symbol_;
        for (std::size_t y = 0; y < rows.size(); ++y) {
            if (rows[y].size() == rows[0].size()) continue;
            return fault_at(lines_[y].number, "read.ragged"_text, rows[y].size(), rows[0].size());
        }
        const Size size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
        map_.grid = grid_from(size, progress, [&](Point tile) {
            const char symbol = rows[tile.y][tile.x];
            if (symbol >= '1') place(upper_case(symbol), {tile, lines_[tile.y].number});
            return symbol == '#';
        });
        for (const auto& [symbol, thing] : listed_) {
            const auto [tile, line] = thing;
            if (map_.grid.is_wall(tile))
                return fault_at(line, "mapfile.not_floor"_text, tile.x, tile.y);
            place(symbol, thing);
        }
        return set_things();
    }

    Check take_row(Line line, std::string_view row) {
        if (lines_.size() == max_side || row.size() > max_side) return too_large();
        const auto is_tile = [](char c) {
            return c == '#' || c == '.' || is_one_of(c, " *SsGgEeCc123456789");
        };
        lines_.push_back(line);
        std::string_view rest(std::ranges::find_if_not(row, is_tile), row.end());
        if (rest.empty() || stray_symbol_) return {};
        const TextId cause =
            piece_of(rest.front()) ? "puzzles.piece_elsewhere"_text : "mapfile.symbol"_text;
        stray_symbol_ = fault_at(line.number, cause, to_utf8(take_character(rest)));
        return {};
    }

    Status take_setting(const std::string& name, Line value) {
        if (name != "start" && name != "goal" && name != "cat" && name != "tunnel") {
            if (!setting_lines_.emplace(name, value.number).second)
                return fail("mapfile.repeated"_text);
            return set_field(map_, name, value.text);
        }
        const bool is_tunnel = name == "tunnel";
        const std::vector<int> n = numbers_in(without_comment(value.text));
        if (n.size() != (is_tunnel ? 4U : 2U)) {
            return fail("mapfile.want_position"_text, is_tunnel ? "3,1 7,5" : "3,1");
        }
        for (std::size_t i = 0; i < n.size(); i += 2) {
            listed_.push_back({upper_case(name[0]), {{n[i], n[i + 1]}, value.number}});
        }
        return {};
    }

    void place(Symbol symbol, Sighting thing) {
        if (symbol == 'G' || symbol == 'E') return map_.goals.push_back(thing.tile);
        // One too many is all that an error needs.
        if (things_[symbol].size() <= 2 * max_tunnels) things_[symbol].push_back(thing);
    }

    Check set_things() {
        const std::vector<Sighting>& starts = things_['S'];
        const std::vector<Sighting>& cats = things_['C'];
        if (starts.empty()) return Fault{"mapfile.no_start"_text};
        if (starts.size() > 1) return fault_at(starts[1].line, "read.two_starts"_text);
        if (cats.size() > 1) return fault_at(cats[1].line, "mapfile.two_cats"_text);
        map_.start = starts[0].tile;
        if (!cats.empty()) map_.cat = cats[0].tile;

        for (const Symbol symbol : SymbolView(u"123456789T")) {
            const std::vector<Sighting>& ends = things_[symbol];
            if (symbol != 'T' && !ends.empty() && ends.size() != 2) {
                return fault_at(ends.back().line, "mapfile.tunnel_ends"_text, symbol - '0');
            }
            for (std::size_t i = 0; i < ends.size(); i += 2) {
                if (map_.tunnels.size() == max_tunnels || ends[i].tile == ends[i + 1].tile) {
                    return fault_at(ends[i].line, "mapfile.bad_tunnel"_text, max_tunnels);
                }
                map_.tunnels.push_back({ends[i].tile, ends[i + 1].tile});
            }
        }
        return {};
    }

    Map map_;
    std::vector<Line> lines_;  ///< Those that hold a row.
    std::map<std::string, int> setting_lines_;
    Check stray_symbol_;  ///< The first that no maze has. A line below may yet make it a puzzle.
    std::vector<std::pair<Symbol, Sighting>> listed_;  ///< By the first letter of their setting.
    Sightings things_;
};

}  // namespace

Reading read_own_map(const TextInput& input) {
    const auto signature = signature_in(input.text);
    if (!signature) return NotItsKind{};
    const auto [line_number, version, separator] = *signature;
    if (version < 1) return Fault{"mapfile.no_signature"_text};
    if (version > map_version) return Fault{{"mapfile.newer"_text, version, map_version}};

    MapReader reader;
    std::deque<std::string> kept;
    for (LineReader lines(input.text, input.progress); auto line = lines.next();) {
        if (is_blank(*line)) continue;
        line->text = as_typed(line->text, separator, kept);
        if (Check fault = reader.take(*line, line_number)) return *fault;
    }
    return reader.finish(input.progress);
}

Result<Map> read_map(std::string_view text, Progress& progress) {
    Reading reading = read_own_map({text, {}, {}, progress});
    if (auto* raw = std::get_if<RawMaze>(&reading)) return std::move(raw->map);
    const auto* fault = std::get_if<Fault>(&reading);
    return fault != nullptr ? Failure<Message>{fault->message} : fail("mapfile.no_signature"_text);
}

}  // namespace warren
