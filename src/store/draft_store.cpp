#include "draft_store.hpp"

namespace warren {
namespace {

/// Reads the draft, and notes its checksum.
DocumentFolder::Parser draft_parser(std::optional<Draft>& draft, std::string& checksum) {
    return [&](const Sections& sections) {
        Status parsed = parse_into(draft, read_draft)(sections);
        if (parsed) checksum = checksum_of(sections.front().body);
        return parsed;
    };
}

}  // namespace

std::optional<Draft> DraftStore::load() {
    for (slot_ = 1; documents_.holds(name()); ++slot_) {
        std::optional<Draft> draft;
        std::string checksum;
        documents_.load(name(), draft_parser(draft, checksum));
        if (!draft && !needs_mending()) continue;
        own_ = {checksum};
        return draft;
    }
    slot_ = 1;
    return std::nullopt;
}

Status DraftStore::save(const std::optional<Draft>& draft) {
    for (;; ++slot_) {
        const Result<bool> taken = holds_anothers_draft();
        if (!taken) return taken.failure();
        if (!*taken) break;
        if (!draft) return {};
    }
    const std::string text = draft_text(draft);
    const std::string checksum = checksum_of(text);
    own_.insert(checksum);
    Status status = documents_.store(name(), text);
    if (status) own_ = {checksum};
    return status;
}

std::string DraftStore::name() const {
    return slot_ == 1 ? "draft" : "draft-" + std::to_string(slot_);
}

Result<bool> DraftStore::holds_anothers_draft() {
    std::optional<Draft> stored;
    std::string checksum;
    const Status read = documents_.inspect(name(), draft_parser(stored, checksum));
    if (!read) return read.failure();
    return stored && !own_.contains(checksum);
}

}  // namespace warren
