#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace warren {

/// SplitMix64, with our own range reduction and shuffle: the standard distributions differ between
/// compilers, and a seed must name the same game everywhere. A change here changes every game.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        state_ += 0x9E3779B97F4A7C15;
        std::uint64_t mixed = state_;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31);
    }

    /// From 0 to bound - 1: the top 32 bits of a 64 by 32 bit product, so the bias is below 2^-32.
    constexpr std::uint32_t below(std::size_t bound) {
        const std::uint64_t bits = next();
        const std::uint64_t carry = (bits & 0xFFFFFFFF) * bound >> 32;
        return static_cast<std::uint32_t>(((bits >> 32) * bound + carry) >> 32);
    }

    template <typename Items>
    constexpr void shuffle(Items& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

    bool operator==(const Random&) const = default;

private:
    std::uint64_t state_;
};

}  // namespace warren
