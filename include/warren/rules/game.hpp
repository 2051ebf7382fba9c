#pragma once

#include <cassert>
#include <cstddef>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "warren/base/progress.hpp"
#include "warren/base/result.hpp"
#include "warren/rules/setup.hpp"

namespace warren {

/// One step or beat: the direction that each seat pressed, if any, or else the cell entered.
struct Move {
    std::optional<Direction> first;
    std::optional<Direction> second;
    CellId cell = no_cell;
    int clock_ms = 0;  ///< When it was made, for a ghost to keep its pace. No rule reads it.

    bool operator==(const Move& other) const {
        return first == other.first && second == other.second && cell == other.cell;
    }
};

enum class Winnable { yes, no, not_proven };

/// What a search of every way to play found.
struct Proof {
    Winnable winnable = Winnable::not_proven;
    std::vector<Move> moves;  ///< If winnable, a fastest win.
};

/// In a duel, as the first seat sees it.
enum class Outcome { playing, won, lost };

/// A value that a game reports, under its name in the JSON of the command line.
struct Fact {
    using Tiles = std::vector<Point>;
    using Value =
        std::variant<std::monostate, int, Point, Pace, std::vector<int>, Tiles, std::vector<Tiles>>;

    template <typename Kind>
    Fact(std::string_view key, Kind what) : name(key), value(std::move(what)) {}
    template <typename Kind>
    Fact(std::string_view key, std::optional<Kind> what)
        : name(key), value(what ? Value(*what) : Value()) {}

    std::string_view name;
    Value value;
};

struct GameRules;

/// A game is its setup and its moves; undo, resume, replays and ghosts all rest on that.
class Game {
public:
    virtual ~Game() = default;

    const Setup& setup() const { return setup_; }
    const GameRules& rules() const;
    const std::vector<Move>& moves() const { return moves_; }

    // A game is played on a map of tiles or on a network of cells, and the other is null.
    const std::shared_ptr<const Map>& shared_map() const { return map_; }
    const std::shared_ptr<const NetworkMaze>& network() const { return network_; }
    const Map& map() const {
        assert(map_);
        return *map_;
    }
    /// In tiles or in cells.
    Size size() const;
    /// The board's own, which may be empty.
    std::string_view title() const;
    /// Whether the two have the same walls, whatever their ends and rules.
    bool has_walls_of(const Game& other) const;

    /// Whether the move counted. One after the end does not, nor a step into a maze's wall.
    bool play(Move move);

    /// Goes back to how things stood after the first `count` moves.
    void rewind(std::size_t count);

    virtual Outcome outcome() const = 0;
    /// Where the first seat stands: a tile, or the site of a cell.
    virtual Point player() const = 0;
    /// Adds the tiles that the first seat entered with the last move.
    virtual void trace_last_move(std::vector<Point>& tiles) const { tiles.push_back(player()); }
    virtual int steps() const { return static_cast<int>(moves_.size()); }
    virtual std::optional<int> limit() const { return std::nullopt; }
    /// The fewest moves that win from the start, where that is proven.
    virtual std::optional<int> fastest() const { return std::nullopt; }
    /// By the shortest way from where the first seat stands, in a game of reaching a goal.
    virtual std::optional<int> steps_to_goal() const { return std::nullopt; }
    /// The goal that is nearest to the start, in a game of reaching one on tiles.
    virtual std::optional<Point> goal() const { return std::nullopt; }

    /// The first seat's points, or its lead over the second.
    virtual int score() const { return 0; }
    /// How to go on from here on an edited map, in a game that can.
    virtual std::optional<Midgame> midgame() const { return std::nullopt; }

    // For reports: what is on the board, and what play has come to.
    virtual std::vector<Fact> board_facts() const = 0;
    virtual std::vector<Fact> play_facts() const { return {{"player", player()}}; }
    virtual Message describe_board() const { return {}; }
    virtual Message describe_play() const { return {"cli.rabbit_at"_text, player().x, player().y}; }

    /// Moves that win from here, or why there are none.
    virtual Result<std::vector<Move>> solve(Progress& progress) const = 0;

    /// Whether a win is left from here, in a game where a move can throw it away unnoticed.
    virtual Proof prove(Progress& /*progress*/) const { return {}; }

    /// How many moves to keep so as to stand in the last position with a proven win, if any has
    /// one.
    std::optional<std::size_t> last_winnable(Progress& progress) const;

    /// From 1 to 3 for a win in a game that awards them, else 0.
    virtual int stars(bool /*assisted*/) const { return 0; }

    /// What makes this game's tiles again, if they were generated.
    virtual std::optional<Blueprint> blueprint() const { return std::nullopt; }
    /// Whether the setup's seed and algorithm make the board, so that others would make another.
    virtual bool is_generated() const { return blueprint().has_value(); }

    /// Cheap: the copy shares the map and whatever was searched on it.
    virtual std::unique_ptr<Game> clone() const = 0;

protected:
    Game(Setup setup, std::shared_ptr<const Map> map);
    Game(Setup setup, std::shared_ptr<const NetworkMaze> network);
    Game(const Game&) = default;

    /// For a game that leads from one maze into another.
    void set_network(std::shared_ptr<const NetworkMaze> network) { network_ = std::move(network); }

private:
    /// Called only while the outcome is `playing`. Returns whether the move counted.
    virtual bool advance(Move move) = 0;

    /// Makes the state agree with moves(), which has just been shortened.
    virtual void restore() = 0;

    Setup setup_;
    std::shared_ptr<const Map> map_;
    std::shared_ptr<const NetworkMaze> network_;
    std::vector<Move> moves_;
};

}  // namespace warren
