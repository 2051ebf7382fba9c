#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <vector>

#include "warren/rules/games.hpp"
#include "warren/rules/snake/arena.hpp"

namespace warren {

inline constexpr Mode snake_mode{2};
inline constexpr Mode duel_mode{3};
inline constexpr Mode campaign_mode{4};
extern const GameRules solo_rules;
extern const GameRules duel_rules;
extern const GameRules campaign_rules;

/// Placing food searches the whole board, so a larger one would stall the game.
inline constexpr std::size_t max_snake_tiles = std::size_t{1024} * 1024;

/// What solo, duel and campaign share, so that one screen draws them all. A move is a beat, and
/// its direction the turn for that beat.
class SnakeGame : public Game {
public:
    SnakeGame(Setup setup, std::shared_ptr<const Map> map, SnakeArena opening);

    /// The board as it stands before the next beat, or as the game ended.
    const SnakeArena& arena() const { return arena_; }

    /// The time that a beat takes now, given the longest snake, the map's cap and the difficulty.
    int beat_ms() const;
    /// The time that the window gives the next beat. After a step up in speed, it comes down to
    /// beat_ms() over a few beats.
    int eased_beat_ms() const { return std::max(eased_ms_, beat_ms()); }

    /// For each snake its points, or in a duel its rounds won.
    virtual std::vector<int> scores() const;

    Point player() const override { return arena_.snakes().front().head(); }
    void trace_last_move(std::vector<Point>& tiles) const override;
    int score() const override { return scores().front(); }
    std::vector<Fact> board_facts() const override;
    std::vector<Fact> play_facts() const override { return {}; }
    Message describe_play() const override { return {"cli.score"_text, score()}; }

protected:
    bool advance(Move move) override;
    virtual void restart();
    void set_arena(SnakeArena arena) { arena_ = std::move(arena); }

private:
    void restore() final;

    std::shared_ptr<const SnakeArena> opening_;
    SnakeArena arena_;
    int eased_ms_ = 0;
};

/// One snake, on the open field or any map. Filling the board wins.
class SoloGame final : public SnakeGame {
public:
    static GameResult start(const Setup& setup, const std::shared_ptr<const Map>& given,
                            Progress& progress);

    using SnakeGame::SnakeGame;

    Outcome outcome() const override;
    Result<std::vector<Move>> solve(Progress& progress) const override;
    std::optional<Blueprint> blueprint() const override { return setup().blueprint(); }
    std::unique_ptr<Game> clone() const override;
};

}  // namespace warren
