#include "ui/page.hpp"

#include <algorithm>
#include <climits>
#include <numeric>

#include "warren/maze/generate.hpp"

namespace warren {
namespace {

/// Equal shares of the row, unless a label is too long for one: then each is as wide as its label
/// asks, in proportion.
std::vector<Rect> places_of_choices(const Layout& layout, Rect row,
                                    const std::vector<Choice>& choices) {
    constexpr int gap = 12;
    constexpr int margins = 32;
    const int count = static_cast<int>(choices.size());
    std::vector<int> widths;
    widths.reserve(count);
    for (const Choice& choice : choices) {
        const TextStyle style{layout.label_size(row, choice.label), true};
        widths.push_back(layout.text_width(choice.label, style) + margins);
    }
    const int share = row.column(0, count, gap).width;
    if (std::ranges::max(widths) - margins / 2 <= share) widths.assign(count, share);
    int unplaced = std::reduce(widths.begin(), widths.end());
    std::vector<Rect> places;
    for (int i = 0; i < count; unplaced -= widths[i++]) {
        places.push_back(row.cut_left((row.width - gap * (count - 1 - i)) * widths[i] / unplaced));
        row.cut_left(gap);
    }
    return places;
}

}  // namespace

void add_backdrop(Layout& layout) {
    layout.decoration(layout.viewport().units(), [](Painter& painter, Rect window) {
        static const Grid garden = generate({.size = {121, 81}, .loops_percent = 40, .seed = 8});
        Camera camera;
        camera.frame(painter.viewport().pixels(), garden.size(), painter.viewport().to_pixels(52));
        camera.look_at({60, 40});
        painter.ground().draw(camera, painter.palette(), garden);
        if (painter.palette().plain_ground) painter.fill(window, painter.palette().veil);
    });
}

Rect add_page(Layout& layout, Screen& screen, const Message& title) {
    add_backdrop(layout);
    const Rect card = Rect::around(layout.viewport().units().centre(), {880, 590});
    layout.card(card);
    Rect room = card.inset(28, 22);
    Rect heading = room.cut_top(40);
    const Rect back = heading.cut_right(110);
    layout.text(heading, title, {.size = 28, .bold = true}, Role::heading);
    layout.button(back, "page.back"_text, [&] { screen.back(); });
    room.cut_top(16);
    return room;
}

Rect add_dialog(Layout& layout, const Message& title, Size room) {
    constexpr int title_height = 46;
    const Rect window = layout.viewport().units();
    layout.fill(window, layout.palette().veil);
    Rect inside = Rect::around(window.centre(), {room.width, room.height + title_height});
    layout.card(inside.inset(-30, -26));
    layout.text(inside.cut_top(title_height).cut_top(34), title, {.size = 23, .bold = true},
                Role::heading);
    return inside;
}

Rect board_pixels(const Viewport& viewport) {
    Rect pixels = viewport.pixels();
    pixels.width = std::max(viewport.to_pixels(viewport.units().width - side_panel_width), 1);
    return pixels;
}

Rect add_side_panel(Layout& layout, const Message& kind, const Message& heading) {
    const Rect panel = layout.viewport().units().cut_right(side_panel_width);
    layout.fill(panel, layout.palette().paper);
    layout.fill({panel.x, panel.y, 2, panel.height}, layout.palette().line);
    Rect room = panel.inset(20, 14);
    layout.text(room.cut_top(20), kind, soft_text(layout, 14));
    layout.text(room.cut_top(32), heading, {.size = 23, .bold = true}, Role::heading);
    room.cut_top(8);
    return room;
}

void add_key_row(Layout& layout, Rect row, const std::string& key, const Message& meaning,
                 bool available) {
    const Rect key_column = row.cut_left(84);
    row.cut_left(6);
    if (key.empty()) {
        // Such a row is only pressed.
        layout.decoration(key_column, [](Painter& painter, Rect area) {
            painter.chevron({area.right() - 8, area.centre().y}, Direction::right,
                            painter.palette().soft_ink);
        });
    } else {
        layout.keycap(key_column.inset(3, 0), key);
    }
    layout.text(row, meaning, {.size = 14, .colour = available ? 0 : layout.palette().faint_ink()});
}

void add_zoom_button(Layout& layout, Rect area, int steps, const Action& zoom) {
    layout.tile(area, steps < 0 ? "command.zoom_out"_text : "command.zoom_in"_text, zoom);
    layout.text(area, Message::verbatim(steps < 0 ? "−" : "+"),
                {16, true, Align::centre, zoom ? 0 : layout.palette().faint_ink()});
}

void add_prompt(Layout& layout, const Message& words) {
    if (!words.empty()) layout.note(words, {.size = 16, .bold = true}, false);
}

void add_choices(Layout& layout, Rect row, const std::vector<Choice>& choices) {
    const std::vector<Rect> places = places_of_choices(layout, row, choices);
    int size = INT_MAX;
    for (std::size_t i = 0; i < choices.size(); ++i)
        size = std::min(size, layout.label_size(places[i], choices[i].label));
    for (std::size_t i = 0; i < choices.size(); ++i) {
        layout.button(places[i], choices[i].label, choices[i].action,
                      i == 0 ? Emphasis::primary : Emphasis::plain, size);
    }
}

TextStyle soft_text(const Layout& layout, int size, Align align) {
    return {size, false, align, layout.palette().soft_ink};
}

Message number_text(std::int64_t number) {
    return Message::verbatim(std::to_string(number));
}

}  // namespace warren
