#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "warren/base/progress.hpp"

namespace warren {

/// Breadth-first search over "these states follow that one". The caller takes each state in turn
/// and says what follows it:
///
///     while (const auto from = search.take()) {
///         for (each step from search.state(*from)) search.reach(state after it, step);
///     }
class BreadthFirst {
public:
    /// All the states of one search have the same number of words.
    using State = std::span<const std::uint32_t>;

    /// States are numbered from 0 as they are found, and so in order of distance from the start.
    using Number = std::uint32_t;

    /// Whatever the caller wants to be told of the way from one state to the next.
    using Step = std::uint32_t;

    /// Gives up once it has found more than `budget` states.
    BreadthFirst(State start, std::size_t budget, Progress& progress = Progress::unwatched());

    /// The nearest state not yet taken. None when all are taken, or the budget is spent.
    std::optional<Number> take();

    /// Notes that `next` follows the state last taken, and gives its number, new or old.
    Number reach(State next, Step step);

    /// Valid until the next reach().
    State state(Number number) const { return {words_.data() + number * width_, width_}; }

    /// The steps of a shortest way from the start.
    std::vector<Step> steps_to(Number number) const;

    std::size_t size() const { return origins_.size(); }
    bool is_over_budget() const { return size() > budget_; }

private:
    struct Origin {
        Number from = 0;
        Step step = 0;
    };

    /// The slot that holds this state's number, or else the free one that is to hold it.
    Number& slot_of(State wanted);

    std::size_t width_;
    std::size_t budget_;
    Progress* progress_;
    Number taken_ = 0;
    std::vector<std::uint32_t> words_;
    std::vector<Origin> origins_;
    std::vector<Number> slots_;  ///< A hash table, a power of two long and at most half full.
};

}  // namespace warren
