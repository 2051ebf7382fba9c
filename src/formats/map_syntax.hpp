#pragma once

#include <array>
#include <string_view>

namespace warren {

/// Version 2 adds puzzles. Any other map is written as version 1, which every Warren reads.
inline constexpr int map_version = 2;

/// Begins a first line that names the wall of a grid whose symbols alone would not tell.
inline constexpr std::string_view wall_statement = "wall: ";

/// A marker that occurs no more often than this is one, however small the grid.
inline constexpr std::size_t few_markers = 4;

/// In the order of Direction.
inline constexpr std::array<std::string_view, 4> heading_names{"up", "left", "down", "right"};

constexpr bool is_control_byte(char byte) {
    return static_cast<unsigned char>(byte) < ' ' || byte == '\x7F';
}

}  // namespace warren
