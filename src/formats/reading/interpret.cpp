#include <algorithm>
#include <functional>
#include <utility>

#include "map_syntax.hpp"
#include "reading/sheet.hpp"
#include "warren/maze/search.hpp"

namespace warren {
namespace {

/// Shares of the border. A sure frame lacks only its openings; a small one may lack more.
constexpr double sure_frame = 0.9;
constexpr double likely_frame = 0.75;

bool is_line_art(Symbol symbol) {
    return is_one_of(symbol, u"+-|") || is_box_drawing(symbol);
}

class Interpreter {
public:
    Interpreter(const Sheet& sheet, const TextInput& input)
        : sheet_(sheet), options_(input.options), progress_(input.progress) {
        for (int y = 0; y < sheet.size().height; ++y) {
            progress_.report(y, sheet.size().height);
            for (const Symbol symbol : sheet.rows[y].cells) {
                if (symbol >= tallies_.size()) tallies_.resize(symbol + 1);
                if (tallies_[symbol].count++ > 0) continue;
                present_ += symbol;
                tallies_[symbol].first = {static_cast<int>(sheet.rows[y].cells.find(symbol)), y};
            }
        }
        for (const Point tile : border_) ++tallies_[sheet.at(tile)].on_border;
        if (lone_symbols().size() == 2 && !sheet.exported) ends_ = lone_symbols();
        for (const auto& end : {options_.start, options_.goal}) {
            if (const auto symbol = symbol_given(end)) ends_ += *symbol;
        }
    }

    Reading read(Symbol stated_wall) const {
        constexpr std::size_t most_symbols = 14;  // More is prose, or a game with many things.
        if (options_.wall) return maze_with_named(*options_.wall);
        if (stated_wall != 0) return maze_with({stated_wall});
        if (those(std::not_fn(is_box_drawing)).size() > most_symbols) {
            return ask("grid.many_symbols"_text);
        }
        return count('0') > 0 && count('1') > 0 ? read_digits() : read_characters();
    }

private:
    struct Tally {
        int count = 0;
        int on_border = 0;
        Point first;
    };

    int count(Symbol symbol) const { return symbol < tallies_.size() ? tallies_[symbol].count : 0; }

    Symbols those(const std::function<bool(Symbol)>& wanted) const {
        Symbols symbols = present_;
        std::erase_if(symbols, std::not_fn(wanted));
        return symbols;
    }

    bool is_plain_floor(Symbol s) const {
        return sheet_.is_binary() ? is_one_of(s, u"01") : is_usual_floor(s);
    }

    Symbols lone_symbols() const {
        return those([&](Symbol s) {
            return count(s) == 1 && !is_plain_floor(s) && s > ' ' && s != unnamed_symbol &&
                   !is_line_art(s);
        });
    }

    bool marks(Symbol s) const {
        constexpr double terrain = 0.2;  // A letter on so much of the maze is wall or floor.
        if (is_one_of(s, ends_)) return true;
        return is_marker(s) && (sheet_.exported || std::cmp_less_equal(count(s), few_markers) ||
                                share_of(count(s), sheet_.size().area()) < terrain);
    }

    /// Markers count toward it, since they often stand in the openings.
    double border_share(SymbolView symbols) const {
        int tiles = 0;
        for (const Symbol s : present_)
            tiles += marks(s) || is_one_of(s, symbols) ? tallies_[s].on_border : 0;
        return share_of(tiles, border_.size());
    }

    bool is_frame(Symbol s) const {
        const bool has_two_gaps_at_most = tallies_[s].on_border + 2 >= std::ssize(border_);
        return border_share({&s, 1}) >= (has_two_gaps_at_most ? likely_frame : sure_frame);
    }

