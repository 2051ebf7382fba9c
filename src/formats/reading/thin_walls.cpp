#include <algorithm>
#include <numeric>
#include <utility>

#include "reading/reader.hpp"

namespace warren {
namespace {

/// In characters from post to post. Wider boxes are a table or a frame around text.
constexpr std::size_t widest_pitch = 6;

bool is_level_stroke(Symbol s) {
    return s == '-' || (s != ' ' && is_one_of(s, u"=_–—─━═"));
}

bool is_upright_stroke(Symbol s) {
    return s == '|' || (s > 0x7F && is_one_of(s, u"│┃║"));
}

bool is_junction(Symbol s) {
    return is_box_drawing(s) && !is_level_stroke(s) && !is_upright_stroke(s);
}

struct DrawnLine {
    explicit DrawnLine(Line line) : text(symbols_in(line.text)), number(line.number) {
        text.erase(text.find_last_not_of(u" \t,;") + 1);
    }

    Symbol at(std::size_t column) const { return column < text.size() ? text[column] : u' '; }

    /// Lone markers among spaces, as no title or caption is.
    bool holds_only_markers() const {
        for (std::size_t x = 0; x < text.size(); ++x) {
            const Symbol s = text[x];
            if (s != ' ' && (!is_marker(s) || is_digit(s) || at(x + 1) != ' ')) return false;
        }
        return !text.empty();
    }

    bool is_inner_wall() const {
        constexpr int most_gaps = 2;  // The top or bottom of a maze has a way in and a way out.
        const SymbolView wall = stripped(text, u" \t");
        int gaps = 0;
        for (std::size_t x = 1; x < wall.size(); ++x) gaps += wall[x] == ' ' && wall[x - 1] != ' ';
        return gaps > most_gaps;
    }

    Symbols text;
    int number;
    int y = 0;  ///< Its row of tiles: even for a line of posts, odd for a line of cells.
};

/// Thin walls on their way to tiles: lines of posts, with lines of cells between them.
struct Drawing {
    Symbol post = 0;  ///< 0 where the posts are not drawn.
    std::size_t left = 0;
    std::size_t right = 0;
    std::size_t pitch = 0;
    std::vector<DrawnLine> lines;
    std::optional<int> stray_line;
    std::span<const Line> rest;  ///< The text below it.

    bool ends_in_posts() const { return !lines.empty() && lines.back().y % 2 == 0; }

    void add(DrawnLine line, bool has_posts) {
        if (!lines.empty()) line.y = (lines.back().y | 1) + (has_posts ? 1 : 0);
        lines.push_back(std::move(line));
    }

    bool is_post(Symbol s) const {
        if (is_box_drawing(post)) return is_junction(s);
        return s == post || (post == '.' && (s == ':' || s == '\''));
    }

    bool is_drawn(Symbol s) const { return s == ' ' || is_post(s) || is_level_stroke(s); }

    bool is_post_line(const DrawnLine& line) const {
        constexpr double least_drawn = 2.0 / 3;  // The rest may be markers, or a route.
        const SymbolView text = stripped(line.text, u" \t");
        if (is_box_drawing(post)) {
            return std::ranges::any_of(text, is_level_stroke) ||
                   std::ranges::any_of(text, is_junction);
        }
        const auto drawn = std::ranges::count_if(text, [&](Symbol s) { return is_drawn(s); });
        return !text.empty() && (is_post(text.front()) || is_post(text.back())) &&
               !is_one_of(u'|', text) && share_of(drawn, text.size()) >= least_drawn;
    }

    /// Makes the pitch and the right side fit the line's posts and uprights.
    void measure(const DrawnLine& line) {
        for (std::size_t x = left; x < line.text.size(); ++x) {
            if (!is_post(line.text[x]) && !is_upright_stroke(line.text[x])) continue;
            pitch = std::gcd(pitch, x - left);
            right = std::max(right, x);
        }
    }

    /// A row that is open from side to side has no upright, and looks like the gap between mazes.
    bool take_open_row(Line before, const DrawnLine& below) {
        const DrawnLine& above = lines.back();
        const auto belongs = [&](Symbol s) { return is_drawn(s) || is_upright_stroke(s); };
        if (!std::ranges::all_of(below.text, belongs) || below.number != above.number + 2 ||
            above.y == 0 || lines.end()[-2].number != above.number - 1) {
            return false;
        }
        DrawnLine cells({before.number > above.number ? before.text : "", above.number + 1});
        const bool is_inside =
            cells.text.empty() && (above.is_inner_wall() || below.is_inner_wall());
        if (!is_inside && !cells.holds_only_markers()) return false;
        add(std::move(cells), false);
        return true;
    }

