#pragma once

#include <string>

#include "warren/vision/corridor_graph.hpp"

namespace warren::testing {

/// What breaks the promises of a corridor graph, walls aside. Empty if nothing does.
inline std::string fault_of(const vision::CorridorGraph& graph, const vision::Sight& sight) {
    if (graph.nodes.at(graph.start) != sight.route.front()) return "the start has moved";
    if (graph.nodes.at(graph.goal) != sight.route.back()) return "the goal has moved";
    std::vector<std::vector<int>> links(graph.nodes.size());
    for (const auto& [one, other] : graph.edges) {
        if (one == other || std::ranges::count(links.at(one), other) > 0) return "a spare edge";
        links.at(one).push_back(other);
        links.at(other).push_back(one);
    }
    std::vector<bool> seen(links.size());
    std::vector<int> reached{graph.start};
    seen[graph.start] = true;
    for (std::size_t i = 0; i < reached.size(); ++i) {
        if (links[reached[i]].size() > 4) return "more than four edges";
        for (const int next : links[reached[i]]) {
            if (!seen[next]) reached.push_back(next);
            seen[next] = true;
        }
    }
    return reached.size() == links.size() ? "" : "a node is cut off";
}

}  // namespace warren::testing
