#include <algorithm>
#include <functional>

#include "map_syntax.hpp"
#include "reading/sheet.hpp"
#include "warren/maze/search.hpp"

namespace warren {
namespace {

bool is_line_art(Symbol symbol) {
    return is_one_of(symbol, u"+-|") || is_box_drawing(symbol);
}

std::string names_of_symbols(SymbolView symbols) {
    std::string names;
    for (const Symbol symbol : symbols) names += name_of(symbol);
    return names;
}

class Interpreter {
public:
    Interpreter(const Sheet& sheet, const ReadOptions& options, Progress& progress)
        : sheet_(sheet), options_(options), progress_(progress) {
        std::vector<std::uint32_t> counts;
        for (int y = 0; y < sheet.size().height; ++y) {
            progress.report(y, sheet.size().height);
            for (const Symbol symbol : sheet.rows[y].cells) {
                if (symbol >= counts.size()) counts.resize(symbol + 1);
                if (counts[symbol]++ > 0) continue;
                present_ += symbol;
                tallies_[symbol].first = {static_cast<int>(sheet.rows[y].cells.find(symbol)), y};
            }
        }
        for (const Symbol symbol : present_) tallies_[symbol].count = counts[symbol];
        for (const Point tile : border_tiles(sheet.size())) {
            ++tallies_[sheet.at(tile)].on_border;
            ++border_length_;
        }
    }

    RawResult read(Symbol stated_wall) {
        constexpr std::size_t most_symbols = 14;
        if (options_.wall) return read_with_named(*options_.wall);
        if (stated_wall != 0) return raw_maze_with({stated_wall});
        if (those([](Symbol s) { return !is_box_drawing(s); }).size() > most_symbols) {
            return Failure<ReadError>{
                {fail_at(sheet_.rows[0].line.number, "grid.many_symbols"_text, present_.size())
                     .error,
                 wall_choices({}, {})}};
        }
        if (tally('0').count > 0 && tally('1').count > 0) return read_digits();
        const Symbols walls = likely_walls();
        if (walls.empty() &&
            !std::ranges::all_of(present_, std::bind_front(&Interpreter::is_plain, this))) {
            return undecided();
        }
        RawResult raw = checked_raw_maze(walls);
        if (walls.empty() && (!raw || !raw->start || raw->goals.empty())) {
            return fail("read.no_maze"_text);
        }
        // Between two unusual symbols, the one along most of the border may well be the floor.
        const bool is_guess = walls.size() == 1 && !is_usual_wall(walls[0]) &&
                              those(is_usual_floor).empty() && !is_frame(walls[0]);
        if (raw && is_guess && !has_route(raw)) return undecided();
        return raw;
    }

private:
    struct Tally {
        std::size_t count = 0;
        std::size_t on_border = 0;
        Point first;
    };

    Tally tally(Symbol symbol) const {
        return tallies_.contains(symbol) ? tallies_.at(symbol) : Tally{};
    }

    /// A letter that covers much of the maze is wall or floor, whatever else it can mean.
    bool marks(Symbol s) const {
        const std::size_t count = tally(s).count;
        return is_marker(s) &&
               (sheet_.exported || count <= few_markers || count * 5 < sheet_.size().area());
    }

    bool is_plain(Symbol s) const { return is_usual_floor(s) || s == '0' || marks(s); }

    std::size_t border_percent(SymbolView symbols) const {
        std::size_t tiles = 0;
        for (const Symbol s : present_) {
            if (marks(s) || symbols.find(s) != SymbolView::npos) tiles += tally(s).on_border;
        }
        return tiles * 100 / border_length_;
    }

    /// A small frame with a way in and a way out is short of nine tenths of the border.
    bool is_frame(Symbol s) const {
        const std::size_t percent = border_percent({&s, 1});
        return percent >= 90 || (percent >= 75 && tally(s).on_border + 2 >= border_length_);
    }

    Symbols those(const std::function<bool(Symbol)>& wanted) const {
        Symbols symbols = present_;
        std::erase_if(symbols, std::not_fn(wanted));
        return symbols;
    }

    Symbols likely_walls() const {
        const Symbols usual = those(is_usual_wall);
        const Symbols art = those(is_line_art);
        if (art.size() > 1 && border_percent(art) >= 75) return usual == u"#" ? art + usual : art;

        const Symbols others = those([&](Symbol s) { return !is_usual_floor(s) && !marks(s); });
        if (others.empty()) return {};
        const auto on_border = [&](Symbol s) {
            return std::pair(tally(s).on_border, tally(s).count);
        };
        const Symbol frame = std::ranges::max(others, {}, on_border);
        const bool is_lone_floor = is_one_of(frame, u"0Oo_-□░") && those(is_usual_floor).empty();
        if (border_percent({&frame, 1}) >= (usual.empty() ? 75U : 90U) &&
            !(is_lone_floor && (!usual.empty() || others.size() == 1))) {
            return {frame};
        }
        if (!usual.empty()) return {std::ranges::max(usual, {}, on_border)};
        return others == u"1" ? others : Symbols();
    }

