#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "warren/maze/geometry.hpp"

namespace warren::testing {

/// The puzzle's rules a second time, sentence by sentence, on the symbols themselves.
struct BookPuzzle {
    std::vector<std::string> rows;
    Point rabbit;
    std::optional<Point> fox;
    std::set<Point> crates;
    int keys = 0;
    bool won = false;
    bool lost = false;

    explicit BookPuzzle(std::vector<std::string> drawn) : rows(std::move(drawn)) {
        rabbit = all('S').front();
        for (const Point tile : all('F')) fox = tile;
        for (const Point tile : all('B')) crates.insert(tile);
        for (const char symbol : {'S', 'F', 'B'}) {
            for (const Point tile : all(symbol)) clear(tile);
        }
    }

    std::vector<Point> all(char symbol) const {
        std::vector<Point> tiles;
        for (int y = 0; y < std::ssize(rows); ++y) {
            for (int x = 0; x < std::ssize(rows[y]); ++x) {
                if (rows[y][x] == symbol) tiles.push_back({x, y});
            }
        }
        return tiles;
    }

    char at(Point p) const {
        const bool inside =
            p.y >= 0 && p.y < std::ssize(rows) && p.x >= 0 && p.x < std::ssize(rows[p.y]);
        return inside ? rows[p.y][p.x] : '#';
    }

    void clear(Point p) { rows[p.y][p.x] = '.'; }
    static bool is_tunnel(char symbol) { return symbol >= '1' && symbol <= '9'; }

    static bool points_back(char symbol, Point way) {
        return (symbol == '<' && way.x > 0) || (symbol == '>' && way.x < 0) ||
               (symbol == '^' && way.y > 0) || (symbol == 'V' && way.y < 0);
    }

    bool step(Point way) {
        const Point to = rabbit + way;
        const char symbol = at(to);
        if (symbol == '#' || symbol == '~' || points_back(symbol, way)) return false;
        if ((symbol == 'D' && keys == 0) || crates.contains(to)) return false;
        if (symbol == 'K') ++keys;
        if (symbol == 'D') --keys;
        if (symbol == 'K' || symbol == 'D' || symbol == '!') clear(to);
        rabbit = to;
        if (is_tunnel(symbol)) {
            const std::vector<Point> ends = all(symbol);
            rabbit = ends[0] == to ? ends[1] : ends[0];
        }
        return true;
    }

    bool takes_crate(Point p) const {
        return (at(p) == '.' || at(p) == '=' || at(p) == '~') && !crates.contains(p) && fox != p;
    }

    bool push(Point way) {
        Point crate = rabbit + way + way;
        if (!takes_crate(crate)) return false;
        rabbit = rabbit + way;
        crates.erase(rabbit);
        while (at(crate) == '=' && takes_crate(crate + way)) crate = crate + way;
        if (at(crate) == '~') {
            clear(crate);
        } else {
            crates.insert(crate);
        }
        return true;
    }

    bool fox_goes(Point way) {
        const Point to = *fox + way;
        const char symbol = at(to);
        if (way == Point{} || symbol == '#' || symbol == '~' || symbol == 'D') return false;
        if (crates.contains(to) || is_tunnel(symbol) || points_back(symbol, way)) return false;
        fox = to;
        return true;
    }

    /// Takes one of U, D, L, R and the full stop, and says whether it was a turn.
    bool turn(char letter) {
        if (won || lost) return false;
        const Point way{(letter == 'R') - (letter == 'L'), (letter == 'D') - (letter == 'U')};
        if (crates.contains(rabbit + way)) {
            if (!push(way)) return false;
        } else if (letter != '.') {
            if (!step(way)) return false;
            for (bool slides = true; slides && at(rabbit) == '=' && fox != rabbit;) {
                slides = step(way);
            }
        }
        lost = fox == rabbit;
        won = !lost && at(rabbit) == 'G' && all('!').empty();
        for (int count = 0; count < 2 && fox && !won && !lost; ++count) {
            if (!fox_goes({(rabbit.x > fox->x) - (rabbit.x < fox->x), 0})) {
                fox_goes({0, (rabbit.y > fox->y) - (rabbit.y < fox->y)});
            }
            lost = fox == rabbit;
        }
        return true;
    }

    /// Equal for two positions only if they are the same.
    std::string picture() const {
        std::string text;
        for (const std::string& row : rows) text += row;
        const auto add = [&](Point p) { text += {static_cast<char>(p.x), static_cast<char>(p.y)}; };
        add(rabbit);
        add(fox.value_or(Point{}));
        for (const Point crate : crates) add(crate);
        return text;
    }
};

inline std::optional<std::size_t> par_by_the_book(const BookPuzzle& start) {
    std::set<std::string> seen{start.picture()};
    std::deque<std::pair<BookPuzzle, std::size_t>> queue{{start, 0}};
    for (; !queue.empty(); queue.pop_front()) {
        const auto& [before, turns] = queue.front();
        for (const char letter : std::string_view("UDLR.")) {
            BookPuzzle after = before;
            if (!after.turn(letter)) continue;
            if (after.won) return turns + 1;
            if (seen.insert(after.picture()).second) queue.emplace_back(after, turns + 1);
        }
    }
    return std::nullopt;
}

}  // namespace warren::testing
