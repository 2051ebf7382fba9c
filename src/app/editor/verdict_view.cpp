#include "editor/verdict_view.hpp"

namespace warren {
namespace {

void draw_verdict_sign(Painter& painter, Point centre, Appraisal::Tone tone, Pixel colour) {
    const Pixel paper = painter.palette().paper;
    const Rect disc = Rect::around(centre, {26, 26});
    painter.rounded(disc, 13, colour);
    const auto stroke = [&](Point from, Point to) {
        painter.line(centre + from, centre + to, 3, paper);
    };
    if (tone == Appraisal::Tone::good) {
        stroke({-6, 0}, {-2, 5});
        stroke({-2, 5}, {6, -5});
    } else if (tone == Appraisal::Tone::bad) {
        stroke({-5, -5}, {5, 5});
        stroke({-5, 5}, {5, -5});
    } else {
        painter.text(disc, Message::verbatim("?"), {18, true, Align::centre, paper});
    }
}

}  // namespace

void draw_verdict(Painter& painter, Rect area, const Appraisal& appraisal, Message notes) {
    const Palette& palette = painter.palette();
    const std::array colours{palette.accent, palette.warning, palette.soft_ink};
    const Pixel colour = colours[static_cast<std::size_t>(appraisal.tone)];
    painter.rounded(area, 14, mixed(palette.paper, colour, 0.1));
    painter.outline(area, 14, 1, mixed(palette.paper, colour, 0.5));

    Rect room = area.inset(10, 4);
    Rect top = room.cut_top(std::min(room.height, 48));
    draw_verdict_sign(painter, top.cut_left(34).centre() - Point{4, 0}, appraisal.tone, colour);
    const TextStyle bold{.bold = true, .colour = colour};
    const int height =
        std::min(painter.paragraph_height(top.width, appraisal.headline, bold), top.height);
    painter.paragraph(Rect::around(top.centre(), {top.width, height}), appraisal.headline, bold);

    if (room.height < 20) return;
    for (const Message& note : appraisal.notes) {
        notes = notes.empty() ? note : Message("editor.two_notes"_text, notes, note);
    }
    painter.paragraph(room, notes, {.size = 14});
}

}  // namespace warren