    Grid grid_with(SymbolView walls) const {
        const Symbol highest = std::max(std::ranges::max(present_), u' ');
        std::vector<Tile> tile_of(highest + 1, Tile::floor);
        for (const Symbol symbol : walls) {
            if (symbol <= highest) tile_of[symbol] = Tile::wall;
        }
        Grid grid(sheet_.size(), tile_of[' ']);
        for (int y = 0; y < grid.height(); ++y) {
            progress_.report(y, grid.height());
            std::ranges::transform(sheet_.rows[y].cells, grid.row(y).begin(),
                                   [&](Symbol symbol) { return tile_of[symbol]; });
        }
        return grid;
    }

    bool is_pac_man(SymbolView walls) const {
        const auto has = [&](Symbol s) {
            return !those([&](Symbol e) { return upper_case(e) == s; }).empty();
        };
        return walls == u"%" && has('P') && has('.') && !has('E');
    }

    Sightings sightings_beside(SymbolView walls) const {
        Sightings sightings;
        for (const Symbol symbol : present_) {
            const bool is_food = symbol == '.' && is_pac_man(walls);
            if ((!marks(symbol) && !is_food) || walls.find(symbol) != SymbolView::npos) continue;
            for (int y = tally(symbol).first.y; y < sheet_.size().height; ++y) {
                progress_.report(y, sheet_.size().height);
                const SymbolRow& row = sheet_.rows[y];
                for (auto x = row.cells.find(symbol); x != Symbols::npos;
                     x = row.cells.find(symbol, x + 1)) {
                    sightings[upper_case(symbol)].push_back(
                        {{static_cast<int>(x), y}, row.line.number});
                }
            }
        }
        return sightings;
    }

    /// Whatever is no wall is floor.
    RawResult raw_maze_with(const Symbols& walls) {
        RawMaze raw{.grid = grid_with(walls),
                    .kind = sheet_.is_binary() ? "kind.digits"_text : "kind.characters"_text,
                    .wall = Message::verbatim(names_of_symbols(walls)),
                    .notes = sheet_.notes};
        const auto used = take_markers(raw, sightings_beside(walls), options_);
        if (!used) return used.failure();
        markers_ = *used;
        return raw;
    }

    RawResult read_with_named(const std::string& name) {
        Symbols walls = symbols_in(name);
        if (const auto whole = symbol_of_cell(walls); whole && tally(*whole).count > 0) {
            walls = Symbols(1, *whole);
        }
        for (Symbol& symbol : walls) {
            if (tally(symbol).count == 0 && is_latin_letter(symbol)) symbol ^= 'a' - 'A';
            if (tally(symbol).count == 0) {
                return Failure<ReadError>{{{"grid.no_such_wall"_text, name}, wall_choices({}, {})}};
            }
        }
        return raw_maze_with(walls);
    }

    /// Fails unless every symbol has a clear meaning.
    RawResult checked_raw_maze(const Symbols& walls) {
        RawResult raw = raw_maze_with(walls);
        if (!raw) return raw;
        const bool digits = sheet_.is_binary();
        const auto is_floor = [&](Symbol s) {
            if (s == '.' && is_pac_man(walls)) return false;
            return digits ? is_one_of(s, u"01") : is_usual_floor(s);
        };
        Symbols unknown = those([&](Symbol s) {
            const bool is_chosen = tally(s).count == 1 && (options_.start == tally(s).first ||
                                                           options_.goal == tally(s).first);
            const bool is_used = marks(s) && markers_.find(upper_case(s)) != Symbols::npos;
            return !is_floor(s) && !is_chosen && !is_used && walls.find(s) == Symbols::npos &&
                   !(is_pac_man(walls) && is_one_of(s, u".oOGg"));
        });
        const auto count = [&](Symbol s) { return tally(s).count; };
        if (!unknown.empty() && those(is_floor).empty()) {
            const Symbol floor = std::ranges::max(unknown, {}, count);
            if (!is_usual_wall(floor) || border_percent(walls) >= 75) std::erase(unknown, floor);
        }
        if (unknown.empty()) return raw;
        if (is_drawn_route(*raw, unknown)) {
            raw->notes.emplace_back("note.route"_text, names_of_symbols(unknown));
            return raw;
        }
        return unclear(walls, unknown);
    }

