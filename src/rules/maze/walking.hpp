#pragma once

#include <map>
#include <optional>
#include <vector>

// Longer walks, on tiles or on cells. `ways_of` lists the sites that are one step from a site. A
// walk leaves out the site that it starts on.

namespace warren {

/// From `here` into `first`, and on round every bend to the next fork, dead end or goal.
template <typename Site, typename Ways, typename IsGoal>
std::vector<Site> run_to_fork(Site here, Site first, Ways ways_of, IsGoal is_goal) {
    std::vector<Site> run{first};
    for (Site previous = here; !is_goal(run.back()) && run.back() != here;) {
        const auto ways = ways_of(run.back());
        if (ways.size() != 2) break;
        const Site next = ways[0] == previous ? ways[1] : ways[0];
        previous = run.back();
        run.push_back(next);
    }
    return run;
}

/// The shortest way over the path's own sites from its end to one of them, and none to any other.
/// The cost follows the length of the path, and not the size of the maze.
template <typename Site, typename Ways>
std::vector<Site> way_back(const std::vector<Site>& path, Site to, Ways ways_of) {
    std::map<Site, std::optional<Site>> onward;
    for (const Site site : path) onward.try_emplace(site);
    if (!onward.contains(to)) return {};
    std::vector<Site> queue{to};
    for (std::size_t taken = 0; taken < queue.size(); ++taken) {
        for (const Site way : ways_of(queue[taken])) {
            const auto found = onward.find(way);
            if (found == onward.end() || found->second) continue;
            found->second = queue[taken];
            queue.push_back(way);
        }
    }
    std::vector<Site> walk;
    for (Site at = path.back(); at != to; at = walk.back()) walk.push_back(*onward[at]);
    return walk;
}

}  // namespace warren
