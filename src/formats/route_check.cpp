#include "warren/formats/route_check.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>
#include <vector>

#include "reading/lines.hpp"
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
        const char32_t other = take_character(text);
        if (!is_one_of(other, U" ,;[]'\"->"))
            return fail("check.bad_move"_text, tiles.size(), to_utf8(other));
    }
    return tiles;
}

/// Whatever stands between them is punctuation. The digits of a name, as in `int64`, are too.
std::vector<int> coordinates_in(SymbolView line) {
    constexpr std::size_t longest_number = 32;  // NumPy writes 1.000000000000000000e+00.
    std::vector<int> numbers;
    for (std::size_t at = 0; (at = line.find_first_of(u"0123456789", at)) != line.npos;) {
        const SymbolView before = line.substr(0, at);
        SymbolView word = line.substr(at, longest_number);
        word = word.substr(0, word.find_first_not_of(u"0123456789.e+"));
        const std::optional<double> spelled = parse_number<double>(ascii_of(word));
        // A spreadsheet writes a whole number as 1.0. Any other point is punctuation.
        if (!spelled || *spelled != std::floor(*spelled))
            word = word.substr(0, word.find_first_not_of(u"0123456789"));
        const double size = parse_number<double>(ascii_of(word)).value_or(max_side);
        const int number = static_cast<int>(std::min<double>(size, max_side));
        const bool is_negative =
            at > 1 && before.back() == '-' && is_one_of(before[at - 2], u"([, ");
        if (at == 0 || !is_latin_letter(before.back()))
            numbers.push_back(is_negative ? -number : number);
        at += word.size();
    }
    return numbers;
}

/// Whether it has three letters in a row, or a Chinese character, beside the names of the axes.
bool has_words(Symbols line) {
    for (const SymbolView axis : {u"column", u"col", u"row", u"行", u"列"}) {
        for (std::size_t at = 0; (at = line.find(axis, at)) != line.npos;)
            line.replace(at, axis.size(), axis.size(), ' ');
    }
    int letters = 0;
    return std::ranges::any_of(line, [&](Symbol symbol) {
        letters = is_latin_letter(symbol) ? letters + 1 : 0;
        return letters == 3 || is_chinese_character(symbol);
    });
}

/// What is left of a program's output without its comments, labels and counts.
struct RouteText {
    explicit RouteText(std::string_view text) {
        const bool has_brackets = text.find_first_of("([") != text.npos;
        for (LineReader lines(text); const auto line = lines.next();) {
            Symbols symbols = symbols_in(lower_case(trimmed(line->text)));
            std::ranges::replace(symbols, u'\t', u' ');
            if (symbols.starts_with('#') || symbols.starts_with(u"//")) continue;
            const bool may_be_remark =
                symbols.find_first_of(u"([") == symbols.npos && has_words(symbols);
            // Such as "Path:" or "Step 1:".
            if (const auto colon = symbols.find(':'); colon < symbols.find_first_of(u"([,"))
                symbols.erase(0, colon + 1);
            std::vector<int> numbers = coordinates_in(symbols);
            if (numbers.empty()) moves += name_of(symbols + u' ');
            const bool is_remark = may_be_remark && (has_brackets || numbers.size() % 2 != 0);
            if (!numbers.empty() && !is_remark) rows.push_back(std::move(numbers));
        }
    }

    Result<std::vector<Point>> pairs() const {
        // A table may number its rows.
        const auto is_numbered = [&](const std::vector<int>& row) {
            return row.size() == 3 && row[0] - rows[0][0] == &row - rows.data();
        };
        const int skipped = rows.size() > 1 && std::ranges::all_of(rows, is_numbered) ? 1 : 0;
        std::vector<int> numbers;
        for (const std::vector<int>& row : rows)
            numbers.insert(numbers.end(), row.begin() + skipped, row.end());
        if (numbers.size() % 2 != 0) return fail("check.odd_numbers"_text, numbers.size());
        std::vector<Point> tiles(numbers.size() / 2);
        for (std::size_t i = 0; i < tiles.size(); ++i)
            tiles[i] = {numbers[2 * i], numbers[2 * i + 1]};
        return tiles;
    }

    std::string moves;                   ///< The lines that have no numbers.
    std::vector<std::vector<int>> rows;  ///< The numbers of each other line.
};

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
    const RouteText route(text);
    if (route.rows.empty()) {
        if (trimmed(route.moves).empty()) return fail("check.empty"_text);
        const auto tiles = tiles_of_moves(map.start, route.moves);
        if (!tiles) return tiles.failure();
        return by_columns.of_tiles(*tiles);
    }
    const auto pairs = route.pairs();
    if (!pairs) return pairs.failure();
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
