#pragma once

#include <memory>

#include "ends/moving_ends.hpp"
#include "input/held_keys.hpp"
#include "ui/map_view.hpp"

namespace warren {

/// Asks for the tile that the start or the goal of the game in play is to move to.
class PlacingScreen final : public Screen {
public:
    enum class End { start, goal };

    PlacingScreen(Ui& owner, GameStarter& starter, std::shared_ptr<const Game> game, End end);

    void lay_out(Layout& layout) override;
    bool shows_game_map() const override { return true; }
    void advance() override;
    void settle() override;
    std::optional<Millis> next_tick() const override { return held_.next_due(); }
    void suspend() override { held_.clear(); }
    bool key(const KeyPress& press) override;
    void release(Key key) override { held_.release(key); }
    void point(const Pointer& pointer) override;
    Action action_for(Command command) override;

    Point cursor() const { return cursor_; }
    const MapView& view() const { return view_; }

private:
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
    MapView view_;
    HeldDirection held_;
};

}  // namespace warren
