#include "editor/editor_screen.hpp"

#include <array>

#include "drawing/fixtures.hpp"

namespace warren {
namespace {

struct ToolWords {
    TextId name;
    TextId advice;
};

ToolWords words_for(Tool tool, Mode mode) {
    constexpr std::array<ToolWords, numbered_tools + 1> words{{
        {"editor.brush"_text, "editor.brush_advice"_text},
        {"editor.line"_text, "editor.line_advice"_text},
        {"editor.rectangle"_text, "editor.rectangle_advice"_text},
        {"editor.fill"_text, "editor.fill_advice"_text},
        {"editor.start"_text, "editor.start_advice"_text},
        {"editor.goal"_text, "editor.goal_advice"_text},
        {"editor.cat"_text, "editor.cat_advice"_text},
        {"editor.tunnel"_text, "editor.tunnel_advice"_text},
        {"editor.eraser"_text, "editor.eraser_advice"_text},
        {"editor.hand"_text, "editor.hand_advice"_text},
        {"editor.select"_text, "editor.select_advice"_text},
    }};
    if (rules_of(mode).parts.heading) {
        if (tool == Tool::start) return {"editor.start"_text, "editor.snake_advice"_text};
        if (tool == Tool::goal) return {"editor.exit"_text, "editor.exit_advice"_text};
    }
    if (tool == Tool::goal && rules_of(mode).parts.pieces)
        return {"editor.burrow"_text, "editor.burrow_advice"_text};
    return words[static_cast<std::size_t>(tool)];
}

constexpr Pixel leaf_green = rgb(0x4C9A3F);
constexpr Pixel path_sand = rgb(0xEBCF94);

void draw_drawing_tool(Painter& painter, Point centre, Tool tool, bool solid) {
    const auto stroke = [&](Point from, Point to, double thickness, Pixel colour) {
        painter.line(centre + from, centre + to, thickness, colour);
    };
    const Rect box = Rect::around(centre, {28, 22});
    if (tool == Tool::brush) {
        stroke({11, -11}, {0, 0}, 5, rgb(0xB9763A));
        stroke({0, 0}, {-3, 3}, 7, rgb(0xA9B0B8));
        stroke({-5, 5}, {-7, 7}, 10, leaf_green);
        stroke({-7, 9}, {-13, 11}, 4, leaf_green);
    } else if (tool == Tool::line) {
        stroke({-10, 9}, {10, -9}, 5, leaf_green);
        for (const Point end : {Point{-10, 9}, Point{10, -9}}) {
            painter.rounded(Rect::around(centre + end, {10, 10}), 3, leaf_green);
        }
    } else if (tool == Tool::rectangle) {
        solid ? painter.rounded(box, 5, leaf_green) : painter.outline(box, 5, 5, leaf_green);
    } else if (tool == Tool::fill) {
        painter.rounded(Rect::around(centre + Point{0, 4}, {20, 20}), 10, leaf_green);
        for (const int x : {-6, -3, 0, 3, 6}) stroke({0, -12}, {x, -1}, 4, leaf_green);
        stroke({-5, 5}, {-2, 9}, 2.5, rgb(0xDDF3CF));
    } else if (tool == Tool::eraser) {
        stroke({-5, 5}, {5, -5}, 15, rgb(0xE0708A));
        stroke({-6, 6}, {-5, 5}, 12, rgb(0xFBE3E8));
        stroke({2, 13}, {13, 13}, 2, painter.palette().soft_ink);
    } else {
        painter.rounded(Rect::around(centre, {10, 10}), 3, leaf_green);
        for (const Direction way : all_directions) {
            const Point tip = (unit_step(way) * 12).rounded();
            painter.chevron(centre + tip, way, painter.palette().ink);
        }
    }
}

std::optional<Art> art_for(Tool tool, const EditorKit& kit) {
    switch (tool) {
        case Tool::start: return kit.start;
        case Tool::goal: return kit.goal;
        case Tool::cat: return Art::cat_down;
        case Tool::tunnel: return Art::tunnel;
        default: return std::nullopt;
    }
}

bool suits_game(Tool tool, Mode mode) {
    if (tool == Tool::tunnel) return rules_of(mode).parts.tunnels;
    if (tool == Tool::goal) return rules_of(mode).parts.goal;
    return tool != Tool::cat || takes_cat(mode);
}

constexpr TextStyle face_label{.size = 13, .bold = true, .align = Align::centre};

}  // namespace

Message name_of(Tool tool, Mode mode) {
    return words_for(tool, mode).name;
}

Message name_of(Paint paint) {
    constexpr std::array names{"editor.paint_opposite"_text, "editor.paint_wall"_text,
                               "editor.paint_floor"_text};
    return names[static_cast<std::size_t>(paint)];
}

Message advice_for(Tool tool, Mode mode) {
    return words_for(tool, mode).advice;
}

void add_tool_face(Layout& layout, Rect area, Tool tool, const GameKit& kit, bool solid) {
    const Mode mode = kit.mode;
    layout.text({area.x + 6, area.y + 3, 12, 16}, Message::verbatim({key_of(tool)}),
                {.size = 12, .bold = true, .colour = layout.palette().soft_ink});
    area = Rect::around(area.centre(), {area.width - 4, 52});
    TextStyle label = face_label;
    if (!suits_game(tool, mode)) label.colour = layout.palette().faint_ink();
    layout.text(area.cut_bottom(18), words_for(tool, mode).name, label);
    if (const auto art = art_for(tool, kit.editor)) {
        layout.sprite({*art}, area.centre(), 34, suits_game(tool, mode) ? 1 : 0.3);
    } else {
        layout.decoration(area, [=](Painter& painter, Rect place) {
            draw_drawing_tool(painter, place.centre(), tool, solid);
        });
    }
}

void add_paint_face(Layout& layout, Rect area, Paint paint) {
    area = area.inset(3);
    layout.text(area.cut_bottom(18), name_of(paint), face_label);
    const auto swatch = [&](int x, Pixel colour) {
        const Rect tile = Rect::around(area.centre() + Point{x, 1}, {18, 18});
        layout.rounded(tile, 5, colour);
        layout.outline(tile, 5, 1, layout.palette().soft_ink);
    };
    const Palette& palette = layout.palette();
    const Pixel wall = palette.plain_ground ? palette.map_wall : leaf_green;
    const Pixel floor = palette.plain_ground ? palette.map_floor : path_sand;
    if (paint != Paint::floor) swatch(paint == Paint::wall ? 0 : -7, wall);
    if (paint != Paint::wall) swatch(paint == Paint::floor ? 0 : 7, floor);
}

void add_piece_face(Layout& layout, Rect area, const PieceTool& piece) {
    area = area.inset(3);
    layout.text(area.cut_bottom(18), piece.name, face_label);
    layout.sprite(sprite_of(piece.piece), area.centre(), area.height - 2);
}

void add_strip_face(Layout& layout, Rect area, const Message& name, const std::string& key,
                    bool available) {
    area = area.inset(3);
    TextStyle label = face_label;
    if (!available) label.colour = layout.palette().faint_ink();
    layout.text(area.cut_top(area.height / 2 + 2), name, label);
    layout.text(area, Message::verbatim(key),
                {12, false, Align::centre, available ? layout.palette().soft_ink : label.colour});
}

}  // namespace warren
