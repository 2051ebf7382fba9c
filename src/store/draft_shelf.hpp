#pragma once

#include <optional>
#include <set>
#include <string>

#include "profile_text.hpp"

namespace warren {

/// Keeps this window's draft. Where another window's is in the way, it takes the next document.
class DraftShelf {
public:
    explicit DraftShelf(Vault& vault) : vault_(vault) {}

    /// The first draft that there is. Any others wait for a later start.
    std::optional<Draft> load();

    /// Whether load() met damage that the next save would mend.
    bool needs_mending() const { return vault_.needs_mending(name()); }

    Status save(const std::optional<Draft>& draft);

private:
    std::string name() const;
    Result<bool> holds_anothers_draft();

    Vault& vault_;
    int slot_ = 1;
    std::set<std::string> own_;  ///< Checksums of what this window read, or may have written.
};

}  // namespace warren