    /// False if a stroke stands where none can.
    bool read_line(const DrawnLine& line, Grid& grid, Sightings& sightings) const {
        const bool has_posts = line.y % 2 == 0;
        const bool draws_every_post = post != 0 && !is_box_drawing(post);
        if (has_posts && draws_every_post && line.text.size() + pitch <= right) return false;
        for (std::size_t column = 0; column < line.text.size(); ++column) {
            const Symbol s = line.text[column];
            if (s == ' ') continue;
            const bool upright = is_upright_stroke(s) || (has_posts && is_post(s));
            if (column < left || column > right) {
                if (upright || (has_posts && s == '-' && column == right + 1)) return false;
                continue;
            }
            const bool on_posts = (column - left) % pitch == 0;
            const Point tile{static_cast<int>((column - left) / pitch * 2 + (on_posts ? 0 : 1)),
                             line.y};
            if (upright != on_posts && (upright || is_one_of(s, u"#lI!"))) return false;
            if (s == '\t' || s == undecoded_symbol) return false;
            if (upright || (has_posts && is_level_stroke(s))) grid.set(tile, Tile::wall);
            const bool is_in_word =
                is_latin_letter(line.at(column - 1)) && line.at(column - 1) != post;
            const bool is_in_cell = !has_posts && !on_posts && !is_level_stroke(s) &&
                                    !is_one_of(s, u".*^v<>") &&
                                    !is_latin_letter(line.at(column + 1));
            const bool may_mark = is_marker(s) || is_in_cell;
            if (may_mark && !is_digit(s) && !is_in_word && !(has_posts && on_posts)) {
                sightings[sighting_key(s)].push_back({tile, line.number});
            }
        }
        return true;
    }

