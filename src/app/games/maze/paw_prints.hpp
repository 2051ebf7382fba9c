#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "drawing/garden_tiles.hpp"

namespace warren {

/// Marks on a few tiles of a board that may be huge.
class SparseMarks {
public:
    Mark at(Point tile) const {
        const auto found = marks_.find(key_of(tile));
        return found == marks_.end() ? Mark::none : found->second;
    }

    /// Returns what was there.
    Mark set(Point tile, Mark mark) { return std::exchange(marks_[key_of(tile)], mark); }

private:
    static std::uint32_t key_of(Point tile) {
        return static_cast<std::uint32_t>(tile.y) << 16 | static_cast<std::uint16_t>(tile.x);
    }

    std::unordered_map<std::uint32_t, Mark> marks_;
};

/// Paw prints on the tiles that the rabbit has left, pointing the way that it last went.
class PawPrints {
public:
    /// The path has only grown, or only shrunk, since the last call. Returns whether it has.
    bool follow(std::span<const Point> path) {
        if (covered_.size() + 1 == path.size()) return false;
        for (; covered_.size() >= path.size(); covered_.pop_back()) {
            prints_.set(covered_.back().first, covered_.back().second);
        }
        for (std::size_t i = covered_.size(); i + 1 < path.size(); ++i) {
            const Mark print = paws_toward(direction_between(path[i], path[i + 1]));
            covered_.emplace_back(path[i], prints_.set(path[i], print));
        }
        return true;
    }

    Mark at(Point tile) const { return prints_.at(tile); }

private:
    SparseMarks prints_;
    std::vector<std::pair<Point, Mark>> covered_;  ///< For each step, so that undo is one look-up.
};

}  // namespace warren
