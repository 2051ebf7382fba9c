#pragma once

#include <optional>
#include <set>
#include <string>

#include "profile_text.hpp"

namespace warren {

/// Stores this window's draft. If a document holds another window's draft, it uses the next one.
class DraftStore {
public:
    explicit DraftStore(DocumentFolder& documents) : documents_(documents) {}

    /// Loads the first draft that it finds. Any others wait for a later start.
    std::optional<Draft> load();

    /// Whether load() met damage that the next save would mend.
    bool needs_mending() const { return documents_.needs_mending(name()); }

    Status save(const std::optional<Draft>& draft);

private:
    std::string name() const;
    Result<bool> holds_anothers_draft();

    DocumentFolder& documents_;
    int slot_ = 1;
    std::set<std::string> own_;  ///< Checksums of what this window read, or may have written.
};

}  // namespace warren
