#include "warren/maze/stored_network.hpp"

#include <utility>

#include "warren/base/strings.hpp"
#include "warren/maze/network_search.hpp"

namespace warren {
namespace {

/// By the bits of the open sides. Every cell has one open, so 0 stands for no cell.
constexpr std::string_view side_symbols =
    ".123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0-";

/// Whether a passage that leaves by this side arrives at a cell that has it too.
bool is_whole_passage(const Network& network, CellId cell, int side) {
    const CellId next = side < network.tiling().sides() ? network.beside(cell, side) : no_cell;
    if (next == no_cell) return false;
    if (network.is_open(next, network.side_toward(next, cell))) return true;
    const unsigned crossways = side % 2 == 0 ? 0b1010 : 0b0101;
    if (network.shape() != CellShape::weave || network.open_sides(next) != crossways) return false;
    const CellId beyond = network.beside(next, side);
    return beyond != no_cell && network.is_open(beyond, side ^ 2);
}

}  // namespace

bool is_whole_maze(const NetworkMaze& maze) {
    const Network& network = maze.network;
    if (!network.contains(maze.start) || !network.contains(maze.goal)) return false;
    for (CellId cell = 0; cell < network.count(); ++cell) {
        if (network.way_count(cell) > max_ways) return false;
        for (int side = 0; side < max_cell_sides; ++side) {
            if (network.is_open(cell, side) && !is_whole_passage(network, cell, side)) return false;
        }
    }
    const GoalDistances distances(network, maze.goal);
    for (CellId cell = 0; cell < network.count(); ++cell) {
        if (distances.from(cell) == GoalDistances::unreached) return false;
    }
    return maze.start != maze.goal;
}

StoredNetwork store_network(const NetworkMaze& maze) {
    const Network& network = maze.network;
    StoredNetwork stored{network.shape(), network.size(), maze.start, maze.goal};
    for (int y = 0; y < network.tiling().rows(); ++y) {
        stored.rows.emplace_back(network.tiling().row_length(y), side_symbols[0]);
    }
    for (CellId cell = 0; cell < network.count(); ++cell) {
        const Point site = network.site(cell);
        stored.rows[site.y][site.x] = side_symbols[network.open_sides(cell)];
    }
    return stored;
}

Result<NetworkMaze> restore_network(const StoredNetwork& stored) {
    const auto damaged = fail("network.damaged"_text);
    if (!is_listed(stored.shape, shape_names)) return damaged;
    if (const Status fits = check_tiling_size(stored.shape, stored.size); !fits) {
        return fits.failure();
    }
    const auto tiling = Tiling::make(stored.shape, stored.size);
    if (std::ssize(stored.rows) != tiling->rows()) return damaged;
    std::vector<Point> sites;
    for (int y = 0; y < tiling->rows(); ++y) {
        const std::string& row = stored.rows[y];
        if (std::ssize(row) != tiling->row_length(y)) return damaged;
        if (row.find_first_not_of(side_symbols) != std::string::npos) return damaged;
        for (int x = 0; x < std::ssize(row); ++x) {
            if (row[x] != side_symbols[0]) sites.push_back({x, y});
        }
    }
    NetworkMaze maze{{stored.shape, stored.size, std::move(sites)}, stored.start, stored.goal};
    for (CellId cell = 0; cell < maze.network.count(); ++cell) {
        const Point site = maze.network.site(cell);
        const std::size_t sides = side_symbols.find(stored.rows[site.y][site.x]);
        maze.network.set_open_sides(cell, static_cast<unsigned>(sides));
    }
    if (!is_whole_maze(maze)) return damaged;
    return maze;
}

}  // namespace warren
