#include "drawing/fixtures.hpp"
#include "games/chase/chase_play.hpp"

namespace warren {
namespace {

constexpr int cat_plan_length = 4;

Sprite cat_sprite(Direction facing) {
    if (facing == Direction::up) return {Art::cat_up};
    if (facing == Direction::down) return {Art::cat_down};
    return {.art = Art::cat_right, .mirrored = facing == Direction::left};
}

}  // namespace

ChaseView::ChaseView(Painter& painter, const std::shared_ptr<const ChaseGame>& game)
    : RabbitView(painter, game, game->path()),
      chase_(*game),
      cat_(game->cat()),
      cat_plan_(game->cat_plan(cat_plan_length)) {}

void ChaseView::follow_moves(bool forward) {
    RabbitView::follow_moves(forward);
    cat_.go_to(chase_.cat(), now(), glide_ms(step_ms() * 4 / 3));
    cat_plan_ = chase_.cat_plan(cat_plan_length);
}

bool ChaseView::animating() const {
    return RabbitView::animating() || cat_.moving(now());
}

int ChaseView::natural_tile(Rect pixels) const {
    // Further out than the maze, since the player must see the cat coming.
    const Viewport& viewport = painter().viewport();
    const int fitting = Camera::fitting_tile(pixels, chase_.map().grid.size());
    if (fitting < viewport.to_pixels(28)) return viewport.to_pixels(36);
    return std::min(fitting, viewport.to_pixels(52));
}

Mark ChaseView::mark_at(Point tile) const {
    const bool planned = std::ranges::count(cat_plan_, tile) > 0;
    return planned ? Mark::none : RabbitView::mark_at(tile);
}

void ChaseView::draw() {
    RabbitView::draw();
    Walker::Pose pose = cat_.pose(now());
    pose.lift *= 0.25;
    const bool pounces = chase_.loss() == ChaseLoss::caught;
    if (pounces) pose.spot = pose.spot + Spot{0.3, -0.3};
    draw_animal(pounces ? Sprite{Art::cat_pounce} : cat_sprite(pose.facing), pose);

    const Point cat_pixel = camera().pixel_of(pose.spot);
    if (!camera().view().contains(cat_pixel)) point_to_cat(cat_pixel);
}

void ChaseView::draw_cat_plan() {
    const double tile = camera().tile();
    Point from = chase_.cat();
    double strength = 1;
    for (std::size_t i = 0; i < cat_plan_.size(); from = cat_plan_[i++]) {
        const Point here = cat_plan_[i];
        const Point onward = i + 1 < cat_plan_.size() ? cat_plan_[i + 1] - here : here - from;
        painter().shapes().chevron(Spot::of(camera().pixel_of(here)),
                                   Spot::of(onward) * (tile * 0.09), std::max(tile * 0.1, 1.0),
                                   faded(painter().palette().path_red, strength));
        strength *= 0.85;
    }
}

void ChaseView::draw_hint() {
    if (chase_.outcome() == Outcome::playing) draw_cat_plan();
    // A way to win may wait or double back, so its beats are numbered rather than arrowed.
    const std::span<const Point> tiles = hint();
    const double tile = camera().tile();
    for (std::size_t i = tiles.size(); i-- > 0;) {
        const auto earlier =
            std::count(tiles.begin(), tiles.begin() + static_cast<int>(i), tiles[i]);
        const double shift = 0.22 * static_cast<double>(earlier + (tiles[i] == chase_.rabbit()));
        const Point centre = camera().pixel_of(Spot::of(tiles[i]) + Spot{shift * 1.6, shift});
        draw_badge(painter(), centre, tile * 0.31, static_cast<int>(i) + 1, rgb(0x1565C8));
    }
}

void ChaseView::point_to_cat(Point cat_pixel) {
    const double radius = painter().viewport().to_pixels(22);
    Rect view = camera().view();
    view.cut_bottom(painter().viewport().to_pixels(44));  // Clear of the prompt.
    const Spot toward = Spot::of(cat_pixel - view.centre());
    const double share = std::min((view.width / 2.0 - 2 * radius) / (std::abs(toward.x) + 1),
                                  (view.height / 2.0 - 2 * radius) / (std::abs(toward.y) + 1));
    const Spot centre = Spot::of(view.centre()) + toward * share;
    const Spot heading = toward * (1 / (toward.length() + 1));
    const Shapes shapes = painter().shapes();
    shapes.chevron(centre + heading * (radius * 1.42), heading * (radius * 0.2), radius * 0.44,
                   painter().palette().paper);
    shapes.chevron(centre + heading * (radius * 1.42), heading * (radius * 0.2), radius * 0.24,
                   painter().palette().warning);
    shapes.disc(centre, radius, rgb(0xFFF9EC));
    shapes.ring(centre, radius, radius * 0.14, painter().palette().warning);
    painter().sprites().draw({Art::cat_down}, centre.rounded(), static_cast<int>(radius * 1.5));
}

Readout ChaseView::readout(const RunStats& stats) const {
    Readout readout;
    if (const auto limit = chase_.limit()) {
        const int left = std::max(*limit - chase_.beats(), 0);
        const std::int64_t tenths = (std::int64_t{left} * chase_.beat_ms() + 99) / 100;
        Gauge countdown{"panel.time_left"_text, {"panel.seconds"_text, tenths / 10, tenths % 10}};
        if (stats.turn_based) countdown = {"panel.beats_left"_text, number_text(left)};
        countdown.bar = static_cast<double>(left) / std::max(*limit, 1);
        countdown.alarming = *countdown.bar < 0.2;
        readout.gauges.push_back(countdown);
    }
    readout.gauges.push_back({"panel.beats"_text, number_text(chase_.beats())});
    if (!chase_.field().reaches_goal(chase_.rabbit())) readout.warning = "rules.no_route"_text;
    return readout;
}

Summary ChaseView::summary(const RunStats& stats) const {
    if (chase_.outcome() == Outcome::won) {
        const Message time = clock_text(stats.elapsed_ms);
        return {"ending.chase_won"_text,
                chase_.fastest()
                    ? Message("ending.chase_result"_text, chase_.beats(), *chase_.fastest(), time)
                    : Message("ending.beats_taken"_text, chase_.beats(), time),
                Art::carrot, true};
    }
    if (chase_.loss() == ChaseLoss::caught) {
        return {"ending.caught"_text, "ending.caught_advice"_text, Art::cat_pounce};
    }
    return {"ending.out_of_time"_text, "ending.out_of_time_advice"_text, Art::cat_down};
}

}  // namespace warren
