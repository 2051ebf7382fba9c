#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "warren/maze/generate.hpp"
#include "warren/maze/network.hpp"
#include "warren/maze/silhouette.hpp"
#include "warren/rules/map.hpp"

namespace warren {

/// Scales the time that a beat takes, or says how hard a fresh board is.
enum class Difficulty : std::uint8_t { easy, normal, hard };

inline constexpr std::array<std::string_view, 3> difficulty_names{"easy", "normal", "hard"};

/// Who steers the second snake of a duel.
enum class Opponent : std::uint8_t { human, gentle, clever, fierce };

inline constexpr std::array<std::string_view, 4> opponent_names{"human", "gentle", "clever",
                                                                "fierce"};

/// From where the player sees the maze. A game that has one of these has those before it too.
enum class View : std::uint8_t { top, lantern, first_person };

inline constexpr std::array<std::string_view, 3> view_names{"top", "lantern", "first-person"};

/// Where play stood when the map was edited under it.
struct Midgame {
    Point rabbit;
    std::optional<Point> cat;
    int steps = 0;
    int beats = 0;
    bool operator==(const Midgame&) const = default;
};

/// One of a game's levels, by its place in the catalogue, from 1.
struct StockLevel {
    int number = 1;
};

/// A board that is made from the seed.
struct Recipe {
    std::optional<Size> size;  ///< None where the game chooses it.
    int loops_percent = 0;
};

/// A map from a file or the editor.
struct DrawnMap {
    std::shared_ptr<const Map> map;
    std::optional<Midgame> midgame;
};

/// A maze of cells that is made from the seed.
struct CellRecipe {
    CellShape shape = CellShape::square;
    int level = 1;   ///< Gives the size and the length of the route, where `across` is 0.
    int across = 0;  ///< In cells, or a circle's rings.
    int down = 0;    ///< 0 for as many as the outline needs, or as make it square.
    int loops_percent = 0;
    std::optional<StockOutline> outline;
    /// A word or a picture, in place of an outline. The game that it starts has HeldCells.
    std::shared_ptr<const Silhouette> figure;
    std::string title;  ///< The word, or the picture's name.

    bool operator==(const CellRecipe&) const = default;
};

/// A maze of cells that no code can make again, so that saves and replays hold it whole.
struct HeldCells {
    std::shared_ptr<const NetworkMaze> maze;
    std::string title;
    std::optional<CellRecipe> recipe;  ///< What makes more like it, if anything does.
};

/// All that decides a game before its first move.
struct Setup {
    Mode mode = Mode::maze;
    std::uint32_t seed = 0;
    std::variant<StockLevel, Recipe, DrawnMap, CellRecipe, HeldCells> board = StockLevel{1};
    Algorithm algorithm = Algorithm::backtracker;
    Difficulty difficulty = Difficulty::normal;
    Opponent opponent = Opponent::human;
    View view = View::top;  ///< The one in which the game began.

    // Each of these is 0 or empty for a board of another kind.
    int level() const;
    std::optional<Size> size() const;
    std::shared_ptr<const Map> map() const;
    std::optional<Midgame> midgame() const;

    /// Whether the board is a recipe with no size.
    bool is_fresh() const { return std::holds_alternative<Recipe>(board) && !size(); }

    /// What makes the maze of a recipe that has a size.
    std::optional<Blueprint> blueprint() const;
};

/// Refuses a level, size or share of loops that is out of range, without building anything.
Status check_setup(const Setup& setup);

/// The time that a beat takes: a third longer on easy, a quarter shorter on hard.
constexpr int scaled_beat_ms(int normal_ms, Difficulty difficulty) {
    if (difficulty == Difficulty::easy) return normal_ms * 4 / 3;
    return difficulty == Difficulty::hard ? normal_ms * 3 / 4 : normal_ms;
}

}  // namespace warren
