#pragma once

#include <optional>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include "warren/maze/network.hpp"

namespace warren {

struct SiteHash {
    std::size_t operator()(Point tile) const noexcept { return (tile.y << 16) + tile.x; }
    std::size_t operator()(CellId cell) const noexcept { return cell; }
};

/// For each tile or cell that the rabbit has left, where it last went from there.
template <typename Site>
class PawPrints {
public:
    /// The path has only grown, or only shrunk, since the last call. Returns whether it has.
    bool follow(std::span<const Site> path) {
        if (covered_.size() + 1 == path.size()) return false;
        for (; covered_.size() >= path.size(); covered_.pop_back()) {
            onward_[covered_.back().first] = covered_.back().second;
        }
        for (std::size_t i = covered_.size(); i + 1 < path.size(); ++i) {
            covered_.emplace_back(path[i], std::exchange(onward_[path[i]], path[i + 1]));
        }
        return true;
    }

    std::optional<Site> onward_from(Site site) const {
        const auto found = onward_.find(site);
        return found == onward_.end() ? std::nullopt : found->second;
    }

private:
    std::unordered_map<Site, std::optional<Site>, SiteHash> onward_;
    /// What each step trod over, so that undo is one look-up.
    std::vector<std::pair<Site, std::optional<Site>>> covered_;
};

}  // namespace warren
