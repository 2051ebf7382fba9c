#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "warren/maze/pursuit.hpp"
#include "warren/rules/maze/rabbit_game.hpp"

namespace warren {

class Arena;

inline constexpr Mode chase_mode{1};
extern const GameRules chase_rules;

/// The most states of (rabbit, cat, beat in the pace) that one proof looks at.
inline constexpr std::size_t proof_budget = 1'000'000;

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
class ChaseGame final : public RabbitGame {
public:
    /// If the map has no cat, this places one, and map() then includes it.
    static GameResult start(const Setup& setup, const std::shared_ptr<const Map>& given,
                            Progress& progress);

    Point cat() const { return history_.back().cat.tile; }

    int beats() const { return history_.back().beat; }
    std::optional<int> limit() const override;
    int beat_ms() const;

    /// The beat on which the fastest win ends, if one was proven at the start.
    std::optional<int> fastest() const override { return fastest_; }

    const GoalField& field() const;
    std::optional<ChaseLoss> loss() const;

    /// The cat's next tiles if the rabbit stays; fewer than `count` if it gets there or has no
    /// route. Each may be a search, so ask once a beat, not once a frame.
    std::vector<Point> cat_plan(int count) const;

    Outcome outcome() const override;
    std::optional<int> steps_to_goal() const override;
    std::optional<Midgame> midgame() const override {
        return Midgame{rabbit(), cat(), steps(), beats()};
    }
    std::vector<Fact> board_facts() const override;
    Result<std::vector<Move>> solve(Progress& progress) const override;
    Proof prove(Progress& progress) const override;
    int stars(bool assisted) const override;
    std::unique_ptr<Game> clone() const override;

private:
    ChaseGame(const Setup& setup, std::shared_ptr<const Map> map,
              std::optional<Blueprint> blueprint, std::shared_ptr<const Arena> arena,
              Standing first, Progress& progress);

    bool advance(Move move) override;
    void restore() override;

    std::shared_ptr<const Arena> arena_;
    std::optional<int> fastest_;
    std::vector<Standing> history_;  ///< At the start, and after each move.
};

}  // namespace warren
