#include "warren/formats/pack.hpp"

#include <algorithm>
#include <utility>

#include "warren/base/strings.hpp"
#include "warren/formats/document.hpp"
#include "warren/formats/map_file.hpp"
#include "warren/formats/maze_files.hpp"

namespace warren {
namespace {

constexpr std::string_view level_extension = ".maze";

std::string_view without_level_extension(std::string_view name) {
    if (lower_case(name).ends_with(level_extension)) name.remove_suffix(level_extension.size());
    return name;
}

/// Text that sorts naturally: each number has lost its leading zeros and gained its length.
std::string natural_key(std::string_view name) {
    constexpr std::string_view digits = "0123456789";
    std::string key;
    for (name = without_level_extension(name); !name.empty();) {
        const std::size_t length = std::min(name.find_first_not_of(digits), name.size());
        if (length == 0) {
            key += lower_case(name.substr(0, 1));
        } else {
            std::string_view number = name.substr(0, length);
            number.remove_prefix(std::min(number.find_first_not_of('0'), length));
            key.append({'0', static_cast<char>(number.size())}).append(number);
        }
        name.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return key;
}

}  // namespace

bool comes_naturally_before(std::string_view first, std::string_view second) {
    return std::pair(natural_key(first), first) < std::pair(natural_key(second), second);
}

Result<std::vector<std::string>> list_pack(FileSystem& files, const std::string& folder) {
    Result<std::vector<std::string>> paths = files.files_in(folder);
    if (!paths) return fail("read.in_file"_text, folder, paths.error());
    // A Mac leaves a file that begins with "._" beside each one that it copies.
    std::erase_if(*paths, [](const std::string& path) {
        return without_level_extension(path) == path || file_name(path).starts_with("._");
    });
    if (paths->empty()) return fail("pack.empty"_text, folder);
    if (paths->size() > max_pack_levels) {
        return fail("pack.too_many"_text, folder, paths->size(), max_pack_levels);
    }
    std::ranges::sort(*paths, comes_naturally_before, file_name);
    return paths;
}

std::string pack_of(std::string_view level_path) {
    level_path.remove_suffix(file_name(level_path).size());
    // Only the top of a drive needs its slash.
    const bool is_top = level_path.size() <= 1 || level_path[level_path.size() - 2] == ':';
    return std::string(level_path.substr(0, level_path.size() - (is_top ? 0 : 1)));
}

Result<Map> read_pack_level(FileSystem& files, const std::string& path, Progress& progress) {
    const Result<std::string> text = files.read_text(path, max_pack_level_bytes);
    if (!text) return text.failure();
    ReadResult opened = read_maze_text(*text, {}, progress);
    if (!opened) return Failure<Message>{opened.error().message};
    if (opened->map.title.empty()) opened->map.title = without_level_extension(file_name(path));
    return std::move(opened->map);
}

std::string level_fingerprint(Map map) {
    map.title.clear();
    map.comments.clear();
    return checksum_of(write_map(map));
}

}  // namespace warren
