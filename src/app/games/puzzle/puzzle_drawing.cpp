#include <numbers>

#include "drawing/fixtures.hpp"
#include "games/puzzle/puzzle_play.hpp"

namespace warren {

void PuzzleView::draw() {
    const Map& map = game_.map();
    painter().ground().draw(
        camera(), painter().palette(), map.grid,
        [&map](Point tile) { return mark_of_piece(map, tile); }, *garden_.scenery);
    draw_lawn_ornaments();
    draw_tunnels(painter(), camera(), map);
    const Rect visible = camera().visible_tiles().inset(-1);
    for (const auto& [tile, piece] : map.pieces) {
        if (visible.contains(tile)) draw_fixed_piece(tile, piece);
    }
    draw_burrows();
    draw_crates();
    if (game_.outcome() == Outcome::playing && now() >= motion_.fox.spell.end()) draw_outlook();
    draw_rabbit();
    draw_fox();
    draw_taken_piece();
    draw_hint();
}

void PuzzleView::draw_on_tile(Sprite sprite, Spot spot, int percent, double opacity) {
    if (opacity <= 0) return;
    painter().sprites().draw(sprite, camera().pixel_of(spot), camera().tile() * percent / 100,
                             opacity);
}

void PuzzleView::draw_ripple(Point tile, Spell spell, Pixel colour) {
    if (!spell.holds(now())) return;
    const double share = spell.share(now());
    painter().shapes().ring(Spot::of(camera().pixel_of(tile)),
                            camera().tile() * (0.4 + 0.5 * share), camera().tile() * 0.08,
                            faded(colour, 1 - share));
}

void PuzzleView::draw_lawn_ornaments() {
    if (painter().palette().plain_ground) return;
    const double right = game_.map().grid.width() - 1;
    const double bottom = game_.map().grid.height() - 1;
    for (const Spot spot : {Spot{-1.5, bottom - 0.8}, Spot{right + 1.5, 0.8}, Spot{1.2, -1.5},
                            Spot{right - 1.2, bottom + 1.5}}) {
        const int side = camera().tile() * 6 / 5;
        const Rect area = Rect::around(camera().pixel_of(spot), {side, side});
        if (area.overlap(camera().view()) == area)
            draw_on_tile({garden_.scenery->emblem}, spot, 120);
    }
}

void PuzzleView::draw_fixed_piece(Point tile, Piece piece) {
    if (piece == Piece::crate || piece == Piece::fox) return;
    const Spot spot = Spot::of(tile);
    if (puzzle_.lying_at(game_.position(), tile) == piece) {
        return draw_puzzle_piece(painter(), camera(), piece, spot);
    }
    if (piece == Piece::water) {
        const bool is_latest = !motion_.crate.tiles.empty() && motion_.crate.tiles.back() == tile;
        draw_on_tile({Art::crate_sunk}, spot, 100, is_latest ? motion_.sinking.share(now()) : 1);
    } else if (piece == Piece::gate) {
        const bool is_latest = motion_.used && tile == game_.player();
        const double open = is_latest ? motion_.taking.share(now()) : 1;
        draw_on_tile({Art::garden_gate_open}, spot, 105, 0.55);
        draw_on_tile({Art::garden_gate}, spot, 105, 1 - 2 * open);
    }
}

void PuzzleView::draw_burrows() {
    const bool barred = Puzzle::carrots_left(game_.position()) > 0;
    const double open = barred ? 0 : motion_.unbarring.share(now());
    for (const Point burrow : game_.map().goals) {
        draw_on_tile({Art::burrow}, Spot::of(burrow), 105);
        draw_on_tile({Art::burrow_shut}, Spot::of(burrow), 105, 1 - open);
        draw_ripple(burrow, motion_.unbarring, spotlight);
    }
}

void PuzzleView::draw_crates() {
    const Glide& pushed = motion_.crate;
    const Rect visible = camera().visible_tiles().inset(-1);
    for (const Point tile : puzzle_.crates(game_.position())) {
        if (!visible.contains(tile) || (!pushed.tiles.empty() && tile == pushed.tiles.back()))
            continue;
        draw_puzzle_piece(painter(), camera(), Piece::crate, Spot::of(tile));
    }
    if (pushed.tiles.empty()) return;
    const double sunk = motion_.sinks ? motion_.sinking.share(now()) : 0;
    if (sunk < 1) {
        draw_puzzle_piece(painter(), camera(), Piece::crate,
                          pushed.spot(now()) + Spot{0, 0.1 * sunk}, 1 - sunk);
    }
    draw_ripple(pushed.tiles.back(), motion_.sinking, rgb(0xFFFFFF));
}

/// The fox's paw prints for the move that is being looked at, or else for a wait.
void PuzzleView::draw_outlook() {
    Position position = game_.position();
    TurnReport turn{.fox = puzzle_.fox_steps(position)};
    for (const PuzzleMove move : ahead_) puzzle_.play(position, move, &turn);

    Point from = puzzle_.fox(game_.position()).value_or(Point());
    for (const Point tile : turn.fox) {
        draw_on_tile({Art::fox_paw, direction_between(from, tile)}, Spot::of(tile), 55,
                     tile == turn.fox.front() ? 0.95 : 0.7);
        from = tile;
    }
    const Point rabbit = puzzle_.rabbit(position);
    if (rabbit != game_.player()) {
        draw_animal(painter(), camera(), rabbit_sprite(*ahead_.back()), Spot::of(rabbit), 0, 0.5);
    }
    if (!turn.crate.empty()) {
        draw_puzzle_piece(painter(), camera(), Piece::crate, Spot::of(turn.crate.back()), 0.5);
    }
    if (puzzle_.fox(position) == rabbit || (!turn.fox.empty() && from == rabbit)) {
        painter().shapes().ring(Spot::of(camera().pixel_of(rabbit)), camera().tile() * 0.52,
                                camera().tile() * 0.07, painter().palette().path_red);
    }
}

void PuzzleView::draw_rabbit() {
    const auto arc = [](double share) { return std::abs(std::sin(share * std::numbers::pi)); };
    Spot spot = rabbit_spot();
    const bool hops = motion_.rabbit_hops && motion_.rabbit.spell.holds(now());
    const double lift =
        hops ? arc(motion_.rabbit.along(now())) : 2 * arc(motion_.homecoming.share(now()));
    const double underground = arc(motion_.tunnel.share(now()));
    spot.y += 0.2 * underground;
    Direction facing = facing_;
    if (game_.outcome() != Outcome::playing && now() >= motion_.rabbit.spell.end())
        facing = Direction::down;
    // The fox comes to share the tile, and both must be seen.
    if (game_.outcome() == Outcome::lost) spot.x -= 0.24 * motion_.fox.spell.share(now());
    draw_animal(painter(), camera(), rabbit_sprite(facing, lift > 0.3), spot, lift,
                1 - underground);
}

void PuzzleView::draw_fox() {
    const std::optional<Point> tile = puzzle_.fox(game_.position());
    if (!tile) return;
    const Glide& glide = motion_.fox;
    Spot spot = glide.tiles.empty() ? Spot::of(*tile) : glide.spot(now());
    const bool caught = game_.outcome() == Outcome::lost;
    if (caught) spot.x += 0.24 * glide.spell.share(now());
    if (caught && now() >= glide.spell.end()) {
        draw_animal(painter(), camera(), {Art::fox_pounce}, spot, 0.6);
        return draw_on_tile({Art::crash}, Spot::of(*tile) - Spot{0.25, 0.62}, 55);
    }
    // It keeps an eye on the rabbit.
    const int across = game_.player().x - tile->x;
    Direction facing = across == 0  ? Direction::down
                       : across < 0 ? Direction::left
                                    : Direction::right;
    if (glide.spell.holds(now()) && !glide.tiles.empty()) facing = glide.heading(now());
    const double lift = std::abs(std::sin(glide.along(now()) * std::numbers::pi));
    draw_animal(painter(), camera(), fox_sprite(facing), spot, 0.5 * lift);
}

/// A carrot or a key waits for the rabbit, and then leaps up and is gone.
void PuzzleView::draw_taken_piece() {
    const double share = motion_.taking.share(now());
    if (!motion_.used || motion_.used == Piece::gate || share >= 1) return;
    const Spot spot = Spot::of(game_.player()) - Spot{0, 0.9 * std::sqrt(share)};
    draw_puzzle_piece(painter(), camera(), *motion_.used, spot, 1 - share * share);
}

void PuzzleView::draw_hint() {
    std::vector<std::pair<Point, PuzzleMove>> steps;
    steps.reserve(hinted_);
    Position position = game_.position();
    for (const PuzzleMove move : hinted_moves()) {
        steps.emplace_back(puzzle_.rabbit(position), move);
        puzzle_.play(position, move);
    }
    // The first lies on top. Each keeps to its own side, so that a way back shows too.
    for (int index = static_cast<int>(steps.size()) - 1; index >= 0; --index) {
        const auto [tile, move] = steps[index];
        const Spot way = move ? unit_step(*move) : Spot();
        const Spot aside{-way.y, way.x};
        const Spot spot =
            Spot::of(tile) + (steps.size() > 1 ? way * 0.64 + aside * 0.12 : way * 0.85);
        if (move) {
            draw_on_tile({Art::hint, *move}, spot, steps.size() > 1 ? 56 : 66);
        } else {
            painter().shapes().ring(Spot::of(camera().pixel_of(spot)), camera().tile() * 0.46,
                                    camera().tile() * 0.08, painter().palette().path_blue);
        }
        if (steps.size() == 1) return;
        const Spot badge = move ? spot - way * 0.29 : spot + Spot{0.34, -0.34};
        draw_badge(painter(), camera().pixel_of(badge), camera().tile() * 0.15, index + 1,
                   rgb(0x1565C8));
    }
}

}  // namespace warren
