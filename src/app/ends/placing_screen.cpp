#include "ends/placing_screen.hpp"

namespace warren {

PlacingScreen::PlacingScreen(Ui& owner, GameStarter& starter, std::shared_ptr<const Game> game,
                             End end)
    : MapScreen(owner, game->map().grid.size()),
      starter_(starter),
      game_(std::move(game)),
      map_(game_->shared_map()),
      end_(end),
      cursor_(end == End::start || map_->goals.empty() ? map_->start : map_->goals.front()) {}

Ends PlacingScreen::ends() const {
    return end_ == End::start ? Ends{.start = cursor_} : Ends{.goal = cursor_};
}

void PlacingScreen::move_cursor(Point to) {
    const Point inside{std::clamp(to.x, 0, map_->grid.width() - 1),
                       std::clamp(to.y, 0, map_->grid.height() - 1)};
    if (std::exchange(cursor_, inside) != inside) ui().redraw();
}

void PlacingScreen::choose() {
    // From afar no one can tell one tile from the next, so the first choice only comes closer.
    if (view_.from_afar()) {
        look_closer();
    } else if (check_ends(*map_, ends())) {
        play_with_ends(ui(), starter_, *game_, ends());
    } else {
        ui().sound(Effect::bump);
    }
}

void PlacingScreen::settle() {
    const auto direction = held_.take(ui().now());
    if (!direction) return;
    // From afar, a step is as many tiles as it takes to see the cursor move.
    const double seen_step = view_.from_afar() ? std::ceil(8 / view_.tile()) : 1;
    const double stride = held_.with_shift() ? 10 * seen_step : seen_step;
    move_cursor(cursor_ + (unit_step(*direction) * stride).rounded());
    view_.reveal(cursor_);
    controls().reset_focus();
}

void PlacingScreen::point(const Pointer& pointer) {
    const bool clicked = view_.point(pointer);
    if (view_.dragging()) return ui().redraw();
    const Point tile = view_.tile_at(pointer.pixel);
    if (!view_.view().contains(pointer.pixel) || !map_->grid.contains(tile)) return;
    move_cursor(tile);
    if (clicked) choose();
}

void PlacingScreen::lay_out(Layout& layout) {
    const Status allowed = check_ends(*map_, ends());
    add_map(layout, [this, allowed] { draw_map(allowed || view_.from_afar()); });
    layout.keep_clear(Rect::around(view_.pixel_of(cursor_), {48, 48}));
    add_panel(layout, allowed);
}

void PlacingScreen::draw_map(bool allowed) {
    const bool moves_start = end_ == End::start;
    constexpr double left_behind = 0.4;
    view_.draw(map_->grid);
    for (const Point goal : map_->goals) {
        view_.draw_sprite(Art::carrot, goal, moves_start ? 1 : left_behind);
    }
    view_.draw_sprite(Art::rabbit_down, map_->start, moves_start ? left_behind : 1);
    view_.draw_cursor(cursor_, allowed ? MapView::smallest_sprite : 6,
                      allowed ? rgb(0xFFD400) : rgb(0xE0281C));
    if (allowed) view_.draw_sprite(moves_start ? Art::rabbit_down : Art::carrot, cursor_);
}

Message PlacingScreen::verdict(const Status& allowed) const {
    if (view_.from_afar()) return "ends.from_afar"_text;
    if (!allowed) return allowed.error();
    return map_->grid.is_wall(cursor_) ? "ends.opens_hedge"_text : "ends.on_path"_text;
}

void PlacingScreen::add_panel(Layout& layout, const Status& allowed) {
    const Palette& palette = layout.palette();
    const Size size = map_->grid.size();
    Rect room =
        add_side_panel(layout, {"caption.size"_text, size.width, size.height},
                       end_ == End::start ? "command.move_start"_text : "command.move_goal"_text);
    layout.paragraph(room.cut_top(130), "ends.how"_text, {.size = 15});
    layout.text(room.cut_top(30), {"ends.position"_text, cursor_.x, cursor_.y}, {17, true});
    const bool refused = !allowed && !view_.from_afar();
    layout.paragraph(room.cut_top(90), verdict(allowed),
                     {.size = 15, .colour = refused ? palette.warning : palette.soft_ink});

    const TextId onward = view_.from_afar() ? "ends.closer"_text : "ends.here"_text;
    add_foot(layout, room, {onward, [this] { choose(); }}, "page.cancel"_text);
    Rect keys = room.cut_bottom(2 * key_row_height + 12);
    add_key_row(layout, keys.cut_top(key_row_height), ui().keys().steering_label(1),
                "panel.move"_text);
    add_key_row(layout, keys.cut_top(key_row_height), "Shift", "ends.faster"_text);
}

}  // namespace warren
