// How the editor looks.

#include "editor/board_view.hpp"
#include "editor/editor_screen.hpp"
#include "editor/tool_faces.hpp"
#include "editor/verdict_view.hpp"
#include "input/command_table.hpp"

namespace warren {
namespace {

constexpr int tool_bar_width = 88;
constexpr int status_height = 52;

Message name_of_work(const MapWork& work) {
    const std::string& title = work.document.map().title;
    if (!title.empty()) return Message::verbatim(title);
    if (!work.file) return "editor.untitled"_text;
    return Message::verbatim(std::string(file_name(work.file->path)));
}

}  // namespace

Rect EditorScreen::board() const {
    const Viewport& viewport = stage().painter().viewport();
    Rect units = viewport.units();
    units.cut_left(tool_bar_width);
    units.cut_right(side_panel_width);
    units.cut_bottom(status_height);
    const Rect pixels = viewport.to_pixels(units);
    return Rect::at(pixels.corner(), {std::max(pixels.width, 1), std::max(pixels.height, 1)});
}

void EditorScreen::draw() {
    Painter& painter = stage().painter();
    frame_camera();
    {
        const Clip clip(painter.canvas(), board());
        if (!painter.canvas().clip().empty()) {
            draw_edited_map(painter, camera_, document(), appraiser_.shown(), !spoiler_);
            if (!buttons_have_keys_) draw_tile_cursor(painter, camera_, cursor_, toolbox_);
        }
    }
    controls().take_keys(buttons_have_keys_);
    draw_status();
    draw_tool_bar();
    draw_panel();
}

void EditorScreen::draw_status() {
    Painter& painter = stage().painter();
    const Palette& palette = painter.palette();
    Rect strip = painter.viewport().units().cut_bottom(status_height);
    strip.cut_left(tool_bar_width);
    strip.cut_right(side_panel_width);
    painter.fill(strip, palette.paper);
    painter.fill({strip.x, strip.y, strip.width, 2}, palette.line);

    const Map& map = document().map();
    Rect room = strip.inset(12, 5);
    Rect first = room.cut_top(22);
    const TextStyle soft{.size = 13, .colour = palette.soft_ink};
    const TextStyle figures{.size = 13, .align = Align::right, .colour = palette.soft_ink};
    painter.text(first.cut_right(104), {"caption.size"_text, map.grid.width(), map.grid.height()},
                 figures);
    painter.text(room.cut_right(80), {"editor.position"_text, cursor_.x, cursor_.y}, figures);
    painter.text(first, advice_for(toolbox_.tool(), map.mode), {.size = 14, .bold = true});
    const TextId keys = using_pad_ ? "editor.pad_keys"_text : "editor.board_keys"_text;
    painter.text(room, buttons_have_keys_ && !using_pad_ ? "editor.button_keys"_text : keys, soft);
}

void EditorScreen::draw_tool_bar() {
    Painter& painter = stage().painter();
    Rect bar = painter.viewport().units().cut_left(tool_bar_width);
    painter.fill(bar, painter.palette().paper);
    painter.fill(bar.cut_right(2), painter.palette().line);
    Rect room = bar.inset(7, 8);
    const int pitch = std::min((room.height + 5) / tool_count, 72);
    for (int i = 0; i < tool_count; ++i) {
        const auto tool = static_cast<Tool>(i);
        const Rect area = room.cut_top(pitch).cut_top(pitch - 5);
        const bool chosen = tool == toolbox_.tool();
        controls().tile(
            area, [this, tool] { choose_tool(tool); },
            chosen ? Emphasis::selected : Emphasis::plain);
        draw_tool_face(painter, area, tool, document().map().mode, toolbox_.solid());
    }
}

void EditorScreen::draw_panel() {
    Painter& painter = stage().painter();
    const Message game = rules_of(document().map().mode).title;
    Rect room = draw_side_panel(
        painter,
        {has_unsaved_work(stage()) ? "editor.kind_unsaved"_text : "editor.kind"_text, game},
        name_of_work(*work_));
    const auto command_button = [&](Rect area, Command command, const Message& label = {}) {
        draw_button(area, label.empty() ? row_of(command).label : label, {}, action_for({command}));
    };
    Rect buttons = room.cut_bottom(332);
    room.cut_bottom(8);
    const Message note("editor.route_on_request"_text, stage().key_label({Command::hint}));
    draw_verdict(painter, room.cut_top(std::min(room.height, 230)), appraiser_.shown(),
                 spoiler_ ? note : Message());
    const auto next_row = [&](int height = 34) {
        return buttons.cut_top(height + 7).cut_top(height);
    };

    draw_paints(buttons);
    Rect row = next_row();
    command_button(row.cut_right(34), Command::zoom_in, Message::verbatim("+"));
    command_button(row.cut_right(40).cut_left(34), Command::zoom_out, Message::verbatim("−"));
    row.cut_right(6);
    command_button(row.column(0, 2, 6), Command::undo);
    command_button(row.column(1, 2, 6), Command::redo);
    draw_button(next_row(), "editor.settings"_text, label_of({KeyName::f2}, stage().host()),
                [this] { open_settings(); });
    row = next_row();
    command_button(row.column(0, 2, 6), Command::new_map);
    command_button(row.column(1, 2, 6), Command::open);
    row = next_row();
    command_button(row.column(0, 2, 6), Command::save);
    command_button(row.column(1, 2, 6), Command::save_as);
    draw_button(next_row(), "editor.close"_text, stage().key_label({Command::home}),
                action_for({Command::home}));
    draw_button(buttons.cut_bottom(button_height),
                document().midgame() ? "editor.play_on"_text : "editor.play"_text,
                stage().key_label({Command::edit}), action_for({Command::edit}), Emphasis::primary);
}

void EditorScreen::draw_paints(Rect& room) {
    Painter& painter = stage().painter();
    Rect caption = room.cut_top(26).cut_top(24);
    painter.keycap(caption.cut_left(32), label_of({character_key('X')}, stage().host()));
    painter.text(caption, "editor.paint"_text, {.size = 14, .colour = painter.palette().soft_ink});
    const Rect row = room.cut_top(57).cut_top(50);
    for (const Paint paint : {Paint::opposite, Paint::wall, Paint::floor}) {
        const Rect area = row.column(static_cast<int>(paint), 3, 6);
        const Action choose = [this, paint] {
            toolbox_.choose(paint);
            buttons_have_keys_ = false;
        };
        controls().tile(area, choose,
                        paint == toolbox_.paint() ? Emphasis::selected : Emphasis::plain);
        draw_paint_face(painter, area, paint);
    }
}

void EditorScreen::draw_button(Rect area, const Message& label, const std::string& key,
                               Action action, Emphasis emphasis) {
    Painter& painter = stage().painter();
    if (key.empty()) return controls().button(area, label, std::move(action), emphasis);
    const bool primary = emphasis == Emphasis::primary;
    controls().tile(area, std::move(action), emphasis);
    Rect inside = area.inset(10, 0);
    inside.cut_left(std::max(painter.keycap(Rect(inside).cut_left(72), key), 36) + 8);
    painter.text(inside, label,
                 {primary ? 18 : 14, true, Align::left, primary ? painter.palette().on_accent : 0});
}

}  // namespace warren
