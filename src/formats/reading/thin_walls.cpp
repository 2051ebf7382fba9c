#include <algorithm>
#include <deque>
#include <numeric>

#include "reading/raw_maze.hpp"

namespace warren {
namespace {

constexpr std::size_t widest_pitch = 6;

struct DrawnLine {
    Symbols text;
    int number = 0;

    Symbol at(std::size_t column) const { return column < text.size() ? text[column] : u' '; }
};

bool is_level_stroke(Symbol s) {
    return s == '-' || (s != ' ' && is_one_of(s, u"=_–—─━═"));
}

bool is_upright_stroke(Symbol s) {
    return s == '|' || (s > 0x7F && is_one_of(s, u"│┃║"));
}

bool is_junction(Symbol s) {
    return is_box_drawing(s) && !is_level_stroke(s) && !is_upright_stroke(s);
}

DrawnLine drawn_line(Line line) {
    Symbols text = symbols_in(line.text);
    text.erase(text.find_last_not_of(u" \t,;") + 1);
    return {std::move(text), line.number};
}

/// Lone markers among spaces, as no title or caption is.
bool holds_only_markers(const DrawnLine& line) {
    for (std::size_t x = 0; x < line.text.size(); ++x) {
        const Symbol s = line.text[x];
        if (s != ' ' && (!is_marker(s) || is_digit(s) || line.at(x + 1) != ' ')) return false;
    }
    return !line.text.empty();
}

/// The top or bottom of a maze has two at most: a way in and a way out.
bool has_many_gaps(const DrawnLine& line) {
    const SymbolView text = stripped(line.text, u" \t");
    int gaps = 0;
    for (std::size_t x = 1; x < text.size(); ++x) gaps += text[x] == ' ' && text[x - 1] != ' ';
    return gaps > 2;
}

/// Thin walls on their way to tiles: lines of posts, with lines of cells between them.
class Drawing {
public:
    explicit Drawing(Symbol post) : post_(post) {}

    bool is_post(Symbol s) const {
        if (is_box_drawing(post_)) return is_junction(s);
        return s == post_ || (post_ == '.' && (s == ':' || s == '\''));
    }

    bool is_post_line(const DrawnLine& line) const {
        const SymbolView text = stripped(line.text, u" \t");
        if (is_box_drawing(post_)) {
            return std::ranges::any_of(text, is_level_stroke) ||
                   std::ranges::any_of(text, is_junction);
        }
        const auto belongs = [&](Symbol s) { return s == ' ' || is_post(s) || is_level_stroke(s); };
        const bool has_post = !text.empty() && (is_post(text.front()) || is_post(text.back()));
        return has_post && text.find('|') == SymbolView::npos &&
               std::ranges::count_if(text, belongs) * 3 >= std::ssize(text) * 2;
    }

    /// Takes the lines down to the last line of posts, and returns how many.
    std::size_t take_lines(std::span<const Line> lines, Progress& progress) {
        std::size_t taken = 0;
        bool interrupted = false;
        for (std::size_t i = 0; i < lines.size(); ++i) {
            progress.report(i, lines.size());
            DrawnLine line = drawn_line(lines[i]);
            const bool has_posts = is_post_line(line);
            const bool after_posts = !rows_.empty() && rows_.back().size() == 1;
            if (has_posts && after_posts && !take_open_row(lines[i - 1], line)) break;
            if (has_posts) {
                rows_.push_back({std::move(line)});
                taken = i + 1;
                interrupted = false;
            } else if (std::ranges::any_of(line.text, is_upright_stroke)) {
                if (rows_.empty()) break;
                rows_.back().push_back(std::move(line));
            } else if (!line.text.empty() && std::exchange(interrupted, true)) {
                break;
            } else if (!line.text.empty() && !after_posts) {
                stray_line_ = stray_line_.value_or(line.number);
            }
        }
        return taken;
    }

    /// False if the posts do not stand at a steady pitch, a few characters apart.
    bool measure() {
        if (rows_.size() < 2) return false;
        const bool boxed = is_box_drawing(post_);
        left_ = rows_[0][0].text.find_first_not_of(u" \t");
        for (const auto& row : std::span(rows_).first(boxed ? rows_.size() : 1)) {
            for (std::size_t x = left_; x < row[0].text.size(); ++x) {
                const Symbol s = row[0].text[x];
                if (!is_post(s) && !is_upright_stroke(s)) continue;
                pitch_ = std::gcd(pitch_, x - left_);
                right_ = std::max(right_, x);
            }
        }
        return pitch_ >= 2 && pitch_ <= widest_pitch;
    }

