#include "play/game_view.hpp"

namespace warren {

void GameView::update(Rect pixels) {
    const std::size_t moves = game_->moves().size();
    if (moves != moves_seen_) follow_moves(moves > std::exchange(moves_seen_, moves));
    follow_time();
    if (ghost_) follow_ghost();

    camera_.frame(pixels, game_->map().grid.size(), natural_tile(pixels));
    const Millis now = stage_.now();
    if (last_update_ && !stage_.painter().appearance().reduced_motion) {
        // After a still spell, the time since the last update is not time spent gliding.
        camera_.glide_toward(centre_of_interest(), std::min<Millis>(now - *last_update_, 50));
    } else {
        camera_.look_at(centre_of_interest());
    }
    last_update_ = now;
}

Millis GameView::glide_ms(Millis usual) const {
    if (stage_.painter().appearance().reduced_motion) return 0;
    return static_cast<Millis>(static_cast<double>(usual) / speed_);
}

Message clock_text(std::int64_t elapsed_ms) {
    const std::int64_t seconds = elapsed_ms / 1000;
    return Message::verbatim(std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
                             std::to_string(seconds % 60));
}

Message number_text(std::int64_t number) {
    return Message::verbatim(std::to_string(number));
}

}  // namespace warren
