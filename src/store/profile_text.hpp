#pragma once

#include <optional>
#include <string>
#include <vector>

#include "document_folder.hpp"
#include "warren/formats/held_board.hpp"
#include "warren/store/profile.hpp"

namespace warren {

// The bodies of a profile's documents, as docs/profile.md describes them.

std::string settings_text(const Settings& settings);
Result<Settings> read_settings(const Sections& sections);

/// `stored` with each setting that differs between `before` and `after` taken from `after`.
Settings with_changes(Settings stored, const Settings& before, const Settings& after);

std::string records_text(const Records& records);
Result<Records> read_records(const Sections& sections);

/// Names the document that holds a game's map. The checksum shows if it now holds another map.
struct MapReference {
    int slot = 0;
    std::string checksum;
};

struct StoredGame {
    Replay replay;
    std::optional<MapReference> map;
};

std::string games_text(const std::vector<StoredGame>& games);

/// For a game that refers to a map, the caller must load that map and check the setup.
Result<std::vector<StoredGame>> read_games(const Sections& sections);

std::string stored_map_text(const HeldBoard& board);
Result<HeldBoard> read_stored_map(const Sections& sections);

std::string draft_text(const std::optional<Draft>& draft);
Result<std::optional<Draft>> read_draft(const Sections& sections);

}  // namespace warren
