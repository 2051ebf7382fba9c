#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "warren/maze/generate.hpp"
#include "warren/rules/map.hpp"

namespace warren {

/// Scales the time that a beat takes, and nothing else.
enum class Difficulty : std::uint8_t { easy, normal, hard };

inline constexpr std::array<std::string_view, 3> difficulty_names{"easy", "normal", "hard"};

/// Who steers the second snake of a duel.
enum class Opponent : std::uint8_t { human, gentle, clever, fierce };

inline constexpr std::array<std::string_view, 4> opponent_names{"human", "gentle", "clever",
                                                                "fierce"};

/// Where play stood when the map was edited under it.
struct Midgame {
    Point rabbit;
    std::optional<Point> cat;
    int steps = 0;
    int beats = 0;
    bool operator==(const Midgame&) const = default;
};

/// All that decides a game before its first move. The board is `map` if there is one, else a maze
/// generated at `size` if there is one, else the mode's `level`.
struct Setup {
    Mode mode = Mode::maze;
    std::uint32_t seed = 0;
    int level = 1;  ///< 0 for a board that is none of the mode's levels.
    Algorithm algorithm = Algorithm::backtracker;
    std::optional<Size> size;
    int loops_percent = 0;
    std::shared_ptr<const Map> map;
    Difficulty difficulty = Difficulty::normal;
    Opponent opponent = Opponent::human;
    std::optional<Midgame> midgame;
};

}  // namespace warren
