#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "warren/base/result.hpp"

namespace warren {

/// Keeps out other threads and processes for as long as the object lives.
class FileLock {
public:
    virtual ~FileLock() = default;
};

/// Differs once a file has been written to or replaced.
struct FileStamp {
    std::uint64_t identity = 0;
    std::uint64_t length = 0;
    std::uint64_t written_at = 0;

    bool operator==(const FileStamp&) const = default;
};

/// Called now and then with all the text read so far. Returning false stops the reading.
using TextWatcher = std::function<bool(std::string_view so_far)>;

/// The disk, in steps small enough for a test to fail each one. Paths are UTF-8. An error gives
/// the cause alone, and the caller names the file. Safe to call from any thread.
class FileSystem {
public:
    virtual ~FileSystem() = default;

    virtual bool exists(const std::string& path) = 0;
    virtual bool is_folder(const std::string& path) = 0;

    /// The paths of the files in it, in no order. Folders and hidden files are left out.
    virtual Result<std::vector<std::string>> files_in(const std::string& folder) = 0;

    /// Whether both paths name one file, however they are spelt. It need not exist yet.
    virtual bool same_file(const std::string& first, const std::string& second) = 0;

    /// None if there is no such file. Never waits for a program that holds it.
    virtual std::optional<FileStamp> stamp(const std::string& path) = 0;

    /// Refuses a file longer than `limit` before reading it.
    virtual Result<std::string> read_bytes(const std::string& path, std::size_t limit) = 0;

    /// The first `count` bytes, or all of a shorter file.
    virtual Result<std::string> read_start(const std::string& path, std::size_t count) = 0;

    /// Text as Notepad saves it (UTF-8 with or without a BOM, or UTF-16), as UTF-8. Other bytes
    /// become U+FFFD. Refuses a file longer than `limit` before reading it.
    virtual Result<std::string> read_text(const std::string& path, std::size_t limit,
                                          const TextWatcher& go_on = {}) = 0;

    /// Creates or empties the file, and returns once the bytes are on the disk.
    virtual Status write(const std::string& path, std::string_view bytes) = 0;

    /// Adds to the end of an existing file, and returns once the bytes are on the disk.
    virtual Status append(const std::string& path, std::string_view bytes) = 0;

    /// Replaces `to`, if it exists, in one step.
    virtual Status rename(const std::string& from, const std::string& to) = 0;

    virtual Status remove(const std::string& path) = 0;

    /// Makes the folders above it too. A folder that exists is a success.
    virtual Status make_folder(const std::string& path) = 0;

    /// If someone else holds the lock, waits a few seconds at most.
    virtual Result<std::unique_ptr<FileLock>> lock(const std::string& path) = 0;
};

/// Leaves a file with its old content or all of the new, whatever happens. Errors name the file.
class Replacement {
public:
    Replacement(FileSystem& files, std::string path);
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;
    ~Replacement();

    Status add(std::string_view bytes);

    /// Puts the new content in place. Call add() at least once first.
    Status commit();

private:
    Status named(const Status& status) const;

    FileSystem& files_;
    std::string path_;
    std::string temporary_;  ///< Empty while there is none on the disk.
};

Status replace_file(FileSystem& files, const std::string& path, std::string_view bytes);

/// What follows the last slash of either kind.
std::string_view file_name(std::string_view path);

}  // namespace warren
