#pragma once

#include "play/controller.hpp"
#include "play/rabbit_view.hpp"
#include "warren/rules/maze/maze_game.hpp"

namespace warren {

class MazeView final : public RabbitView {
public:
    using Rules = MazeGame;

    MazeView(Stage& stage, const std::shared_ptr<const MazeGame>& game);

    Readout readout(const Conduct& conduct) const override;
    Summary summary(const Conduct& conduct) const override;
    const MazeGame& maze() const { return maze_; }

private:
    void follow_moves(bool forward) override;
    Mark mark_at(Point tile) const override;
    Millis step_ms() const override { return 90; }
    int natural_tile(Rect pixels) const override;
    void mark_route_if_lost();

    const MazeGame& maze_;
    SparseMarks route_;
};

class MazeController final : public Controller {
public:
    MazeController(Stage& stage, MazeView& view) : Controller(stage), view_(view) {}

    bool timed() const override { return false; }
    void click(Point tile) override;
    Action action_for(Order order) override;
    Message invitation() const override;
    std::vector<Command> main_commands() const override;

private:
    void steer(Steering steering, bool shift) override;
    void step_held(Millis pressed_by) override;
    void walk(const Route& route);
    void give_hint();

    MazeView& view_;
};

}  // namespace warren
