#include "lattice.hpp"

#include <algorithm>

namespace warren {

Lattice::Lattice(Size tiles, Journal* journal)
    : tiles_(tiles),
      cells_{tiles.width / 2, tiles.height / 2},
      stride_(cells_.width + 2),
      offsets_{0 - stride_, 0 - Cell{1}, stride_, 1},
      bytes_(std::size_t{stride_} * (cells_.height + 2)),
      journal_(journal) {
    for (int row = 0; row < rows(); ++row) {
        std::fill_n(&bytes_[at(0, row)], columns(), static_cast<Byte>(State::fresh));
    }
    if (journal != nullptr) journal->begin(Grid(tiles, Tile::wall));
}

Lattice::Cell Lattice::random_cell(Random& random) const {
    const auto number = static_cast<int>(random.below(count()));
    return at(number % columns(), number / columns());
}

Grid Lattice::to_grid(Progress& progress) const {
    Grid grid(tiles_, Tile::wall);
    for (int row = 0; row < rows(); ++row) {
        progress.report(row, rows());
        const std::span<Tile> through = grid.row(2 * row + 1);
        const std::span<Tile> below = grid.row(2 * row + 2);
        Cell cell = at(0, row);
        for (std::size_t x = 1; x < through.size(); x += 2, ++cell) {
            through[x] = Tile::floor;
            through[x + 1] = tile_between(cell, Direction::right);
            below[x] = tile_between(cell, Direction::down);
        }
    }
    return grid;
}

inline Tile Lattice::tile_between(Cell cell, Direction direction) const {
    const Sides opened = (bits(cell) & side(direction)) |
                         (bits(beside(cell, direction)) & side(opposite(direction)));
    return opened != 0 ? Tile::floor : Tile::wall;
}

void Lattice::note_passage(Cell cell, Direction direction) const {
    const Point tile{static_cast<int>(cell % stride_) * 2 - 1,
                     static_cast<int>(cell / stride_) * 2 - 1};
    const Point gap = neighbour(tile, direction);
    for (const Point opened : {neighbour(gap, direction), gap, tile}) {
        journal_->note(opened, Tile::floor);
    }
}

}  // namespace warren
