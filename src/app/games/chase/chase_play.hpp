#pragma once

#include <deque>

#include "games/maze/rabbit_view.hpp"
#include "play/game_kit.hpp"
#include "warren/rules/chase/chase_game.hpp"

namespace warren {

class ChaseView final : public RabbitView {
public:
    using Rules = ChaseGame;

    ChaseView(Painter& painter, const std::shared_ptr<const ChaseGame>& game);

    void draw() override;
    Readout readout(const RunStats& stats) const override;
    Summary summary(const RunStats& stats) const override;
    Millis replay_ms() const override { return chase_.beat_ms(); }
    Music music() const override { return Music::chase; }
    Millis step_ms() const override { return chase_.beat_ms(); }
    Message whereabouts() const override;

    const ChaseGame& chase() const { return chase_; }

private:
    void follow_moves(bool forward) override;
    bool animating() const override;
    int natural_tile(Rect pixels) const override;
    Mark mark_at(Point tile) const override;
    void draw_hint() override;
    std::vector<Thing> things() const override;
    Message surroundings() const override;
    Message cat_in_words() const {
        return place_from(chase_.rabbit(), "ear.cat"_text, chase_.cat());
    }
    void draw_cat_plan();

    const ChaseGame& chase_;
    Walker<Point> cat_;
    std::vector<Point> cat_plan_;
};

/// A beat is a stretch of time in which the rabbit may step once. A key plays the beat there and
/// then; if none comes, the beat is played empty at its end.
class ChaseController final : public Controller {
public:
    ChaseController(const Parts& parts, ChaseView& view) : Controller(parts), view_(view) {}

    Action action_for(Command command) override;
    Message invitation() const override;
    std::vector<CommandId> main_commands() const override;

private:
    void steer(Steering steering, bool shift) override;
    void step_held(Millis pressed_by) override;
    void click(Spot spot) override;
    bool takes_hold_at(Spot spot) const override {
        return spot.rounded() == view_.chase().rabbit();
    }
    void lead(Spot pointer) override;
    Millis beat_ms() const override { return view_.chase().beat_ms(); }
    void end_beat(Millis time) override;
    void during_beat() override;
    void drop_kept_keys() override;

    bool is_open(Direction direction) const;
    std::optional<Direction> heading() const;
    /// Whether the turn was pressed a little early, so that the rabbit should run on to it.
    bool opens_ahead(Direction turn) const;
    void take_key(std::optional<Direction> step);
    void follow_pointer();
    void play_kept_key();
    void play_beat(std::optional<Direction> step);
    void ask_for_hint();
    void show_hint(const std::vector<Move>& moves);

    ChaseView& view_;
    bool beat_played_ = false;
    std::deque<std::optional<Direction>> kept_;
    std::optional<Point> led_to_;  ///< Where `kept_` ends, if the pointer and not keys filled it.
};

extern const GameKit chase_kit;

}  // namespace warren
