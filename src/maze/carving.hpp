#pragma once

#include <utility>

#include "warren/maze/generate.hpp"
#include "warren/maze/random.hpp"

namespace warren {

/// Records each tile that a generator changes.
class Journal {
public:
    void begin(const Grid& before) { making_.before = current_ = before; }

    void note(Point tile, Tile becomes) {
        if (current_.is_floor(tile) == (becomes == Tile::floor)) return;
        current_.set(tile, becomes);
        making_.changes.push_back({tile, becomes});
    }

    Making finish() { return std::move(making_); }

private:
    Making making_;
    Grid current_;
};

/// What every generator works with.
struct Carving {
    Random random;
    Progress& progress;
    Journal* journal;  ///< Null unless someone watches.

    void set(Grid& grid, Point tile, Tile becomes) const {
        grid.set(tile, becomes);
        if (journal != nullptr) journal->note(tile, becomes);
    }
};

}  // namespace warren