    Reading maze(const TextInput& input) const {
        if (lines.empty() || lines.back().y < 2 || pitch < 2 || pitch > widest_pitch)
            return NotItsKind{};
        const Size size{static_cast<int>((right - left) / pitch * 2 + 1), lines.back().y + 1};
        if (is_past_limit(size)) return too_large();
        if (!ends_in_posts()) return fault_at(lines.back().number, "thin.no_bottom"_text);
        if (stray_line) return fault_at(*stray_line, "thin.out_of_line"_text);
        const auto is_corner = [](Point tile) { return tile.x % 2 == 0 && tile.y % 2 == 0; };
        RawMaze raw{.map = {grid_from(size, input.progress, is_corner)},
                    .kind = "kind.thin_walls"_text,
                    .may_be_micromouse = true};
        Sightings sightings;
        for (const DrawnLine& line : lines) {
            input.progress.report(line.y, size.height);
            if (!read_line(line, raw.map.grid, sightings))
                return fault_at(line.number, "thin.out_of_line"_text);
        }
        for (const auto& [symbol, places] : sightings) {
            for (const Sighting& marker : places) raw.map.grid.set(marker.tile, Tile::floor);
        }
        if (Check fault = take_markers(raw, sightings, input.options)) return *fault;
        return raw;
    }
};

/// The post that the line begins with, if it can be the top of a drawing; otherwise 0.
Symbol top_line_post(Line line) {
    constexpr std::size_t sample = 400;  // Enough to get past any indentation.
    constexpr std::size_t one_cell = 3;
    const Symbols start = symbols_in(line.text.substr(0, sample));
    const SymbolView text = stripped(start, u" \t");
    if (text.size() < one_cell || !std::ranges::any_of(text, is_level_stroke)) return 0;
    return is_one_of(text[0], u"+oO.") || is_junction(text[0]) ? text[0] : u'\0';
}

/// For `+--+`, `o---o` and box-drawing characters. One line of something else does not end it.
Drawing drawing_with_posts(std::span<const Line> lines, Progress& progress) {
    Drawing drawing{.post = top_line_post(lines[0])};
    bool interrupted = false;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        progress.report(i, lines.size());
        DrawnLine line(lines[i]);
        if (drawing.is_post_line(line)) {
            if (drawing.ends_in_posts() && !drawing.take_open_row(lines[i - 1], line)) break;
            if (i == 0) drawing.left = line.text.find_first_not_of(u" \t");
            if (i == 0 || is_box_drawing(drawing.post)) drawing.measure(line);
            drawing.add(std::move(line), true);
            drawing.rest = lines.subspan(i + 1);
            interrupted = false;
        } else if (i > 0 && std::ranges::any_of(line.text, is_upright_stroke)) {
            drawing.add(std::move(line), false);
        } else if (i == 0 || (!line.text.empty() && std::exchange(interrupted, true))) {
            break;
        } else if (!line.text.empty() && !drawing.ends_in_posts()) {
            drawing.stray_line = drawing.stray_line.value_or(line.number);
        }
    }
    return drawing;
}

/// A line that is less than half as long as the drawing is wide is no part of it.
bool is_line_of_cells(Line line, std::size_t right) {
    return is_one_of('|', line.text) && line.text.size() * 2 >= right;
}

/// For `_` and `|`, where a line holds cells and the walls below them.
Drawing drawing_of_underscores(std::span<const Line> lines) {
    const auto has_bar = [](Line line) { return is_one_of('|', line.text); };
    const std::span rows(lines.begin() + 1,
                         std::find_if_not(lines.begin() + 1, lines.end(), has_bar));
    Drawing drawing{.left = std::string_view::npos};
    for (const Line& row : rows) drawing.left = std::min(drawing.left, row.text.find('|'));
    for (const Line& line : lines.first(rows.size() + 1)) {
        DrawnLine drawn(line);
        drawing.measure(drawn);
        if (!drawing.lines.empty()) drawing.add(drawn, false);
        for (Symbol& symbol : drawn.text) symbol = symbol == '_' ? symbol : u' ';
        drawing.add(std::move(drawn), true);
    }
    const auto belongs = [&](Line row) { return is_line_of_cells(row, drawing.right); };
    return rows.size() > 1 && std::ranges::all_of(rows, belongs) ? std::move(drawing) : Drawing{};
}

/// For ` --- ---` over `|   |   |`, where the posts are blank and so a whole line may be.
Drawing drawing_of_dashes(std::span<const Line> lines) {
    const std::string_view top = lines[0].text;
    Drawing drawing{.left = top.find('-') - 1, .right = top.rfind('-') + 1};
    drawing.pitch = top.find(' ', drawing.left + 1) - drawing.left;
    if ((drawing.right - drawing.left) % drawing.pitch != 0) return {};
    for (const Line& line : lines) {
        const bool has_posts = !drawing.ends_in_posts() && consists_of(line.text, "- ");
        if (!has_posts && !is_line_of_cells(line, drawing.right)) break;
        if (!has_posts && !drawing.ends_in_posts()) {
            if (line.number == drawing.lines.back().number + 1) return {};
            drawing.add(DrawnLine({"", line.number - 1}), true);
        }
        drawing.add(DrawnLine(line), has_posts);
    }
    return drawing;
}

/// Nothing unless the first line can be the top of a drawing.
std::optional<Drawing> drawing_at(std::span<const Line> lines, Progress& progress) {
    const std::string_view top = lines[0].text;
    if (top_line_post(lines[0]) != 0) return drawing_with_posts(lines, progress);
    if (consists_of(top, " \t_.") && is_one_of('_', top)) return drawing_of_underscores(lines);
    if (!top.starts_with(' ') || !consists_of(top, "- ") || top.find("- -") == top.npos) return {};
    return drawing_of_dashes(lines);
}

}  // namespace

Reading read_thin_walls(const TextInput& input) {
    int tries_left = 4;  // A title may be ruled or boxed, but a grid is not tried at every line.
    for (std::size_t top = 0; top + 1 < input.lines.size() && tries_left > 0; ++top) {
        const auto drawing = drawing_at(input.lines.subspan(top), input.progress);
        if (!drawing) continue;
        --tries_left;
        Reading reading = drawing->maze(input);
        if (std::holds_alternative<NotItsKind>(reading)) continue;
        const auto another = std::ranges::find(drawing->rest, drawing->post, top_line_post);
        if (auto* raw = std::get_if<RawMaze>(&reading); raw && another != drawing->rest.end()) {
            raw->notes.emplace_back("note.another"_text, another->number);
        }
        return with_stated_ends(std::move(reading), input, Counting::cells);
    }
    return NotItsKind{};
}

}  // namespace warren
