#include "lattice.hpp"

#include <cstring>

namespace warren {

Lattice::Lattice(Size tiles, Journal* journal)
    : tiles_(tiles),
      cells_{tiles.width / 2, tiles.height / 2},
      stride_(cells_.width + 2),
      offsets_{0 - stride_, 0 - Cell{1}, stride_, 1},
      bytes_(std::size_t{stride_} * (cells_.height + 2)),
      journal_(journal) {
    for (int row = 0; row < rows(); ++row) {
        std::memset(&bytes_[at(0, row)], static_cast<int>(State::fresh), columns());
    }
    if (journal != nullptr) journal->begin(Grid(tiles, Tile::wall));
}

Lattice::Cell Lattice::random_cell(Random& random) const {
    const auto number = static_cast<int>(random.below(count()));
    return at(number % columns(), number / columns());
}

// Works on a few cells at a time, in copies with room to overrun, so that it vectorises.
Grid Lattice::to_grid(Progress& progress) const {
    static_assert(static_cast<int>(Tile::floor) == 0 && static_cast<int>(Tile::wall) == 1);
    constexpr std::size_t few = 16;
    const auto wall_unless = [](std::uint8_t from, std::uint8_t to, Direction direction) {
        const auto opened =
            static_cast<std::uint8_t>((from & side(direction)) | (to & side(opposite(direction))));
        return static_cast<std::uint8_t>(opened == 0);
    };
    Grid grid(tiles_, Tile::wall);
    const std::size_t count = columns();
    std::vector<std::uint8_t> cells(2 * stride_ + few);
    std::vector<std::uint8_t> through(2 * (count + few));
    std::vector<std::uint8_t> below(through.size());
    for (int row = 0; row < rows(); ++row) {
        progress.report(row, rows());
        std::memcpy(cells.data(), &bytes_[at(0, row)], stride_ + count);
        for (std::size_t x = 0; x < count; x += few) {
            std::array<std::uint8_t, 2 * few> beside;
            std::array<std::uint8_t, 2 * few> under;
            for (std::size_t i = 0; i < few; ++i) {
                beside[2 * i] = 0;
                beside[2 * i + 1] = wall_unless(cells[x + i], cells[x + i + 1], Direction::right);
                under[2 * i] = wall_unless(cells[x + i], cells[x + i + stride_], Direction::down);
                under[2 * i + 1] = 1;
            }
            std::memcpy(&through[2 * x], beside.data(), beside.size());
            std::memcpy(&below[2 * x], under.data(), under.size());
        }
        std::memcpy(&grid.row(2 * row + 1)[1], through.data(), 2 * count);
        std::memcpy(&grid.row(2 * row + 2)[1], below.data(), 2 * count);
    }
    return grid;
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
