#pragma once

#include "games/maze/first_person.hpp"
#include "games/maze/seen_tiles.hpp"
#include "games/walking/walk_view.hpp"
#include "warren/rules/maze/rabbit_game.hpp"

namespace warren {

inline constexpr std::size_t hint_length = 5;

/// A walk over tiles, as the maze and the chase both show it.
class RabbitView : public WalkView<Point> {
public:
    Spot spot_of(Point tile) const override { return Spot::of(tile); }
    bool knows(Point tile) const override { return !seen() || seen()->knows(tile); }
    Message whereabouts() const override;

protected:
    using WalkView::WalkView;

    std::vector<Thing> things() const override;
    virtual Mark mark_at(Point tile) const;
    /// A badge at the edge of the view, which points to a pixel beyond it.
    void point_to(Art art, Point pixel, Pixel colour);
    std::optional<Direction> hint_on(Point tile) const;
    std::vector<Point> known_goals() const;
    Message facing_in_words() const;

private:
    /// Null in daylight.
    virtual const SeenTiles* seen() const { return nullptr; }
    bool is_dark() const override { return seen() != nullptr; }
    Exits exits_of(Point tile) const override;
    Pose pose_on(Leg leg) const override;
    Millis run_ms_per_tile() const override { return 55; }
    const std::vector<Point>* ghost_path() const override {
        return ghost() ? &static_cast<const RabbitGame*>(ghost())->path() : nullptr;
    }
    Message describe_tile(Point tile) const override;

    void draw_ground() override;
    void draw_hint() override;
    void paint_minimap(PixelView target, const Minimap::Look& look) override;
    std::vector<bool> explored_tiles(Rect window) const;
};

}  // namespace warren
