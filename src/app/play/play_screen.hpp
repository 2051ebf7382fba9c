#pragma once

#include <memory>
#include <optional>

#include "play/controller.hpp"
#include "play/ending.hpp"
#include "play/ghost.hpp"

namespace warren {

/// The game in play, of any mode: its view, its controller, the panel and the ending.
class PlayScreen final : public Screen {
public:
    PlayScreen(Stage& owner, std::optional<Replay> ghost);

    void draw() override;
    std::optional<Message> caption() const override;
    std::optional<Music> music() const override;
    void advance() override;
    void tick() override { controller_->repeat_held_keys(); }
    void settle() override;
    std::optional<Millis> next_tick() const override;
    bool key(const KeyPress& press) override;
    void release(Key key) override { controller_->release(key); }
    void point(const Pointer& pointer) override;
    Action action_for(Order order) override;
    void back() override;
    void suspend() override { controller_->suspend(); }

    void draw_without_prompts();
    /// Ends a pause, unless that would set a timed game going.
    void show_board();
    void keep_zoom_of(PlayScreen& earlier);
    Phase phase() const { return controller_->phase(); }
    GameView& view() { return *view_; }

private:
    const Game& game() const { return stage().session().game(); }
    Rect board() const;
    bool animating() const;
    std::optional<Millis> ending_age() const;
    void draw_panel(bool with_overview);
    void finish();
    void follow_difficulty();
    bool is_slip(const KeyPress& press) const;
    bool can_undo_move() const;
    Action undo_action();
    Action redo_action();
    Action restart_action();
    Action zoom_action(int steps);
    Action onward_action();

    Mode mode_;
    std::optional<Ghost> ghost_;
    std::unique_ptr<GameView> view_;
    std::unique_ptr<Controller> controller_;
    Difficulty chosen_difficulty_;
    std::optional<Millis> ended_at_;
    std::optional<int> place_;
    bool finale_ = false;
    Rect clock_area_;
    std::int64_t shown_seconds_ = 0;
    std::size_t shown_moves_ = 0;
    bool was_animating_ = false;
};

}  // namespace warren
