#include "warren/maze/pursuit.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <limits>
#include <utility>

namespace warren {
namespace {

/// Enough for any search of 8,192 floor tiles. On more, the lists grow to the widest search so far.
constexpr std::size_t max_reserved_nodes = 16'384;

constexpr std::uint8_t scent_of(Direction direction) {
    return static_cast<std::uint8_t>(direction) + 1;
}

constexpr Direction way_of(std::uint8_t scent) {
    return static_cast<Direction>(scent - 1);
}

constexpr std::uint8_t highest_scent = scent_of(all_directions.back());

/// A lower bound on the steps. The second term is exact while the prey runs for the goal ahead of
/// its hunter. That is the only time that the two get far apart, so the search stays narrow.
int fewest_steps(RankedTile from, RankedTile to) {
    return std::max(manhattan_distance(from.tile, to.tile), std::abs(from.to_goal - to.to_goal));
}

}  // namespace

Pursuit::Pursuit(const Grid& grid, const GoalField& field, Point origin, Progress& progress)
    : field_(field),
      size_(grid.size()),
      marks_(size_.area()),
      root_(origin),
      stamp_(highest_scent),
      top_stamped_row_(size_.height),
      bottom_stamped_row_(-1) {
    Ticker ticker(progress, size_.area() / 2);
    std::size_t tiles = 0;
    std::size_t exits = 0;
    marks_[index_of(origin)] = highest_scent;
    for (std::vector<Point> pending{origin}; !pending.empty(); ++tiles) {
        ticker.tick();
        const Point tile = pending.back();
        pending.pop_back();
        for (const Direction direction : all_directions) {
            const Point next = neighbour(tile, direction);
            if (grid.is_wall(next)) continue;
            ++exits;
            if (marks_[index_of(next)] != 0) continue;
            marks_[index_of(next)] = scent_of(opposite(direction));
            pending.push_back(next);
        }
    }
    const std::size_t passages = exits / 2;
    has_loops_ = passages >= tiles;
    if (!has_loops_) return;
    for (auto& list : open_) list.reserve(std::min(passages, max_reserved_nodes));
}

Direction Pursuit::first_step(RankedTile hunter, RankedTile prey) {
    assert(covers(hunter.tile) && covers(prey.tile) && hunter.tile != prey.tile);
    return has_loops_ ? search(hunter, prey) : follow_scent(hunter.tile, prey.tile);
}

// Without loops there is one route, which may be millions of tiles long. Every tile points along
// it, and only those that the prey has crossed since the last call need turning round.
Direction Pursuit::follow_scent(Point hunter, Point prey) {
    std::uint8_t back = highest_scent;
    for (Point tile = prey; tile != root_; ++tiles_searched_) {
        const Direction onward = way_of(std::exchange(marks_[index_of(tile)], back));
        back = scent_of(opposite(onward));
        tile = neighbour(tile, onward);
    }
    marks_[index_of(root_)] = back;
    root_ = prey;
    return way_of(marks_[index_of(hunter)]);
}

// A*, with a list for each first step. The lists take turns in order, so the earlier wins a tie.
Direction Pursuit::search(RankedTile hunter, RankedTile prey) {
    begin_search();
    close(hunter.tile);
    for (const Direction first : all_directions) {
        auto& list = open_[static_cast<std::size_t>(first)];
        list.clear();
        if (!is_open(neighbour(hunter.tile, first))) continue;
        const RankedTile next = hunter.after(first, field_);
        list.restart(next, 1 + fewest_steps(next, prey));
    }
    for (int estimate = fewest_steps(hunter, prey);; ++estimate) {
        for (const Direction first : all_directions) {
            auto& list = open_[static_cast<std::size_t>(first)];
            for (RankedTile place; list.pop(place, estimate);) {
                if (place.tile == prey.tile) return first;
                if (!is_open(place.tile)) continue;
                close(place.tile);
                const int steps = estimate - fewest_steps(place, prey) + 1;
                for (const Direction direction : all_directions) {
                    if (!is_open(neighbour(place.tile, direction))) continue;
                    const RankedTile next = place.after(direction, field_);
                    list.push(next, steps + fewest_steps(next, prey));
                }
            }
        }
    }
}

void Pursuit::begin_search() {
    if (stamp_ == std::numeric_limits<std::uint8_t>::max()) {
        for (int y = top_stamped_row_; y <= bottom_stamped_row_; ++y) {
            for (std::uint8_t& mark : std::span(marks_).subspan(index_of({0, y}), size_.width)) {
                mark = std::min(mark, highest_scent);
            }
        }
        stamp_ = highest_scent;
        top_stamped_row_ = size_.height;
        bottom_stamped_row_ = -1;
    }
    ++stamp_;
}

void Pursuit::close(Point tile) {
    marks_[index_of(tile)] = stamp_;
    top_stamped_row_ = std::min(top_stamped_row_, tile.y);
    bottom_stamped_row_ = std::max(bottom_stamped_row_, tile.y);
    ++tiles_searched_;
}

}  // namespace warren
