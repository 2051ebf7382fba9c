#include "editor/toolbox.hpp"

#include <algorithm>

namespace warren {
namespace {

bool has_two_ends(Tool tool) {
    return tool == Tool::line || tool == Tool::rectangle || tool == Tool::tunnel;
}

/// The others show only where the stroke is now.
bool leaves_a_trace(Tool tool) {
    return tool == Tool::brush || tool == Tool::eraser;
}

}  // namespace

void Toolbox::choose(Tool tool) {
    cancel();
    if (tool == Tool::rectangle && tool_ == tool) solid_ = !solid_;
    tool_ = tool;
}

void Toolbox::press(Point tile, Tool tool) {
    if (stroke_) {
        if (tool != stroke_->tool) return cancel();
        move(tile);
        return finish();
    }
    const Grid& grid = document_.map().grid;
    if (!grid.contains(tile) || tool == Tool::hand) return;
    if (tool == Tool::tunnel) {
        const Status allowed = check_tunnel_mouth(document_, tile);
        refusal_ = allowed ? Message() : allowed.error();
        if (!allowed) return;
    }
    const bool walls = paint_ == Paint::opposite ? grid.is_floor(tile) : paint_ == Paint::wall;
    stroke_ = {tool, walls ? Tile::wall : Tile::floor, tile, tile};
    const Status drawn = tool == Tool::eraser ? remove_thing(document_, tile) : Status();
    if (!drawn) stroke_->refusal = drawn.error();
    if (const Status more = draw_to(tile); !more) stroke_->refusal = more.error();
    if (tool == Tool::fill) finish();
}

void Toolbox::move(Point tile) {
    if (!stroke_) return;
    if (!leaves_a_trace(stroke_->tool)) {
        const Grid& grid = document_.map().grid;
        tile = {std::clamp(tile.x, 0, grid.width() - 1), std::clamp(tile.y, 0, grid.height() - 1)};
        if (tile == stroke_->last) return;
        document_.roll_back();
        stroke_->refusal = {};
    }
    if (const Status drawn = draw_to(tile); !drawn) stroke_->refusal = drawn.error();
}

Status Toolbox::draw_to(Point tile) {
    const Point from = std::exchange(stroke_->last, tile);
    const Point first = stroke_->first;
    switch (stroke_->tool) {
        case Tool::brush: return paint_line(document_, from, tile, stroke_->paints);
        case Tool::line: return paint_line(document_, first, tile, stroke_->paints);
        case Tool::rectangle:
            return paint_rectangle(document_, first, tile, stroke_->paints, solid_);
        case Tool::fill: return fill_area(document_, tile, stroke_->paints);
        case Tool::start: return place_start(document_, tile);
        case Tool::goal: return place_goal(document_, tile);
        case Tool::cat: return place_cat(document_, tile);
        case Tool::tunnel: return tile == first ? Status() : place_tunnel(document_, {first, tile});
        case Tool::eraser: return paint_line(document_, from, tile, Tile::floor);
        case Tool::hand: break;
    }
    return {};
}

void Toolbox::release() {
    if (stroke_ && (!has_two_ends(stroke_->tool) || stroke_->last != stroke_->first)) finish();
}

void Toolbox::finish() {
    if (!stroke_) return;
    refusal_ = stroke_->refusal;
    stroke_.reset();
    document_.commit();
}

void Toolbox::cancel() {
    if (std::exchange(stroke_, std::nullopt)) document_.roll_back();
}

std::optional<Point> Toolbox::anchor() const {
    return stroke_ ? std::optional(stroke_->first) : std::nullopt;
}

}  // namespace warren
