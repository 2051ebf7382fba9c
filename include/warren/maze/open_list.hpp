#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <vector>

namespace warren {

/// The nodes that A* has yet to take, cheapest estimate first and newest first among equals. On a
/// grid one step raises an estimate by little, so a few stacks do the work of a heap.
template <typename Node, int max_rise = 2>
class OpenList {
public:
    /// Room for `count` nodes of each estimate.
    void reserve(std::size_t count) {
        for (auto& stack : stacks_) stack.reserve(count);
    }

    void clear() {
        for (auto& stack : stacks_) stack.clear();
        estimate_ = 0;
    }

    void restart(Node first, int estimate) {
        clear();
        estimate_ = estimate;
        push(first, estimate);
    }

    /// The estimate must lie between estimate() and estimate() + max_rise.
    void push(const Node& node, int estimate) { stack_of(estimate).push_back(node); }

    /// Takes the best node, unless none is left with an estimate of `most` or less.
    bool pop(Node& node, int most) {
        for (int skipped = 0; stack_of(estimate_).empty(); ++skipped) {
            if (skipped == max_rise) return false;
            ++estimate_;
        }
        if (estimate_ <= most) {
            node = stack_of(estimate_).back();
            stack_of(estimate_).pop_back();
        }
        return estimate_ <= most;
    }

    /// The estimate of the node that was taken last.
    int estimate() const { return estimate_; }

private:
    std::vector<Node>& stack_of(int estimate) {
        return stacks_[static_cast<std::size_t>(estimate) % stacks_.size()];
    }

    // A power of two, so that the remainder is a mask.
    std::array<std::vector<Node>, std::bit_ceil(max_rise + 1U)> stacks_;
    int estimate_ = 0;
};

}  // namespace warren
