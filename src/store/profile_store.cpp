#include "profile_store.hpp"

#include <new>
#include <utility>

namespace warren {

void Unsaved::absorb(Unsaved& later) {
    if (later.settings) settings = std::move(later.settings);
    if (later.records) records = std::move(later.records);
    if (later.games) games = std::move(later.games);
    if (later.draft) draft = std::move(later.draft);
    later = {};
}

ProfileContent ProfileStore::load(Unsaved& repairs) {
    ProfileContent content;
    documents_.load("settings", parse_into(content.settings, read_settings));
    known_settings_ = content.settings;
    documents_.load("records", parse_into(content.records, read_records));
    content.games = games_.load();
    content.draft = drafts_.load();

    if (documents_.needs_mending("settings")) repairs.settings = content.settings;
    if (documents_.needs_mending("records")) repairs.records = content.records;
    if (games_.needs_mending()) repairs.games = content.games;
    if (drafts_.needs_mending()) repairs.draft.emplace(content.draft);
    return content;
}

Status ProfileStore::save(Unsaved& unsaved) {
    Status saved;
    try {
        if (!documents_.is_newer()) saved = save_parts(unsaved);
    } catch (const std::bad_alloc&) {
        saved = fail("memory.short"_text);
    }
    const std::string folder = documents_.path_of("");
    if (documents_.is_newer())
        return fail("profile.lost"_text, folder, Message("profile.not_ours"_text));
    if (saved) return {};
    if (!std::exchange(failure_told_, true)) {
        documents_.tell({"profile.not_saved"_text, folder, saved.error()});
    }
    return fail("profile.lost"_text, folder, saved.error());
}

Status ProfileStore::save_parts(Unsaved& unsaved) {
    const auto lock = documents_.lock();
    if (!lock) return lock.failure();
    // If one part fails, the others are still tried: a small one may fit where a map does not.
    Status status;
    const auto save_part = [&](auto& part, auto write) {
        if (!part || documents_.is_newer()) return;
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

Status ProfileStore::save_settings(const Settings& settings) {
    Settings stored = known_settings_;
    Status status = documents_.inspect("settings", parse_into(stored, read_settings));
    if (!status) return status;
    status = documents_.store("settings",
                              settings_text(with_changes(stored, known_settings_, settings)));
    if (status) known_settings_ = settings;
    return status;
}

Status ProfileStore::save_records(const Records& records) {
    Records stored;
    Status status = documents_.inspect("records", parse_into(stored, read_records));
    if (!status) return status;
    stored.merge(records);
    return documents_.store("records", records_text(stored));
}

Settings read_stored_settings(FileSystem& files, const std::string& folder) {
    Settings settings;
    DocumentFolder(files, folder).load("settings", parse_into(settings, read_settings));
    return settings;
}

StoredRecords read_stored_records(FileSystem& files, const std::string& folder) {
    DocumentFolder documents(files, folder);
    StoredRecords stored;
    const auto condition = documents.load("records", parse_into(stored.records, read_records));
    stored.lost = condition != DocumentFolder::Condition::good &&
                  condition != DocumentFolder::Condition::missing;
    stored.notices = documents.take_notices();
    return stored;
}

}  // namespace warren
