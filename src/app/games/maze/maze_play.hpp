#pragma once

#include "games/maze/rabbit_view.hpp"
#include "play/game_kit.hpp"
#include "warren/rules/chase/verdict.hpp"
#include "warren/rules/maze/maze_game.hpp"

#include <unordered_set>

namespace warren {

class MazeView final : public RabbitView {
public:
    using Rules = MazeGame;

    MazeView(Painter& painter, const std::shared_ptr<const MazeGame>& game);

    Readout readout(const RunStats& stats) const override;
    Summary summary(const RunStats& stats) const override;
    Millis replay_ms() const override { return step_ms() + 80; }
    Music music() const override { return Music::maze; }
    bool shows_answer() const override;
    std::vector<Point> heads() const override;
    const MazeGame& maze() const { return maze_; }

    std::optional<Direction> facing() const override;
    /// A quarter turn to the left or right, which is no move.
    void turn(Direction key);
    /// The next move leaves the rabbit facing as it does. Any other turns it the way that it goes.
    void back_away() { backs_away_ = true; }
    /// From inside, a step shows so much more motion that it needs longer.
    Millis step_ms() const override { return facing() ? 170 : 90; }

private:
    void draw() override;
    void shade_board() override;
    void follow_moves(bool forward) override;
    void follow_time() override;
    bool animating() const override { return RabbitView::animating() || gaze_.moving(now()); }
    const SeenTiles* seen() const override {
        return view() != View::top && seen_ ? &*seen_ : nullptr;
    }
    Mark mark_at(Point tile) const override;
    Millis run_ms_per_tile() const override { return facing() ? 140 : 55; }
    int natural_tile(Rect pixels) const override;
    /// As shown(), but from above where the answer shows.
    View view() const { return shows_answer() ? View::top : shown(); }
    bool shows_route() const { return maze_.outcome() == Outcome::lost && view() == View::top; }
    void mark_route_if_lost();

    const MazeGame& maze_;
    std::unordered_set<Point, SiteHash> route_;
    std::optional<SeenTiles> seen_;
    Direction facing_;
    Gaze gaze_;
    bool backs_away_ = false;
    bool follows_bends_ = false;  ///< Whether the glide is a run, at whose bends the eye turns.
};

class MazeController final : public Controller {
public:
    MazeController(const Parts& parts, MazeView& view) : Controller(parts), view_(view) {}

    Action action_for(Command command) override;
    Message invitation() const override;
    std::vector<CommandId> main_commands() const override;

private:
    void steer(Steering steering, bool shift) override;
    void step_held(Millis pressed_by) override;
    void click(Spot spot) override;
    void lead(Spot pointer) override;
    Millis repeat_ms() const override { return view_.step_ms(); }
    /// Where the key leads, or in the first person none if it turns.
    std::optional<Direction> way_of(Direction key) const;
    void step(Direction key, bool runs);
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
