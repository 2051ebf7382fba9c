#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "warren/base/file_system.hpp"
#include "warren/base/progress.hpp"
#include "warren/rules/map.hpp"

namespace warren {

// A pack is a folder whose `.maze` files are its levels.

inline constexpr std::size_t max_pack_levels = 1000;

/// Room for the largest map that the editor makes, saved again as UTF-16.
inline constexpr std::size_t max_pack_level_bytes = 10'000'000;

/// Whether the first name comes before the second as a person counts: "2" before "10", and "a"
/// before "B".
bool comes_naturally_before(std::string_view first, std::string_view second);

/// The paths of the levels, in the natural order of their names. The error names the folder.
Result<std::vector<std::string>> list_pack(FileSystem& files, const std::string& folder);

/// The pack that one of those paths is in.
std::string pack_of(std::string_view level_path);

/// A level with no title takes the file's name. The error gives the cause alone.
Result<Map> read_pack_level(FileSystem& files, const std::string& path,
                            Progress& progress = Progress::unwatched());

/// What a level is, whatever its file, title and comments. Stars are kept under it.
std::string level_fingerprint(Map map);

}  // namespace warren
