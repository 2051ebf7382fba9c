#include "warren/base/file_system.hpp"

#include <tuple>

namespace warren {
namespace {

/// A name in the folder of `path` that no file has yet.
std::string unused_name_beside(FileSystem& files, const std::string& path) {
    std::string name = path + ".warren-new";
    while (files.exists(name)) name += '~';
    return name;
}

}  // namespace

Replacement::Replacement(FileSystem& files, std::string path)
    : files_(files), path_(std::move(path)) {}

Replacement::~Replacement() {
    if (!temporary_.empty()) std::ignore = files_.remove(temporary_);
}

Status Replacement::add(std::string_view bytes) {
    if (!temporary_.empty()) return named(files_.append(temporary_, bytes));
    temporary_ = unused_name_beside(files_, path_);
    return named(files_.write(temporary_, bytes));
}

Status Replacement::commit() {
    const Status renamed = files_.rename(temporary_, path_);
    if (renamed) temporary_.clear();
    return named(renamed);
}

Status Replacement::named(const Status& status) const {
    return status ? Status() : fail("file.not_written"_text, path_, status.error());
}

Status replace_file(FileSystem& files, const std::string& path, std::string_view bytes) {
    Replacement file(files, path);
    const Status written = file.add(bytes);
    return written ? file.commit() : written;
}

std::string_view file_name(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

}  // namespace warren
