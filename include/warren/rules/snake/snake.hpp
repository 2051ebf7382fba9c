#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <utility>

#include "warren/maze/geometry.hpp"

namespace warren {

inline constexpr int snake_start_length = 2;
inline constexpr int points_per_food = 10;

/// The time that a beat takes on Normal, before a map's cap.
constexpr int snake_beat_ms(int length) {
    if (length < 5) return 300;
    if (length < 10) return 200;
    if (length < 15) return 100;
    return length < 20 ? 80 : 50;
}

/// Going straight on is no turn, and neither is reversing.
constexpr bool is_turn(Direction heading, Direction key) {
    return key != heading && key != opposite(heading);
}

/// One tile of a snake. A snake that enters a tunnel lands on the far mouth in the same beat, so
/// only `entered` says how two segments join.
struct Segment {
    Point tile;
    Direction entered = Direction::right;  ///< The way that the head went when it came here.
    bool operator==(const Segment&) const = default;
};

struct Crash {
    /// A closed exit counts as a wall.
    enum class Cause : std::uint8_t { wall, own_body, other_snake, head_to_head, let_go };

    Point tile;  ///< Next to the head; for `let_go`, the head itself.
    Cause cause = Cause::wall;
    bool operator==(const Crash&) const = default;
};

struct Snake {
    std::deque<Segment> body;              ///< Head first.
    Direction heading = Direction::right;  ///< After a collision, toward what was hit.
    std::optional<Crash> crash;
    bool moved = false;              ///< In the last beat. A collision stops every snake short.
    std::optional<Segment> vacated;  ///< What the tail left in the last beat.
    int loose = 0;  ///< Where walls must be hugged: how many leading segments touch none.

    Point head() const { return body.front().tile; }
    int length() const { return static_cast<int>(body.size()); }
    int eaten() const { return length() - snake_start_length; }
    int points() const { return eaten() * points_per_food; }
    bool just_ate() const { return moved && !vacated; }

    bool operator==(const Snake&) const = default;
};

/// The keys that one player pressed between beats. It holds two turns, enough for a tight U-turn
/// and too few for a backlog.
class TurnBuffer {
public:
    /// Keeps the key if there is room and it is a turn from the waiting key, or from `heading` if
    /// none is waiting. Returns whether it was kept.
    bool press(Direction key, Direction heading) {
        const bool is_kept = !later_ && is_turn(next_.value_or(heading), key);
        if (is_kept) (next_ ? later_ : next_) = key;
        return is_kept;
    }

    /// The turn for this beat.
    std::optional<Direction> take() {
        return std::exchange(next_, std::exchange(later_, std::nullopt));
    }

private:
    std::optional<Direction> next_;
    std::optional<Direction> later_;
};

}  // namespace warren