    RawResult to_raw_maze(const ReadOptions& options, Progress& progress) {
        const std::size_t width = (right_ - left_) / pitch_ * 2 + 1;
        if (width > max_side || rows_.size() * 2 - 1 > max_side) return fail_too_large();
        if (rows_.back().size() > 1)
            return fail_at(rows_.back().back().number, "thin.no_bottom"_text);
        if (stray_line_) return fail_at(*stray_line_, "thin.out_of_line"_text);
        RawMaze raw{.grid = Grid({static_cast<int>(width), static_cast<int>(rows_.size() * 2 - 1)},
                                 Tile::floor),
                    .kind = "kind.thin_walls"_text,
                    .may_be_micromouse = true};
        for (int row = 0; row < std::ssize(rows_); ++row) {
            progress.report(row, rows_.size());
            for (std::size_t i = 0; i < rows_[row].size(); ++i) {
                const DrawnLine& line = rows_[row][i];
                if (!read_line(line, 2 * row + (i > 0 ? 1 : 0), raw.grid)) {
                    return fail_at(line.number, "thin.out_of_line"_text);
                }
            }
        }
        for (const auto& [symbol, places] : sightings_) {
            for (const Sighting& marker : places) raw.grid.set(marker.tile, Tile::floor);
        }
        if (const auto marked = take_markers(raw, sightings_, options); !marked) {
            return marked.failure();
        }
        return raw;
    }

private:
    /// A row that is open from side to side has no upright, and looks like the gap between mazes.
    bool take_open_row(Line before, const DrawnLine& below) {
        const DrawnLine& above = rows_.back()[0];
        const auto is_drawn = [&](Symbol s) {
            return s == ' ' || is_post(s) || is_level_stroke(s) || is_upright_stroke(s);
        };
        if (!std::ranges::all_of(below.text, is_drawn)) return false;
        if (rows_.size() < 2 || below.number != above.number + 2 ||
            rows_.end()[-2].back().number != above.number - 1) {
            return false;
        }
        DrawnLine cells = drawn_line(before.number > above.number ? before : Line{});
        const bool is_inside = cells.text.empty() && (has_many_gaps(above) || has_many_gaps(below));
        if (!is_inside && !holds_only_markers(cells)) return false;
        cells.number = above.number + 1;
        rows_.back().push_back(std::move(cells));
        return true;
    }

    /// False if a stroke stands where none can.
    bool read_line(const DrawnLine& line, int y, Grid& grid) {
        const bool has_posts = y % 2 == 0;
        if (has_posts && !is_box_drawing(post_) && line.text.size() + pitch_ <= right_)
            return false;
        for (std::size_t column = 0; column < line.text.size(); ++column) {
            const Symbol s = line.text[column];
            if (s == ' ') continue;
            const bool upright = is_upright_stroke(s) || (has_posts && is_post(s));
            if (column < left_ || column > right_) {
                if (upright || (has_posts && s == '-' && column == right_ + 1)) return false;
                continue;
            }
            const bool on_posts = (column - left_) % pitch_ == 0;
            const Point tile{static_cast<int>((column - left_) / pitch_ * 2 + (on_posts ? 0 : 1)),
                             y};
            if (upright != on_posts && (upright || is_one_of(s, u"#lI!"))) return false;
            if (s == '\t' || s == undecoded_symbol) return false;
            if (upright || (has_posts && is_level_stroke(s))) grid.set(tile, Tile::wall);
            if (is_marker(s) && !is_digit(s) && !(has_posts && on_posts)) see(line, column, tile);
        }
        for (int x = 0; has_posts && x < grid.width(); x += 2) grid.set({x, y}, Tile::wall);
        return true;
    }

    void see(const DrawnLine& line, std::size_t column, Point tile) {
        if (is_latin_letter(line.at(column - 1)) && line.at(column - 1) != post_) return;
        sightings_[upper_case(line.text[column])].push_back({tile, line.number});
    }

