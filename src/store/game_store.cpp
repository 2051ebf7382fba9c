#include "game_store.hpp"

#include <algorithm>

namespace warren {
namespace {

std::string slot_name(int slot) {
    return "map-" + std::to_string(slot);
}

/// The checksum does not depend on which slot holds the map.
std::string checksum_of_game(StoredGame game) {
    if (game.map) game.map->slot = 0;
    return checksum_of(games_text({game}));
}

std::set<std::string> checksums_of(const std::vector<StoredGame>& games) {
    std::set<std::string> checksums;
    for (const StoredGame& game : games) checksums.insert(checksum_of_game(game));
    return checksums;
}

}  // namespace

std::vector<Replay> GameStore::load() {
    std::vector<StoredGame> stored;
    documents_.load("games", parse_into(stored, read_games));
    needs_mending_ = documents_.needs_mending("games");

    std::vector<Replay> games;
    std::map<int, LoadedMap> maps;
    for (StoredGame& game : stored) {
        LoadedMap loaded;
        if (game.map) {
            const auto [entry, is_new] = maps.try_emplace(game.map->slot);
            if (is_new) entry->second = load_map(*game.map);
            loaded = entry->second;
            loaded.map.put_into(game.replay.setup);
        }
        if (!loaded.unreadable) own_.insert(checksum_of_game(game));
        if (game.map && (!loaded.map.identity() || !check_setup(game.replay.setup))) {
            documents_.tell("profile.game_lost"_text);
            needs_mending_ = true;
        } else {
            games.push_back(std::move(game.replay));
        }
    }
    inherited_ = own_;
    return games;
}

GameStore::LoadedMap GameStore::load_map(const MapReference& reference) {
    HeldBoard map;
    const std::string name = slot_name(reference.slot);
    const auto condition = documents_.load(name, [&](const Sections& sections) -> Status {
        if (checksum_of(sections.front().body) != reference.checksum) {
            return fail("profile.other_map"_text);
        }
        return parse_into(map, read_stored_map)(sections);
    });
    needs_mending_ = needs_mending_ || documents_.needs_mending(name);
    if (map.identity()) checksums_[map.identity()] = reference.checksum;
    return {map, condition == DocumentFolder::Condition::unreadable};
}

Status GameStore::save(const std::vector<Replay>& games) {
    std::erase_if(checksums_, [](const auto& entry) { return entry.first.expired(); });
    std::vector<StoredGame> stored;
    Slots slots;
    Status status = documents_.inspect("games", [&](const Sections& sections) {
        Status parsed = parse_into(stored, read_games)(sections);
        for (const StoredGame& game : stored) {
            if (game.map) slots[game.map->slot] = game.map->checksum;
        }
        return parsed;
    });
    if (!status) return status;

    const auto mine = with_maps_stored(without_superseded(games, stored), slots);
    if (!mine) return mine.failure();
    std::set<std::string> written = checksums_of(*mine);
    own_.insert(written.begin(), written.end());
    std::erase_if(stored, [&](const auto& game) { return own_.contains(checksum_of_game(game)); });
    stored.insert(stored.end(), mine->begin(), mine->end());

    status = documents_.store("games", games_text(stored));
    if (!status) return status;
    own_ = std::move(written);
    discard_maps_except(stored, slots);
    return {};
}

// A game that was found at the start and is gone now has been played on in another window.
std::vector<Replay> GameStore::without_superseded(std::vector<Replay> games,
                                                  const std::vector<StoredGame>& stored) {
    if (games.empty() || stored.empty()) return games;
    const std::set<std::string> present = checksums_of(stored);
    const auto is_superseded = [&](const Replay& replay) {
        StoredGame game{replay};
        if (const auto map = HeldBoard::of(replay.setup).identity())
            game.map = MapReference{.checksum = checksums_[map]};
        const std::string checksum = checksum_of_game(std::move(game));
        return inherited_.contains(checksum) && !present.contains(checksum);
    };
    const auto in_play = games.end() - 1;
    games.erase(std::remove_if(games.begin(), in_play, is_superseded), in_play);
    return games;
}

Result<std::vector<StoredGame>> GameStore::with_maps_stored(const std::vector<Replay>& games,
                                                            Slots& slots) {
    std::vector<StoredGame> stored;
    for (const Replay& game : games) {
        stored.push_back({game});
        const HeldBoard map = HeldBoard::of(game.setup);
        if (!map.identity()) continue;
        const auto reference = store_map(map, slots);
        if (!reference) return reference.failure();
        stored.back().map = *reference;
    }
    return stored;
}

Result<MapReference> GameStore::store_map(const HeldBoard& map, Slots& slots) {
    std::string text;
    std::string& checksum = checksums_[map.identity()];
    if (checksum.empty()) {
        text = stored_map_text(map);
        checksum = checksum_of(text);
    }
    for (const auto& [slot, held] : slots) {
        const std::string name = slot_name(slot);
        if (held == checksum && documents_.holds(name) && !documents_.needs_mending(name)) {
            return MapReference{slot, checksum};
        }
    }

    // Skips the slots that the stored games use, since those games remain if this save fails.
    int slot = 1;
    while (slots.contains(slot) || documents_.needs_mending(slot_name(slot))) ++slot;
    if (text.empty()) text = stored_map_text(map);
    if (const Status stored = documents_.store(slot_name(slot), text); !stored)
        return stored.failure();
    slots[slot] = checksum;
    return MapReference{slot, checksum};
}

void GameStore::discard_maps_except(const std::vector<StoredGame>& games, const Slots& slots) {
    std::set<int> unused;
    for (const auto& [slot, checksum] : slots) unused.insert(slot);
    // A save that was cut short may have left maps that nothing refers to.
    for (int slot = 1; slots.contains(slot) || documents_.holds(slot_name(slot)); ++slot) {
        unused.insert(slot);
    }
    for (const StoredGame& game : games) {
        if (game.map) unused.erase(game.map->slot);
    }
    for (const int slot : unused) documents_.discard(slot_name(slot));
}

}  // namespace warren
