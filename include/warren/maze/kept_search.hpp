#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "warren/maze/grid.hpp"

namespace warren {

/// A breadth-first search from where a hunter once stood, kept for its later steps.
///
/// The search tries up, left, down and right in turn, so its route to each tile is the very one
/// that a hunter would take, and so is every tail of that route. It therefore knows the next step
/// for as long as the hunter stands on its route to the prey, however the two came there.
///
/// It costs more than one search by A*, and may be of no use. So it only grows by as much as those
/// searches have paid for, and the caller falls back on one whenever it has no answer.
class KeptSearch {
public:
    /// The grid must outlive it. It takes no memory until that too is paid for.
    explicit KeptSearch(const Grid& grid);

    /// The first of up, left, down, right that lies on a shortest route between two different
    /// tiles that are joined. None if that is not known yet.
    std::optional<Direction> first_step(Point hunter, Point prey);

    /// After another search had to take so many tiles for a step.
    void earn(std::size_t tiles_searched);

private:
    using Index = std::uint32_t;
    enum class Mark : std::uint8_t {};

    /// Rows share a column of wall, and have a row of it above and below.
    Index index_of(Point tile) const { return (tile.y + 1) * stride_ + tile.x; }
    Index beside(Index tile, Direction direction) const {
        return tile + offsets_[static_cast<std::size_t>(direction)];
    }
    unsigned mark_at(Index tile) const { return static_cast<unsigned>(marks_[tile]); }

    void start_from(Point root);
    bool spread_to(Index tile);
    void lead_route_to(Index tile);

    const Grid& grid_;
    Index stride_;
    std::array<Index, all_directions.size()> offsets_;
    std::vector<Mark> marks_;
    std::vector<Index> ring_;  ///< The farthest tiles reached, in the order of their routes.
    std::vector<Index> next_ring_;
    int root_row_ = 0;
    int rings_ = 0;
    Index route_end_ = 0;
    std::int64_t credit_;  ///< In tiles that it may still take.
    std::int64_t most_credit_ = 0;
};

}  // namespace warren
