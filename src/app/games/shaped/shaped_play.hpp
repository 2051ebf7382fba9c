#pragma once

#include <map>
#include <tuple>

#include "games/shaped/seen_cells.hpp"
#include "games/walking/walk_view.hpp"
#include "play/game_kit.hpp"
#include "warren/maze/network_geometry.hpp"
#include "warren/rules/shaped/shaped_game.hpp"

namespace warren {

class ShapedView : public WalkView<CellId> {
public:
    using Rules = ShapedGame;
    ShapedView(Painter& painter, const std::shared_ptr<const ShapedGame>& game);

    Readout readout(const RunStats& stats) const override;
    Summary summary(const RunStats& stats) const override;
    Millis replay_ms() const override { return 240; }
    Millis step_ms() const override { return 125; }
    Music music() const override { return Music::maze; }
    Message whereabouts() const override;
    void read_toward(Direction direction) override;
    Spot spot_of(CellId cell) const override { return board_.spot_of(maze_.cells().centre(cell)); }
    bool knows(CellId cell) const override { return !is_dark() || seen_.contains(cell); }

    const ShapedGame& maze() const { return maze_; }
    const CellBoard& board() const { return board_; }
    /// Marks round the resting rabbit, which say which key takes which way.
    void show_keys(bool shown) { shows_keys_ = shown; }

protected:
    virtual const Scenery& scenery() const { return maze_scenery; }
    bool is_dark() const override { return shown() == View::lantern; }
    const std::vector<CellId>* ghost_path() const override {
        return ghost() ? &static_cast<const ShapedGame*>(ghost())->path() : nullptr;
    }
    std::vector<Thing> things() const override { return {{maze_.network()->goal}}; }
    void follow_moves(bool forward) override;
    Message place_of(const Thing& thing) const;

private:
    /// What the minimap keeps for as long as its window, scale and palette stay.
    struct Plan {
        Minimap::Look look;
        Image hedges;
        std::vector<CellId> cells;
    };

    void follow_time() override;
    Exits exits_of(CellId cell) const override;
    Pose pose_on(Leg leg) const override;
    Millis run_ms_per_tile() const override { return 80; }
    int natural_tile(Rect pixels) const override;
    Size board_size() const override { return board_.tiles(); }
    std::vector<CellId> cells_in_view(double margin);

    // From the bottom up.
    void draw() override;
    void draw_ground() override;
    void draw_paws_from(CellId cell);
    void draw_hint() override;
    void draw_rabbit(const Pose& pose, Pixel single_colour) override;
    void draw_key_marks();
    /// A sprite that points up, at that share of a passage and pointing along it.
    void draw_along(const CentreLine& line, double share, Sprite sprite, int side);

    // In shaped_lantern.cpp.
    void shade_board() override;
    std::map<CellId, double> light_on_cells() const;

    // In shaped_minimap.cpp.
    void paint_minimap(PixelView target, const Minimap::Look& look) override;
    Image seen_paths(const Minimap::Look& look) const;

    const ShapedGame& maze_;
    std::shared_ptr<const NetworkMaze> shown_maze_;  ///< Which all that follows belongs to.
    CellBoard board_;
    SeenCells seen_;
    Plan plan_;
    std::optional<CellId> read_cell_;  ///< Where the reading cursor is.
    bool shows_keys_ = false;
    std::map<std::tuple<Sprite, int, int>, Image> turned_;  ///< By side and by heading.
};

class ShapedController : public Controller {
public:
    ShapedController(const Parts& parts, ShapedView& view);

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
    Millis repeat_ms() const override { return view_.step_ms(); }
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
