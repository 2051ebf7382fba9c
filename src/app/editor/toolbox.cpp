#include "editor/toolbox.hpp"

#include <algorithm>

namespace warren {
namespace {

bool has_two_ends(Tool tool) {
    return tool == Tool::line || tool == Tool::rectangle || tool == Tool::tunnel ||
           tool == Tool::select;
}

/// The others show only where the stroke is now.
bool leaves_a_trace(Tool tool) {
    return tool == Tool::brush || tool == Tool::eraser || tool == Tool::piece;
}

}  // namespace

void Toolbox::choose(Tool tool) {
    cancel();
    if (tool == Tool::rectangle && tool_ == tool) solid_ = !solid_;
    if (tool != Tool::select) selection_.select({});
    tool_ = tool;
}

void Toolbox::choose(Piece piece) {
    choose(Tool::piece);
    piece_ = piece;
}

void Toolbox::select(Rect area) {
    if (!area.empty()) choose(Tool::select);
    selection_.select(area);
}

void Toolbox::turn(Turn turn) {
    finish();
    end_step(selection_.turn(turn));
}

void Toolbox::paste(const Clipping& clipping, Point corner) {
    choose(Tool::select);
    end_step(selection_.paste(clipping, corner));
}

void Toolbox::cut(Clipping& clipping) {
    finish();
    end_step(selection_.cut(clipping));
}

void Toolbox::end_step(const Status& status) {
    refusal_ = status ? Message() : status.error();
    document_.commit();
    selection_.settle();
}

void Toolbox::press(Point tile, Tool tool) {
    if (stroke_) {
        if (tool != stroke_->tool) return cancel();
        move(tile);
        return finish();
    }
    const Grid& grid = document_.map().grid;
    if (tool == Tool::select && !grid.contains(tile)) selection_.select({});
    if (!grid.contains(tile) || tool == Tool::hand) return;
    if (tool == Tool::tunnel) {
        const Status allowed = check_tunnel_mouth(document_, tile);
        refusal_ = allowed ? Message() : allowed.error();
        if (!allowed) return;
    }
    const bool walls = paint_ == Paint::opposite ? grid.is_floor(tile) : paint_ == Paint::wall;
    stroke_ = {tool, walls ? Tile::wall : Tile::floor, tile, tile};
    if (tool == Tool::select && selected().contains(tile)) {
        stroke_->moved = selected();
        return;
    }
    const Status drawn = tool == Tool::eraser ? remove_thing(document_, tile) : Status();
    if (!drawn) stroke_->refusal = drawn.error();
    if (const Status more = draw_to(tile); !more) stroke_->refusal = more.error();
    if (tool == Tool::fill) finish();
}

void Toolbox::move(Point tile) {
    if (!stroke_) return;
    if (tile == stroke_->last) return;
    if (!leaves_a_trace(stroke_->tool) || (stroke_->tool == Tool::piece && is_single(piece_))) {
        const Grid& grid = document_.map().grid;
        tile = {std::clamp(tile.x, 0, grid.width() - 1), std::clamp(tile.y, 0, grid.height() - 1)};
        if (tile == stroke_->last) return;
        // A selection that cannot go on stays where it last could.
        if (stroke_->tool != Tool::select) document_.roll_back();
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
        case Tool::eraser: return erase_line(document_, from, tile);
        case Tool::select: return select_to(tile);
        case Tool::piece: return place_pieces(document_, from, tile, piece_);
        case Tool::hand: break;
    }
    return {};
}

Status Toolbox::select_to(Point tile) {
    const Point first = stroke_->first;
    if (!stroke_->moved.empty()) return selection_.move_to(stroke_->moved.corner() + tile - first);
    const auto [left, right] = std::minmax(first.x, tile.x);
    const auto [top, bottom] = std::minmax(first.y, tile.y);
    selection_.select({left, top, right - left + 1, bottom - top + 1});
    return {};
}

void Toolbox::release() {
    if (stroke_ && (!has_two_ends(stroke_->tool) || stroke_->last != stroke_->first)) finish();
}

void Toolbox::finish() {
    if (!stroke_) return;
    const Stroke stroke = *std::exchange(stroke_, std::nullopt);
    end_step({});
    refusal_ = stroke.refusal;
}

void Toolbox::cancel() {
    const std::optional<Stroke> stroke = std::exchange(stroke_, std::nullopt);
    if (!stroke) return;
    document_.roll_back();
    if (stroke->tool == Tool::select) selection_.select(stroke->moved);
}

std::optional<Point> Toolbox::anchor() const {
    return stroke_ ? std::optional(stroke_->first) : std::nullopt;
}

}  // namespace warren
