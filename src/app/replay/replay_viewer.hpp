#pragma once

#include <memory>
#include <optional>

#include "play/game_starter.hpp"
#include "replay/playback.hpp"
#include "saving/file_saver.hpp"

namespace warren {

/// Plays a recorded run on a game of its own.
class ReplayViewer final : public Screen {
public:
    ReplayViewer(Ui& owner, Playback playback, const GameKit& kit, const Session& session,
                 GameStarter& starter, FileSaver& saver);

    void lay_out(Layout& layout) override;
    std::optional<Message> caption() const override;
    std::optional<Music> music() const override { return view_->music(); }
    void advance() override;
    void settle() override;
    std::optional<Millis> next_tick() const override;
    bool key(const KeyPress& press) override;
    void point(const Pointer& pointer) override;
    Action action_for(Command command) override;
    void suspend() override;

    /// A replay given at the start must not be closed to make way for a first game.
    bool holds_game() const override { return !session_.has_game(); }

    const Playback& playback() const { return playback_; }

private:
    Rect board() const;
    Rect transport() const;
    Rect track() const;
    void add_transport(Layout& layout);
    void add_step_button(Layout& layout, Rect area, Direction direction);
    void add_pause_button(Layout& layout, Rect area);
    void add_panel(Layout& layout);

    bool at_end() const { return playback_.position() == playback_.length(); }
    Millis move_ms() const;
    void seek(std::size_t target);
    void step(int by);
    void toggle_pause();
    Action save_action(Command command);
    void change_speed(int by);

    Playback playback_;
    const GameKit& kit_;
    const Session& session_;
    GameStarter& starter_;
    FileSaver& saver_;
    std::unique_ptr<GameView> view_;
    int speed_power_ = 0;              ///< Of two.
    std::optional<Millis> next_move_;  ///< None while paused.
    bool dragging_ = false;
    bool was_moving_ = false;
};

/// Shows runs, and leaves the game in play alone unless the player takes one over.
class ReplayOpener {
public:
    ReplayOpener(Ui& ui, Session& session, GameStarter& starter, FileSaver& saver, GameKits kits)
        : ui_(ui), session_(session), starter_(starter), saver_(saver), kits_(kits) {}

    /// A win that comes from a file shows the answer, and so counts as a hint on its maze.
    void watch(Replay replay, bool from_file = false);
    /// Offers a best win of the game in play to a player who has made as many moves as it takes.
    void offer_answer();

private:
    void watch_answer();

    Ui& ui_;
    Session& session_;
    GameStarter& starter_;
    FileSaver& saver_;
    GameKits kits_;
};

}  // namespace warren
