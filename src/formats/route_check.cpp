#include "warren/formats/route_check.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <vector>

#include "warren/base/strings.hpp"

namespace warren {
namespace {

/// In the order of Direction. A word stands before the letter that begins it.
constexpr std::array<std::array<std::string_view, 4>, 6> step_spellings{
    {{"up", "left", "down", "right"},
     {"north", "west", "south", "east"},
     {"u", "l", "d", "r"},
     {"n", "w", "s", "e"},
     {"↑", "←", "↓", "→"},
     {"上", "左", "下", "右"}}};

std::optional<Direction> take_step(std::string_view& text) {
    for (const auto& words : step_spellings) {
        for (const Direction way : all_directions) {
            if (!text.starts_with(name_in(words, way))) continue;
            text.remove_prefix(name_in(words, way).size());
            return way;
        }
    }
    return std::nullopt;
}

Result<std::vector<Point>> tiles_of_moves(Point start, std::string_view text) {
    std::vector<Point> tiles{start};
    while (!text.empty()) {
        if (const auto way = take_step(text)) {
            tiles.push_back(neighbour(tiles.back(), *way));
            continue;
        }
        const char32_t other = half_width(take_character(text));
        if (std::u32string_view(U" \t\r\n,;[]'\"->、").find(other) == std::u32string_view::npos)
            return fail("check.bad_move"_text, tiles.size(), to_utf8(other));
    }
    return tiles;
}

/// Whatever stands between the numbers is taken for punctuation.
Result<std::vector<Point>> pairs_in(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    std::vector<int> numbers;
    for (std::size_t at = 0; (at = text.find_first_of(digits, at)) != text.npos;) {
        const std::size_t end = std::min(text.find_first_not_of(digits, at), text.size());
        const int size =
            std::min(parse_number<int>(text.substr(at, end - at)).value_or(max_side), max_side);
        const bool is_negative = at > 1 && text[at - 1] == '-' &&
                                 std::string_view("([, ").find(text[at - 2]) != text.npos;
        numbers.push_back(is_negative ? -size : size);
        at = end;
    }
    if (numbers.size() % 2 != 0) return fail("check.odd_numbers"_text, numbers.size());
    std::vector<Point> pairs(numbers.size() / 2);
    for (std::size_t i = 0; i < pairs.size(); ++i) pairs[i] = {numbers[2 * i], numbers[2 * i + 1]};
    return pairs;
}

class RouteJudge {
public:
    RouteJudge(const Map& map, std::optional<int> shortest, Axes axes)
        : map_(map), shortest_(shortest), axes_(axes) {}

    /// Programs often print a route from its end, or leave out the start.
    RouteVerdict of_pairs(std::vector<Point> tiles) const {
        if (axes_ == Axes::row_first) {
            for (Point& tile : tiles) std::swap(tile.x, tile.y);
        }
        if (is_goal(tiles.front()) && tiles.front() != map_.start) std::ranges::reverse(tiles);
        if (manhattan_distance(tiles.front(), map_.start) == 1)
            tiles.insert(tiles.begin(), map_.start);
        return of_tiles(std::move(tiles));
    }

    RouteVerdict of_tiles(std::vector<Point> tiles) const {
        RouteVerdict verdict = judge(tiles);
        tiles.resize(verdict.wrong_step.value_or(verdict.steps) + 1);
        verdict.tiles = std::move(tiles);
        return verdict;
    }

private:
    RouteVerdict judge(std::span<const Point> tiles) const {
        if (tiles.front() != map_.start)
            return {{"check.wrong_start"_text, name(tiles.front()), name(map_.start)}, 0, 0};
        const int steps = static_cast<int>(tiles.size()) - 1;
        for (int i = 1; i <= steps; ++i) {
            if (const auto fault = fault_of(tiles[i - 1], tiles[i]))
                return {{"check.wrong_step"_text, i, name(tiles[i - 1]), name(tiles[i]), *fault},
                        i - 1,
                        i};
        }
        if (!is_goal(tiles.back()))
            return {{"check.stops_short"_text, steps, name(tiles.back())}, steps};
        const int least = shortest_.value_or(steps);
        return {{steps == least ? "check.shortest"_text : "check.longer"_text, steps, steps - least,
                 least},
                steps,
                std::nullopt,
                true};
    }

    bool is_goal(Point tile) const { return std::ranges::count(map_.goals, tile) > 0; }
    std::string name(Point tile) const { return write_path({&tile, 1}, axes_); }

    std::optional<TextId> fault_of(Point from, Point to) const {
        if (manhattan_distance(from, to) != 1) return "check.jumps"_text;
        if (!map_.grid.contains(to)) return "check.leaves"_text;
        return map_.grid.is_wall(to) ? std::optional("check.hits_wall"_text) : std::nullopt;
    }

    const Map& map_;
    std::optional<int> shortest_;
    Axes axes_;
};

}  // namespace

std::string write_path(std::span<const Point> tiles, Axes axes) {
    std::string text;
    for (Point tile : tiles) {
        if (axes == Axes::row_first) std::swap(tile.x, tile.y);
        text.append(text.empty() ? "(" : " (").append(std::to_string(tile.x)).append(",");
        text.append(std::to_string(tile.y)).append(")");
    }
    return text;
}

Result<RouteVerdict> check_route(const Map& map, std::optional<int> shortest,
                                 std::string_view text) {
    const RouteJudge by_columns(map, shortest, Axes::column_first);
    // A label such as "Path:" may stand before the route.
    if (const auto colon = text.find(':'); colon < text.find_first_of("([,\n"))
        text.remove_prefix(colon + 1);
    if (trimmed(text).empty()) return fail("check.empty"_text);
    const auto pairs = pairs_in(text);
    if (!pairs) return pairs.failure();
    if (pairs->empty()) {
        const auto tiles = tiles_of_moves(map.start, lower_case(text));
        if (!tiles) return tiles.failure();
        return by_columns.of_tiles(*tiles);
    }
    // The order that was meant is the one that gets farther.
    const auto worth = [](const RouteVerdict& verdict) {
        return std::tuple(verdict.reaches_goal, verdict.steps, verdict.wrong_step);
    };
    RouteVerdict plain = by_columns.of_pairs(*pairs);
    RouteVerdict swapped = RouteJudge(map, shortest, Axes::row_first).of_pairs(*pairs);
    swapped.words = {"check.row_first"_text, swapped.words};
    return worth(swapped) > worth(plain) ? std::move(swapped) : std::move(plain);
}

}  // namespace warren
