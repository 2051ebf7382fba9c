#include "games/shaped/stroll.hpp"

#include "drawing/spot.hpp"
#include "warren/maze/network_geometry.hpp"

namespace warren {
namespace {

constexpr Millis stroll_bump_ms = 130;

/// The rabbit looks best from the side, so a slanting way counts as across.
Direction facing_along(Place heading) {
    return direction_of({heading.x * 2, heading.y});
}

}  // namespace

void Stroll::follow(std::size_t steps, Millis now, Millis step_ms) {
    constexpr std::size_t longest_run = 200;
    constexpr Millis longest_run_ms = 4000;
    if (steps == steps_) return;
    const bool glides = steps > steps_ && steps - steps_ <= longest_run;
    const auto end = static_cast<double>(steps);
    from_ = glides ? along(now) : end;
    steps_ = steps;
    since_ = now;
    // A run is quicker than single steps, and still slow enough for the eye to follow.
    const double paces = glides ? std::max(1.0, 0.65 * (end - from_)) : 0;
    until_ =
        now + std::min(static_cast<Millis>(paces * static_cast<double>(step_ms)), longest_run_ms);
    bumped_.reset();
    bump_end_ = 0;
}

void Stroll::bump(Direction direction, Millis now) {
    bumped_ = direction;
    bump_end_ = now + stroll_bump_ms;
}

double Stroll::along(Millis now) const {
    const auto end = static_cast<double>(steps_);
    if (now >= until_) return end;
    return from_ + (end - from_) * static_cast<double>(std::max<Millis>(now - since_, 0)) /
                       static_cast<double>(until_ - since_);
}

Stroll::Pose Stroll::pose(const ShapedGame& game, Millis now) const {
    const Network& cells = game.cells();
    const std::vector<CellId>& path = game.path();
    const double steps = along(now);
    if (const auto leg = static_cast<std::size_t>(steps); leg + 1 < path.size()) {
        const CentreLine line = centre_line(cells, path[leg], path[leg + 1]);
        const double share = steps - static_cast<double>(leg);
        const double lift = line.under == no_cell ? std::sin(share * half_turn) : 0;
        return {line.at(share), facing_along(line.at(1) - line.at(0)), lift, line.under};
    }
    const Place centre = cells.centre(path.back());
    if (bumped_) {
        const double left =
            static_cast<double>(std::max<Millis>(bump_end_ - now, 0)) / stroll_bump_ms;
        const Spot nudge = unit_step(*bumped_) * (0.09 * std::sin(left * half_turn));
        return {centre + Place{nudge.x, nudge.y}, *bumped_};
    }
    if (path.size() == 1) return {centre};
    return {centre, facing_along(centre - cells.centre(path[path.size() - 2]))};
}

void CellTrail::follow(std::span<const CellId> path) {
    if (covered_.size() + 1 == path.size()) return;
    ++revision_;
    for (; covered_.size() >= path.size(); covered_.pop_back()) {
        onward_[covered_.back().first] = covered_.back().second;
    }
    for (std::size_t i = covered_.size(); i + 1 < path.size(); ++i) {
        covered_.emplace_back(path[i], onward_from(path[i]));
        onward_[path[i]] = path[i + 1];
    }
}

CellId CellTrail::onward_from(CellId cell) const {
    const auto found = onward_.find(cell);
    return found == onward_.end() ? no_cell : found->second;
}

}  // namespace warren
