#pragma once

#include <memory>
#include <optional>

#include "play/game_view.hpp"
#include "screens/playback.hpp"

namespace warren {

/// Plays a recorded run on a game of its own.
class ReplayViewer final : public Screen {
public:
    ReplayViewer(Stage& owner, Playback playback);

    void draw() override;
    std::optional<Message> caption() const override;
    std::optional<Music> music() const override;
    void advance() override;
    void settle() override;
    std::optional<Millis> next_tick() const override;
    bool key(const KeyPress& press) override;
    void point(const Pointer& pointer) override;
    Action action_for(Order order) override;
    void suspend() override;

    /// A replay given at the start must not be closed to make way for a first game.
    bool holds_game() const override { return !stage().session().has_game(); }

    const Playback& playback() const { return playback_; }

private:
    Rect board() const;
    Rect transport() const;
    Rect track() const;
    void draw_transport();
    void draw_step_button(Rect area, Direction direction);
    void draw_pause_button(Rect area);
    void draw_panel();

    bool at_end() const { return playback_.position() == playback_.length(); }
    Millis move_ms() const;
    void seek(std::size_t target);
    void step(int by);
    void toggle_pause();
    Action save_action(Order order);
    void change_speed(int by);

    Playback playback_;
    std::unique_ptr<GameView> view_;
    int speed_power_ = 0;              ///< Of two.
    std::optional<Millis> next_move_;  ///< None while paused.
    bool dragging_ = false;
    bool was_moving_ = false;
};

}  // namespace warren