    Symbol post_;
    std::vector<std::vector<DrawnLine>> rows_;  ///< A line of posts, then the lines of cells below.
    std::optional<int> stray_line_;
    std::size_t left_ = 0;
    std::size_t right_ = 0;
    std::size_t pitch_ = 0;
    Sightings sightings_;
};

/// The post that the line begins with, if it can be the top of a drawing.
std::optional<Symbol> top_line_post(std::string_view line) {
    const Symbols start = symbols_in(line.substr(0, 400));
    const SymbolView text = stripped(start, u" \t");
    if (text.size() < 3 || !std::ranges::any_of(text, is_level_stroke)) return std::nullopt;
    if (!is_one_of(text[0], u"+oO.") && !is_junction(text[0])) return std::nullopt;
    return text[0];
}

/// Redraws walls made of `_` and `|`, where a line holds cells and the walls below them.
std::vector<std::string> underscores_with_posts(std::span<const Line> lines) {
    std::size_t count = 1;
    std::size_t left = std::string_view::npos;
    std::size_t right = 0;
    for (; count < lines.size(); ++count) {
        const std::string_view text = lines[count].text;
        if (text.find('|') == std::string_view::npos) break;
        left = std::min(left, text.find('|'));
        right = std::max(right, text.rfind('|'));
    }
    std::size_t pitch = 0;
    for (const Line& line : lines.subspan(1, count - 1)) {
        if (line.text.size() * 2 < right) return {};
        for (std::size_t x = left; x < line.text.size(); ++x) {
            if (line.text[x] == '|') pitch = std::gcd(pitch, x - left);
        }
    }
    if (count < 3 || pitch < 2 || right > widest_pitch * max_side) return {};

    std::vector<std::string> drawn;
    for (const Line& line : lines.first(count)) {
        std::string cells(line.text);
        std::string posts(right + 1, ' ');
        for (std::size_t x = left; x <= right; ++x) {
            if (x < cells.size() && cells[x] == '_') posts[x] = '-';
            if ((x - left) % pitch == 0) posts[x] = '+';
        }
        if (!drawn.empty()) drawn.push_back(std::move(cells));
        drawn.push_back(std::move(posts));
    }
    return drawn;
}

Attempt read_drawing(std::span<const Line> lines, Symbol post, const ReadOptions& options,
                     Progress& progress) {
    Drawing drawing(post);
    const std::size_t taken = drawing.take_lines(lines, progress);
    if (!drawing.measure()) return std::nullopt;
    RawResult raw = drawing.to_raw_maze(options, progress);
    for (const Line& line : lines.subspan(taken)) {
        if (!raw || top_line_post(line.text) != post) continue;
        raw->notes.emplace_back("note.another"_text, line.number);
        break;
    }
    return raw;
}

Attempt read_underscores(std::span<const Line> lines, const ReadOptions& options,
                         Progress& progress) {
    const std::vector<std::string> drawn = underscores_with_posts(lines);
    std::vector<Line> redrawn;
    for (std::size_t i = 0; i < drawn.size(); ++i) {
        redrawn.push_back({drawn[i], lines[(i + 1) / 2].number});
    }
    return read_drawing(redrawn, '+', options, progress);
}

bool has_only_dashes(std::string_view text) {
    return text.find_first_not_of("- ") == std::string_view::npos;
}

/// For ` --- ---` over `|   |   |`, where the posts are blank and so a whole line may be.
Attempt read_without_posts(std::span<const Line> lines, const ReadOptions& options,
                           Progress& progress) {
    const std::string_view top = lines[0].text;
    const std::size_t left = top.find('-') - 1;
    const std::size_t right = top.rfind('-') + 1;
    const std::size_t pitch = std::min(top.find(' ', left + 1), right) - left;
    if (pitch > widest_pitch || (right - left) % pitch != 0) return std::nullopt;

    std::deque<std::string> post_lines;
    std::vector<Line> redrawn;
    const auto add_posts = [&](Line line) {
        std::string& text = post_lines.emplace_back(line.text);
        text.resize(std::max(text.size(), right + 1), ' ');
        for (std::size_t x = left; x <= right; x += pitch) text[x] = '+';
        redrawn.push_back({text, line.number});
    };
    for (const Line& line : lines) {
        const bool expects_posts = redrawn.size() % 2 == 0;
        if (expects_posts && has_only_dashes(line.text)) {
            add_posts(line);
            continue;
        }
        if (line.text.find('|') == std::string_view::npos || line.text.size() * 2 < right) break;
        if (expects_posts && line.number == redrawn.back().number + 1) return std::nullopt;
        if (expects_posts) add_posts({"", line.number - 1});
        redrawn.push_back(line);
    }
    return read_drawing(redrawn, '+', options, progress);
}

}  // namespace

Attempt read_thin_walls(std::span<const Line> lines, const ReadOptions& options,
                        Progress& progress) {
    constexpr int most_tries = 4;
    int tries = 0;
    for (std::size_t i = 0; i + 1 < lines.size() && tries < most_tries; ++i) {
        const std::string_view text = lines[i].text;
        Attempt attempt;
        if (const auto post = top_line_post(text)) {
            ++tries;
            attempt = read_drawing(lines.subspan(i), *post, options, progress);
        } else if (text.find_first_not_of(" \t_.") == std::string_view::npos &&
                   text.find('_') != std::string_view::npos) {
            ++tries;
            attempt = read_underscores(lines.subspan(i), options, progress);
        } else if (text.starts_with(' ') && has_only_dashes(text) &&
                   text.find("- -") != std::string_view::npos) {
            ++tries;
            attempt = read_without_posts(lines.subspan(i), options, progress);
        }
        if (attempt) return attempt;
    }
    return std::nullopt;
}

}  // namespace warren
