#include <algorithm>
#include <optional>

#include "warren/base/strings.hpp"
#include "warren/formats/picture.hpp"
#include "warren/maze/ticker.hpp"
#include "writing/drawings.hpp"

namespace warren {
namespace {

std::string xml_text(std::string_view text) {
    std::string escaped;
    while (!text.empty()) {
        const char32_t c = take_character(text);
        if (c == '<' || c == '>' || c == '&' || c == '"') {
            escaped += "&#" + std::to_string(static_cast<int>(c)) + ';';
        } else {
            const bool forbidden = c < ' ' || c == 0xFFFE || c == 0xFFFF;
            escaped += to_utf8(forbidden ? U' ' : c);
        }
    }
    return escaped;
}

std::string svg_colour(Ink ink) {
    std::string text = "\"#";
    for (int shift = 20; shift >= 0; shift -= 4) {
        text += "0123456789abcdef"[ink_colours[static_cast<std::size_t>(ink)] >> shift & 15];
    }
    return text + '"';
}

/// Writes paths in which a tile's centre is at its x and y.
class SvgPaths {
public:
    explicit SvgPaths(std::string& text) : text_(text) {}

    /// XML parsers refuse a very long attribute, so a long path is cut into several.
    void move_to(Point tile) {
        constexpr std::size_t longest_path = 20'000;
        if (begun_ && text_.size() - *begun_ > longest_path) finish();
        if (!begun_) {
            begun_ = text_.size();
            text_ += "<path d=\"";
        }
        text_.append("M").append(std::to_string(tile.x)).append(" ").append(std::to_string(tile.y));
    }

    void line(Point from, Point to) {
        move_to(from);
        text_.append(from.y == to.y ? "h" : "v")
            .append(std::to_string(from.y == to.y ? to.x - from.x : to.y - from.y));
    }

    void append(std::string_view commands) { text_ += commands; }

    /// Ends the group that the paths are in, and begins another if it has attributes.
    void next_group(const std::string& attributes = {}) {
        finish();
        text_ += attributes.empty() ? "</g>\n" : "</g>\n<g " + attributes + ">\n";
    }

private:
    void finish() {
        if (begun_) text_ += "\"/>\n";
        begun_.reset();
    }

    std::string& text_;
    std::optional<std::size_t> begun_;
};

void trace_walls(SvgPaths& paths, const Grid& grid, Progress& progress) {
    const auto wall = [&](int x, int y) { return grid.contains({x, y}) && grid.is_wall({x, y}); };
    std::vector<int> tops(grid.width());
    for (int y = 0; y < grid.height(); ++y) {
        progress.report(y, grid.height());
        for (int left = 0, x = 0; x < grid.width(); ++x) {
            if (!wall(x, y)) continue;
            if (!wall(x - 1, y)) left = x;
            if (!wall(x, y - 1)) tops[x] = y;
            const bool alone = left == x && tops[x] == y && !wall(x, y + 1);
            if (!wall(x + 1, y) && (left < x || alone)) paths.line({left, y}, {x, y});
            if (!wall(x, y + 1) && tops[x] < y) paths.line({x, tops[x]}, {x, y});
            if (left < x && tops[x] < y && wall(x - 1, y - 1)) {
                paths.move_to({x, y});
                paths.append("h-1v-1h1z");
            }
        }
    }
}

/// One line for each straight run of steps.
void trace_trail(SvgPaths& paths, const Trail& trail, Progress& progress) {
    Ticker ticker(progress, trail.size());
    for (std::size_t corner = 0, i = 1; i < trail.size(); ++i) {
        ticker.tick();
        const Point step = trail[i] - trail[i - 1];
        if (i + 1 < trail.size() && trail[i + 1] - trail[i] == step) continue;
        if (manhattan_distance({}, step) == 1) paths.line(trail[corner], trail[i]);
        corner = i;
    }
}

}  // namespace

std::string draw_svg(const Map& map, const Trail& solution, Progress& progress) {
    const int width = map.grid.width() + 1;
    const int height = map.grid.height() + 1;
    const int scale = std::clamp(900 / std::max(width, height), 2, 32);
    const auto size = [&](int factor) {
        return "width=\"" + std::to_string(width * factor) + "\" height=\"" +
               std::to_string(height * factor) + '"';
    };
    std::string text = "<svg xmlns=\"http://www.w3.org/2000/svg\" " + size(scale) +
                       " viewBox=\"-1 -1 " + std::to_string(width) + ' ' + std::to_string(height) +
                       "\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n";
    if (!map.title.empty()) text += "<title>" + xml_text(map.title) + "</title>\n";
    text += "<rect x=\"-1\" y=\"-1\" " + size(1) + " fill=" + svg_colour(Ink::light) + "/>\n";
    text += "<g id=\"walls\" stroke-width=\".5\" stroke=" + svg_colour(Ink::dark) +
            " fill=" + svg_colour(Ink::dark) + ">\n";

    SvgPaths paths(text);
    trace_walls(paths, map.grid, progress);
    if (!solution.empty()) {
        paths.next_group("id=\"solution\" stroke-width=\".4\" stroke=" + svg_colour(Ink::route));
        trace_trail(paths, solution, progress);
    }
    paths.next_group("id=\"goals\" fill=" + svg_colour(Ink::goal));
    for (const Point goal : map.goals) {
        paths.move_to(goal);
        paths.append("m0-.6l.6 .6l-.6 .6l-.6-.6z");
    }
    paths.next_group();
    text += "<circle id=\"start\" cx=\"" + std::to_string(map.start.x) + "\" cy=\"" +
            std::to_string(map.start.y) + "\" r=\".5\" fill=" + svg_colour(Ink::start) +
            "/>\n</svg>\n";
    return text;
}

}  // namespace warren
