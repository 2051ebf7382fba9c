#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "warren/rules/map.hpp"

namespace warren {

/// A direction, or none to wait.
using PuzzleMove = std::optional<Direction>;

/// The order settles every tie between equally short wins.
inline constexpr std::array<PuzzleMove, 5> puzzle_moves{
    Direction::up, Direction::left, Direction::down, Direction::right, std::nullopt};

/// All that play can change in a puzzle. Only the Puzzle that it came from can read it.
struct Position {
    std::vector<std::uint32_t> words;  ///< Equally many in every position of one puzzle.
    bool operator==(const Position&) const = default;
};

/// What happened in one turn, for showing and sounding it. Each list has the tiles entered.
struct TurnReport {
    std::vector<Point> rabbit;  ///< More than one is a slide. A pushed crate began on the first.
    std::optional<Piece> used;  ///< The carrot or key taken, or gate opened, on the last of them.
    std::optional<Point> tunnel_exit;  ///< Where the rabbit came out, if the last was a tunnel.
    std::vector<Point> crate;
    bool crate_sank = false;  ///< On the last of its tiles.
    std::vector<Point> fox;

    /// Whether the rabbit only walked on to the next tile, and nothing else stirred.
    bool is_plain_step() const {
        return rabbit.size() == 1 && !used && !tunnel_exit && crate.empty() && fox.empty();
    }
};

/// The rules of one puzzle. It never changes, so threads may share it.
class Puzzle {
public:
    /// The map must pass check_puzzle().
    explicit Puzzle(const Map& map);

    const Position& start() const { return start_; }

    /// Whether the move was a turn. One that is blocked, or comes after the end, changes nothing.
    bool play(Position& position, PuzzleMove move, TurnReport* report = nullptr) const;

    bool is_won(const Position& position) const;
    static bool is_caught(const Position& position);

    Point rabbit(const Position& position) const;
    std::optional<Point> fox(const Position& position) const;
    std::vector<Point> crates(const Position& position) const;  ///< In reading order.
    static int keys_held(const Position& position);
    static int carrots_left(const Position& position);

    /// The arrow, ice, carrot, key, gate or water that a tile has now.
    std::optional<Piece> lying_at(const Position& position, Point tile) const;

    /// The tiles that the fox would enter if the rabbit waited.
    std::vector<Point> fox_steps(Position position) const;

private:
    /// A tile's place in `squares_`, which has a rim of hedge.
    using Index = std::uint32_t;

    /// The first values are those of Piece.
    enum class Terrain : std::uint8_t;

    struct Square {
        Terrain terrain{};
        std::uint32_t link = 0;  ///< A tunnel's other end, or the bit that says it is used up.
    };

    Index index_of(Point tile) const { return (tile.y + 1) * stride_ + tile.x + 1; }
    Point point_of(Index index) const;
    Index beside(Index index, Direction direction) const;
    Terrain terrain_at(const Position& position, Index index) const;
    bool has_crate(const Position& position, Index index) const;
    void use_up(Position& position, Index index) const;

    bool move_rabbit(Position& position, Direction direction, TurnReport* report) const;
    bool step_rabbit(Position& position, Direction direction, TurnReport* report) const;
    bool push_crate(Position& position, Direction direction, TurnReport* report) const;
    void step_fox(Position& position, TurnReport* report) const;

    Size size_;
    Index stride_;
    std::vector<Square> squares_;
    std::size_t first_crate_word_ = 0;
    Position start_;
};

}  // namespace warren
