#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "warren/rules/map.hpp"
#include "warren/rules/snake/arena.hpp"

namespace warren {

/// A map as a snake meets it: everything about the board that no beat changes.
class SnakeTerrain {
public:
    /// The map's goals and quota count only in the campaign.
    SnakeTerrain(const Map& map, Mode mode);

    Size size() const { return size_; }
    std::span<const Point> exits() const { return exits_; }
    std::optional<int> quota() const { return quota_; }

    /// Floor, other than an exit.
    bool is_open(Point tile) const { return has(tile, open); }
    bool is_exit(Point tile) const { return has(tile, exit); }
    bool is_mouth(Point tile) const { return has(tile, mouth); }

    /// Whether a segment here keeps the snake from letting go. Where walls must be hugged, a wall
    /// must touch the tile by a side or a corner. On other maps, every tile will do.
    bool gives_grip(Point tile) const { return has(tile, grip); }

    /// Whether the tile is open and is not part of a dead end, however long.
    bool is_thoroughfare(Point tile) const { return has(tile, thoroughfare); }

    /// The other mouth of a tunnel; any other tile is its own twin.
    Point twin(Point tile) const { return is_mouth(tile) ? *other_mouth(tunnels_, tile) : tile; }

    /// Where a head lands, which may be in a wall.
    Point step(Point from, Direction direction) const { return twin(neighbour(from, direction)); }

    /// What Snake::loose becomes once the head has moved to `tile`.
    int loose_at(Point tile, int loose_before) const {
        return gives_grip(tile) ? 0 : loose_before + 1;
    }

    std::size_t index_of(Point tile) const { return size_.index_of(tile); }

    /// As index_of(), but a tunnel's mouths share one number: it has room for one segment.
    std::size_t cell_of(Point tile) const { return index_of(std::min(tile, twin(tile))); }

private:
    enum Trait : std::uint8_t { open = 1, exit = 2, mouth = 4, grip = 8, thoroughfare = 16 };

    bool has(Point tile, Trait trait) const {
        return size_.contains(tile) && (traits_[index_of(tile)] & trait) != 0;
    }
    bool leads_through(Point tile) const;
    void close_dead_end(Point tip);

    Size size_;
    std::vector<std::uint8_t> traits_;
    std::vector<Tunnel> tunnels_;
    std::vector<Point> exits_;
    std::optional<int> quota_;
};

/// The free tiles where the next food may go, row by row: those that a snake can reach now. If
/// bodies block the way to all of them, the bodies are ignored. A tile where eating is fatal is
/// listed only if there is no other, and never in the campaign.
std::vector<Point> places_for_food(const SnakeArena& arena);

}  // namespace warren
