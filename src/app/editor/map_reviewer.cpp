#include "editor/map_reviewer.hpp"

#include <utility>

namespace warren {
namespace {

using Tone = MapReview::Tone;

constexpr Millis blink_ms = 100;

void draw_verdict_sign(Painter& painter, Point centre, MapReview::Tone tone, Pixel colour) {
    const Pixel paper = painter.palette().paper;
    const Rect disc = Rect::around(centre, {26, 26});
    painter.rounded(disc, 13, colour);
    const auto stroke = [&](Point from, Point to) {
        painter.line(centre + from, centre + to, 3, paper);
    };
    if (tone == MapReview::Tone::good) {
        stroke({-6, 0}, {-2, 5});
        stroke({-2, 5}, {6, -5});
    } else if (tone == MapReview::Tone::bad) {
        stroke({-5, -5}, {5, 5});
        stroke({-5, 5}, {5, -5});
    } else {
        painter.text(disc, Message::verbatim("?"), {18, true, Align::centre, paper});
    }
}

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

void add_verdict(Layout& layout, Rect area, const MapReview& review, Message notes) {
    const Palette& palette = layout.palette();
    const std::array colours{palette.accent, palette.warning, palette.soft_ink};
    const Pixel colour = colours[static_cast<std::size_t>(review.tone)];
    layout.rounded(area, 14, mixed(palette.paper, colour, 0.1));
    layout.outline(area, 14, 1, mixed(palette.paper, colour, 0.5));

    Rect room = area.inset(10, 4);
    Rect top = room.cut_top(std::min(room.height, 48));
    layout.decoration(top.cut_left(34), [tone = review.tone, colour](Painter& painter, Rect place) {
        draw_verdict_sign(painter, place.centre() - Point{4, 0}, tone, colour);
    });
    const TextStyle bold{.bold = true, .colour = colour};
    const int height =
        std::min(layout.paragraph_height(top.width, review.headline, bold), top.height);
    layout.paragraph(Rect::around(top.centre(), {top.width, height}), review.headline, bold,
                     Role::alert);

    if (room.height < 20) return;
    for (const Message& note : review.notes) {
        notes = notes.empty() ? note : Message("editor.two_notes"_text, notes, note);
    }
    layout.paragraph(room, notes, {.size = 14});
}

}  // namespace warren
