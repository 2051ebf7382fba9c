#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "play/game_kit.hpp"
#include "ui/jobs.hpp"

namespace warren {

/// Keeps a review up to date on another thread, and never waits for it.
class MapReviewer {
public:
    explicit MapReviewer(GameKits kits) : kits_(kits) {}

    /// Call after each change of the map or the time. Returns whether shown() may have changed.
    bool follow(const std::shared_ptr<const Map>& map, std::optional<Midgame> midgame, Millis now);

    /// For a blink after a change it is still the last one, so that quick verdicts do not flicker.
    const MapReview& shown() const { return shown_; }
    bool pending() const { return pending_; }
    std::optional<Millis> next_tick(Millis now) const;

private:
    void start(std::optional<Midgame> midgame);

    GameKits kits_;
    std::shared_ptr<const Map> wanted_;
    std::shared_ptr<const Map> in_hand_;
    Millis asked_at_ = 0;
    bool pending_ = false;
    MapReview shown_{.headline = "editor.checking"_text};
    MapReview result_;  ///< The task's own while it runs.
    std::optional<Task> task_;
};

/// A tick, cross or question mark with the headline, and below them as many notes as fit.
void add_verdict(Layout& layout, Rect area, const MapReview& review, Message notes = {});

}  // namespace warren
