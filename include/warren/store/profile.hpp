#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "warren/base/file_system.hpp"
#include "warren/formats/maze_files.hpp"
#include "warren/store/records.hpp"
#include "warren/store/settings.hpp"

namespace warren {

/// Editor work that is not yet saved.
struct Draft {
    std::shared_ptr<const Map> map;
    std::string path;                  ///< The file that it came from, if any.
    std::optional<MazeFormat> format;  ///< The format in which that file was read.
    std::string stamp;                 ///< Tells whether that file has changed since.
};

/// The player's folder. It is read once, on construction. A save returns at once and is written
/// by a thread of the profile's own, so play never waits for the disk. Until the first save,
/// nothing in the folder is created or changed. A save that fails is tried again with the next.
class Profile {
public:
    Profile(FileSystem& files, std::string folder);

    /// Waits for what is still to be written.
    ~Profile();

    const Settings& settings() const;
    void save_settings(Settings settings);

    /// The game in play comes last, after those that Undo can go back to.
    const std::vector<Replay>& games() const;
    void save_games(std::vector<Replay> games);

    const Records& records() const;
    void save_records(Records records);

    const std::optional<Draft>& draft() const;
    void save_draft(std::optional<Draft> draft);

    /// Waits for the saves so far, trying failed ones again. Returns whether all are on the disk.
    bool flush();

    /// How the last attempt to write ended. The error is a whole sentence, with folder and cause.
    Status last_write() const;

    /// Whether a save is still on its way to the disk.
    bool saving() const;

    /// What the player must be told (a damaged file, a full disk), each thing once.
    std::vector<Message> take_notices();

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// The settings alone, without the cost of reading the game in play. Changes nothing.
Settings read_stored_settings(FileSystem& files, const std::string& folder);

struct StoredRecords {
    Records records;
    std::vector<Message> notices;
    bool lost = false;  ///< There are records, but no copy of them could be read.
};

/// The records alone, without the cost of reading the game in play. Changes nothing.
StoredRecords read_stored_records(FileSystem& files, const std::string& folder);

}  // namespace warren
