#include "watch/map_screen.hpp"

namespace warren {

MapScreen::MapScreen(Ui& owner, Size size) : Screen(owner), view_(owner.painter()), size_(size) {
    MapScreen::advance();
}

void MapScreen::settle() {
    if (const auto direction = held_.take(ui().now())) {
        view_.scroll(*direction);
        ui().redraw();
    }
}

bool MapScreen::key(const KeyPress& press) {
    if (const Action zoom = view_.zoom_action(zoom_steps(press), subject())) zoom();
    return zoom_steps(press) != 0 || held_.press(ui().keys(), press, ui().now());
}

void MapScreen::point(const Pointer& pointer) {
    view_.point(pointer);
    if (view_.dragging()) ui().redraw();
}

Action MapScreen::action_for(Command command) {
    return view_.zoom_action(zoom_steps(command), subject());
}

void MapScreen::add_map(Layout& layout, Action draw) {
    view_.frame(board_pixels(layout.viewport()), size_);
    layout.map(view_.view(), Role::picture, "element.board"_text, {}, std::move(draw));
}

void MapScreen::add_foot(Layout& layout, Rect& room, const Choice& primary, TextId leave) {
    constexpr int zoom_height = 34;
    constexpr int gap = 10;
    Rect foot = room.cut_bottom(zoom_height + 2 * (gap + button_height));
    Rect zoom = foot.cut_top(zoom_height);
    add_zoom_buttons(layout, zoom, view_, subject());
    layout.text(zoom, "ends.zoom"_text, soft_text(layout, 14));
    foot.cut_top(gap);
    layout.button(foot.cut_top(button_height), primary.label, primary.action, Emphasis::primary);
    layout.button(foot.cut_bottom(button_height), leave, [this] { back(); });
}

void MapScreen::look_closer() {
    constexpr int steps_closer = 6;
    if (view_.from_afar()) view_.zoom(steps_closer, view_.pixel_of(subject()));
    view_.reveal(subject());
}

}  // namespace warren
