#pragma once

#include <vector>

#include "games/maze/first_person.hpp"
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

    /// Whether the player may be shown or told what is on that tile.
    bool knows(Point tile) const { return !seen() || seen()->knows(tile); }
    /// Which way is ahead, if the keys go by that and not by the map.
    virtual std::optional<Direction> facing() const { return std::nullopt; }
    Message whereabouts() const override;

protected:
    void draw() override;
    void follow_moves(bool forward) override;
    void follow_time() override;
    bool animating() const override;
    Spot centre_of_interest() const override { return rabbit_.pose(now()).spot; }

    virtual Mark mark_at(Point tile) const;

    /// An animal stands a little above its tile's middle, and higher in a hop.
    void draw_animal(Sprite sprite, const Walker::Pose& pose, double opacity = 1);

    /// A badge at the edge of the view, which points to a pixel beyond it.
    void point_to(Art art, Point pixel, Pixel colour);

    Walker::Pose rabbit_pose() const { return rabbit_.pose(now()); }
    /// None if there is no ghost, or it is where the rabbit has not seen.
    std::optional<Spot> ghost_spot() const;
    std::optional<Direction> hint_on(Point tile) const;
    /// After a move forward, and until follow_moves().
    std::size_t unfollowed_steps() const { return path_.size() - path_seen_; }
    std::vector<Point> known_goals() const;
    Message facing_in_words() const;

private:
    /// Null in daylight.
    virtual const SeenTiles* seen() const { return nullptr; }
    /// Comes after the ground and what lies on it, and before the hint and the rabbit.
    virtual void shade_board() {}
    /// Slow enough for the eye to follow.
    virtual Millis run_ms_per_tile() const { return 55; }
    virtual Millis step_ms() const = 0;
    virtual void draw_hint();
    virtual std::optional<Point> cat_tile() const { return std::nullopt; }

    // In rabbit_speech.cpp.
    Message surroundings() const override;
    Message describe_tile(Point tile) const override;
    Message what_is_on(Point tile) const;
    bool was_walked(Point tile) const;
    Message name_of_key(Direction key) const;
    void report_moves(bool forward, std::size_t steps);
    void report_hint();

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
