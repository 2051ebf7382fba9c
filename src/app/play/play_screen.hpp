#pragma once

#include <memory>
#include <optional>

#include "play/ending.hpp"
#include "play/game_starter.hpp"
#include "play/ghost.hpp"

namespace warren {

/// The game in play, of any mode: its view, its controller, the panel and the ending.
class PlayScreen final : public Screen {
public:
    PlayScreen(Ui& owner, Session& session, Preferences& preferences, GameStarter& starter,
               const GameKit& kit, std::optional<Replay> ghost);

    void lay_out(Layout& layout) override;
    std::optional<Message> caption() const override;
    std::optional<Music> music() const override { return view_->music(); }
    void advance() override;
    void tick() override;
    void settle() override;
    std::optional<Millis> next_tick() const override;
    bool key(const KeyPress& press) override;
    std::optional<Command> shortcut(const KeyPress& press) const override;
    void release(Key key) override { controller_->release(key); }
    void lean(Point stick) override { controller_->lean(stick); }
    void point(const Pointer& pointer) override;
    Action action_for(Command command) override;

    void suspend() override { controller_->suspend(); }

    /// For a picture of the game: the board even in a pause, and no prompt.
    void hold_still() { still_ = true; }
    /// Ends a pause, unless that would set a timed game going.
    void show_board();
    void keep_zoom_of(PlayScreen& earlier);
    Phase phase() const { return controller_->phase(); }
    GameView& view() { return *view_; }

private:
    const Game& game() const { return session_.game(); }
    Rect board() const;
    bool animating() const;
    std::optional<Millis> ending_age() const;
    Readout readout() const;
    void redraw_changes();
    void add_prompts(Layout& layout);
    void add_panel(Layout& layout, bool with_overview);

    void follow_difficulty();
    bool is_slip(const KeyPress& press) const;
    bool is_setback() const;
    bool can_undo_move() const;
    Action undo_action();
    Action redo_action();
    Action restart_action();
    Action zoom_action(int steps);

    // Other ways to see or hear the board, in play_views.cpp.
    std::optional<Command> view_shortcut(const KeyPress& press) const;
    Action view_action(Command command);
    View view_after(View view, int by) const;
    void show_view(View view);

    // What follows a finished game, in play_onward.cpp.
    void finish();
    bool won_one_of_several_levels() const;
    bool earns_finale(int levels_won_before) const;
    /// What Enter does: the next level, another game or another try.
    Choice onward_choice();
    void play_next_level();
    Ending describe_ending(const Layout& layout);
    std::vector<Choice> ending_choices(const Layout& layout);

    Session& session_;
    Preferences& preferences_;
    GameStarter& starter_;
    const GameKit& kit_;
    std::optional<Ghost> ghost_;
    std::unique_ptr<GameView> view_;
    std::unique_ptr<Controller> controller_;
    Difficulty chosen_difficulty_;
    std::optional<Millis> ended_at_;
    std::optional<int> place_;
    Message race_result_;
    bool finale_ = false;
    bool first_win_ = false;
    Point pointer_;
    Rect clock_area_;
    Rect overview_area_;
    std::int64_t shown_seconds_ = 0;
    std::size_t shown_moves_ = 0;  ///< With the ghost's.
    bool was_animating_ = false;
    bool view_was_moving_ = false;
    bool still_ = false;
};

}  // namespace warren
