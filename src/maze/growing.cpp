#include "algorithms.hpp"
#include "warren/maze/ticker.hpp"

namespace warren {
namespace {

using Cell = Lattice::Cell;
using State = Lattice::State;

/// Steps to a random one of the fresh neighbours, which joins the maze.
inline Cell carve_onward(Lattice& lattice, Cell from, Sides fresh, Random& random) {
    const Direction direction = pick_side(fresh, random);
    const Cell next = lattice.beside(from, direction);
    lattice.attach(next, opposite(direction));
    return next;
}

inline void attach_to_any_reached(Lattice& lattice, Cell cell, Random& random) {
    lattice.attach(cell, pick_side(lattice.sides(cell, State::reached), random));
}

}  // namespace

void carve_prim(Lattice& lattice, Carving& carving) {
    Ticker ticker(carving.progress, lattice.count());
    std::vector<Cell> frontier;
    std::size_t size = 0;
    Cell cell = lattice.random_cell(carving.random);
    lattice.mark(cell, State::reached);
    for (std::size_t left = lattice.count() - 1; left > 0; --left) {
        ticker.tick();
        // Writes every neighbour but counts only fresh ones, so there is no branch to mispredict.
        if (frontier.size() < size + 4) frontier.resize(2 * size + 4);
        for (const Direction direction : all_directions) {
            const Cell next = lattice.beside(cell, direction);
            frontier[size] = next;
            size += lattice.enlist(next) ? 1 : 0;
        }
        Cell& chosen = frontier[carving.random.below(size)];
        cell = chosen;
        chosen = frontier[--size];
        attach_to_any_reached(lattice, cell, carving.random);
    }
}

// A walk that crosses itself overwrites the exit it took before, and that erases the loop. The
// tree is uniform whatever its root; the middle is the quickest to find.
void carve_wilson(Lattice& lattice, Carving& carving) {
    Ticker ticker(carving.progress, lattice.count());
    std::vector<Direction> exits(lattice.cell_bound());
    lattice.mark(lattice.at(lattice.columns() / 2, lattice.rows() / 2), State::reached);
    std::size_t reached = 1;
    for (Cell first = 0; first < lattice.cell_bound(); ++first) {
        for (Cell cell = first; lattice.is(cell, State::fresh);) {
            ticker.tick(reached);
            exits[cell] = all_directions[carving.random.below(all_directions.size())];
            const Cell next = lattice.beside(cell, exits[cell]);
            if (lattice.is_inside(next)) cell = next;
        }
        for (Cell cell = first; lattice.is(cell, State::fresh); ++reached) {
            lattice.attach(cell, exits[cell]);
            cell = lattice.beside(cell, exits[cell]);
        }
    }
}

// Starting in the first corner means that the first fresh cell always touches the maze, so each
// hunt goes on from where the last one stopped.
void carve_hunt_and_kill(Lattice& lattice, Carving& carving) {
    Ticker ticker(carving.progress, lattice.count());
    Cell cell = lattice.at(0, 0);
    Cell hunted = cell;
    lattice.mark(cell, State::reached);
    for (std::size_t left = lattice.count() - 1; left > 0; --left) {
        ticker.tick();
        if (const Sides fresh = lattice.sides(cell, State::fresh); fresh != 0) {
            cell = carve_onward(lattice, cell, fresh, carving.random);
        } else {
            while (!lattice.is(hunted, State::fresh)) ++hunted;
            cell = hunted;
            attach_to_any_reached(lattice, cell, carving.random);
        }
    }
}

// Grows from the newest cell three times in four, and else from a random one.
void carve_growing_tree(Lattice& lattice, Carving& carving) {
    Ticker ticker(carving.progress, 2 * lattice.count());
    std::vector<Cell> active{lattice.random_cell(carving.random)};
    lattice.mark(active.front(), State::reached);
    while (!active.empty()) {
        ticker.tick();
        const bool newest = carving.random.below(4) != 0;
        Cell& cell = newest ? active.back() : active[carving.random.below(active.size())];
        if (const Sides fresh = lattice.sides(cell, State::fresh); fresh != 0) {
            active.push_back(carve_onward(lattice, cell, fresh, carving.random));
        } else {
            cell = active.back();
            active.pop_back();
        }
    }
}

}  // namespace warren
