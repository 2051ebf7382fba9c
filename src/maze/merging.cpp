#include <utility>

#include "algorithms.hpp"
#include "disjoint_sets.hpp"
#include "warren/maze/ticker.hpp"

namespace warren {
namespace {

bool coin(Random& random) {
    return random.below(2) == 0;
}

/// Opens passages down from the row, at least one for each set. Returns the next row's sets.
DisjointSets descend(Lattice& lattice, int row, DisjointSets& sets, Random& random) {
    constexpr int none = -1;
    DisjointSets below(lattice.columns());
    std::vector<int> passed(lattice.columns());
    std::vector<int> way_down(lattice.columns(), none);
    for (int column = 0; column < lattice.columns(); ++column) {
        const int set = sets.root_of(column);
        const bool last_chance = ++passed[set] == sets.size_of(set) && way_down[set] == none;
        if (!last_chance && coin(random)) continue;
        lattice.open(lattice.at(column, row), Direction::down);
        if (way_down[set] != none) below.unite(way_down[set], column);
        way_down[set] = column;
    }
    return below;
}

}  // namespace

// A list of all walls would take more memory than the maze. So they are dealt into random
// piles, which are shuffled one at a time. Every order is still equally likely.
void carve_kruskal(Lattice& lattice, Carving& carving) {
    constexpr std::uint8_t piles = 8;
    std::vector<std::uint8_t> pile_of(2 * lattice.cell_bound());
    Ticker ticker(carving.progress, pile_of.size());
    for (std::uint8_t& pile : pile_of) {
        ticker.tick(0);
        pile = static_cast<std::uint8_t>(carving.random.below(piles));
    }

    DisjointSets sets(lattice.cell_bound());
    std::vector<std::uint32_t> walls;  // Twice the cell, plus one for the wall on its right.
    std::size_t done = 0;
    for (std::uint8_t pile = 0; pile < piles; ++pile) {
        walls.clear();
        for (std::uint32_t wall = 0; wall < pile_of.size(); ++wall) {
            if (pile_of[wall] != pile) continue;
            ticker.tick(done);
            walls.push_back(wall);
            std::swap(walls.back(), walls[carving.random.below(walls.size())]);
        }
        for (const std::uint32_t wall : walls) {
            ticker.tick(++done);
            const Lattice::Cell cell = wall / 2;
            const Direction direction = wall % 2 == 0 ? Direction::down : Direction::right;
            const Lattice::Cell next = lattice.beside(cell, direction);
            if (lattice.is_inside(cell) && lattice.is_inside(next) &&
                sets.unite(static_cast<int>(cell), static_cast<int>(next))) {
                lattice.open(cell, direction);
            }
        }
    }
}

void carve_eller(Lattice& lattice, Carving& carving) {
    DisjointSets sets(lattice.columns());
    for (int row = 0; row < lattice.rows(); ++row) {
        carving.progress.report(row, lattice.rows());
        const bool last_row = row + 1 == lattice.rows();
        for (int column = 1; column < lattice.columns(); ++column) {
            if ((last_row || coin(carving.random)) && sets.unite(column - 1, column)) {
                lattice.open(lattice.at(column, row), Direction::left);
            }
        }
        if (!last_row) sets = descend(lattice, row, sets, carving.random);
    }
}

void carve_sidewinder(Lattice& lattice, Carving& carving) {
    for (int row = 0; row < lattice.rows(); ++row) {
        carving.progress.report(row, lattice.rows());
        int run_start = 0;
        for (int column = 0; column < lattice.columns(); ++column) {
            if (column + 1 < lattice.columns() && (row == 0 || coin(carving.random))) {
                lattice.open(lattice.at(column + 1, row), Direction::left);
            } else if (row > 0) {
                const auto along = static_cast<int>(carving.random.below(column - run_start + 1));
                lattice.open(lattice.at(run_start + along, row), Direction::up);
                run_start = column + 1;
            }
        }
    }
}

// Opens up or right, across the way from start to goal. Up or left would give the route away.
void carve_binary_tree(Lattice& lattice, Carving& carving) {
    for (int row = 0; row < lattice.rows(); ++row) {
        carving.progress.report(row, lattice.rows());
        for (int column = 0; column < lattice.columns(); ++column) {
            const Sides sides = (row > 0 ? side(Direction::up) : 0) |
                                (column + 1 < lattice.columns() ? side(Direction::right) : 0);
            if (sides != 0) lattice.open(lattice.at(column, row), pick_side(sides, carving.random));
        }
    }
}

}  // namespace warren
