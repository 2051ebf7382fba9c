#include "editor/map_reviewer.hpp"

#include <utility>

namespace warren {
namespace {

using Tone = MapReview::Tone;

constexpr Millis blink_ms = 100;

}  // namespace

bool MapReviewer::follow(const std::shared_ptr<const Map>& map, std::optional<Midgame> midgame,
                         Millis now) {
    if (map != wanted_) {
        wanted_ = map;
        if (!std::exchange(pending_, true)) asked_at_ = now;
        if (task_) task_->cancel();
        in_hand_.reset();
    }
    if (!pending_) return false;

    const Task::State state = task_ ? task_->state() : Task::State::cancelled;
    if (state != Task::State::running && in_hand_) {
        shown_ = state == Task::State::done
                     ? std::move(result_)
                     : MapReview{Tone::unsure, "editor.not_proven"_text, {"memory.short"_text}};
        pending_ = false;
        return true;
    }
    if (state != Task::State::running) start(midgame);
    const Message checking = "editor.checking"_text;
    if (now < asked_at_ + blink_ms || shown_.headline == checking) return false;
    shown_ = {.headline = checking};
    return true;
}

void MapReviewer::start(std::optional<Midgame> midgame) {
    in_hand_ = wanted_;
    task_.emplace([this, map = wanted_, midgame](Progress& progress) {
        result_ = kits_[map->mode].editor.review(map, midgame, progress);
    });
}

std::optional<Millis> MapReviewer::next_tick(Millis now) const {
    if (!pending_) return std::nullopt;
    return now < asked_at_ + blink_ms ? now : now + 50;
}

}  // namespace warren
