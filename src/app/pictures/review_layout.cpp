// What the review of a picture shows.

#include <array>

#include "drawing/sight_tint.hpp"
#include "pictures/review_screen.hpp"
#include "ui/page.hpp"

namespace warren {
namespace {

constexpr int review_row_height = 34;
constexpr int review_gap = 6;

struct ReviewToolWords {
    TextId name;
    TextId how;
};

/// In the order of ReviewScreen::Tool.
constexpr std::array review_tool_words{
    ReviewToolWords{"review.start"_text, "review.how_flag"_text},
    ReviewToolWords{"review.goal"_text, "review.how_flag"_text},
    ReviewToolWords{"review.wall"_text, "review.how_wall"_text},
    ReviewToolWords{"review.eraser"_text, "review.how_eraser"_text},
    ReviewToolWords{"review.crop"_text, "review.how_crop"_text},
};

Rect next_review_row(Rect& room) {
    return room.cut_top(review_row_height + review_gap).cut_top(review_row_height);
}

}  // namespace

Message ReviewScreen::question() const {
    switch (sight().finding) {
        case vision::Finding::no_maze: return "review.no_maze"_text;
        case vision::Finding::ends_unknown:
            return flag(Tool::start) ? "review.which_goal"_text : "review.which_start"_text;
        case vision::Finding::no_way_seen: return "review.no_way"_text;
        case vision::Finding::unsure: return "review.unsure"_text;
        case vision::Finding::route: break;
    }
    return "review.ready"_text;
}

void ReviewScreen::lay_out(Layout& layout) {
    advance();
    const Point at = cursor_.rounded();
    layout.map(
        view_.view(), Role::board, "review.picture"_text,
        {"review.at"_text, review_tool_words[static_cast<std::size_t>(tool_)].name, at.x, at.y},
        [this] { draw_picture(); });
    layout.prefer_last();
    for (const Tool end : {Tool::start, Tool::goal}) {
        if (const auto place = flag(end)) layout.keep_clear(view_.grip_of_flag(*place));
    }
    Rect room =
        add_side_panel(layout, title_.empty() ? "review.picture"_text : Message::verbatim(title_),
                       "review.title"_text);
    const bool is_ready = sight().is_sure();
    layout.paragraph(
        room.cut_top(126), question(),
        {15, true, Align::left, is_ready ? layout.palette().accent : layout.palette().warning},
        Role::alert);
    add_tools(layout, room);
    add_foot(layout, room);
}

void ReviewScreen::add_tools(Layout& layout, Rect& room) {
    const Rect flags = next_review_row(room);
    const Rect brushes = next_review_row(room);
    for (int index = 0; index < std::ssize(review_tool_words); ++index) {
        const auto tool = static_cast<Tool>(index);
        layout.button(
            index < 2 ? flags.column(index, 2, review_gap)
                      : brushes.column(index - 2, 3, review_gap),
            {"review.tool"_text, index + 1, review_tool_words[index].name},
            [this, tool] { choose_tool(tool); },
            tool == tool_ ? Emphasis::selected : Emphasis::plain, 14);
    }
    layout.paragraph(room.cut_top(84), review_tool_words[static_cast<std::size_t>(tool_)].how,
                     soft_text(layout, 13));
    layout.stepper(next_review_row(room), "review.threshold"_text,
                   {"settings.percent"_text, std::lround(setting().threshold * 100)},
                   [this](int by) { shift_threshold(by); });
    layout.stepper(next_review_row(room), "review.walls"_text,
                   shown().light_walls.value_or(setting().light_walls) ? "review.light"_text
                                                                       : "review.dark"_text,
                   [this](int) { swap_light_and_dark(); });
    Rect row = next_review_row(room);
    for (const int steps : {-1, 1}) {
        add_zoom_button(layout, row.cut_left(row.height), steps, view_.zoom_action(steps, cursor_));
        row.cut_left(review_gap);
    }
    layout.button(row.column(0, 2, review_gap), "command.undo"_text,
                  history_action(CommandId::undo));
    layout.button(row.column(1, 2, review_gap), "command.redo"_text,
                  history_action(CommandId::redo));
}

void ReviewScreen::add_foot(Layout& layout, Rect& room) {
    layout.button(next_review_row(room),
                  shows_answer() ? "review.hide_answer"_text : "review.show_answer"_text,
                  action_for({CommandId::hint}));
    const Rect last = room.cut_bottom(button_height);
    room.cut_bottom(review_gap);
    if (review_.is_busy()) {
        Rect row = room.cut_bottom(review_row_height - 4);
        const Rect cancel = row.cut_right(76);
        layout.bar(row.inset(4, 10), review_.fraction(), layout.palette().accent);
        layout.button(cancel, "page.cancel"_text, [this] {
            review_.cancel();
            waiting_ = {};
        });
    }
    const bool may_play = !sight().route.empty() || review_.is_busy();
    layout.button(last.column(0, 2, review_gap), "review.play"_text,
                  may_play ? when_settled([this] { accept(); }) : Action(), Emphasis::primary);
    layout.button(last.column(1, 2, review_gap), "page.back"_text,
                  [this] { leave([this] { ui().close(*this); }); });
}

void ReviewScreen::draw_picture() {
    const SeenPicture& seen = review_.seen();
    view_.draw(seen.tinted, seen.step);
    // What has been brushed shows at once, before it has been looked at.
    const std::vector<vision::Stroke>& strokes = shown().strokes;
    const Shapes shapes = ui().painter().shapes();
    for (std::size_t i = seen.corrections.strokes.size(); i < strokes.size(); ++i) {
        shapes.line(view_.pixel_of(strokes[i].from), view_.pixel_of(strokes[i].to),
                    (2 * strokes[i].radius + 1) * view_.scale(),
                    strokes[i].is_wall ? seen_wall_colour : rgb(0xFFFFFF));
    }
    if (shows_answer()) view_.draw_route(sight().route, sight().corridor);
    if (shown().crop) draw_crop(*shown().crop);
    for (const Tool end : {Tool::start, Tool::goal}) {
        if (const auto place = flag(end)) view_.draw_flag(*place, end == Tool::start, end == tool_);
    }
    if (!moves_flag() || !flag(tool_)) draw_cursor();
}

void ReviewScreen::draw_crop(vision::Box crop) {
    const Point first = view_.pixel_of(Spot::of(crop.corner()) - Spot{0.5, 0.5}).rounded();
    const Point last = view_.pixel_of(Spot{crop.right - 0.5, crop.bottom - 0.5}).rounded();
    const Rect frame{first.x, first.y, last.x - first.x, last.y - first.y};
    const Shapes shapes = ui().painter().shapes();
    shapes.outline(frame.inset(-4), 2, 4, rgb(0x000000));
    shapes.outline(frame.inset(-3), 1, 2, rgb(0xFFFFFF));
}

void ReviewScreen::draw_cursor() {
    const double unit = ui().painter().viewport().scale();
    const Spot at = view_.pixel_of(cursor_);
    const bool is_brush = tool_ == Tool::wall || tool_ == Tool::eraser;
    const double inner = is_brush ? (brush_radius() + 0.5) * view_.scale() + unit : 4 * unit;
    const Shapes shapes = ui().painter().shapes();
    for (const auto& [thickness, colour] :
         {std::pair(4 * unit, rgb(0x000000)),
          std::pair(2 * unit, draft_ ? spotlight : rgb(0xFFFFFF))}) {
        if (is_brush) shapes.ring(at, inner, thickness, colour);
        for (const Direction way : all_directions) {
            shapes.line(at + unit_step(way) * (inner + 2 * unit),
                        at + unit_step(way) * (inner + 9 * unit), thickness, colour);
        }
    }
}

}  // namespace warren
