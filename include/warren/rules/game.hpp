#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "warren/base/progress.hpp"
#include "warren/base/result.hpp"
#include "warren/rules/setup.hpp"

namespace warren {

/// One step or beat: the direction that each seat pressed, if any.
struct Move {
    std::optional<Direction> first;
    std::optional<Direction> second;
    bool operator==(const Move&) const = default;
};

/// In a duel, as the first seat sees it.
enum class Outcome { playing, won, lost };

/// What any game can say of itself, for reports and records. Each fills in what applies to it.
struct Facts {
    std::optional<Point> goal;    ///< Of several, the nearest.
    std::optional<int> shortest;  ///< Steps from start to goal, the cat aside.
    std::optional<int> fastest;   ///< The fewest moves that win, where that is proven.
    std::optional<int> limit;
    int steps = 0;
    std::optional<Point> player;
    std::optional<Point> cat;
    std::optional<Pace> pace;
    std::vector<std::vector<Point>> snakes;  ///< Each head first.
    std::optional<Point> food;
    std::vector<int> scores;
    std::optional<int> period_ms;  ///< The time that a beat takes now.
};

/// A game is its setup and its moves; undo, resume, replays and ghosts all rest on that.
class Game {
public:
    virtual ~Game() = default;

    const Setup& setup() const { return setup_; }
    const Map& map() const { return *map_; }
    const std::shared_ptr<const Map>& shared_map() const { return map_; }
    const std::vector<Move>& moves() const { return moves_; }

    /// Whether the move counted. One after the end does not, nor a step into a maze's wall.
    bool play(Move move);

    /// Goes back to how things stood after the first `count` moves.
    void rewind(std::size_t count);

    virtual Outcome outcome() const = 0;
    virtual Facts facts() const = 0;

    /// Moves that win from here, or why there are none.
    virtual Result<std::vector<Move>> solve(Progress& progress) const = 0;

    /// From 1 to 3 for a win in a game that awards them, else 0.
    virtual int stars(bool /*assisted*/) const { return 0; }

    /// What makes this game's maze again, if it was generated.
    virtual std::optional<Blueprint> blueprint() const { return std::nullopt; }

    /// Cheap: the copy shares the map and whatever was searched on it.
    virtual std::unique_ptr<Game> clone() const = 0;

protected:
    Game(Setup setup, std::shared_ptr<const Map> map);
    Game(const Game&) = default;

private:
    /// Called only while the outcome is `playing`. Returns whether the move counted.
    virtual bool advance(Move move) = 0;

    /// Makes the state agree with moves(), which has just been shortened.
    virtual void restore() = 0;

    Setup setup_;
    std::shared_ptr<const Map> map_;
    std::vector<Move> moves_;
};

}  // namespace warren
