#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "warren/base/file_system.hpp"
#include "warren/formats/document.hpp"

namespace warren {

using Sections = std::vector<Section>;

/// A folder that keeps each document twice, as NAME.txt and NAME.bak, so that either stands in for
/// the other. It never writes over a copy that is damaged, unreadable or from a later version.
/// For one thread at a time, except for tell() and take_notices().
class DocumentFolder {
public:
    /// Fails if the content is damaged. The sections last only as long as the call.
    using Parser = std::function<Status(const Sections&)>;

    enum class Condition { good, missing, damaged, unreadable, newer };

    DocumentFolder(FileSystem& files, std::string folder)
        : files_(files), folder_(std::move(folder)) {}

    /// Parses the first good copy, and changes nothing. With none, says what was wrong.
    Condition load(const std::string& name, const Parser& parse);

    /// Whether load() met a damaged copy that has yet to be set aside.
    bool needs_mending(const std::string& name) const { return damaged_.contains(name); }

    /// Whether a newer Warren has saved here. If so, nothing may be written.
    bool is_newer() const { return newer_; }

    bool holds(const std::string& name);

    /// Makes the folder, and keeps other windows from writing. The calls below need it held.
    Result<std::unique_ptr<FileLock>> lock();

    /// Call before store(). Parses the good copies, the better last, and sets damaged ones aside.
    Status inspect(const std::string& name, const Parser& parse);

    Status store(const std::string& name, std::string_view body);
    void discard(const std::string& name);

    std::string path_of(const std::string& file) const;

    /// Queues a notice for the player, unless the same one was given before.
    void tell(const Message& notice);
    std::vector<Message> take_notices();

private:
    struct Finding {
        Condition condition;
        Message cause;
    };

    Finding examine(const std::string& name, const std::string& path, const Parser& parse);
    Status set_aside(const std::string& path);

    FileSystem& files_;
    std::string folder_;
    std::set<std::string> damaged_;
    bool newer_ = false;

    std::mutex notices_mutex_;
    std::vector<Message> notices_;
    std::size_t notices_taken_ = 0;
};

/// A parser that puts what `read` makes of a good copy into `value`.
template <typename Value>
DocumentFolder::Parser parse_into(Value& value, Result<Value> (*read)(const Sections&)) {
    return [&value, read](const Sections& sections) -> Status {
        Result<Value> result = read(sections);
        if (!result) return result.failure();
        value = std::move(*result);
        return {};
    };
}

}  // namespace warren
