#pragma once

#include "input/held_keys.hpp"
#include "ui/map_view.hpp"
#include "ui/page.hpp"

namespace warren {

/// A map to zoom and move, beside a panel.
class MapScreen : public Screen {
public:
    bool shows_game_map() const override { return true; }
    void advance() override { view_.frame(board_pixels(ui().painter().viewport()), size_); }
    void settle() override;
    std::optional<Millis> next_tick() const override { return held_.next_due(); }
    void suspend() override { held_.clear(); }
    bool key(const KeyPress& press) override;
    void release(Key key) override { held_.release(key); }
    void point(const Pointer& pointer) override;
    Action action_for(Command command) override;

    const MapView& view() const { return view_; }

protected:
    MapScreen(Ui& owner, Size size);

    void add_map(Layout& layout, Action draw);
    /// The zoom buttons, the primary button and the one that leaves, cut from the panel's foot.
    void add_foot(Layout& layout, Rect& room, const Choice& primary, TextId leave);
    /// From afar to where one tile can be told from the next.
    void look_closer();

    MapView view_;
    HeldDirection held_;

private:
    /// The tile that zooming keeps in view.
    virtual Point subject() const = 0;

    Size size_;
};

}  // namespace warren
