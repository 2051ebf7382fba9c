#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace warren {

/// A set of numbers above 0 in one flat table: std::unordered_set would allocate for each.
class StateSet {
public:
    /// Whether it was new.
    bool insert(std::uint64_t state) {
        if (2 * size_ >= slots_.size()) grow();
        std::uint64_t& slot = slots_[slot_of(state)];
        if (slot == state) return false;
        slot = state;
        ++size_;
        return true;
    }

private:
    /// Where the state is, or would go.
    std::size_t slot_of(std::uint64_t state) const {
        std::size_t slot = state * 0x9E3779B97F4A7C15 >> (64 - bits_);
        while (slots_[slot] != 0 && slots_[slot] != state) slot = (slot + 1) & (slots_.size() - 1);
        return slot;
    }

    void grow() {
        ++bits_;
        const auto old = std::exchange(slots_, std::vector<std::uint64_t>(2 * slots_.size()));
        for (const std::uint64_t state : old) {
            if (state != 0) slots_[slot_of(state)] = state;
        }
    }

    int bits_ = 8;
    std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(std::size_t{1} << bits_);
    std::size_t size_ = 0;
};

}  // namespace warren
