#include "warren/rules/puzzle/rows.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "warren/base/strings.hpp"

namespace warren {
namespace {

using PuzzleCheck = Result<std::monostate, PuzzleFault>;

/// In the order of Piece.
constexpr std::string_view piece_symbols = "^<V>!KD=B~F";
static_assert(piece_symbols.size() == static_cast<std::size_t>(Piece::fox) + 1);

Failure<PuzzleFault> puzzle_fault(Message cause, std::optional<Point> tile = std::nullopt) {
    return {{std::move(cause), tile}};
}

char capital(char symbol) {
    return symbol >= 'a' && symbol <= 'z' ? static_cast<char>(symbol - 'a' + 'A') : symbol;
}

/// The symbols that are counted before they go into the map.
struct CountedSymbols {
    std::vector<Point> starts;
    std::array<std::vector<Point>, max_tunnels> tunnel_ends;
};

/// Whether it is a symbol.
bool read_puzzle_symbol(char symbol, Point tile, Map& map, CountedSymbols& counted) {
    if (symbol == '#') {
        map.grid.set(tile, Tile::wall);
    } else if (symbol == 'S') {
        counted.starts.push_back(tile);
    } else if (symbol == 'G' || symbol == 'E') {
        map.goals.push_back(tile);
    } else if (symbol >= '1' && symbol <= '9') {
        counted.tunnel_ends[symbol - '1'].push_back(tile);
    } else if (const auto piece = piece_of(symbol)) {
        map.pieces.emplace(tile, *piece);
    } else {
        return symbol == '.' || symbol == ' ';
    }
    return true;
}

PuzzleCheck place_counted(const CountedSymbols& counted, Map& map) {
    if (counted.starts.empty()) return puzzle_fault("puzzle.no_rabbit"_text);
    if (counted.starts.size() > 1) {
        return puzzle_fault("puzzle.two_rabbits"_text, counted.starts[1]);
    }
    map.start = counted.starts.front();
    for (int digit = 1; digit <= max_tunnels; ++digit) {
        const std::vector<Point>& ends = counted.tunnel_ends[digit - 1];
        if (ends.empty()) continue;
        if (ends.size() != 2) {
            return puzzle_fault({"puzzle.tunnel_ends"_text, digit, ends.size()}, ends.back());
        }
        map.tunnels.push_back({ends[0], ends[1]});
    }
    return {};
}

PuzzleCheck check_puzzle_size(std::size_t width, std::size_t height) {
    if (std::max(width, height) <= max_puzzle_side) return {};
    return puzzle_fault({"puzzle.too_large"_text, width, height, max_puzzle_side});
}

/// Each thing needs a floor tile of its own, so that the rows can show it.
PuzzleCheck check_puzzle_tiles(const Map& map) {
    std::vector<Point> tiles = map.goals;
    tiles.push_back(map.start);
    for (const auto& [first, second] : map.tunnels) tiles.insert(tiles.end(), {first, second});
    for (const auto& [tile, piece] : map.pieces) tiles.push_back(tile);
    Grid vacant = map.grid;
    for (const Point tile : tiles) {
        if (vacant.is_wall(tile)) {
            const TextId cause =
                map.grid.is_wall(tile) ? "puzzle.off_floor"_text : "puzzle.shared_tile"_text;
            return puzzle_fault({cause, tile.x, tile.y}, tile);
        }
        vacant.set(tile, Tile::wall);
    }
    return {};
}

}  // namespace

char symbol_of(Piece piece) {
    return piece_symbols[static_cast<std::size_t>(piece)];
}

std::optional<Piece> piece_of(char symbol) {
    const std::size_t place = piece_symbols.find(capital(symbol));
    if (place == std::string_view::npos) return std::nullopt;
    return static_cast<Piece>(place);
}

std::vector<std::string> puzzle_rows(const Map& map) {
    std::vector<std::string> rows(map.grid.height());
    for (int y = 0; y < map.grid.height(); ++y) {
        for (const Tile tile : map.grid.row(y)) rows[y] += tile == Tile::wall ? '#' : '.';
    }
    const auto draw = [&](Point tile, char symbol) {
        if (map.grid.contains(tile)) rows[tile.y][tile.x] = symbol;
    };
    for (const auto& [tile, piece] : map.pieces) draw(tile, symbol_of(piece));
    char digit = '1';
    for (const auto& [first, second] : map.tunnels) {
        draw(first, digit);
        draw(second, digit++);
    }
    for (const Point goal : map.goals) draw(goal, 'G');
    draw(map.start, 'S');
    return rows;
}

Result<Map, PuzzleFault> puzzle_of_rows(std::span<const std::string> rows) {
    const std::size_t width = rows.empty() ? 0 : rows.front().size();
    if (const auto fits = check_puzzle_size(width, rows.size()); !fits) return fits.failure();
    Map map{.grid = Grid({static_cast<int>(width), static_cast<int>(rows.size())}, Tile::floor)};
    CountedSymbols counted;
    for (int y = 0; y < map.grid.height(); ++y) {
        // A strange character comes first, since its bytes also spoil the row's length.
        std::string_view rest = rows[y];
        for (int x = 0; x < map.grid.width() && !rest.empty(); ++x, rest.remove_prefix(1)) {
            if (read_puzzle_symbol(capital(rest.front()), {x, y}, map, counted)) continue;
            const std::string shown = printable(to_utf8(take_character(rest)));
            return puzzle_fault({"puzzle.symbol"_text, shown}, Point{x, y});
        }
        if (rows[y].size() != width) {
            return puzzle_fault({"puzzle.row_length"_text, width}, Point{0, y});
        }
    }
    if (const auto placed = place_counted(counted, map); !placed) return placed.failure();
    if (const auto checked = check_puzzle(map); !checked) return checked.failure();
    return map;
}

PuzzleCheck check_puzzle(const Map& map) {
    if (auto fits = check_puzzle_size(map.grid.width(), map.grid.height()); !fits) return fits;
    if (map.cat) return puzzle_fault("puzzle.cat"_text, map.cat);
    if (map.limit) return puzzle_fault("puzzle.limit"_text);
    if (map.goals.empty()) return puzzle_fault("puzzle.no_burrow"_text);
    if (map.tunnels.size() > max_tunnels) {
        return puzzle_fault({"puzzle.many_tunnels"_text, max_tunnels});
    }
    std::vector<Point> foxes;
    for (const auto& [tile, piece] : map.pieces) {
        if (piece == Piece::fox) foxes.push_back(tile);
    }
    if (foxes.size() > 1) {
        std::ranges::stable_sort(foxes, {}, &Point::y);
        return puzzle_fault("puzzle.two_foxes"_text, foxes[1]);
    }
    return check_puzzle_tiles(map);
}

}  // namespace warren
