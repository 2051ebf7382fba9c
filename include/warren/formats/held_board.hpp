#pragma once

#include <memory>

#include "warren/formats/fields.hpp"

namespace warren {

/// A board that no code names: a drawn map, or cells that are held whole. It may be large, so a
/// profile stores it once, apart from the moves.
struct HeldBoard {
    std::shared_ptr<const Map> map;
    HeldCells cells;

    static HeldBoard of(const Setup& setup);

    /// The same for every copy of one board, and null where there is none.
    std::shared_ptr<const void> identity() const {
        return map ? std::shared_ptr<const void>(map) : cells.maze;
    }
    /// Takes the place of the setup's board, if there is one to take it.
    void put_into(Setup& setup) const;
};

void write_held_board(FieldWriter& fields, const HeldBoard& board);

/// Empty if the section holds none. It leaves the section to be finished.
Result<HeldBoard> read_held_board(FieldReader& fields);

}  // namespace warren
