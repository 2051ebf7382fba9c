// The default generator, and so the most tuned. While it works, the top half of a cell's byte is
// not its state but the sides on which it has a fresh neighbour, so a step reads only one byte.
#include <algorithm>
#include <cstring>

#include "algorithms.hpp"

namespace warren {
namespace {

using CellByte = Lattice::Byte;

constexpr unsigned fresh_shift = 4;

/// Rows of a huge maze lie far apart in memory, so the walk asks for one before it gets there.
constexpr std::size_t rows_ahead = 4;

void fetch_soon([[maybe_unused]] const CellByte* byte, [[maybe_unused]] std::size_t offset) {
#ifdef __GNUC__
    // As a number, since the place may lie outside the lattice.
    __builtin_prefetch(reinterpret_cast<void*>(reinterpret_cast<std::uintptr_t>(byte) + offset));
#endif
}

Sides fresh_sides(CellByte byte) {
    return static_cast<unsigned>(byte) >> fresh_shift;
}

void strike_side(CellByte& byte, Direction direction) {
    byte = static_cast<CellByte>(static_cast<unsigned>(byte) & ~(side(direction) << fresh_shift));
}

void list_fresh_sides(Lattice& lattice) {
    const std::span<CellByte> bytes = lattice.bytes();
    for (int row = 0; row < lattice.rows(); ++row) {
        const auto cells = bytes.subspan(lattice.at(0, row), lattice.columns());
        const Sides sides = side(Direction::left) | side(Direction::right) |
                            (row > 0 ? side(Direction::up) : 0) |
                            (row + 1 < lattice.rows() ? side(Direction::down) : 0);
        std::memset(cells.data(), static_cast<int>(sides << fresh_shift), cells.size());
        strike_side(cells.front(), Direction::left);
        strike_side(cells.back(), Direction::right);
    }
}

/// All that follows from a cell's fresh sides and a throw of the die.
struct alignas(8) Dig {
    std::int32_t offset;
    Direction direction;
    std::uint8_t passage;
    bool leaves_fork;  ///< Only a cell with another way to go is worth coming back to.
};

using DigTable = std::array<std::array<Dig, sides_by_face.size()>, side_die_faces>;

DigTable dig_table(const Lattice& lattice) {
    DigTable table{};
    for (std::size_t face = 0; face < table.size(); ++face) {
        for (Sides fresh = 1; fresh < sides_by_face.size(); ++fresh) {
            const Direction direction = sides_by_face[fresh][face];
            table[face][fresh] = {static_cast<std::int32_t>(lattice.beside(0, direction)),
                                  direction, static_cast<std::uint8_t>(side(direction)),
                                  fresh != side(direction)};
        }
    }
    return table;
}

// Every cell is written to the stack and only forks are counted, so there is no branch to miss.
template <bool is_watched>
void dig_all(Lattice& lattice, Carving& carving) {
    constexpr std::size_t batch = 1 << 15;
    const DigTable table = dig_table(lattice);
    const std::size_t stride = lattice.beside(0, Direction::down);
    CellByte* const first = lattice.bytes().data();
    CellByte* cell = first + lattice.random_cell(carving.random);
    Random random = carving.random;
    std::vector<Lattice::Cell> forks;
    std::size_t depth = 0;
    for (std::size_t done = 1; done < lattice.count(); done += batch) {
        carving.progress.report(done, lattice.count());
        std::size_t steps = std::min(batch, lattice.count() - done);
        if (forks.size() < depth + steps) forks.resize(depth + steps);
        for (; steps > 0; --steps) {
            Sides fresh = fresh_sides(*cell);
            strike_side(*(cell - stride), Direction::down);
            strike_side(*(cell - 1), Direction::right);
            strike_side(*(cell + stride), Direction::up);
            strike_side(*(cell + 1), Direction::left);
            while (fresh == 0) {
                cell = first + forks[--depth];
                fresh = fresh_sides(*cell);
            }
            const Dig& dig = table[random.below(side_die_faces)][fresh];
            forks[depth] = static_cast<Lattice::Cell>(cell - first);
            depth += dig.leaves_fork;
            *cell = static_cast<CellByte>(static_cast<unsigned>(*cell) | dig.passage);
            cell += dig.offset;
            if constexpr (is_watched) {
                lattice.open(static_cast<Lattice::Cell>(cell - first), opposite(dig.direction));
            }
            fetch_soon(cell, rows_ahead * stride);
            fetch_soon(cell, 0 - rows_ahead * stride);
        }
    }
    carving.random = random;
}

}  // namespace

void carve_backtracker(Lattice& lattice, Carving& carving) {
    list_fresh_sides(lattice);
    carving.journal != nullptr ? dig_all<true>(lattice, carving) : dig_all<false>(lattice, carving);
}

}  // namespace warren
