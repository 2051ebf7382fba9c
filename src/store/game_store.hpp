#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "profile_text.hpp"

namespace warren {

/// Stores the games to resume. A held board, here called a map, goes into a numbered document, its
/// slot. That is written only once, so saving a move costs the same on any map.
class GameStore {
public:
    explicit GameStore(DocumentFolder& documents) : documents_(documents) {}

    /// Leaves out a game whose map is lost.
    std::vector<Replay> load();

    /// Whether load() met damage that the next save would mend.
    bool needs_mending() const { return needs_mending_; }

    /// Replaces the games that this window read or saved. Other windows' games stay, ahead of them.
    Status save(const std::vector<Replay>& games);

private:
    /// The checksum of the map in each slot that a stored game refers to.
    using Slots = std::map<int, std::string>;

    struct LoadedMap {
        HeldBoard map;
        bool unreadable = false;  ///< It may be whole, so its games must stay on the disk.
    };

    LoadedMap load_map(const MapReference& reference);
    std::vector<Replay> without_superseded(std::vector<Replay> games,
                                           const std::vector<StoredGame>& stored);
    Result<std::vector<StoredGame>> with_maps_stored(const std::vector<Replay>& games,
                                                     Slots& slots);
    Result<MapReference> store_map(const HeldBoard& map, Slots& slots);
    void discard_maps_except(const std::vector<StoredGame>& games, const Slots& slots);

    DocumentFolder& documents_;
    std::map<std::weak_ptr<const void>, std::string, std::owner_less<>> checksums_;
    std::set<std::string> own_;        ///< Checksums of the games read or perhaps written here.
    std::set<std::string> inherited_;  ///< Checksums of the games that load() found.
    bool needs_mending_ = false;
};

}  // namespace warren
