#pragma once

#include <vector>

#include "games/maze/minimap.hpp"
#include "games/maze/walker.hpp"
#include "play/game_view.hpp"

namespace warren {

inline constexpr std::size_t hint_length = 5;

/// What the maze and the chase both show: hedges, burrow, carrot, rabbit, trail and hint.
class RabbitView : public GameView {
public:
    /// `path` is the game's own list of the tiles that the rabbit has stood on.
    RabbitView(Painter& painter, std::shared_ptr<const Game> game, const std::vector<Point>& path);

    void add_overview(Layout& layout, Rect area) override;
    std::vector<Point> heads() const override { return {path_.back()}; }

    /// Where each of the next moves should leave the rabbit. They go as it follows them.
    void show_hint(std::vector<Point> tiles);
    std::span<const Point> hint() const override { return hint_; }

    void bump(Direction direction);
    Millis time_to_arrive() const override { return rabbit_.time_left(now()); }
    const PawPrints& trail() const { return trail_; }

protected:
    void draw() override;
    void follow_moves(bool forward) override;
    bool animating() const override;
    Spot centre_of_interest() const override { return rabbit_.pose(now()).spot; }

    virtual Mark mark_at(Point tile) const;

    /// An animal stands a little above its tile's middle, and higher in a hop.
    void draw_animal(Sprite sprite, const Walker::Pose& pose, double opacity = 1);

private:
    void follow_time() override;

    virtual Millis step_ms() const = 0;
    virtual void draw_hint();
    virtual std::optional<Point> cat_tile() const { return std::nullopt; }

    const std::vector<Point>& path_;
    std::size_t path_seen_;
    Walker rabbit_;
    Walker ghost_rabbit_;
    PawPrints trail_;
    std::size_t trail_revision_ = 0;
    Minimap minimap_;
    std::vector<Point> hint_;
    std::size_t hint_moves_ = 0;  ///< How many had been played when `hint_` was last cut.
};

}  // namespace warren
