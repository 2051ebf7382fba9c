#pragma once

#include <array>

#include "drawing/ribbon.hpp"
#include "play/captions.hpp"
#include "play/game_kit.hpp"
#include "play/spell.hpp"
#include "warren/rules/snake/duel.hpp"
#include "warren/rules/snake/snake.hpp"

namespace warren {

/// How long the end of a duel's round stays on show before the next counts down.
inline constexpr Millis round_end_ms = 1400;

/// The board of all three snake games, and the words of solo and campaign.
class SnakeView : public GameView {
public:
    using Rules = SnakeGame;

    SnakeView(Painter& painter, const std::shared_ptr<const SnakeGame>& game)
        : GameView(painter, game), snake_game_(*game) {}

    void draw() override;
    void add_overview(Layout& layout, Rect area) override;
    Readout readout(const RunStats& stats) const override;
    Summary summary(const RunStats& stats) const override;
    std::vector<Point> heads() const override;
    Millis replay_ms() const override { return snake_game_.eased_beat_ms(); }
    Music music() const override { return Music::snake; }
    const SnakeGame& snake_game() const { return snake_game_; }

    /// The time that a beat takes in play, and so the time of its glide.
    Millis pace_ms() const;
    void set_hurried(bool hurried) { hurried_ = hurried; }

protected:
    void follow_moves(bool forward) override;
    bool animating() const override;
    virtual const SnakeArena& shown_arena() const { return snake_game_.arena(); }

private:
    Spot centre_of_interest() const override { return Spot::of(heads().front()); }
    int natural_tile(Rect pixels) const override;
    void draw_snake(const Snake& snake, std::size_t seat);
    void draw_ghost();
    void draw_crash(const Snake& snake);

    const SnakeGame& snake_game_;
    std::array<std::optional<Ribbon>, 2> ribbons_;
    Spell glide_;
    bool hurried_ = false;
};

class DuelView final : public SnakeView {
public:
    using Rules = DuelGame;

    DuelView(Painter& painter, const std::shared_ptr<const DuelGame>& game)
        : SnakeView(painter, game), duel_(*game) {}

    Message notice() const override;
    Millis replay_ms() const override {
        return duel_.finished_round() ? round_end_ms : duel_.eased_beat_ms();
    }
    void add_overview(Layout& layout, Rect area) override;
    Readout readout(const RunStats& stats) const override;
    Summary summary(const RunStats& stats) const override;

    const DuelGame& duel() const { return duel_; }

private:
    void follow_moves(bool forward) override;
    bool animating() const override { return SnakeView::animating() || shows_round_end(); }
    const SnakeArena& shown_arena() const override;
    bool shows_round_end() const;
    Message seat_name(std::size_t seat) const;

    const DuelGame& duel_;
    Millis round_end_until_ = 0;
};

class SnakeController : public Controller {
public:
    SnakeController(const Parts& parts, SnakeView& view)
        : Controller(parts), view_(view), game_(view.snake_game()) {}

    bool hold_key(const KeyPress& press) override;
    void release(Key key) override;
    Action action_for(Command command) override;

    Message invitation() const override { return "play.invite_snake"_text; }
    std::vector<CommandId> main_commands() const override;

protected:
    void end_beat(Millis time) override;
    void drop_kept_keys() override;

private:
    void steer(Steering steering, bool shift) override;
    void click(Spot spot) override;
    Millis beat_ms() const override { return view_.pace_ms(); }
    /// Neither of two people may set the other's speed.
    bool may_hurry() const { return !has_two_players(game_.setup()); }
    void hurry_by(std::optional<Key> key);

    SnakeView& view_;
    const SnakeGame& game_;
    std::optional<Key> hurried_by_;
    std::array<TurnBuffer, 2> turns_;
};

class DuelController final : public SnakeController {
public:
    DuelController(const Parts& parts, DuelView& view)
        : SnakeController(parts, view), duel_(view.duel()) {}

private:
    void start() override { count_down(0); }
    void end_beat(Millis time) override;

    const DuelGame& duel_;
};

extern const GameKit solo_kit;
extern const GameKit duel_kit;
extern const GameKit campaign_kit;

/// The overview of the campaign: every place, on the road that joins them.
void open_campaign_map(Ui& ui, const Session& session, GameStarter& starter);

}  // namespace warren
