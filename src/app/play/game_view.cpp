#include "play/game_view.hpp"

namespace warren {

void GameView::update(Rect pixels, Millis time) {
    const std::optional<Millis> before = std::exchange(last_update_, time);
    const std::size_t moves = game_->moves().size();
    if (moves != moves_seen_) follow_moves(moves > std::exchange(moves_seen_, moves));
    follow_time();

    camera_.frame(pixels, board_size(), natural_tile(pixels));
    if (before && !painter_.appearance().reduced_motion) {
        // After a still spell, the time since the last update is not time spent gliding.
        camera_.glide_toward(camera_target(), std::min<Millis>(time - *before, 50));
    } else {
        camera_.look_at(camera_target());
    }
}

Spot GameView::camera_target() const {
    return camera_is_held_ ? camera_.centre_that_shows(centre_of_interest()) : centre_of_interest();
}

void GameView::lay_out(Layout& layout, Role role) {
    layout.map(camera_.view(), role, "element.board"_text, game_->describe_play(),
               [this] { draw(); });
    const auto keep_clear = [&](Point tile) {
        layout.keep_clear(camera_.area_of(tile).inset(-camera_.tile() / 4));
    };
    std::ranges::for_each(heads(), keep_clear);
    std::ranges::for_each(hint(), keep_clear);
}

std::vector<Effect> GameView::take_sounds() {
    std::vector<Effect> due;
    while (!cues_.empty() && cues_.begin()->first <= now()) {
        due.push_back(cues_.extract(cues_.begin()).mapped());
    }
    return due;
}

Millis GameView::glide_ms(Millis usual) const {
    if (painter_.appearance().reduced_motion) return 0;
    return static_cast<Millis>(static_cast<double>(usual) / speed_);
}

Message clock_text(std::int64_t elapsed_ms) {
    const std::int64_t seconds = elapsed_ms / 1000;
    return Message::verbatim(std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
                             std::to_string(seconds % 60));
}

}  // namespace warren