    Symbols likely_walls() const {
        const Symbols usual = those(is_usual_wall);
        const Symbols art = those(is_line_art);
        if (art.size() > 1 && border_share(art) >= likely_frame)
            return usual == u"#" ? art + usual : art;

        const Symbols others = those([&](Symbol s) { return !is_usual_floor(s) && !marks(s); });
        if (others.empty()) return {};
        const auto on_border = [&](Symbol s) { return std::pair(tallies_[s].on_border, count(s)); };
        const Symbol frame = std::ranges::max(others, {}, on_border);
        const bool is_lone_floor = is_one_of(frame, u"0Oo_-□░") && those(is_usual_floor).empty();
        if (border_share({&frame, 1}) >= (usual.empty() ? likely_frame : sure_frame) &&
            !(is_lone_floor && (!usual.empty() || others.size() == 1))) {
            return {frame};
        }
        if (!usual.empty()) return {std::ranges::max(usual, {}, on_border)};
        return others == u"1" ? others : Symbols();
    }

    Grid grid_with(SymbolView walls) const {
        std::vector<char> is_wall(tallies_.size());
        for (const Symbol symbol : present_ + u' ') is_wall[symbol] = is_one_of(symbol, walls);
        return grid_from(sheet_.size(), progress_,
                         [&](Point p) { return is_wall[sheet_.at(p)] != 0; });
    }

    /// There the dots are food, and so the goals.
    bool is_pac_man(SymbolView walls) const {
        return walls == u"%" && count('P') + count('p') > 0 && count('.') > 0 &&
               count('E') + count('e') == 0;
    }

    /// Whatever is no wall is floor. `idle` gets the markers that mark nothing.
    Reading maze_with(const Symbols& walls, Sightings* idle = nullptr) const {
        Sightings sightings;
        const Symbols lone = lone_symbols();
        const auto may_mark = [&](Symbol s) {
            return marks(s) || is_one_of(s, lone) || (s == '.' && is_pac_man(walls));
        };
        for (const Symbol s :
             those([&](Symbol e) { return may_mark(e) && !is_one_of(e, walls); })) {
            for (int y = tallies_[s].first.y; y < sheet_.size().height; ++y) {
                const Row& row = sheet_.rows[y];
                for (auto x = row.cells.find(s); x != Symbols::npos; x = row.cells.find(s, x + 1)) {
                    sightings[sighting_key(s)].push_back(
                        {{static_cast<int>(x), y}, row.line.number});
                }
            }
        }
        RawMaze raw{.map = {grid_with(walls)},
                    .kind = sheet_.kind(),
                    .wall = Message::verbatim(name_of(walls)),
                    .notes = sheet_.notes};
        if (Check fault = take_markers(raw, sightings, options_)) return *fault;
        if (idle != nullptr) *idle = std::move(sightings);
        return raw;
    }

    Reading maze_with_named(const std::string& name) const {
        Symbols walls = symbols_in(name);
        if (const auto whole = symbol_named(name); whole && count(*whole) > 0)
            walls = Symbols(1, *whole);
        for (Symbol& symbol : walls) {
            if (count(symbol) == 0 && is_latin_letter(symbol)) symbol ^= 'a' - 'A';
            if (count(symbol) == 0) return doubt({"grid.no_such_wall"_text, name});
        }
        Sightings idle;
        Reading reading = maze_with(walls, &idle);
        auto* const raw = std::get_if<RawMaze>(&reading);
        const bool lacks_an_end = raw && ((raw->start.tiles.empty() && !options_.start) ||
                                          (raw->goal.tiles.empty() && !options_.goal));
        Symbols unused = lone_symbols();
        std::erase_if(unused, [&](Symbol s) { return !idle.contains(sighting_key(s)); });
        if (lacks_an_end && !unused.empty())
            raw->notes.emplace_back("note.lone"_text, name_of(unused));
        return reading;
    }

