#pragma once

#include <map>
#include <tuple>

#include "games/shaped/cell_minimap.hpp"
#include "play/game_kit.hpp"
#include "warren/maze/network_geometry.hpp"

namespace warren {

inline constexpr Millis cell_step_ms = 125;

class ShapedView : public GameView {
public:
    using Rules = ShapedGame;

    ShapedView(Painter& painter, const std::shared_ptr<const ShapedGame>& game);

    Readout readout(const RunStats& stats) const override;
    Summary summary(const RunStats& stats) const override;
    void add_overview(Layout& layout, Rect area) override;
    Millis replay_ms() const override { return 240; }
    Millis time_to_arrive() const override { return rabbit_.time_left(now()); }
    Music music() const override { return Music::maze; }
    std::vector<Point> heads() const override { return {spot_of(maze_.rabbit()).rounded()}; }
    std::span<const Point> hint() const override { return hinted_tiles_; }
    Message whereabouts() const override;
    void read_toward(Direction direction) override;

    const ShapedGame& maze() const { return maze_; }
    const CellBoard& board() const { return board_; }
    Spot spot_of(CellId cell) const { return board_.spot_of(maze_.cells().centre(cell)); }

    /// In the dark, only what has been in sight.
    bool knows(CellId cell) const { return !is_dark() || seen_.contains(cell); }

    /// The cells to enter next. They go as the rabbit follows them.
    void show_hint(std::vector<CellId> cells);
    /// Marks round the resting rabbit, which say which key takes which way.
    void show_keys(bool shown) { shows_keys_ = shown; }
    void bump(Direction direction);
    Message hint_in_words() const;

protected:
    virtual const Scenery& scenery() const { return maze_scenery; }
    virtual bool is_dark() const { return shown() == View::lantern; }
    /// Whether another run of the game is in the same maze as this one.
    virtual bool shares_maze(const Game& /*other*/) const { return true; }
    /// What there is to find, the goal first.
    virtual std::vector<CellSprite> things() const;
    std::vector<CellSprite> known_things() const;

    void follow_moves(bool forward) override;

    virtual Message what_happened(int steps) const;
    virtual Message what_is_in(CellId cell) const;
    Message surroundings() const override;
    Message place_of(TextId thing, CellId cell) const;

private:
    Message ways_from(CellId cell) const;
    std::vector<CellId> cells_in_view(double margin);
    std::map<CellId, double> light_on_cells() const;
    /// Null if there is none to be seen.
    const ShapedGame* ghost_in_sight() const;

    void follow_time() override;
    bool animating() const override { return rabbit_.moving(now()) || ghost_rabbit_.moving(now()); }
    Spot centre_of_interest() const override {
        return board_.spot_of(rabbit_.pose(maze_, now()).place);
    }
    int natural_tile(Rect pixels) const override;
    Size board_size() const override { return board_.tiles(); }

    // From the bottom up.
    void draw() override;
    void draw_paw_prints();
    void draw_paws_from(CellId cell);
    void shade_board();
    void draw_hint();
    void draw_rabbit(const Stroll::Pose& pose, Pixel single_colour = 0);
    void draw_key_marks();
    /// A sprite that points up, at that share of a passage and pointing along it.
    void draw_along(const CentreLine& line, double share, Sprite sprite, int side);

    const ShapedGame& maze_;
    std::shared_ptr<const NetworkMaze> shown_maze_;  ///< Which all that follows belongs to.
    CellBoard board_;
    Stroll rabbit_;
    Stroll ghost_rabbit_{0};
    CellTrail trail_;
    SeenCells seen_;
    CellMinimap minimap_;
    std::optional<CellId> read_cell_;  ///< Where the reading cursor is.
    std::vector<CellId> hinted_cells_;
    std::vector<Point> hinted_tiles_;
    bool shows_keys_ = false;
    std::map<std::tuple<Sprite, int, int>, Image> turned_;  ///< By side and by heading.
};

class ShapedController : public Controller {
public:
    ShapedController(Ui& ui, Session& session, const Settings& /*settings*/, ShapedView& view);

    bool timed() const override { return false; }
    void lean(Point stick) override { stick_ = {1.0 * stick.x, 1.0 * stick.y}; }
    Action action_for(Command command) override;
    Message invitation() const override;
    std::vector<CommandId> main_commands() const override;

protected:
    const ShapedGame& maze() const { return maze_; }
    void steer(Steering steering, bool shift) override;
    void click(Spot spot) override;

private:
    void step_held(Millis pressed_by) override;
    Millis repeat_ms() const override { return cell_step_ms; }
    void lead(Spot pointer) override;
    std::vector<CellId> way_in_sight(Place target) const;
    bool can_walk() const { return phase() != Phase::over && !maze_.is_at_goal(); }
    void walk(const std::vector<CellId>& route);
    void give_hint();

    ShapedView& view_;
    const ShapedGame& maze_;
    Place stick_;
    std::optional<Direction> going_;  ///< The key that took the last step, of those that are held.
};

extern const GameKit shaped_kit;

}  // namespace warren
