#pragma once

#include <memory>

#include "ends/moving_ends.hpp"
#include "watch/map_screen.hpp"

namespace warren {

/// Asks for the tile that the start or the goal of the game in play is to move to.
class PlacingScreen final : public MapScreen {
public:
    enum class End { start, goal };

    PlacingScreen(Ui& owner, GameStarter& starter, std::shared_ptr<const Game> game, End end);

    void lay_out(Layout& layout) override;
    void settle() override;
    void point(const Pointer& pointer) override;

    Point cursor() const { return cursor_; }

private:
    Point subject() const override { return cursor_; }
    Ends ends() const;
    Message verdict(const Status& allowed) const;
    void draw_map(bool allowed);
    void add_panel(Layout& layout, const Status& allowed);
    void move_cursor(Point to);
    void choose();

    GameStarter& starter_;
    std::shared_ptr<const Game> game_;
    std::shared_ptr<const Map> map_;
    End end_;
    Point cursor_;
};

}  // namespace warren
