#pragma once

#include <windows.h>

#include <cstddef>
#include <string>

#include "warren/base/file_system.hpp"

namespace warren {

class Disk final : public FileSystem {
public:
    bool exists(const std::string& path) override;
    bool is_folder(const std::string& path) override;
    Result<std::vector<std::string>> files_in(const std::string& folder) override;
    bool same_file(const std::string& first, const std::string& second) override;
    std::optional<FileStamp> stamp(const std::string& path) override;
    Result<std::string> read_bytes(const std::string& path, std::size_t limit) override;
    Result<std::string> read_start(const std::string& path, std::size_t count) override;
    Result<std::string> read_text(const std::string& path, std::size_t limit,
                                  const TextWatcher& go_on = {}) override;
    Status write(const std::string& path, std::string_view bytes) override;
    Status append(const std::string& path, std::string_view bytes) override;
    Status rename(const std::string& from, const std::string& to) override;
    Status remove(const std::string& path) override;
    Status make_folder(const std::string& path) override;
    Result<std::unique_ptr<FileLock>> lock(const std::string& path) override;
};

std::wstring full_path(const std::string& path);

/// Everyday causes in our own words, which follow the game's language; the rest in Windows'.
Message file_error_text(DWORD code = GetLastError());

Message too_long_text(std::size_t limit);

/// Reads a file or pipe to its end, or until it has `most` bytes.
Result<std::string> read_up_to(HANDLE source, std::size_t most);

Status write_all(HANDLE target, std::string_view bytes);

/// Empty if Windows cannot say.
std::string program_folder();

/// `profile` in the program's folder if a file named `portable` lies there, else `Warren` in the
/// user's application data. Creates nothing.
std::string profile_folder_for(const std::string& program_folder);

inline std::string default_profile_folder() {
    return profile_folder_for(program_folder());
}

}  // namespace warren
