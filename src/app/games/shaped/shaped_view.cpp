#include "games/shaped/shaped_play.hpp"

#include "drawing/fixtures.hpp"
#include "drawing/sprites.hpp"
#include "warren/maze/network_steering.hpp"

namespace warren {

ShapedView::ShapedView(Painter& painter, const std::shared_ptr<const ShapedGame>& game)
    : WalkView(painter, game, game->path()),
      maze_(*game),
      shown_maze_(game->network()),
      board_(game->cells()) {}

void ShapedView::follow_moves(bool forward) {
    if (std::exchange(shown_maze_, maze_.network()) != maze_.network()) {
        board_ = CellBoard(maze_.cells());
        seen_ = {};
        plan_ = {};
        start_afresh();
    }
    read_cell_.reset();
    WalkView::follow_moves(forward);
}

void ShapedView::follow_time() {
    WalkView::follow_time();
    // What has been seen is worked out only once that is needed.
    if (is_dark() || !seen_.empty()) seen_.follow(maze_.cells(), maze_.path());
}

ShapedView::Exits ShapedView::exits_of(CellId cell) const {
    Exits exits;
    std::ranges::transform(ways_by_key(maze_.cells(), cell), exits.begin(), [](CellId way) {
        return way == no_cell ? std::nullopt : std::optional(way);
    });
    return exits;
}

Pose ShapedView::pose_on(Leg leg) const {
    const CentreLine line = centre_line(maze_.cells(), leg.from, leg.to);
    // The rabbit looks best from the side, so a slanting way counts as across.
    const Place heading = line.at(1) - line.at(0);
    return {board_.spot_of(line.at(leg.share)), direction_of({heading.x * 2, heading.y}),
            line.under == no_cell ? std::sin(leg.share * half_turn) : 0, line.under};
}

// A figure is there to be seen whole, so its cells may be smaller before the view scrolls.
int ShapedView::natural_tile(Rect pixels) const {
    const Viewport& viewport = painter().viewport();
    const bool is_figure =
        maze_.cells().backdrop() || maze_.cells().count() < maze_.cells().tiling().count();
    const int fitting = Camera::fitting_tile(pixels, board_.tiles());
    if (fitting < viewport.to_pixels(is_figure ? 16 : 24))
        return viewport.to_pixels(is_figure ? 26 : 38);
    return std::min(fitting, viewport.to_pixels(64));
}

void ShapedView::draw() {
    WalkView::draw();
    if (read_cell_) {
        painter().shapes().ring(Spot::of(camera().pixel_of(spot_of(*read_cell_))),
                                camera().tile() * 0.55, painter().viewport().to_pixels(3),
                                spotlight);
    }
    if (shows_keys_ && time_to_arrive() == 0 && maze_.outcome() == Outcome::playing &&
        !maze_.is_at_goal())
        draw_key_marks();
}

void ShapedView::draw_ground() {
    painter().network_ground().draw(camera(), painter().palette(), scenery(), maze_.network(),
                                    board_);
    if (painter().appearance().trail && camera().tile() >= 8 && !maze_.moves().empty()) {
        for (const CellId cell : cells_in_view(0.5)) draw_paws_from(cell);
    }
    // Where a burrow is the goal, the one that the rabbit came by has closed.
    const Art home = things().front().art == Art::burrow ? Art::burrow_shut : Art::burrow;
    painter().sprites().draw({home}, camera().pixel_of(spot_of(maze_.network()->start)),
                             camera().tile() * 9 / 10);
}

std::vector<CellId> ShapedView::cells_in_view(double margin) {
    const Rect area = painter().canvas().clip().overlap(camera().view());
    const Bounds shown_part{board_.place_at(camera().spot_at(area.corner())),
                            board_.place_at(camera().spot_at({area.right(), area.bottom()}))};
    return cells_near(maze_.cells(), shown_part.grown(margin));
}

void ShapedView::draw_paws_from(CellId cell) {
    const std::optional<CellId> onward = trail().onward_from(cell);
    if (!onward) return;
    const CentreLine line = centre_line(maze_.cells(), cell, *onward);
    if (maze_.cells().backdrop()) {
        // Paw prints would be lost on some pictures, and a crayon shows on any.
        const auto pixel = [&](double share) {
            return Spot::of(camera().pixel_of(board_.spot_of(line.at(share))));
        };
        return painter().shapes().line(pixel(0), pixel(1), std::max(camera().tile() / 7.0, 2.0),
                                       rgb(0xF29A4A));
    }
    const Sprite paws{.art = Art::paws, .single_colour = painter().palette().paws};
    draw_along(line, 0, paws, camera().tile() / 2);
    if (line.under == no_cell) draw_along(line, 0.5, paws, camera().tile() / 2);
}

void ShapedView::draw_hint() {
    CellId from = maze_.rabbit();
    const int side = std::max(camera().tile() / 2, 6);
    for (const CellId cell : hinted()) {
        const CentreLine line = centre_line(maze_.cells(), from, cell);
        // The first gap has the mark of its key.
        if (from != maze_.rabbit()) draw_along(line, 0, {Art::hint}, side);
        if (from != maze_.rabbit() && line.under == no_cell)
            draw_along(line, 0.5, {Art::hint}, side);
        if (cell == hinted().back())
            draw_along(line, cell == maze_.network()->goal ? 0.5 : 1, {Art::hint}, side);
        from = cell;
    }
}

void ShapedView::draw_along(const CentreLine& line, double share, Sprite sprite, int side) {
    constexpr int headings = 24;
    constexpr std::size_t most_kept = 4 * std::size_t{headings};
    const Place ahead = line.at(std::min(share + 0.1, 1.0)) - line.at(std::max(share - 0.1, 0.0));
    const double turns = std::atan2(ahead.x, -ahead.y) / (2 * half_turn);
    const int heading = wrapped(static_cast<int>(std::lround(turns * headings)), headings);
    if (turned_.size() > most_kept) turned_.clear();
    Image& image = turned_[{sprite, side, heading}];
    if (image.pixels.empty()) {
        // It is turned at twice the size, so that it stays sharp.
        const Image large = painter().sprites().image(sprite, 2 * side);
        image = scaled(rotated(large, 2 * half_turn * heading / headings), {side, side});
    }
    const Point centre = camera().pixel_of(board_.spot_of(line.at(share)));
    painter().shapes().image(image, Rect::around(centre, image.size).corner());
}

void ShapedView::draw_rabbit(const Pose& pose, Pixel single_colour) {
    WalkView::draw_rabbit(pose, single_colour);
    // A deck that was drawn again would shine in the dark.
    if (pose.under == no_cell || is_dark()) return;
    const Image& bridge = painter().network_ground().garden().bridge_of(maze_.cells(), pose.under);
    painter().shapes().image(
        bridge, Rect::around(camera().pixel_of(spot_of(pose.under)), bridge.size).corner());
    if (painter().appearance().trail) draw_paws_from(pose.under);
}

void ShapedView::draw_key_marks() {
    const Palette& palette = painter().palette();
    const Shapes shapes = painter().shapes();
    const Spot rabbit = Spot::of(camera().pixel_of(spot_of(maze_.rabbit())));
    const int side = std::max(camera().tile() * 2 / 5, painter().viewport().to_pixels(15)) / 2 * 2;
    const double reach = std::max(camera().tile() * 0.95, side * 1.4);
    const std::array<CellId, 4> ways = ways_by_key(maze_.cells(), maze_.rabbit());
    for (const Direction key : all_directions) {
        const CellId way = ways[static_cast<std::size_t>(key)];
        if (way == no_cell) continue;
        const Place toward = (centre_line(maze_.cells(), maze_.rabbit(), way).at(0.5) -
                              maze_.cells().centre(maze_.rabbit()))
                                 .unit();
        const Point centre = (rabbit + Spot{toward.x, toward.y} * reach).rounded();
        const Rect cap = Rect::around(centre, {side, side});
        const bool is_hinted = !hinted().empty() && hinted().front() == way;
        const Pixel ink = is_hinted ? palette.paper : palette.ink;
        shapes.rounded(cap.moved({0, 1 + side / 14}), side * 0.28, faded(rgb(0), 0.3), 2);
        shapes.rounded(cap, side * 0.28, is_hinted ? palette.hint : palette.paper);
        shapes.outline(cap, side * 0.28, 1, palette.soft_ink);
        const Spot arm = unit_step(key) * (side * 0.25);
        const double pen = std::max(side * 0.11, 1.5);
        shapes.line(Spot::of(centre) - arm, Spot::of(centre) + arm, pen, ink);
        for (const double wing : {-0.85, 0.85}) {
            shapes.line(Spot::of(centre) + arm,
                        Spot::of(centre) + arm * 0.15 + Spot{arm.y, -arm.x} * wing, pen, ink);
        }
    }
}

Readout ShapedView::readout(const RunStats& /*stats*/) const {
    return {{{"panel.steps"_text, number_text(maze_.steps())}}};
}

Summary ShapedView::summary(const RunStats& stats) const {
    return {
        "ending.maze_won"_text,
        {"ending.maze_result"_text, maze_.steps(), maze_.shortest(), clock_text(stats.elapsed_ms)},
        Art::carrot,
        true};
}

Message ShapedView::place_of(const Thing& thing) const {
    const Place offset = maze_.cells().centre(thing.site) - maze_.cells().centre(maze_.rabbit());
    return place_from({}, thing.name, Spot{offset.x, offset.y}.rounded());
}

Message ShapedView::whereabouts() const {
    return knows(maze_.network()->goal) ? place_of(things().front()) : "ear.not_seen"_text;
}

// Cells lie in no rows, so the cursor follows the paths.
void ShapedView::read_toward(Direction direction) {
    const CellId way = way_for_key(maze_.cells(), read_cell_.value_or(maze_.rabbit()), direction);
    if (way == no_cell || !knows(way)) {
        return speech().answer(way == no_cell ? "ear.hedge"_text : "ear.dark"_text);
    }
    read_cell_ = way;
    speech().answer({"shaped.read"_text, describe_path(way), ways_from(way)});
}

}  // namespace warren