    /// Asks, unless every symbol has a clear meaning.
    Reading checked_maze_with(const Symbols& walls) const {
        Sightings idle;
        Reading reading = maze_with(walls, &idle);
        auto* const raw = std::get_if<RawMaze>(&reading);
        if (raw == nullptr) return reading;
        const auto is_floor = [&](Symbol s) {
            return is_plain_floor(s) && !(s == '.' && is_pac_man(walls));
        };
        Symbols unknown = those([&](Symbol s) {
            const Point tile = tallies_[s].first;
            const bool is_chosen = count(s) == 1 && (given_as<Point>(options_.start) == tile ||
                                                     given_as<Point>(options_.goal) == tile);
            const bool is_used = marks(s) && !idle.contains(sighting_key(s));
            return !is_floor(s) && !is_chosen && !is_used && !is_one_of(s, walls) &&
                   !(is_pac_man(walls) && is_one_of(s, u".oOGg"));
        });
        if (!unknown.empty() && those(is_floor).empty()) {
            const Symbol floor = std::ranges::max(unknown, {}, [&](Symbol s) { return count(s); });
            if (!is_usual_wall(floor) || border_share(walls) >= likely_frame)
                std::erase(unknown, floor);
        }
        if (unknown.empty()) return reading;
        if (!is_drawn_route(*raw, unknown)) return unclear(walls, unknown);
        raw->notes.emplace_back("note.route"_text, name_of(unknown));
        return reading;
    }

    /// Whether the symbols, and nothing else, run unbroken from the start to a goal.
    bool is_drawn_route(RawMaze raw, const Symbols& symbols) const {
        const bool is_one_pen = symbols.size() == 1 || consists_of(symbols, u"^v<>↑↓←→");
        if (!is_one_pen || symbols[0] == ' ' || symbols[0] == unnamed_symbol ||
            border_share(symbols) >= likely_frame || settle_ends(raw, {})) {
            return false;
        }
        Grid trail = grid_with(those([&](Symbol s) { return !is_one_of(s, symbols); }) + u' ');
        trail.set(raw.map.start, Tile::floor);
        if (!reaches_all_floor(trail, raw.map.start, progress_)) return false;
        for (const Point goal : raw.map.goals) trail.set(goal, Tile::floor);
        const auto route = shortest_route(trail, raw.map.start, raw.map.goals, progress_);
        return route && route->size() > 1;
    }

    /// The likely wall first, then it with the unknown symbols, then the commonest others.
    std::vector<std::string> choices(const Symbols& walls, const Symbols& unknown) const {
        constexpr std::size_t most_choices = 5;  // As many buttons as a question has room for.
        constexpr std::size_t most_added = 3;    // A longer run of symbols is no help to read.
        Symbols symbols =
            those([&](Symbol s) { return s > ' ' && !marks(s) && s != unnamed_symbol; });
        std::ranges::stable_sort(symbols, std::greater(), [&](Symbol s) {
            return std::pair(is_one_of(s, walls), count(s));
        });
        std::vector<std::string> names;
        const Symbols strokes = those([](Symbol s) { return is_line_art(s) || s == '_'; });
        if (walls.empty() && strokes.size() > 1) names.push_back(name_of(strokes));
        for (const Symbol s : symbols.substr(0, most_choices)) names.push_back(name_of({&s, 1}));
        const Symbols both = walls + unknown;
        const bool can_be_typed = symbols_in(name_of(both)) == both && !is_one_of(u' ', unknown);
        if (!walls.empty() && can_be_typed && unknown.size() <= most_added) {
            names.insert(names.begin() + (names.empty() ? 0 : 1), name_of(both));
        }
        return names;
    }

    Doubt doubt(Message question, const Symbols& walls = {}, const Symbols& unknown = {}) const {
        Doubt asked{std::move(question), choices(walls, unknown)};
        for (const Symbol s : lone_symbols()) asked.lone_symbols.push_back(name_of({&s, 1}));
        return asked;
    }

    /// About the grid as a whole.
    Doubt ask(TextId question) const {
        const int line = sheet_.rows[0].line.number;
        return doubt(fault_at(line, question, present_.size()).message);
    }

