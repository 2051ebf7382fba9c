#pragma once

#include <optional>
#include <string>
#include <vector>

#include "draft_store.hpp"
#include "game_store.hpp"

namespace warren {

struct ProfileContent {
    Settings settings;
    Records records;
    std::vector<Replay> games;
    std::optional<Draft> draft;
};

/// The parts of a profile that wait to be written.
struct Unsaved {
    std::optional<Settings> settings;
    std::optional<Records> records;
    std::optional<std::vector<Replay>> games;
    std::optional<std::optional<Draft>> draft;

    /// Moves each part that `later` has into this one, leaving `later` empty.
    void absorb(Unsaved& later);
};

/// Reads and writes a profile's parts, without undoing what another window has saved.
class ProfileStore {
public:
    ProfileStore(FileSystem& files, std::string folder)
        : documents_(files, std::move(folder)), games_(documents_), drafts_(documents_) {}

    /// If a part was damaged, adds what was rescued of it to `repairs`, to be saved again.
    ProfileContent load(Unsaved& repairs);

    /// Leaves in `unsaved` what could not be written.
    Status save(Unsaved& unsaved);

    /// Safe to call from any thread.
    std::vector<Message> take_notices() { return documents_.take_notices(); }

private:
    Status save_parts(Unsaved& unsaved);
    Status save_settings(const Settings& settings);
    Status save_records(const Records& records);

    DocumentFolder documents_;
    GameStore games_;
    DraftStore drafts_;
    Settings known_settings_;  ///< As this window last read or saved them.
    bool failure_told_ = false;
};

}  // namespace warren
