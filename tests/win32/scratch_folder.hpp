#pragma once

#include <windows.h>

#include <filesystem>
#include <string>

#include "unicode.hpp"

namespace warren::testing {

/// An empty folder, with a space and Chinese in its name, that goes away with the object.
class ScratchFolder {
public:
    ScratchFolder() {
        std::filesystem::remove_all(path_);
        std::filesystem::create_directory(path_);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    std::string path() const { return narrow(path_.native()); }
    std::string operator/(const std::string& name) const { return path() + "\\" + name; }

    std::ptrdiff_t entries() const {
        return std::distance(std::filesystem::directory_iterator(path_), {});
    }

private:
    std::filesystem::path path_ = std::filesystem::temp_directory_path() /
                                  (L"warren 测试 " + std::to_wstring(GetCurrentProcessId()));
};

}  // namespace warren::testing
