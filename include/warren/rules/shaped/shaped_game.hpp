#pragma once

#include <memory>
#include <vector>

#include "warren/maze/network_search.hpp"
#include "warren/rules/games.hpp"

namespace warren {

inline constexpr Mode shaped_mode{6};
extern const GameRules shaped_rules;

/// Walk from the start to the goal of a network of cells: hexagons, rings, a heart or a word.
class ShapedGame : public Game {
public:
    static GameResult start(const Setup& setup, const std::shared_ptr<const Map>& given,
                            Progress& progress);

    const Network& cells() const { return network()->network; }
    CellId rabbit() const { return path_.back(); }
    /// Every cell of this maze that the rabbit has stood on, in order; the last is rabbit().
    const std::vector<CellId>& path() const { return path_; }
    bool is_at_goal() const { return rabbit() == network()->goal; }
    int shortest() const { return distances_->from(network()->start); }

    // Each of these routes leaves out the cell that the rabbit stands on.
    /// The first `most` steps of a shortest way to the goal.
    std::vector<CellId> way_to_goal(std::size_t most) const;
    /// Into that cell and on along the corridor, to the next fork, dead end or goal.
    std::vector<CellId> run_through(CellId first) const;
    /// The shortest way over walked cells to one that was walked before. Empty for any other.
    std::vector<CellId> way_back_to(CellId cell) const;

    Outcome outcome() const override;
    Point player() const override { return cells().site(rabbit()); }
    std::optional<int> fastest() const override { return shortest(); }
    std::optional<int> steps_to_goal() const override { return distances_->from(rabbit()); }
    std::vector<Fact> board_facts() const override;
    std::vector<Fact> play_facts() const override { return {{"player_cell", rabbit()}}; }
    Message describe_board() const override { return {"cli.shortest"_text, shortest()}; }
    Message describe_play() const override { return {"shaped.rabbit_in"_text, rabbit()}; }
    Result<std::vector<Move>> solve(Progress& progress) const override;
    int stars(bool assisted) const override;
    bool is_generated() const override;
    std::unique_ptr<Game> clone() const override;

protected:
    ShapedGame(const Setup& setup, std::shared_ptr<const NetworkMaze> maze, Progress& progress);

    /// Puts the rabbit at the start of that maze.
    void enter(std::shared_ptr<const NetworkMaze> maze, Progress& progress);
    bool advance(Move move) override;

private:
    void restore() override { path_.resize(moves().size() + 1); }

    std::shared_ptr<const GoalDistances> distances_;
    std::vector<CellId> path_;
};

}  // namespace warren
