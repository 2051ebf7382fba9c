// How the editor looks.

#include "editor/editor_screen.hpp"
#include "input/command_table.hpp"

namespace warren {
namespace {

constexpr int tool_bar_width = 88;
constexpr int status_height = 52;
constexpr int arranging_height = 54;
constexpr int pieces_height = 62;

Message name_of_work(const MapWork& work) {
    const std::string& title = work.document.map().title;
    if (!title.empty()) return Message::verbatim(title);
    if (!work.file) return "editor.untitled"_text;
    return Message::verbatim(std::string(file_name(work.file->path)));
}

/// Between the tool bar and the panel, in units.
Rect editor_middle(const Viewport& viewport) {
    Rect units = viewport.units();
    units.cut_left(tool_bar_width);
    units.cut_right(side_panel_width);
    return units;
}

void add_keyed_button(Layout& layout, Rect area, const Message& label, const std::string& key,
                      Action action, Emphasis emphasis = {}) {
    if (key.empty()) return layout.button(area, label, std::move(action), emphasis);
    const bool primary = emphasis == Emphasis::primary;
    layout.tile(area, label, std::move(action), emphasis);
    Rect inside = area.inset(10, 0);
    layout.keycap(Rect(inside).cut_left(72), key);
    inside.cut_left(std::clamp(layout.text_width(Message::verbatim(key), {13, true}) + 14, 36, 72) +
                    8);
    layout.text(inside, label,
                {primary ? 18 : 14, true, Align::left, primary ? layout.palette().on_accent : 0});
}

}  // namespace

/// The rows of buttons above the board, in units.
Rect EditorScreen::strips() const {
    return editor_middle(ui().painter().viewport())
        .cut_top(arranging_height + (kit().pieces().empty() ? 0 : pieces_height));
}

Rect EditorScreen::board() const {
    const Viewport& viewport = ui().painter().viewport();
    Rect units = editor_middle(viewport);
    units.cut_top(strips().height);
    units.cut_bottom(status_height);
    const Rect pixels = viewport.to_pixels(units);
    return Rect::at(pixels.corner(), {std::max(pixels.width, 1), std::max(pixels.height, 1)});
}

void EditorScreen::lay_out(Layout& layout) {
    frame_camera();
    layout.map(board(), Role::board, "element.board"_text,
               {"editor.position"_text, cursor_.x, cursor_.y}, [this] {
                   draw_edited_map(ui().painter(), camera_, document(), kit(), reviewer_.shown(),
                                   !spoiler_);
                   draw_selection(ui().painter(), camera_, toolbox_.selected());
                   if (!buttons_have_keys())
                       draw_tile_cursor(ui().painter(), camera_, cursor_, toolbox_);
               });
    layout.prefer_last();
    layout.keep_clear(camera_.area_of(cursor_));
    layout.keep_clear(
        camera_.area_of(document().midgame().value_or(Midgame{document().map().start}).rabbit));
    layout.keep_clear(
        layout.viewport().to_pixels(layout.viewport().units().cut_left(tool_bar_width)));
    Rect rows = strips();
    layout.keep_clear(layout.viewport().to_pixels(rows));
    add_status(layout);
    add_tool_bar(layout);
    layout.fill(rows, layout.palette().paper);
    layout.fill(rows.cut_bottom(2), layout.palette().line);
    add_arranging(layout, rows.cut_top(arranging_height - 2).inset(8, 5));
    add_pieces(layout, rows.inset(8, 3).moved({0, -2}));
    add_panel(layout);
}

void EditorScreen::add_arranging(Layout& layout, Rect row) {
    constexpr int count = 7;
    int column = 0;
    const auto add = [&](TextId name, const std::string& key, const Action& action,
                         Emphasis emphasis = {}) {
        const Rect area = row.column(column++, count, 6);
        layout.tile(area, name, action, emphasis);
        add_strip_face(layout, area, name, key, static_cast<bool>(action));
    };
    const auto add_command = [&](TextId name, CommandId id) {
        add(name, ui().keys().label({id}), action_for({id}));
    };
    const auto label = [&](char key) { return ui().keys().label_of({character_key(key)}); };
    const auto turning = [this](Turn way) { return [this, way] { turn(way); }; };
    add(
        "editor.select"_text, label(select_key), [this] { choose_tool(Tool::select); },
        toolbox_.tool() == Tool::select ? Emphasis::selected : Emphasis::plain);
    add_command("command.cut"_text, CommandId::cut);
    add_command("editor.copy"_text, CommandId::copy_code);
    add_command("editor.paste"_text, CommandId::paste);
    add("editor.mirror_sideways"_text, label(mirror_key), turning(Turn::mirror_sideways));
    add("editor.mirror_upside_down"_text, "Shift+" + label(mirror_key),
        turning(Turn::mirror_upside_down));
    add("editor.turn"_text, label(turn_key), turning(Turn::clockwise));
}

void EditorScreen::add_pieces(Layout& layout, Rect row) {
    const std::span<const PieceTool> pieces = kit().pieces();
    if (pieces.empty()) return;
    layout.keycap(row.cut_left(30), ui().keys().label_of({character_key(piece_key)}));
    const int count = static_cast<int>(pieces.size());
    for (int i = 0; i < count; ++i) {
        const PieceTool& entry = pieces[i];
        const Rect area = row.column(i, count, 6);
        layout.tile(
            area, entry.name, [this, piece = entry.piece] { choose_piece(piece); },
            &entry == chosen_piece() ? Emphasis::selected : Emphasis::plain);
        add_piece_face(layout, area, entry);
    }
}

Message EditorScreen::advice() const {
    if (toolbox_.tool() == Tool::piece) return chosen_piece() ? chosen_piece()->advice : Message();
    const Rect area = toolbox_.selected();
    if (area.empty()) return advice_for(toolbox_.tool(), document().map().mode);
    return {"editor.selected"_text, area.width, area.height};
}

void EditorScreen::add_status(Layout& layout) {
    const Palette& palette = layout.palette();
    const Rect strip = editor_middle(layout.viewport()).cut_bottom(status_height);
    layout.fill(strip, palette.paper);
    layout.fill({strip.x, strip.y, strip.width, 2}, palette.line);

    const Map& map = document().map();
    Rect room = strip.inset(12, 5);
    Rect first = room.cut_top(22);
    const TextStyle soft{.size = 13, .colour = palette.soft_ink};
    const TextStyle figures{.size = 13, .align = Align::right, .colour = palette.soft_ink};
    layout.text(first.cut_right(104), {"caption.size"_text, map.grid.width(), map.grid.height()},
                figures);
    layout.text(room.cut_right(80), {"editor.position"_text, cursor_.x, cursor_.y}, figures);
    layout.text(first, advice(), {.size = 14, .bold = true});
    const TextId keys = using_pad_ ? "editor.pad_keys"_text : "editor.board_keys"_text;
    layout.text(room, buttons_have_keys() && !using_pad_ ? "editor.button_keys"_text : keys, soft);
}

void EditorScreen::add_tool_bar(Layout& layout) {
    Rect bar = layout.viewport().units().cut_left(tool_bar_width);
    layout.fill(bar, layout.palette().paper);
    layout.fill(bar.cut_right(2), layout.palette().line);
    Rect room = bar.inset(7, 8);
    const int pitch = std::min((room.height + 5) / numbered_tools, 72);
    for (int i = 0; i < numbered_tools; ++i) {
        const auto tool = static_cast<Tool>(i);
        const Rect area = room.cut_top(pitch).cut_top(pitch - 5);
        const bool chosen = tool == toolbox_.tool();
        layout.tile(
            area, name_of(tool, document().map().mode), [this, tool] { choose_tool(tool); },
            chosen ? Emphasis::selected : Emphasis::plain);
        add_tool_face(layout, area, tool, kits_[document().map().mode], toolbox_.solid());
    }
}

void EditorScreen::add_panel(Layout& layout) {
    const Message game = rules_of(document().map().mode).title;
    Rect room = add_side_panel(
        layout,
        {keeper_.has_unsaved_work() ? "editor.kind_unsaved"_text : "editor.kind"_text, game},
        name_of_work(*work_));
    const auto command_button = [&](Rect area, CommandId id) {
        layout.button(area, row_of(id).label, action_for({id}));
    };
    Rect buttons = room.cut_bottom(332);
    room.cut_bottom(8);
    const Message note("editor.route_on_request"_text, ui().keys().label({CommandId::hint}));
    add_verdict(layout, room.cut_top(std::min(room.height, 230)), reviewer_.shown(),
                spoiler_ ? note : Message());
    const auto next_row = [&](int height = 34) {
        return buttons.cut_top(height + 7).cut_top(height);
    };

    add_paints(layout, buttons);
    Rect row = next_row();
    add_zoom_button(layout, row.cut_right(34), 1, action_for({CommandId::zoom_in}));
    add_zoom_button(layout, row.cut_right(40).cut_left(34), -1, action_for({CommandId::zoom_out}));
    row.cut_right(6);
    command_button(row.column(0, 2, 6), CommandId::undo);
    command_button(row.column(1, 2, 6), CommandId::redo);
    add_keyed_button(layout, next_row(), "editor.settings"_text,
                     ui().keys().label_of({KeyName::f2}), [this] { open_settings(); });
    row = next_row();
    command_button(row.column(0, 2, 6), CommandId::new_map);
    command_button(row.column(1, 2, 6), CommandId::open);
    row = next_row();
    command_button(row.column(0, 2, 6), CommandId::save);
    command_button(row.column(1, 2, 6), CommandId::save_as);
    add_keyed_button(layout, next_row(), "editor.close"_text, ui().keys().label({CommandId::home}),
                     action_for({CommandId::home}));
    add_keyed_button(layout, buttons.cut_bottom(button_height),
                     document().midgame() ? "editor.play_on"_text : "editor.play"_text,
                     ui().keys().label({CommandId::edit}), action_for({CommandId::edit}),
                     Emphasis::primary);
}

void EditorScreen::add_paints(Layout& layout, Rect& room) {
    Rect caption = room.cut_top(26).cut_top(24);
    layout.keycap(caption.cut_left(32), ui().keys().label_of({character_key(paint_key)}));
    layout.text(caption, "editor.paint"_text, {.size = 14, .colour = layout.palette().soft_ink});
    const Rect row = room.cut_top(57).cut_top(50);
    for (const Paint paint : {Paint::opposite, Paint::wall, Paint::floor}) {
        const Rect area = row.column(static_cast<int>(paint), 3, 6);
        const Action choose = [this, paint] {
            toolbox_.choose(paint);
            controls().reset_focus();
        };
        layout.tile(area, name_of(paint), choose,
                    paint == toolbox_.paint() ? Emphasis::selected : Emphasis::plain);
        add_paint_face(layout, area, paint);
    }
}

}  // namespace warren
