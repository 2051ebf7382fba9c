#include "editor/verdict_view.hpp"

namespace warren {
namespace {

void draw_verdict_sign(Painter& painter, Point centre, MapReview::Tone tone, Pixel colour) {
    const Pixel paper = painter.palette().paper;
    const Rect disc = Rect::around(centre, {26, 26});
    painter.rounded(disc, 13, colour);
    const auto stroke = [&](Point from, Point to) {
        painter.line(centre + from, centre + to, 3, paper);
    };
    if (tone == MapReview::Tone::good) {
        stroke({-6, 0}, {-2, 5});
        stroke({-2, 5}, {6, -5});
    } else if (tone == MapReview::Tone::bad) {
        stroke({-5, -5}, {5, 5});
        stroke({-5, 5}, {5, -5});
    } else {
        painter.text(disc, Message::verbatim("?"), {18, true, Align::centre, paper});
    }
}

}  // namespace

void add_verdict(Layout& layout, Rect area, const MapReview& review, Message notes) {
    const Palette& palette = layout.palette();
    const std::array colours{palette.accent, palette.warning, palette.soft_ink};
    const Pixel colour = colours[static_cast<std::size_t>(review.tone)];
    layout.rounded(area, 14, mixed(palette.paper, colour, 0.1));
    layout.outline(area, 14, 1, mixed(palette.paper, colour, 0.5));

    Rect room = area.inset(10, 4);
    Rect top = room.cut_top(std::min(room.height, 48));
    layout.decoration(top.cut_left(34), [tone = review.tone, colour](Painter& painter, Rect place) {
        draw_verdict_sign(painter, place.centre() - Point{4, 0}, tone, colour);
    });
    const TextStyle bold{.bold = true, .colour = colour};
    const int height =
        std::min(layout.paragraph_height(top.width, review.headline, bold), top.height);
    layout.paragraph(Rect::around(top.centre(), {top.width, height}), review.headline, bold,
                     Role::alert);

    if (room.height < 20) return;
    for (const Message& note : review.notes) {
        notes = notes.empty() ? note : Message("editor.two_notes"_text, notes, note);
    }
    layout.paragraph(room, notes, {.size = 14});
}

}  // namespace warren
