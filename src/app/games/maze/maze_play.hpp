#pragma once

#include "games/maze/rabbit_view.hpp"
#include "play/game_kit.hpp"
#include "warren/rules/chase/verdict.hpp"
#include "warren/rules/maze/maze_game.hpp"

namespace warren {

class MazeView final : public RabbitView {
public:
    using Rules = MazeGame;

    MazeView(Painter& painter, const std::shared_ptr<const MazeGame>& game);

    Readout readout(const RunStats& stats) const override;
    Summary summary(const RunStats& stats) const override;
    Millis replay_ms() const override { return 170; }
    Music music() const override { return Music::maze; }
    bool shows_answer() const override { return maze_.outcome() == Outcome::lost; }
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
    MazeController(Ui& ui, Session& session, const Settings& /*settings*/, MazeView& view)
        : Controller(ui, session), view_(view) {}

    bool timed() const override { return false; }
    Action action_for(Command command) override;
    Message invitation() const override;
    std::vector<CommandId> main_commands() const override;

private:
    void steer(Steering steering, bool shift) override;
    void step_held(Millis pressed_by) override;
    void click(Spot spot) override;
    void lead(Spot pointer) override;
    void walk(const Route& route);
    void give_hint();

    MazeView& view_;
};

extern const GameKit maze_kit;

// For the editor, which shows and judges a chase as a maze with a cat in it.
void draw_rabbit_pieces(Painter& painter, const Camera& camera, const Map& map,
                        std::optional<Midgame> midgame);
MapReview review_for_rabbit(const std::shared_ptr<const Map>& map, std::optional<Midgame> midgame,
                            Progress& progress);
/// Notes and marks the floor that cannot be reached.
void add_cut_off(MapReview& review, Verdict verdict);

}  // namespace warren
