#include "archive.hpp"

#include <utility>

namespace warren {

void Unsaved::absorb(Unsaved& later) {
    if (later.settings) settings = std::move(later.settings);
    if (later.records) records = std::move(later.records);
    if (later.games) games = std::move(later.games);
    if (later.draft) draft = std::move(later.draft);
    later = {};
}

ProfileContent Archive::load(Unsaved& repairs) {
    ProfileContent content;
    vault_.load("settings", parse_into(content.settings, read_settings));
    known_settings_ = content.settings;
    vault_.load("records", parse_into(content.records, read_records));
    content.games = games_.load();
    content.draft = drafts_.load();

    if (vault_.needs_mending("settings")) repairs.settings = content.settings;
    if (vault_.needs_mending("records")) repairs.records = content.records;
    if (games_.needs_mending()) repairs.games = content.games;
    if (drafts_.needs_mending()) repairs.draft.emplace(content.draft);
    return content;
}

bool Archive::save(Unsaved& unsaved) {
    if (vault_.is_newer()) return false;
    Status saved;
    try {
        saved = save_parts(unsaved);
    } catch (const std::bad_alloc&) {
        saved = fail("memory.short"_text);
    }
    if (vault_.is_newer()) return false;
    if (!saved && !std::exchange(failure_told_, true)) {
        vault_.tell({"profile.not_saved"_text, vault_.path_of(""), saved.error()});
    }
    return static_cast<bool>(saved);
}

Status Archive::save_parts(Unsaved& unsaved) {
    const auto lock = vault_.lock();
    if (!lock) return lock.failure();
    // One part's failure does not hold up the others: a small one may fit where a map does not.
    Status status;
    const auto save_part = [&](auto& part, auto write) {
        if (!part || vault_.is_newer()) return;
        const Status written = write(*part);
        if (written) part.reset();
        if (status) status = written;
    };
    save_part(unsaved.records, [this](const auto& records) { return save_records(records); });
    save_part(unsaved.settings, [this](const auto& settings) { return save_settings(settings); });
    save_part(unsaved.games, [this](const auto& games) { return games_.save(games); });
    save_part(unsaved.draft, [this](const auto& draft) { return drafts_.save(draft); });
    return status;
}

Status Archive::save_settings(const Settings& settings) {
    Settings stored = known_settings_;
    Status status = vault_.inspect("settings", parse_into(stored, read_settings));
    if (!status) return status;
    status =
        vault_.store("settings", settings_text(with_changes(stored, known_settings_, settings)));
    if (status) known_settings_ = settings;
    return status;
}

Status Archive::save_records(const Records& records) {
    Records stored;
    Status status = vault_.inspect("records", parse_into(stored, read_records));
    if (!status) return status;
    stored.merge(records);
    return vault_.store("records", records_text(stored));
}

StoredRecords read_stored_records(FileSystem& files, const std::string& folder) {
    Vault vault(files, folder);
    StoredRecords stored;
    const auto condition = vault.load("records", parse_into(stored.records, read_records));
    stored.lost = condition != Vault::Condition::good && condition != Vault::Condition::missing;
    stored.notices = vault.take_notices();
    return stored;
}

}  // namespace warren
