#pragma once

#include <array>
#include <catch2/catch.hpp>
#include <cstdint>
#include <utility>

#include "warren/maze/network_generate.hpp"

namespace warren::testing {

inline constexpr std::array all_shapes{CellShape::square, CellShape::hex, CellShape::triangle,
                                       CellShape::circle, CellShape::weave};

inline NetworkMaze made(Result<NetworkMaze> maze) {
    if (!maze) FAIL(maze.error().in(Language::english));
    return std::move(*maze);
}

inline NetworkMaze level_of(CellShape shape, int level, std::uint64_t seed = 1) {
    return made(generate_network_level({.shape = shape, .seed = seed}, level));
}

}  // namespace warren::testing
