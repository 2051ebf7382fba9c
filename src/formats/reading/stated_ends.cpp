#include <algorithm>
#include <array>

#include "reading/reader.hpp"
#include "warren/base/strings.hpp"

namespace warren {
namespace {

/// The longer of two that begin alike stands first.
constexpr std::array<SymbolView, 10> start_labels{u"starting", u"start", u"source", u"src",
                                                  u"entrance", u"entry", u"begin",  u"origin",
                                                  u"起点",     u"入口"};
constexpr std::array<SymbolView, 10> goal_labels{u"ending", u"end",    u"goal",        u"exit",
                                                 u"finish", u"target", u"destination", u"dest",
                                                 u"终点",   u"出口"};

/// What may stand between a label and its numbers, as in `START_POS = new Point(` or `end[2]`.
constexpr std::array<SymbolView, 16> label_fillers{
    u"2]",     u"position", u"pos", u"point", u"cell", u"node", u"new",  u"at",
    u"column", u"col",      u"row", u"x",     u"y",    u"坐标", u"位置", u"为"};

/// Two numbers, in the order that the file gives them.
struct Statement {
    Point numbers;
    int line = 0;
    bool is_needed = false;  ///< Neither a marker nor the user has settled this end.
};

bool take_one_of(SymbolView& text, std::span<const SymbolView> words) {
    const auto word =
        std::ranges::find_if(words, [&](SymbolView w) { return text.starts_with(w); });
    if (word != words.end()) text.remove_prefix(word->size());
    return word != words.end();
}

std::optional<int> take_coordinate(SymbolView& text) {
    do {
        text = stripped(text, u" \t_:=,;([{\"'");
    } while (take_one_of(text, label_fillers));
    const std::string digits = ascii_of({text.begin(), std::ranges::find_if_not(text, is_digit)});
    text.remove_prefix(digits.size());
    return parse_number<int>(digits);
}

std::optional<Point> labelled_in(SymbolView line, std::span<const SymbolView> labels) {
    for (std::size_t x = 0; x < line.size(); ++x) {
        SymbolView rest = line.substr(x);
        const bool begins_word = line[x] >= 'a' && (x == 0 || !is_latin_letter(line[x - 1]));
        if (!begins_word || !take_one_of(rest, labels)) continue;
        const auto first = take_coordinate(rest);
        // The label may stand again, as in "start_row = 3; start_col = 1".
        if (SymbolView again = stripped(rest, u" \t,;\"'"); take_one_of(again, labels))
            rest = again;
        const auto second = take_coordinate(rest);
        // In "start 2, 3 is the goal" the numbers are symbols.
        if (first && second && !rest.starts_with(u" is") && !rest.starts_with(u" =") &&
            !rest.starts_with('=') && !take_coordinate(rest))
            return Point{*first, *second};
    }
    return std::nullopt;
}

/// Labels stand above the maze or below it.
std::optional<Statement> labelled(std::span<const Line> lines, std::span<const SymbolView> labels) {
    constexpr std::size_t longest_line = 1 << 14;  // A whole maze may be one line of JSON.
    constexpr std::size_t short_line = 80;
    const std::size_t reach = std::min<std::size_t>(lines.size(), most_lines_above);
    for (const auto part : {lines.first(reach), lines.last(reach)}) {
        for (std::size_t i = 0; i < part.size(); ++i) {
            Symbols text = symbols_in(lower_case(part[i].text.substr(0, longest_line)));
            auto numbers = labelled_in(text, labels);
            // The second number may have the next line, under the same label.
            const Symbols next = i + 1 < part.size() && part[i + 1].text.size() <= short_line
                                     ? symbols_in(lower_case(part[i + 1].text))
                                     : Symbols();
            const auto is_in_both = [&](SymbolView label) {
                return text.find(label) != text.npos && next.find(label) != next.npos;
            };
            if (const auto label = std::ranges::find_if(labels, is_in_both);
                !numbers && label != labels.end())
                numbers = labelled_in(text + u' ' + next.substr(next.find(*label)), labels);
            if (numbers) return Statement{*numbers, part[i].number};
        }
    }
    return std::nullopt;
}

struct StatedEnds {
    std::optional<Statement> start;
    std::optional<Statement> goal;
    bool is_contest_line = false;  ///< Four numbers in a row count from 1 as often as from 0.
};

/// Four numbers, on one line or several. A size that shares their line stands before them.
StatedEnds bare_ends(std::span<const Line> lines, Size size) {
    std::vector<Statement> pairs;
    for (const Line& line : lines) {
        const std::vector<int> n = numbers_in(line.text);
        if (n.size() % 2 != 0) return {};
        for (std::size_t i = 0; i < n.size(); i += 2)
            pairs.push_back({{n[i], n[i + 1]}, line.number});
    }
    const auto is_size = [&](Point p) {
        return p == Point{size.width, size.height} || p == Point{size.height, size.width};
    };
    if (pairs.size() == 3 && is_size(pairs[0].numbers)) pairs.erase(pairs.begin());
    return pairs.size() == 2 ? StatedEnds{pairs[0], pairs[1], lines.size() == 1} : StatedEnds{};
}

/// The start and the goal, for each different way to count that puts them on floor.
std::vector<std::array<End, 2>> ways_to_count(const StatedEnds& stated, const Grid& grid,
                                              Counting counting) {
    std::vector<std::array<End, 2>> ways;
    for (const int first : {0, 1}) {
        if (!ways.empty() && !stated.is_contest_line) break;
        for (const bool is_row_first : {true, false}) {
            bool fits = true;
            const auto end_of = [&](const std::optional<Statement>& statement) {
                if (!statement) return End{};
                const auto place = [&](int n) {
                    n = std::min(n, max_side + 1) - first;
                    return counting == Counting::cells ? 2 * n + 1 : n;
                };
                const auto [a, b] = statement->numbers;
                const Point tile =
                    is_row_first ? Point{place(b), place(a)} : Point{place(a), place(b)};
                fits = fits && grid.contains(tile) && grid.is_floor(tile);
                const TextId from = is_row_first ? "from.row_first"_text : "from.column_first"_text;
                return statement->is_needed ? End{{tile}, {from, statement->line, first}} : End{};
            };
            const std::array ends{end_of(stated.start), end_of(stated.goal)};
            const auto is_same = [&](const std::array<End, 2>& other) {
                return other[0].tiles == ends[0].tiles && other[1].tiles == ends[1].tiles;
            };
            if (fits && std::ranges::none_of(ways, is_same)) ways.push_back(ends);
        }
    }
    return ways;
}

void fill_open_ends(RawMaze& raw, const std::array<End, 2>& ends) {
    if (raw.start.tiles.empty()) raw.start = ends[0];
    if (raw.goal.tiles.empty()) raw.goal = ends[1];
}

Doubt ask_for_ends(const RawMaze& raw, std::vector<std::array<End, 2>> ways, int line,
                   const ReadOptions& options) {
    Doubt doubt{
        fault_at(line, ways.empty() ? "ends.in_wall"_text : "ends.either_way"_text).message};
    if (ways.empty()) ways.emplace_back();
    for (const std::array<End, 2>& ends : ways) {
        RawMaze settled = raw;
        fill_open_ends(settled, ends);
        if (settle_ends(settled, options)) continue;
        doubt.end_choices.push_back({settled.map.start, settled.map.goals[0]});
        doubt.end_sources.push_back((ends[1].tiles.empty() ? settled.start : settled.goal).from);
    }
    return doubt;
}

}  // namespace

Reading with_stated_ends(Reading reading, const TextInput& input, Counting counting,
                         std::span<const Line> numbers) {
    auto* const raw = std::get_if<RawMaze>(&reading);
    if (raw == nullptr) return reading;
    StatedEnds stated{labelled(input.lines, start_labels), labelled(input.lines, goal_labels)};
    const bool is_labelled = stated.start || stated.goal;
    if (!is_labelled) stated = bare_ends(numbers, raw->map.grid.size());
    if (stated.start) stated.start->is_needed = raw->start.tiles.empty() && !input.options.start;
    if (stated.goal) stated.goal->is_needed = raw->goal.tiles.empty() && !input.options.goal;
    const bool is_needed =
        (stated.start && stated.start->is_needed) || (stated.goal && stated.goal->is_needed);
    const auto ways = ways_to_count(stated, raw->map.grid, counting);
    // Bare numbers that fit nowhere may be anything.
    const bool is_used = is_needed && (is_labelled || !ways.empty());
    if (!numbers.empty() && (is_labelled || !is_used))
        raw->notes.emplace_back("note.numbers"_text, numbers[0].number);
    if (!is_used) return reading;
    const int line = (stated.start ? stated.start : stated.goal)->line;
    if (ways.size() != 1) return ask_for_ends(*raw, ways, line, input.options);
    fill_open_ends(*raw, ways[0]);
    return reading;
}

}  // namespace warren
