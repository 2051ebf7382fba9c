#include "warren/maze/breadth_first.hpp"

#include <algorithm>
#include <limits>

namespace warren {
namespace {

constexpr auto free_slot = std::numeric_limits<BreadthFirst::Number>::max();
constexpr std::size_t first_slot_count = 1024;
constexpr std::size_t states_between_reports = 256;

}  // namespace

BreadthFirst::BreadthFirst(State start, std::size_t budget, Progress& progress)
    : width_(start.size()),
      budget_(budget),
      progress_(&progress),
      words_(start.begin(), start.end()),
      origins_(1),
      slots_(first_slot_count, free_slot) {
    slot_of(start) = 0;
}

std::optional<BreadthFirst::Number> BreadthFirst::take() {
    if (taken_ == size() || is_over_budget()) return std::nullopt;
    if (taken_ % states_between_reports == 0) {
        progress_->report(static_cast<double>(size()), static_cast<double>(budget_));
    }
    return taken_++;
}

BreadthFirst::Number BreadthFirst::reach(State next, Step step) {
    Number& slot = slot_of(next);
    if (slot != free_slot) return slot;
    const auto number = static_cast<Number>(size());
    slot = number;
    words_.insert(words_.end(), next.begin(), next.end());
    origins_.push_back({taken_ - 1, step});
    if (size() * 2 > slots_.size()) {
        slots_.assign(slots_.size() * 4, free_slot);
        for (Number old = 0; old <= number; ++old) slot_of(state(old)) = old;
    }
    return number;
}

std::vector<BreadthFirst::Step> BreadthFirst::steps_to(Number number) const {
    std::vector<Step> steps;
    for (; number != 0; number = origins_[number].from) steps.push_back(origins_[number].step);
    std::ranges::reverse(steps);
    return steps;
}

BreadthFirst::Number& BreadthFirst::slot_of(State wanted) {
    std::uint64_t hash = 0;
    for (const std::uint32_t word : wanted) hash = (hash + word) * 0x9E3779B97F4A7C15;
    for (auto place = static_cast<std::size_t>(hash >> 32);; ++place) {
        Number& slot = slots_[place & (slots_.size() - 1)];
        if (slot == free_slot || std::ranges::equal(state(slot), wanted)) return slot;
    }
}

}  // namespace warren