    /// Whether the symbols, and nothing else, run unbroken from the start to a goal.
    bool is_drawn_route(RawMaze raw, const Symbols& symbols) const {
        const bool arrows = symbols.find_first_not_of(u"^v<>↑↓←→") == Symbols::npos;
        if ((symbols.size() > 1 && !arrows) || border_percent(symbols) >= 75) return false;
        if (!settle_endpoints(raw, {})) return false;
        Grid trail =
            grid_with(those([&](Symbol s) { return symbols.find(s) == Symbols::npos; }) + u' ');
        const Point start = raw.start.value_or(Point{});
        trail.set(start, Tile::floor);
        Grid with_goals = trail;
        for (const Point goal : raw.goals) with_goals.set(goal, Tile::floor);
        return symbols[0] != ' ' && symbols[0] != unnamed_symbol &&
               shortest_route(with_goals, start, raw.goals, progress_) &&
               fills_all_floor(trail, start, progress_);
    }

    std::vector<std::string> wall_choices(const Symbols& walls, const Symbols& unknown) const {
        constexpr std::size_t most_choices = 5;
        Symbols symbols =
            those([&](Symbol s) { return s > ' ' && !marks(s) && s != unnamed_symbol; });
        std::ranges::stable_sort(symbols, std::greater(), [&](Symbol s) {
            return std::pair(walls.find(s) != Symbols::npos, tally(s).count);
        });
        std::vector<std::string> choices;
        for (const Symbol s : symbols.substr(0, most_choices)) choices.push_back(name_of(s));
        const Symbols strokes = those([](Symbol s) { return is_line_art(s) || s == '_'; });
        if (walls.empty() && strokes.size() > 1) {
            choices.insert(choices.begin(), names_of_symbols(strokes));
        }
        const std::string both = names_of_symbols(walls + unknown);
        if (!walls.empty() && symbols_in(both) == walls + unknown && unknown.size() <= 3 &&
            unknown.find(' ') == Symbols::npos) {
            choices.insert(choices.begin() + std::min<std::ptrdiff_t>(1, std::ssize(choices)),
                           both);
        }
        return choices;
    }

    Failure<ReadError> unclear(const Symbols& walls, const Symbols& unknown) const {
        const Point tile = tally(unknown[0]).first;
        const int line = sheet_.rows[tile.y].line.number;
        if (unknown[0] == ' ')
            return {
                {fail_at(line, "grid.blank"_text, tile.x + 1).error, wall_choices(walls, unknown)}};
        if (unknown[0] == unnamed_symbol)
            return {{fail_at(line, "grid.bad_cell"_text, tile.x + 1).error}};
        return {{fail_at(line, "grid.unclear"_text, name_of(unknown[0]), tile.x + 1).error,
                 wall_choices(walls, unknown)}};
    }

    Failure<ReadError> undecided() const {
        return {{fail_at(sheet_.rows[0].line.number, "grid.which_wall"_text).error,
                 wall_choices({}, {})}};
    }

    /// Whether the ones are a single network that reaches from one side of the frame to another.
    bool ones_are_paths() const {
        Grid paths = grid_with(u"0");
        Point least = tally('1').first;
        Point most = least;
        for (int y = least.y; y < paths.height(); ++y) {
            const Symbols& cells = sheet_.rows[y].cells;
            if (cells.find_first_not_of('0') == Symbols::npos) continue;
            least.x = std::min(least.x, static_cast<int>(cells.find_first_not_of('0')));
            most = {std::max(most.x, static_cast<int>(cells.find_last_not_of('0'))), y};
        }
        const bool across = least.x <= 1 && most.x >= paths.width() - 2;
        const bool down = least.y <= 1 && most.y >= paths.height() - 2;
        // Where the sides are close, any lone obstacle reaches both.
        const bool spans = (across && (down || paths.width() > 5)) || (down && paths.height() > 5);
        return spans && fills_all_floor(paths, tally('1').first, progress_);
    }

    bool has_route(RawResult raw) const {
        return raw && settle_endpoints(*raw, options_) &&
               shortest_route(raw->grid, raw->start.value_or(Point{}), raw->goals, progress_);
    }

    RawResult read_digits() {
        if (border_percent(u"0") >= 90 && ones_are_paths()) return checked_raw_maze(u"0");
        RawResult raw = checked_raw_maze(u"1");
        if (!raw || is_frame('1') || has_route(raw) || !has_route(raw_maze_with(u"0"))) return raw;
        return Failure<ReadError>{{"grid.zero_or_one"_text, {"1", "0"}}};
    }

    const Sheet& sheet_;
    const ReadOptions& options_;
    Progress& progress_;
    Symbols present_;  ///< In order of appearance.
    std::map<Symbol, Tally> tallies_;
    std::size_t border_length_ = 0;
    Symbols markers_;  ///< Those that the last raw used.
};

}  // namespace

RawResult interpret(const Sheet& sheet, const ReadOptions& options, Symbol stated_wall,
                    Progress& progress) {
    return Interpreter(sheet, options, progress).read(stated_wall);
}

}  // namespace warren
