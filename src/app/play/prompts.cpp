#include "play/prompts.hpp"

#include "shell/page.hpp"

namespace warren {
namespace {

void ring_heads(Painter& painter, GameView& view, double spread) {
    const double tile = std::max(view.camera().tile(), painter.viewport().to_pixels(20));
    for (const Point head : view.heads()) {
        const Spot centre = Spot::of(view.camera().pixel_of(head));
        const double radius = tile * (0.9 + spread);
        painter.shapes().ring(centre, radius, painter.viewport().to_pixels(7), rgb(0xFFFFFF));
        painter.shapes().ring(centre, radius, painter.viewport().to_pixels(4), spotlight);
    }
}

void draw_countdown(Painter& painter, GameView& view, int number) {
    ring_heads(painter, view, 0.25 * (number - 1));
    // In the half of the board where the player is not.
    const Rect board = view.camera().view();
    const bool head_is_high = view.camera().pixel_of(view.heads().front()).y < board.centre().y;
    const Point centre{board.centre().x, board.y + board.height * (head_is_high ? 3 : 1) / 4};
    const Rect disc = Rect::around(painter.viewport().to_units(centre), {92, 92});
    painter.card(disc, 46);
    painter.text(disc, number_text(number), {54, true, Align::centre, painter.palette().accent});
}

}  // namespace

void draw_prompt(Painter& painter, const Message& words) {
    Rect board = painter.viewport().units();
    board.cut_right(side_panel_width);
    const Rect foot = board.cut_bottom(54);
    if (!painter.touches(foot.inset(0, -16))) return;
    const TextStyle style{.size = 16, .bold = true, .align = Align::centre};
    const int width = std::min(painter.text_width(words, style) + 44, foot.width - 20);
    const Rect pill = Rect::around(foot.centre(), {width, 36});
    painter.card(pill, 18);
    painter.text(pill.inset(16, 0), words, style);
}

void draw_phase(Stage& stage, const Controller& controller, GameView& view) {
    Painter& painter = stage.painter();
    if (const auto number = controller.countdown()) {
        draw_countdown(painter, view, *number);
    } else if (controller.phase() == Phase::ready) {
        draw_prompt(painter, controller.invitation());
    } else if (controller.phase() == Phase::paused && controller.timed()) {
        draw_prompt(painter, {"play.paused_timed"_text, stage.key_label({Command::pause})});
    } else if (controller.phase() == Phase::paused) {
        draw_prompt(painter, "play.paused"_text);
    }
}

}  // namespace warren