    Reading unclear(const Symbols& walls, const Symbols& unknown) const {
        const auto [x, y] = tallies_[unknown[0]].first;
        const int line = sheet_.rows[y].line.number;
        if (unknown[0] == unnamed_symbol) return fault_at(line, "grid.bad_cell"_text, x + 1);
        const TextId what = unknown[0] == ' ' ? "grid.blank"_text : "grid.unclear"_text;
        const Fault fault = fault_at(line, what, x + 1, name_of(unknown.substr(0, 1)));
        return doubt(fault.message, walls, unknown);
    }

    /// Whether the ones are a single network that reaches from one side of the frame to another.
    bool ones_are_paths() const {
        constexpr int narrow = 5;  // Between sides this close, any lone obstacle reaches both.
        const auto [width, height] = sheet_.size();
        Point least = tallies_['1'].first;
        Point most = least;
        for (int y = least.y; y < height; ++y) {
            const Symbols& cells = sheet_.rows[y].cells;
            if (consists_of(cells, u"0")) continue;
            least.x = std::min(least.x, static_cast<int>(cells.find_first_not_of('0')));
            most = {std::max(most.x, static_cast<int>(cells.find_last_not_of('0'))), y};
        }
        const bool across = least.x <= 1 && most.x >= width - 2;
        const bool down = least.y <= 1 && most.y >= height - 2;
        const bool spans = (across && (down || width > narrow)) || (down && height > narrow);
        return spans && reaches_all_floor(grid_with(u"0"), tallies_['1'].first, progress_);
    }

    bool has_route(Reading reading) const {
        auto* const raw = std::get_if<RawMaze>(&reading);
        return raw != nullptr && !settle_ends(*raw, options_) &&
               shortest_route(raw->map.grid, raw->map.start, raw->map.goals, progress_);
    }

    Reading read_digits() const {
        if (border_share(u"0") >= sure_frame && ones_are_paths()) return checked_maze_with(u"0");
        Reading reading = checked_maze_with(u"1");
        if (!std::holds_alternative<RawMaze>(reading) || is_frame('1')) return reading;
        // Walls that are all joined, among zeros that are not, are as likely a drawn path.
        const bool may_be_drawn =
            border_share(u"0") > border_share(u"1") && ones_are_paths() &&
            !reaches_all_floor(grid_with(u"1"), tallies_['0'].first, progress_);
        const bool is_in_doubt =
            (may_be_drawn || !has_route(reading)) && has_route(maze_with(u"0"));
        return is_in_doubt ? Doubt{"grid.zero_or_one"_text, {"1", "0"}} : std::move(reading);
    }

    Reading read_characters() const {
        const Symbols walls = likely_walls();
        const auto is_strange = [&](Symbol s) {
            return !is_usual_floor(s) && s != '0' && !marks(s);
        };
        if (walls.empty() && !those(is_strange).empty()) return ask("grid.which_wall"_text);
        Reading reading = checked_maze_with(walls);
        const auto* const raw = std::get_if<RawMaze>(&reading);
        // An open field is a maze only if it marks both ends.
        if (walls.empty() && (!raw || raw->start.tiles.empty() || raw->goal.tiles.empty()))
            return NotItsKind{};
        // With no frame and no usual floor, what looks like the wall may well be the path.
        const bool is_guess =
            raw && walls.size() == 1 && those(is_usual_floor).empty() && !is_frame(walls[0]);
        return is_guess && !has_route(reading) ? ask("grid.which_wall"_text) : std::move(reading);
    }

    const Sheet& sheet_;
    const ReadOptions& options_;
    Progress& progress_;
    std::vector<Point> border_ = border_tiles(sheet_.size());
    std::vector<Tally> tallies_ = std::vector<Tally>(0x80);  ///< By symbol, and all of ASCII.
    Symbols present_;                                        ///< In order of appearance.
    Symbols ends_;  ///< Those that the user named, and a pair that each stand once.
};

}  // namespace

Reading interpret(const Sheet& sheet, Symbol stated_wall, const TextInput& input) {
    return Interpreter(sheet, input).read(stated_wall);
}

}  // namespace warren
