#include "shell/page.hpp"

#include <climits>

#include "shell/stage.hpp"
#include "warren/maze/generate.hpp"

namespace warren {

void draw_backdrop(Painter& painter) {
    static const Grid garden = generate({.size = {121, 81}, .loops_percent = 40, .seed = 8});
    const Viewport& viewport = painter.viewport();
    Camera camera;
    camera.frame(viewport.pixels(), garden.size(), viewport.to_pixels(52));
    camera.look_at({60, 40});
    painter.ground().draw(camera, painter.palette(), garden);
    if (painter.palette().plain_ground) painter.fill(viewport.units(), painter.palette().veil);
}

Rect draw_page(Stage& stage, Screen& screen, const Message& title, Size size) {
    Painter& painter = stage.painter();
    draw_backdrop(painter);
    const Rect card = Rect::around(painter.viewport().units().centre(), size);
    painter.card(card);
    Rect room = card.inset(28, 22);
    Rect heading = room.cut_top(40);
    screen.controls().button(heading.cut_right(110), "page.back"_text, [&] { screen.back(); });
    painter.text(heading, title, {.size = 28, .bold = true});
    room.cut_top(16);
    return room;
}

Rect draw_dialog(Painter& painter, const Message& title, Size room) {
    constexpr int title_height = 46;
    const Rect window = painter.viewport().units();
    painter.fill(window, painter.palette().veil);
    Rect inside = Rect::around(window.centre(), {room.width, room.height + title_height});
    painter.card(inside.inset(-30, -26));
    painter.text(inside.cut_top(title_height).cut_top(34), title, {.size = 23, .bold = true});
    return inside;
}

Rect board_pixels(const Painter& painter) {
    const Viewport& viewport = painter.viewport();
    Rect pixels = viewport.pixels();
    pixels.width = std::max(viewport.to_pixels(viewport.units().width - side_panel_width), 1);
    return pixels;
}

Rect draw_side_panel(Painter& painter, const Message& kind, const Message& heading) {
    const Rect panel = painter.viewport().units().cut_right(side_panel_width);
    painter.fill(panel, painter.palette().paper);
    painter.fill({panel.x, panel.y, 2, panel.height}, painter.palette().line);
    Rect room = panel.inset(20, 14);
    painter.text(room.cut_top(20), kind, {.size = 14, .colour = painter.palette().soft_ink});
    painter.text(room.cut_top(32), heading, {.size = 23, .bold = true});
    room.cut_top(8);
    return room;
}

void draw_choices(Controls& controls, Rect row, const std::vector<Choice>& choices) {
    const int count = static_cast<int>(choices.size());
    int size = INT_MAX;
    for (const Choice& choice : choices) {
        size = std::min(size, controls.label_size(row.column(0, count, 12), choice.label));
    }
    for (int i = 0; i < count; ++i) {
        controls.button(row.column(i, count, 12), choices[i].label, choices[i].action,
                        i == 0 ? Emphasis::primary : Emphasis::plain, size);
    }
}

}  // namespace warren
