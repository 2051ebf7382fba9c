#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "shell/task.hpp"
#include "warren/app/events.hpp"
#include "warren/base/text.hpp"
#include "warren/rules/setup.hpp"

namespace warren {

/// The verdict on a map of any game, in words and in marks for the board.
struct Appraisal {
    enum class Tone { good, bad, unsure };

    Tone tone = Tone::unsure;
    Message headline;
    std::vector<Message> notes;
    Grid route;    ///< Its floor is the way that wins.
    Grid cut_off;  ///< Its floor is the floor that cannot be reached.
};

Appraisal appraise(const std::shared_ptr<const Map>& map, std::optional<Midgame> midgame,
                   Progress& progress = Progress::unwatched());

/// Keeps an appraisal up to date on another thread, and never waits for it.
class Appraiser {
public:
    /// Call after each change of the map or the time. Returns whether shown() may have changed.
    bool follow(const std::shared_ptr<const Map>& map, std::optional<Midgame> midgame, Millis now);

    /// For a blink after a change it is still the last one, so that quick verdicts do not flicker.
    const Appraisal& shown() const { return shown_; }
    bool pending() const { return pending_; }
    std::optional<Millis> next_tick(Millis now) const;

private:
    void start(std::optional<Midgame> midgame);

    std::shared_ptr<const Map> wanted_;
    std::shared_ptr<const Map> in_hand_;
    Millis asked_at_ = 0;
    bool pending_ = false;
    Appraisal shown_{.headline = "editor.checking"_text};
    Appraisal result_;  ///< The task's own while it runs.
    std::optional<Task> task_;
};

}  // namespace warren
