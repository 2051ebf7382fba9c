#include "warren/base/file_system.hpp"

#include <tuple>

namespace warren {
namespace {

/// A name beside `path` that none of the user's files has.
std::string unused_name_beside(FileSystem& files, const std::string& path) {
    std::string name = path + ".warren-new";
    while (files.exists(name)) name += '~';
    return name;
}

}  // namespace

Status replace_file(FileSystem& files, const std::string& path, std::string_view bytes) {
    const std::string temporary = unused_name_beside(files, path);
    Status status = files.write(temporary, bytes);
    if (status) status = files.rename(temporary, path);
    if (status) return {};
    std::ignore = files.remove(temporary);
    return fail("file.not_written"_text, path, status.error());
}

std::string_view file_name(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

}  // namespace warren
