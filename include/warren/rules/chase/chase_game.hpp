#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "warren/maze/pursuit.hpp"
#include "warren/rules/game.hpp"
#include "warren/rules/games.hpp"

namespace warren {

class Arena;

inline constexpr Mode chase_mode{1};
extern const GameRules chase_rules;

/// How a chase stands after a beat.
struct Standing {
    RankedTile rabbit;
    RankedTile cat;
    int beat = 0;
    bool caught = false;
};

enum class ChaseLoss { caught, time };

/// Reach a goal before the cat reaches the rabbit, and within the limit if there is one. Every move
/// is a beat, even a wait or a step into a wall. A copy may be used on another thread.
class ChaseGame final : public Game {
public:
    /// If the map has no cat, this places one, and map() then includes it.
    static GameResult start(const Setup& setup, const std::shared_ptr<const Map>& given,
                            Progress& progress);

    Point rabbit() const { return history_.back().rabbit.tile; }
    Point cat() const { return history_.back().cat.tile; }

    int beats() const { return history_.back().beat; }
    int steps() const override;  ///< The beats in which the rabbit moved.
    std::optional<int> limit() const override;
    int beat_ms() const;

    /// The beat on which the fastest win ends, if one was proven at the start.
    std::optional<int> fastest() const override { return fastest_; }

    /// Every tile that the rabbit has stepped on, in order; the last is rabbit().
    const std::vector<Point>& path() const { return path_; }

    const GoalField& field() const;
    std::optional<ChaseLoss> loss() const;

    /// The cat's next tiles if the rabbit stays; fewer than `count` if it gets there or has no
    /// route. Each may be a search, so ask once a beat, not once a frame.
    std::vector<Point> cat_plan(int count) const;

    /// The fastest win from here within the limit.
    Proof winning_moves(Progress& progress) const;

    /// The latest beat played after which a win is proven.
    std::optional<int> last_winnable_beat(Progress& progress) const;

    /// The number of moves that rewind() must keep to go back to that beat.
    std::size_t moves_up_to(int beat) const { return beat - history_.front().beat; }

    Outcome outcome() const override;
    Point player() const override { return rabbit(); }
    std::optional<int> steps_to_goal() const override;
    std::optional<Midgame> midgame() const override {
        return Midgame{rabbit(), cat(), steps(), beats()};
    }
    std::vector<Fact> board_facts() const override;
    Message describe_board() const override;
    Result<std::vector<Move>> solve(Progress& progress) const override;
    int stars(bool assisted) const override;
    std::optional<Blueprint> blueprint() const override { return blueprint_; }
    std::unique_ptr<Game> clone() const override;

private:
    ChaseGame(const Setup& setup, std::shared_ptr<const Map> map,
              std::shared_ptr<const Arena> arena, Standing first, Progress& progress);

    bool advance(Move move) override;
    void restore() override;

    std::optional<Blueprint> blueprint_;
    std::shared_ptr<const Arena> arena_;
    std::optional<GoalField::Arrival> arrival_;  ///< From the map's start.
    std::optional<int> fastest_;
    std::vector<Standing> history_;  ///< At the start, and after each move.
    std::vector<Point> path_;
};

}  // namespace warren
