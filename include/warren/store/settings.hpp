#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "warren/base/text.hpp"
#include "warren/rules/setup.hpp"

namespace warren {

enum class Theme { garden, night, high_contrast };
enum class MinimapStyle { whole, explored, off };

/// What the player has chosen. An empty optional follows Windows.
struct Settings {
    std::optional<Language> language;
    std::optional<Theme> theme;
    std::optional<bool> reduced_motion;
    Difficulty difficulty = Difficulty::normal;
    Algorithm algorithm = Algorithm::backtracker;
    Opponent opponent = Opponent::gentle;
    int music_volume = 50;  ///< Both volumes are percentages.
    int effects_volume = 70;
    bool muted = false;
    bool trail = true;
    bool turn_based = false;
    MinimapStyle minimap = MinimapStyle::whole;
    std::optional<std::string> player_name;   ///< None until it has been asked for.
    std::map<std::string, std::string> keys;  ///< Rebound keys, by the name of what they do.
    std::vector<std::string> recent_files;    ///< Newest first.
    std::optional<std::string> window_place;  ///< Only the win32 layer reads and writes it.

    bool operator==(const Settings&) const = default;
};

}  // namespace warren
