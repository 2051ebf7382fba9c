#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "warren/rules/game.hpp"

namespace warren {

using GameResult = Result<std::unique_ptr<Game>>;

/// An entry of a game's catalogue. Share codes hold its place, so a new one goes last.
struct Level {
    std::string_view name;  ///< Stars and records are kept under it, so it never changes.
    TextId title;
    TextId note;                ///< A sentence on what is new here, if anything.
    std::string_view map_file;  ///< A resource, unless the game makes the board itself.
};

/// What the maps of a game hold besides hedges and a start.
struct MapParts {
    bool goal = false;
    bool limit = false;
    bool cat = false;
    bool tunnels = false;
    bool heading = false;  ///< The player faces a way at the start, and has a top speed.
    bool hug_walls = false;
    bool quota = false;
    bool mirrored = false;  ///< The right half follows the left.
    bool pieces = false;
};

enum class Ranking {
    moves,   ///< A win, by how near it came to the fastest.
    points,  ///< Any finished game, by its score.
    winning_points,
    none,  ///< Only stars are kept.
};

/// What a game is and can do. Shared code asks this, and never which game it has.
struct GameRules {
    std::string_view name;
    TextId title;
    std::span<const Level> levels;
    /// Titles for the equal parts of a catalogue whose levels are counted from 1 in each.
    std::span<const TextId> groups;
    int open_levels = 0;  ///< How many that are not yet won may be started; 0 for all.
    int most_stars = 0;   ///< With 1, a star only says that the level is cleared.
    Ranking ranking = Ranking::moves;
    TextId score_unit = "result.points"_text;
    int seats = 1;
    int views = 1;                  ///< How many of View it can be played in.
    bool timed = false;             ///< Moves are the beats of a clock.
    bool can_stop_clock = false;    ///< It may be played by turns too.
    bool undoes_moves = false;      ///< Single moves, and not only whole games.
    bool leisurely = false;         ///< Time and undos do not count, and a loss is only taken back.
    bool gives_answer = false;      ///< A player who has tried may watch a best win.
    bool has_chance = false;        ///< The seed matters on a drawn map too.
    bool has_route = false;         ///< Whoever has once seen the way to the goal knows it.
    bool generates_levels = false;  ///< From the seed, by the chosen algorithm.
    bool takes_size = false;
    bool makes_fresh = false;    ///< A board from a recipe with no size, as hard as the difficulty.
    bool carries_score = false;  ///< Each level begins with the points of those before it.
    bool on_cells = false;       ///< It has a network and no map, and a move is the cell entered.
    MapParts parts;
    /// `map` is the setup's own or its level's, and null where the game makes the board.
    GameResult (*start)(const Setup& setup, const std::shared_ptr<const Map>& map,
                        Progress& progress);
    /// For generated levels that vary too much: how far this one is from typical, or 0.
    int (*misfit)(const Game& game, Progress& progress) = nullptr;

    int level_count() const { return static_cast<int>(levels.size()); }
    bool has_opponent() const { return seats > 1; }
    /// Such as "30 points", or against an opponent "Won by 2 rounds".
    Message score_text(int score) const;
    // Several levels are won in turn, or else are only places to play in.
    bool has_progression() const { return level_count() > 1 && most_stars > 0; }
    bool has_arenas() const { return level_count() > 1 && most_stars == 0; }
    const Level& level(int number) const { return levels[number - 1]; }
    std::optional<int> number_of(std::string_view level_name) const;
    /// A game leaves out a cat or a tunnel that it has no use for, but never a puzzle's pieces.
    bool can_play(const Map& map) const {
        return !on_cells && (parts.pieces || map.pieces.empty());
    }
    /// Whether a recipe of cells, or cells that are held, can be its board.
    bool takes_cells() const { return on_cells && generates_levels; }
    bool can_use(Algorithm algorithm) const;
    bool has_view(View view) const { return static_cast<int>(view) < views; }

    // A catalogue with no groups is one, under the game's own title.
    int group_size() const { return level_count() / std::max(static_cast<int>(groups.size()), 1); }
    int place_in_group(int number) const { return (number - 1) % group_size() + 1; }
    TextId group_title(int number) const {
        return groups.empty() ? title : groups[(number - 1) / group_size()];
    }
};

const GameRules& rules_of(Mode mode);
/// In the order of Mode.
const std::vector<std::string_view>& mode_names();

/// The games that a map can be drawn for.
const std::vector<Mode>& map_modes();

/// Builds the board and proves what the game promises of it. A level that has a map file needs it
/// as `level_map`, which load_game() in the formats layer sees to.
GameResult start_game(const Setup& setup, Progress& progress = Progress::unwatched(),
                      const std::shared_ptr<const Map>& level_map = nullptr);

/// For a level whose seed nobody chose: that seed, or else one that follows from it, which makes a
/// level with no misfit. Any other setup stays as it is.
Setup with_fitting_seed(Setup setup, Progress& progress = Progress::unwatched());

/// The first game whose maps have that part.
Mode first_game_with(bool MapParts::*part);
Mode first_game_that(bool GameRules::*ability);

}  // namespace warren
