#pragma once

#include <utility>

#include "editor/edits.hpp"
#include "editor/selection.hpp"

namespace warren {

/// The first ten are in the order of the tool bar and of the digit keys.
enum class Tool {
    brush,
    line,
    rectangle,
    fill,
    start,
    goal,
    cat,
    tunnel,
    eraser,
    hand,
    select,
    piece
};

inline constexpr int numbered_tools = 10;

/// What the painting tools lay down. `opposite` goes by the tile where the stroke begins.
enum class Paint { opposite, wall, floor };

/// Turns a press, moves and a release into one step of the document, whatever device they come
/// from. A line, rectangle, tunnel, selection or move is either dragged, or pressed once at each
/// end.
class Toolbox {
public:
    explicit Toolbox(MapDocument& document) : document_(document), selection_(document) {}

    Tool tool() const { return tool_; }
    Paint paint() const { return paint_; }
    bool solid() const { return solid_; }
    Piece piece() const { return piece_; }
    /// Empty if nothing is selected, as with any tool but Select.
    Rect selected() const { return selection_.area(); }

    /// Choosing the rectangle again switches between outline and solid.
    void choose(Tool tool);
    void choose(Paint paint) { paint_ = paint; }
    void choose(Piece piece);

    // Each of these is one step, as MapSelection describes it.
    void select(Rect area);
    void turn(Turn turn);
    void paste(const Clipping& clipping, Point corner);
    void cut(Clipping& clipping);
    Clipping copy() const { return selection_.copy(); }

    /// The tool may be another than the chosen one, as with the right button.
    void press(Point tile, Tool tool);
    void move(Point tile);
    void release();

    /// Each ends a stroke that is under way: one keeps what it has drawn, and one does not.
    void finish();
    void cancel();

    /// Where the stroke that is under way began.
    std::optional<Point> anchor() const;

    /// Why the last stroke could not do all that it was asked to; empty if it could.
    Message take_refusal() { return std::exchange(refusal_, {}); }

private:
    struct Stroke {
        Tool tool;
        Tile paints;
        Point first;
        Point last;
        Message refusal;
        Rect moved;  ///< The selection, if the stroke began in it.
    };

    Status draw_to(Point tile);
    Status select_to(Point tile);
    void end_step(const Status& status);

    MapDocument& document_;
    MapSelection selection_;
    Tool tool_ = Tool::brush;
    Piece piece_{};
    Paint paint_ = Paint::opposite;
    bool solid_ = false;
    std::optional<Stroke> stroke_;
    Message refusal_;
};

}  // namespace warren
