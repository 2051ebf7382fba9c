#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace warren {

/// Knows which members, numbered from 0, have been joined, however indirectly.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : links_(count, -1) {}

    int root_of(int member) {
        while (links_[member] >= 0) {
            const int parent = links_[member];
            if (links_[parent] >= 0) links_[member] = links_[parent];
            member = links_[member];
        }
        return member;
    }

    int size_of(int root) const { return -links_[root]; }

    /// Joins the two sets, and returns whether they were apart.
    bool unite(int first, int second) {
        int larger = root_of(first);
        int smaller = root_of(second);
        if (larger == smaller) return false;
        if (size_of(larger) < size_of(smaller)) std::swap(larger, smaller);
        links_[larger] += links_[smaller];
        links_[smaller] = larger;
        return true;
    }

private:
    std::vector<int> links_;  ///< The parent; for a root, minus the size of its set.
};

}  // namespace warren
