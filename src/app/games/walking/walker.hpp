#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <vector>

#include "play/spell.hpp"
#include "warren/maze/geometry.hpp"

namespace warren {

/// Where a key leads a rabbit that faces that way: Up is ahead, and Down is behind.
constexpr Direction seen_from(Direction facing, Direction key) {
    return static_cast<Direction>((static_cast<int>(facing) + static_cast<int>(key)) % 4);
}

/// The step that an animal is taking or took last. The ends are the same if it has taken none.
template <typename Site>
struct WalkerLeg {
    Site from;
    Site to;
    double share;
};

/// Where an animal is drawn: it glides after the tile or cell that the rules have already put it
/// on.
template <typename Site>
class Walker {
public:
    /// At the end of the path.
    explicit Walker(std::span<const Site> path)
        : way_{path.last(std::min<std::size_t>(path.size(), 2)).front(), path.back()},
          followed_(path.size()) {}

    /// The path has only grown, or only shrunk, since the last call. A step takes `step_ms`, or
    /// `run_ms` in a run. It jumps over what would take too long.
    void follow(std::span<const Site> path, Millis now, Millis step_ms, Millis run_ms) {
        constexpr std::ptrdiff_t longest_run = 400;
        constexpr Millis longest_run_ms = 4000;
        const std::ptrdiff_t steps = std::ssize(path) - static_cast<std::ptrdiff_t>(followed_);
        if (steps == 0) return;
        if (steps < -1 || steps > longest_run) {
            *this = Walker(path);
        } else if (steps > 1 || (steps == 1 && time_left(now) > step_ms)) {
            walk(path.last(steps),
                 {now, std::min(time_left(now) + run_ms * steps, longest_run_ms)});
        } else {
            walk(path.last(1), {now, step_ms});
        }
        followed_ = path.size();
        backs_ = steps < 0;
    }

    /// Goes on over these sites, after any that it has yet to reach.
    void walk(std::span<const Site> sites, Spell glide) {
        const double along = travelled(glide.start);
        way_.erase(way_.begin(), way_.begin() + static_cast<std::ptrdiff_t>(along));
        way_.insert(way_.end(), sites.begin(), sites.end());
        set_out_from_ = along - std::floor(along);
        glide_ = glide;
        bumped_.reset();
        bump_ = {};
    }

    void bump(Direction direction, Spell spell) {
        bumped_ = direction;
        bump_ = spell;
    }

    Site target() const { return way_.back(); }
    /// The length of the path that it last followed.
    std::size_t followed() const { return followed_; }
    /// How many steps of that path it is behind.
    std::size_t lag(Millis now) const {
        return backs_ ? 0 : way_.size() - 1 - std::lround(travelled(now));
    }

    WalkerLeg<Site> leg(Millis now) const {
        const double along = travelled(now);
        const std::size_t index = std::min(static_cast<std::size_t>(along), way_.size() - 2);
        return {way_[index], way_[index + 1], along - static_cast<double>(index)};
    }

    /// The hedge that it has run into since its last step, and how far that bump has gone.
    std::optional<Direction> bumped() const { return bumped_; }
    double bump_share(Millis now) const { return bump_.share(now); }

    bool moving(Millis now) const { return now < std::max(glide_.end(), bump_.end()); }
    Millis time_left(Millis now) const { return std::max<Millis>(glide_.end() - now, 0); }

private:
    /// In steps along `way_`.
    double travelled(Millis now) const {
        const auto legs = static_cast<double>(way_.size() - 1);
        return legs - (legs - set_out_from_) * (1 - glide_.share(now));
    }

    std::vector<Site> way_;
    std::size_t followed_;
    bool backs_ = false;
    double set_out_from_ = 0;
    Spell glide_;
    std::optional<Direction> bumped_;
    Spell bump_;
};

}  // namespace warren
