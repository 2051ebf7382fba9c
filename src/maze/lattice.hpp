#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "carving.hpp"
#include "sides.hpp"

namespace warren {

/// The cells of a maze being made, which are its tiles with odd x and y. One byte holds a cell's
/// state and the passages opened from it. A ring of unused cells makes bounds checks needless.
class Lattice {
public:
    using Cell = std::uint32_t;
    enum class State : std::uint8_t { outside = 0, fresh = 0x10, frontier = 0x20, reached = 0x40 };

    // Not a char, which may alias anything: writing one makes the compiler reload other values.
    enum class Byte : std::uint8_t {};

    Lattice(Size tiles, Journal* journal);

    int columns() const { return cells_.width; }
    int rows() const { return cells_.height; }
    std::size_t count() const { return cells_.area(); }

    /// Every cell's number is less than this.
    std::size_t cell_bound() const { return bytes_.size(); }

    Cell at(int column, int row) const { return (row + 1) * stride_ + column + 1; }
    Cell random_cell(Random& random) const;
    Cell beside(Cell cell, Direction direction) const {
        return cell + offsets_[static_cast<std::size_t>(direction)];
    }

    bool is(Cell cell, State state) const {
        return (bits(cell) & static_cast<unsigned>(state)) != 0;
    }
    bool is_inside(Cell cell) const { return bits(cell) != 0; }

    /// The sides on which the neighbour is in that state.
    Sides sides(Cell cell, State state) const {
        const auto wanted = static_cast<unsigned>(state);
        return ((bits(cell - stride_) & wanted) + (bits(cell - 1) & wanted) * 2 +
                (bits(cell + stride_) & wanted) * 4 + (bits(cell + 1) & wanted) * 8) /
               wanted;
    }

    /// Erases the cell's passages, so use it only before any is opened.
    void mark(Cell cell, State state) { bytes_[cell] = static_cast<Byte>(state); }

    /// Moves the cell to the frontier if it is fresh, and returns whether it was.
    bool enlist(Cell cell) {
        const unsigned fresh = bits(cell) & static_cast<unsigned>(State::fresh);
        bytes_[cell] = static_cast<Byte>(bits(cell) + fresh);  // Twice fresh is frontier.
        return fresh != 0;
    }

    void open(Cell cell, Direction direction) {
        bytes_[cell] = static_cast<Byte>(bits(cell) | side(direction));
        if (journal_ != nullptr) note_passage(cell, direction);
    }

    /// Joins a new cell to the maze, which lies in that direction.
    void attach(Cell cell, Direction direction) {
        mark(cell, State::reached);
        open(cell, direction);
    }

    /// For a generator that has its own use for the bits of the state. The low four are passages.
    std::span<Byte> bytes() { return bytes_; }

    Grid to_grid(Progress& progress) const;

private:
    unsigned bits(Cell cell) const { return static_cast<unsigned>(bytes_[cell]); }
    void note_passage(Cell cell, Direction direction) const;

    Size tiles_;
    Size cells_;
    Cell stride_;
    std::array<Cell, 4> offsets_;
    std::vector<Byte> bytes_;
    Journal* journal_;
};

}  // namespace warren
