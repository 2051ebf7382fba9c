#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "drawing/scene.hpp"
#include "warren/audio/sounds.hpp"
#include "warren/store/records.hpp"

namespace warren {

/// Ten levels of the adventure, and the look and tune of any puzzle like them.
struct Garden {
    TextId name;
    const Scenery* scenery;
    Music music;
    /// What lies along its path on the map, in a puzzle's symbols.
    std::string_view pieces;
};

std::span<const Garden> gardens();
/// From 0, for a level from 1.
int garden_of_level(int level);
/// A level's own, and for any other puzzle the one that brings in its pieces.
const Garden& garden_of(const Game& game);
int stars_in_garden(const Records& records, int garden);

/// A puzzle's symbols as a picture. It may have any number of rabbits and burrows.
Scene puzzle_scene(const std::vector<std::string>& rows, const Garden& garden);

}  // namespace warren
