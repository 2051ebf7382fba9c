#pragma once

#include <array>

#include "games/walking/minimap.hpp"
#include "games/walking/paw_prints.hpp"
#include "games/walking/walker.hpp"
#include "play/game_view.hpp"

namespace warren {

/// How an animal is drawn at one moment.
struct Pose {
    Spot spot;
    Direction facing = Direction::down;
    double lift = 0;         ///< From 0 on the ground to 1 at the top of a hop.
    CellId under = no_cell;  ///< The bridge that it is passing under.
};

/// A rabbit that walks a maze, with its paw prints, hint, ghost, minimap and words. A site is a
/// tile's Point or a CellId, and the view of each kind says how its sites lie and look.
template <typename Site>
class WalkView : public GameView {
public:
    void add_overview(Layout& layout, Rect area) override;
    std::vector<Point> heads() const override { return {spot_of(path_.back()).rounded()}; }
    std::vector<Point> hint() const override;
    Millis time_to_arrive() const override { return rabbit_.time_left(now()); }

    /// Where each of the next moves should leave the rabbit. They go as it follows them.
    void show_hint(std::vector<Site> sites);
    void bump(Direction direction);
    const PawPrints<Site>& trail() const { return trail_; }

    virtual Spot spot_of(Site site) const = 0;
    /// Whether the player may be shown or told what is there.
    virtual bool knows(Site site) const = 0;
    /// Which way is ahead, if the keys go by that and not by the map.
    virtual std::optional<Direction> facing() const { return std::nullopt; }
    /// How long the glide of one step takes.
    virtual Millis step_ms() const = 0;

protected:
    using Leg = WalkerLeg<Site>;
    /// Where each Direction leads.
    using Exits = std::array<std::optional<Site>, 4>;

    struct Thing {
        Site site;
        Art art = Art::carrot;
        TextId name = "ear.carrot"_text;
        bool walks = false;  ///< Then the game's own view draws it on the board.
    };

    /// `path` is the game's own list of the sites that the rabbit has stood on.
    WalkView(Painter& painter, std::shared_ptr<const Game> game, const std::vector<Site>& path);

    /// The path has begun again, in another maze.
    void start_afresh();

    void draw() override;
    void follow_moves(bool forward) override;
    void follow_time() override;
    bool animating() const override;
    Spot centre_of_interest() const override { return rabbit_pose().spot; }
    Message surroundings() const override;

    const std::vector<Site>& path() const { return path_; }
    const std::vector<Site>& hinted() const { return hint_; }
    /// After a move forward, and until follow_moves().
    std::size_t unfollowed_steps() const { return path_.size() - rabbit_.followed(); }
    Leg rabbit_leg() const { return rabbit_.leg(now()); }
    Pose rabbit_pose() const { return pose_of(rabbit_); }
    Pose pose_of(const Walker<Site>& walker) const;
    /// None if there is no ghost, or it is where the rabbit has not seen.
    std::optional<Spot> ghost_spot() const;

    /// What there is to find or to fear, the goal first.
    virtual std::vector<Thing> things() const = 0;
    std::vector<Thing> known_things() const;
    virtual void draw_rabbit(const Pose& pose, Pixel single_colour);

    virtual Message what_happened(bool forward, std::size_t steps) const;
    Message what_is_on(Site site) const;
    Message ways_from(Site site) const;
    /// What the reading cursor says of a site that is known and is no hedge.
    Message describe_path(Site site) const;

private:
    virtual bool is_dark() const = 0;
    virtual Exits exits_of(Site site) const = 0;
    virtual Pose pose_on(Leg leg) const = 0;
    /// For each step of a run: slow enough for the eye to follow.
    virtual Millis run_ms_per_tile() const = 0;
    /// Null unless there is a ghost in this maze.
    virtual const std::vector<Site>* ghost_path() const = 0;

    // From the bottom up. The things lie on the ground, and the rabbits come last.
    virtual void draw_ground() = 0;
    virtual void shade_board() {}
    virtual void draw_hint() = 0;
    virtual void paint_minimap(PixelView target, const Minimap::Look& look) = 0;

    void follow_path(Walker<Site>& walker, const std::vector<Site>& sites) const;
    void follow_hint(bool forward);
    Message name_of_key(Direction key) const;

    const std::vector<Site>& path_;
    Walker<Site> rabbit_;
    std::optional<Walker<Site>> ghost_rabbit_;
    PawPrints<Site> trail_;
    std::size_t revision_ = 0;
    Minimap minimap_;
    std::vector<Site> hint_;
    std::size_t hint_moves_ = 0;  ///< How many had been played when `hint_` was last cut.
};

extern template class WalkView<Point>;
extern template class WalkView<CellId>;

}  // namespace warren
