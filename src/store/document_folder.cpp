#include "document_folder.hpp"

#include <algorithm>
#include <tuple>

namespace warren {
namespace {

/// "warren-profile-map" for map-1, map-2 and so on.
std::string document_kind(const std::string& name) {
    return "warren-profile-" + name.substr(0, name.find('-'));
}

}  // namespace

DocumentFolder::Condition DocumentFolder::load(const std::string& name, const Parser& parse) {
    const std::string path = path_of(name + ".txt");
    const Finding first = examine(name, path, parse);
    if (first.condition == Condition::good || first.condition == Condition::newer) {
        return first.condition;
    }
    const std::string spare_path = path_of(name + ".bak");
    const Finding spare = examine(name, spare_path, parse);
    if (spare.condition == Condition::newer) return spare.condition;

    const bool rescued = spare.condition == Condition::good;
    // A copy that cannot be read just now may still be good, so nothing is reported as lost.
    const bool blame_spare =
        first.condition == Condition::missing || spare.condition == Condition::unreadable;
    const Finding& fault = blame_spare ? spare : first;
    const std::string& faulty = blame_spare ? spare_path : path;
    if (fault.condition == Condition::damaged) {
        damaged_.insert(name);
        tell({rescued ? "profile.rescued"_text : "profile.damaged"_text, faulty, fault.cause});
    } else if (fault.condition == Condition::unreadable && !rescued) {
        tell({"profile.unreadable"_text, faulty, fault.cause});
    }
    return rescued ? Condition::good : fault.condition;
}

bool DocumentFolder::holds(const std::string& name) {
    return files_.exists(path_of(name + ".txt")) || files_.exists(path_of(name + ".bak"));
}

Result<std::unique_ptr<FileLock>> DocumentFolder::lock() {
    if (const Status made = files_.make_folder(folder_); !made) return made.failure();
    return files_.lock(path_of("lock"));
}

Status DocumentFolder::inspect(const std::string& name, const Parser& parse) {
    for (const char* extension : {".bak", ".txt"}) {
        const std::string path = path_of(name + extension);
        const Finding finding = examine(name, path, parse);
        if (finding.condition == Condition::unreadable || finding.condition == Condition::newer) {
            return Failure<Message>{finding.cause};
        }
        if (finding.condition != Condition::damaged) continue;
        if (Status moved = set_aside(path); !moved) return moved;
        if (!needs_mending(name)) tell({"profile.set_aside"_text, path, finding.cause});
    }
    damaged_.erase(name);
    return {};
}

Status DocumentFolder::store(const std::string& name, std::string_view body) {
    const std::string text = write_document(document_kind(name), body);
    // One name for every write, so that crashes leave no pile of half-written files.
    const std::string temporary = path_of("saving.tmp");
    for (const char* extension : {".txt", ".bak"}) {
        Status status = files_.write(temporary, text);
        if (status) status = files_.rename(temporary, path_of(name + extension));
        if (status) continue;
        std::ignore = files_.remove(temporary);
        return status;
    }
    return {};
}

void DocumentFolder::discard(const std::string& name) {
    for (const char* extension : {".bak", ".txt"}) {
        const std::string path = path_of(name + extension);
        if (!files_.exists(path)) continue;
        std::ignore = needs_mending(name) ? set_aside(path) : files_.remove(path);
    }
    if (!holds(name)) damaged_.erase(name);
}

std::string DocumentFolder::path_of(const std::string& file) const {
    if (folder_.empty() || folder_.ends_with('/') || folder_.ends_with('\\')) return folder_ + file;
    return folder_ + (folder_.find('\\') == std::string::npos ? '/' : '\\') + file;
}

void DocumentFolder::tell(const Message& notice) {
    const std::lock_guard guard(notices_mutex_);
    if (std::find(notices_.begin(), notices_.end(), notice) == notices_.end()) {
        notices_.push_back(notice);
    }
}

std::vector<Message> DocumentFolder::take_notices() {
    const std::lock_guard guard(notices_mutex_);
    const auto first = static_cast<int>(std::exchange(notices_taken_, notices_.size()));
    return {notices_.begin() + first, notices_.end()};
}

DocumentFolder::Finding DocumentFolder::examine(const std::string& name, const std::string& path,
                                                const Parser& parse) {
    if (!files_.exists(path)) return {Condition::missing};
    const auto text = files_.read_text(path, max_document_bytes);
    if (!text) {
        const bool garbled = text.error().id() == "disk.not_text"_text;
        return {garbled ? Condition::damaged : Condition::unreadable, text.error()};
    }
    const auto sections = read_document(document_kind(name), *text);
    if (sections) {
        const Status parsed = parse(*sections);
        return parsed ? Finding{Condition::good} : Finding{Condition::damaged, parsed.error()};
    }
    if (!sections.error().newer) return {Condition::damaged, sections.error().message};
    newer_ = true;
    tell({"profile.newer"_text, folder_});
    return {Condition::newer, sections.error().message};
}

Status DocumentFolder::set_aside(const std::string& path) {
    std::string aside = path + ".damaged";
    for (int copy = 2; files_.exists(aside); ++copy) {
        aside = path + ".damaged-" + std::to_string(copy);
    }
    return files_.rename(path, aside);
}

}  // namespace warren
