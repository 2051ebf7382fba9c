#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace warren {

/// The best rank that each state has had, in one flat table: std::unordered_map would allocate for
/// each.
class StateRanks {
public:
    static constexpr int rank_bits = 4;

    /// Whether the state is new, or its rank the highest so far. Ranks start at 1, and state and
    /// rank must fit into 64 bits together.
    bool raise(std::uint64_t state, unsigned rank) {
        if (2 * size_ >= slots_.size()) grow();
        std::uint64_t& slot = slot_of(state);
        const std::uint64_t entry = state << rank_bits | rank;
        if (entry <= slot) return false;
        size_ += slot == 0 ? 1 : 0;
        slot = entry;
        return true;
    }

private:
    /// Where the state is, or would go.
    std::uint64_t& slot_of(std::uint64_t state) {
        std::size_t at = state * 0x9E3779B97F4A7C15 >> (64 - bits_);
        while (slots_[at] != 0 && slots_[at] >> rank_bits != state)
            at = (at + 1) & (slots_.size() - 1);
        return slots_[at];
    }

    void grow() {
        ++bits_;
        const auto old = std::exchange(slots_, std::vector<std::uint64_t>(2 * slots_.size()));
        for (const std::uint64_t entry : old) {
            if (entry != 0) slot_of(entry >> rank_bits) = entry;
        }
    }

    int bits_ = 8;
    std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(std::size_t{1} << bits_);
    std::size_t size_ = 0;
};

}  // namespace warren
