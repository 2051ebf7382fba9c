#include "games/snake/snake_play.hpp"
#include "drawing/fixtures.hpp"
#include "input/command_table.hpp"
#include "warren/rules/snake/campaign.hpp"

namespace warren {
namespace {

Message crash_text(Crash::Cause cause) {
    constexpr std::array texts{"crash.wall"_text, "crash.own_body"_text, "crash.other_snake"_text,
                               "crash.head_to_head"_text, "crash.let_go"_text};
    return texts[static_cast<std::size_t>(cause)];
}

}  // namespace

Millis SnakeView::pace_ms() const {
    // The longest snake's own beat on Normal, which is as fast as anyone can steer.
    constexpr Millis shortest_hurried_ms = 50;
    const Millis beat = snake_game_.eased_beat_ms();
    return hurried_ ? std::min(beat, std::max(beat / 2, shortest_hurried_ms)) : beat;
}

void SnakeView::follow_moves(bool forward) {
    glide_ = {now(), forward ? glide_ms(pace_ms()) : 0};
}

bool SnakeView::animating() const {
    return glide_.holds(now()) && shown_arena().snakes().front().moved;
}

int SnakeView::natural_tile(Rect pixels) const {
    const Viewport& viewport = painter().viewport();
    const int fitting = Camera::fitting_tile(pixels, game().map().grid.size());
    if (fitting < viewport.to_pixels(12)) return viewport.to_pixels(24);
    return std::min(fitting, viewport.to_pixels(52));
}

std::vector<Point> SnakeView::heads() const {
    std::vector<Point> tiles;
    for (const Snake& snake : shown_arena().snakes()) tiles.push_back(snake.head());
    return tiles;
}

void SnakeView::draw() {
    const SnakeArena& arena = shown_arena();
    const int tile = camera().tile();
    // A chequer lets the player line up with an apple across an open field.
    painter().ground().draw(camera(), painter().palette(), game().map().grid, [](Point p) {
        return (p.x + p.y) % 2 == 0 ? Mark::chequer : Mark::none;
    });
    for (const Point exit : arena.exits()) {
        const Point centre = camera().pixel_of(exit);
        if (arena.exit_open()) {
            painter().shapes().rounded(Rect::around(centre, {2 * tile, 2 * tile}), tile,
                                       faded(rgb(0xFFF27A), 0.85), tile * 0.8);
        }
        painter().sprites().draw({arena.exit_open() ? Art::gate_open : Art::gate_closed}, centre,
                                 tile * 13 / 10);
    }
    if (ghost()) draw_ghost();
    if (const auto food = arena.food()) {
        painter().sprites().draw({Art::apple}, camera().pixel_of(*food), tile * 11 / 10);
    }
    for (std::size_t seat = 0; seat < arena.snakes().size(); ++seat) {
        draw_snake(arena.snakes()[seat], seat);
    }
    draw_tunnels(painter(), camera(), game().map());
    for (const Snake& snake : arena.snakes()) {
        if (snake.crash) draw_crash(snake);
    }
}

void SnakeView::draw_snake(const Snake& snake, std::size_t seat) {
    std::optional<Ribbon>& ribbon = ribbons_[seat];
    if (!ribbon || ribbon->side() != camera().tile()) {
        ribbon.emplace(painter().sprites(), snake_skins[seat], camera().tile());
    }
    const double share = snake.moved ? glide_.share(now()) : 1;
    Ribbon::Piece piece{.leaves = snake.heading,
                        .behind_nose = share,
                        .snake_length = snake.length() - (snake.just_ate() ? 1 - share : 0)};
    const auto draw_segment = [&](const Segment& segment) {
        piece.entered = segment.entered;
        piece.corner = camera().area_of(segment.tile).corner();
        Ribbon::Piece coming_out = piece;
        if (const auto mouth = other_mouth(game().map().tunnels, segment.tile)) {
            Ribbon::Piece going_in = piece;
            going_in.corner = camera().area_of(*mouth).corner();
            going_in.to = coming_out.from = 0.5;
            ribbon->draw(painter().canvas(), going_in);
        }
        ribbon->draw(painter().canvas(), coming_out);
        piece.leaves = segment.entered;
        piece.behind_nose += 1;
    };
    for (const Segment& segment : snake.body) draw_segment(segment);
    if (snake.vacated) draw_segment(*snake.vacated);
}

void SnakeView::draw_ghost() {
    const Snake& snake = static_cast<const SnakeGame&>(*ghost()).arena().snakes().front();
    const int tile = camera().tile();
    for (const Segment& segment : snake.body) {
        painter().shapes().rounded(camera().area_of(segment.tile).inset(tile / 6), tile / 3.0,
                                   faded(painter().palette().hint, 0.3));
    }
}

void SnakeView::draw_crash(const Snake& snake) {
    const double tile = camera().tile();
    const Spot hit = Spot::of(camera().pixel_of(snake.crash->tile));
    painter().shapes().ring(hit, tile * 0.95, tile * 0.26, rgb(0xFFFFFF));
    painter().shapes().ring(hit, tile * 0.95, tile * 0.14, rgb(0xC0362A));
    const Spot contact = Spot::of(snake.head()) + unit_step(snake.heading) * 0.9;
    painter().sprites().draw({Art::crash}, camera().pixel_of(contact), camera().tile());
}

void SnakeView::add_overview(Layout& layout, Rect area) {
    const Setup& setup = game().setup();
    Message words = shown_arena().quota() ? "panel.quota_rule"_text : "panel.snake_rule"_text;
    if (shown_arena().quota() && setup.level() > 0)
        words = campaign_rules.level(setup.level()).note;
    layout.paragraph(area, words, {.size = 15, .colour = painter().palette().soft_ink});
}

Readout SnakeView::readout(const RunStats& stats) const {
    const SnakeArena& arena = shown_arena();
    const Snake& snake = arena.snakes().front();
    Readout readout{{{"panel.score"_text, number_text(stats.carried_score + snake.points())},
                     {"panel.length"_text, number_text(snake.length())}}};
    if (const auto quota = arena.quota()) {
        readout.gauges.push_back(
            {arena.exit_open() ? "panel.gate_open"_text : "panel.apples"_text,
             {"panel.out_of"_text, snake.eaten(), *quota},
             arena.exit_open() ? 1 : static_cast<double>(snake.eaten()) / std::max(*quota, 1)});
    }
    if (snake.loose > 0 && snake.loose + 2 >= snake.length() && !arena.over()) {
        readout.warning = "panel.losing_hold"_text;
    }
    return readout;
}

Summary SnakeView::summary(const RunStats& stats) const {
    const Snake& snake = shown_arena().snakes().front();
    const Message result("ending.snake_result"_text, stats.carried_score + snake.points(),
                         snake.length(), clock_text(stats.elapsed_ms));
    if (snake.crash) return {crash_text(snake.crash->cause), result, Art::crash};
    if (const int level = game().setup().level();
        shown_arena().quota() && level > 0 && level < campaign_levels) {
        return {"ending.escaped"_text,
                {"ending.map_cleared"_text, result, campaign_rules.level(level).title,
                 campaign_rules.level(level + 1).title},
                Art::gate_open,
                true};
    }
    if (shown_arena().quota()) return {"ending.escaped"_text, result, Art::gate_open, true};
    return {"ending.board_full"_text, result, Art::apple, true};
}

void SnakeController::steer(Steering steering, bool /*shift*/) {
    // Keys still being mashed at the end of a round are not meant for the next.
    if (phase() == Phase::counting_down && !countdown()) return;
    const std::size_t seat = has_two_players(game_.setup()) ? steering.seat : 0;
    turns_[seat].press(steering.direction, game_.arena().snakes()[seat].heading);
}

// Of the two ways that lead toward the pointer, at most one is a turn.
void SnakeController::click(Spot spot) {
    start_if_waiting();
    if (phase() == Phase::counting_down && !countdown()) return;
    const Point offset = spot.rounded() - game_.player();
    for (const Point part : {Point{offset.x, 0}, Point{0, offset.y}}) {
        if (part == Point()) continue;
        if (turns_[0].press(direction_of(Spot::of(part)), game_.arena().snakes()[0].heading))
            return;
    }
}

void SnakeController::end_beat(Millis /*time*/) {
    session().play({turns_[0].take(), turns_[1].take()});
    const std::vector<Snake>& snakes = game_.arena().snakes();
    if (std::any_of(snakes.begin(), snakes.end(), std::mem_fn(&Snake::just_ate))) {
        ui().sound(Effect::food);
    }
}

bool SnakeController::hold_key(const KeyPress& press) {
    // The table gives the gamepad's button to Wait, which a snake cannot do.
    const bool hurries = press.key.name == row_of(CommandId::hurry).pad ||
                         ui().keys().command(press) == Command{CommandId::hurry};
    if (!hurries || !may_hurry()) return false;
    hurry_by(press.key);
    return true;
}

void SnakeController::release(Key key) {
    Controller::release(key);
    if (hurried_by_ && is_same_key(*hurried_by_, key)) hurry_by(std::nullopt);
}

// A click on the panel or the menu cannot be held, so one turns it on and the next turns it off.
Action SnakeController::action_for(Command command) {
    if (command.id != CommandId::hurry || !may_hurry()) return {};
    if (phase() == Phase::over) return {};
    return [this] { hurry_by(hurried_by_ ? std::nullopt : std::optional(Key())); };
}

void SnakeController::hurry_by(std::optional<Key> key) {
    hurried_by_ = key;
    view_.set_hurried(key.has_value());
}

void SnakeController::drop_kept_keys() {
    turns_ = {};
    hurry_by(std::nullopt);
}

std::vector<CommandId> SnakeController::main_commands() const {
    if (may_hurry())
        return {CommandId::hurry, CommandId::pause, CommandId::new_game, CommandId::home};
    return {CommandId::pause, CommandId::new_game, CommandId::home};
}

void DuelController::end_beat(Millis time) {
    SnakeController::end_beat(time);
    if (!duel_.finished_round() || phase() == Phase::over) return;
    ui().sound(Effect::bump);
    drop_kept_keys();
    count_down(round_end_ms);
}

}  // namespace warren
