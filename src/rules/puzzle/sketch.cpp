#include "puzzle/sketch.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "warren/base/strings.hpp"

namespace warren {
namespace {

using SketchWords = std::vector<std::string_view>;

std::vector<Point> tiles_marked(const Sketch& sketch, std::string_view marks) {
    std::vector<Point> tiles;
    for (int y = 0; y < std::ssize(sketch.rows); ++y) {
        for (int x = 0; x < std::ssize(sketch.rows[y]); ++x) {
            if (marks.find(sketch.rows[y][x]) != std::string_view::npos) tiles.push_back({x, y});
        }
    }
    return tiles;
}

/// `vary MARKS SYMBOLS SYMMETRY`
void add_patches(Sketch& sketch, const SketchWords& words) {
    const std::string_view symmetry = words.at(3);
    const Point last{static_cast<int>(sketch.rows.front().size()) - 1,
                     static_cast<int>(sketch.rows.size()) - 1};
    const std::vector<Point> marked = tiles_marked(sketch, words[1]);
    for (const Point tile : marked) {
        std::set twins{tile};
        if (symmetry == "across" || symmetry == "both") twins.insert({last.x - tile.x, tile.y});
        if (symmetry == "down" || symmetry == "both") twins.insert({tile.x, last.y - tile.y});
        if (symmetry == "turn" || symmetry == "both") twins.insert(last - tile);
        if (symmetry == "together") twins.insert(marked.begin(), marked.end());
        std::erase_if(twins, [&](Point twin) { return std::ranges::count(marked, twin) == 0; });
        if (*twins.begin() != tile) continue;
        sketch.patches.push_back({std::string(words[2]), {twins.begin(), twins.end()}});
    }
}

void add_sketch_row(Sketch& sketch, std::string_view row) {
    if (sketch.rows.empty()) sketch.rows.assign(2, std::string(row.size() + 2, '#'));
    sketch.rows.insert(sketch.rows.end() - 1, '#' + std::string(row) + '#');
}

}  // namespace

int Sketch::number(std::string_view setting, int otherwise) const {
    const auto found = numbers.find(setting);
    return found == numbers.end() ? otherwise : found->second;
}

std::vector<Sketch> read_sketches(std::string_view text) {
    std::vector<Sketch> sketches;
    while (!text.empty()) {
        const SketchWords words = split(take_line(text), ' ');
        if (words[0].empty() || words[0] == "//") continue;
        if (words[0] == "sketch") sketches.push_back({.name = std::string(words.at(1))});
        Sketch& sketch = sketches.at(sketches.size() - 1);
        if (words.size() == 1) {
            add_sketch_row(sketch, words[0]);
        } else if (words[0] == "vary") {
            add_patches(sketch, words);
        } else if (words[0] == "put") {
            for (const std::string_view symbols : std::span(words).subspan(2)) {
                sketch.pieces.push_back({std::string(symbols), tiles_marked(sketch, words[1])});
            }
        } else if (words[0] != "sketch") {
            for (std::size_t i = 0; i < words.size(); i += 2) {
                sketch.numbers.emplace(words[i], parse_number<int>(words.at(i + 1)).value());
            }
        }
    }
    return sketches;
}

}  // namespace warren
