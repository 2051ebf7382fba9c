#include "games/maze/rabbit_view.hpp"

#include "drawing/fixtures.hpp"

namespace warren {
namespace {

Sprite posed_rabbit(const Walker::Pose& pose) {
    return rabbit_sprite(pose.facing, pose.lift > 0.3);
}

}  // namespace

RabbitView::RabbitView(Painter& painter, std::shared_ptr<const Game> game,
                       const std::vector<Point>& path)
    : GameView(painter, std::move(game)),
      path_(path),
      path_seen_(path.size()),
      rabbit_(path.back()),
      ghost_rabbit_(path.front()) {
    trail_.follow(path_);
}

void RabbitView::follow_moves(bool forward) {
    // A run is shown step by step, unless that would take too long.
    constexpr std::size_t longest_run = 400;
    constexpr Millis longest_run_ms = 4000;
    const std::size_t steps = forward ? unfollowed_steps() : 0;
    const Millis still_running = rabbit_.time_left(now());
    if (steps > 0 && steps <= longest_run && (steps > 1 || still_running > step_ms())) {
        const Millis run = glide_ms(run_ms_per_tile() * static_cast<Millis>(steps));
        rabbit_.walk(std::span(path_).last(steps), now(),
                     std::min(still_running + run, longest_run_ms));
    } else {
        rabbit_.go_to(path_.back(), now(), glide_ms(step_ms()));
    }
    path_seen_ = path_.size();
    follow_time();
    ++trail_revision_;
    report_moves(forward, steps);

    const std::size_t followed = game().moves().size() - hint_moves_;
    if (followed == 0) return;
    const bool on_course =
        forward && followed <= hint_.size() && hint_[followed - 1] == path_.back();
    hint_.erase(hint_.begin(),
                on_course ? hint_.begin() + static_cast<int>(followed) : hint_.end());
    hint_moves_ = game().moves().size();
}

// The paw prints keep behind the rabbit that is drawn, not the one in the rules.
void RabbitView::follow_time() {
    const std::size_t behind = std::min(rabbit_.tiles_behind(now()), path_.size() - 1);
    if (trail_.follow(std::span(path_).first(path_.size() - behind))) ++trail_revision_;
    if (ghost()) ghost_rabbit_.go_to(ghost()->player(), now(), glide_ms(step_ms()));
}

bool RabbitView::animating() const {
    return rabbit_.moving(now()) || ghost_rabbit_.moving(now());
}

void RabbitView::show_hint(std::vector<Point> tiles) {
    hint_ = std::move(tiles);
    hint_moves_ = game().moves().size();
    report_hint();
}

void RabbitView::bump(Direction direction) {
    speech().report("ear.blocked"_text);
    if (glide_ms(step_ms()) > 0) rabbit_.bump(direction, now());
}

Mark RabbitView::mark_at(Point tile) const {
    return painter().appearance().trail ? trail_.at(tile) : Mark::none;
}

void RabbitView::draw() {
    const Map& map = game().map();
    const int tile = camera().tile();
    painter().ground().draw(
        camera(), painter().palette(), map.grid, [this](Point p) { return mark_at(p); },
        maze_scenery, seen() ? KnownTiles([this](Point p) { return knows(p); }) : KnownTiles());
    painter().sprites().draw({Art::burrow}, camera().pixel_of(map.start), tile * 9 / 10);
    const Rect visible = camera().visible_tiles().inset(-1);
    for (const Point goal : map.goals) {
        if (!visible.contains(goal) || !knows(goal)) continue;
        painter().sprites().draw({Art::carrot}, camera().pixel_of(goal), std::max(tile, 14));
    }
    shade_board();
    draw_hint();
    if (ghost_spot()) {
        const Walker::Pose pose = ghost_rabbit_.pose(now());
        Sprite sprite = posed_rabbit(pose);
        sprite.single_colour = painter().palette().hint;
        draw_animal(sprite, pose, 0.5);
    }
    const Walker::Pose pose = rabbit_.pose(now());
    draw_animal(posed_rabbit(pose), pose);
}

void RabbitView::point_to(Art art, Point pixel, Pixel colour) {
    const double radius = painter().viewport().to_pixels(22);
    Rect view = camera().view();
    view.cut_bottom(painter().viewport().to_pixels(44));  // Clear of the prompt.
    const Spot toward = Spot::of(pixel - view.centre());
    const double share = std::min((view.width / 2.0 - 2 * radius) / (std::abs(toward.x) + 1),
                                  (view.height / 2.0 - 2 * radius) / (std::abs(toward.y) + 1));
    const Spot centre = Spot::of(view.centre()) + toward * share;
    const Spot heading = toward * (1 / (toward.length() + 1));
    const Shapes shapes = painter().shapes();
    shapes.chevron(centre + heading * (radius * 1.42), heading * (radius * 0.2), radius * 0.44,
                   painter().palette().paper);
    shapes.chevron(centre + heading * (radius * 1.42), heading * (radius * 0.2), radius * 0.24,
                   colour);
    shapes.disc(centre, radius, rgb(0xFFF9EC));
    shapes.ring(centre, radius, radius * 0.14, colour);
    painter().sprites().draw({art}, centre.rounded(), static_cast<int>(radius * 1.5));
}

std::optional<Spot> RabbitView::ghost_spot() const {
    if (!ghost() || !knows(ghost()->player())) return std::nullopt;
    return ghost_rabbit_.pose(now()).spot;
}

// The last tile points the way by which it is entered.
std::optional<Direction> RabbitView::hint_on(Point tile) const {
    const auto found = std::ranges::find(hint_, tile);
    if (found == hint_.end()) return std::nullopt;
    if (found + 1 != hint_.end()) return direction_between(tile, found[1]);
    return direction_between(found == hint_.begin() ? path_.back() : found[-1], tile);
}

void RabbitView::draw_hint() {
    for (const Point tile : hint_) {
        painter().sprites().draw({Art::hint, *hint_on(tile)}, camera().pixel_of(tile),
                                 std::max(camera().tile() * 5 / 8, 4));
    }
}

void RabbitView::draw_animal(Sprite sprite, const Walker::Pose& pose, double opacity) {
    warren::draw_animal(painter(), camera(), sprite, pose.spot, pose.lift, opacity);
}

void RabbitView::add_overview(Layout& layout, Rect area) {
    if (painter().appearance().minimap == MinimapStyle::off) return;
    layout.decoration(area, [this](Painter& on, Rect place) {
        minimap_.draw(
            on, place,
            {game().map(), trail_, trail_revision_, path_.back(), cat_tile(), hint_, camera(),
             ghost_spot() ? std::optional(ghost()->player()) : std::nullopt, seen(), facing()});
    });
}

}  // namespace warren
