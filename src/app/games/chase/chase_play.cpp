#include "games/chase/chase_play.hpp"
#include "drawing/fixtures.hpp"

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
      cat_(std::array{game->cat()}),
      cat_plan_(game->cat_plan(cat_plan_length)) {}

void ChaseView::follow_moves(bool forward) {
    RabbitView::follow_moves(forward);
    const std::array cat{chase_.cat()};
    const int distance = manhattan_distance(cat_.target(), chase_.cat());
    if (distance == 1) cat_.walk(cat, {now(), glide_ms(step_ms() * 4 / 3)});
    if (distance > 1) cat_ = Walker<Point>(cat);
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

std::vector<ChaseView::Thing> ChaseView::things() const {
    std::vector<Thing> all = RabbitView::things();
    all.push_back({chase_.cat(), Art::cat_down, "ear.cat"_text, true});
    return all;
}

Message ChaseView::surroundings() const {
    // Nearer than this, the cat is the first thing that a player who can see would notice.
    constexpr int cat_is_near = 4;
    const bool warns = chase_.outcome() == Outcome::playing &&
                       manhattan_distance(chase_.rabbit(), chase_.cat()) <= cat_is_near;
    return sentences({warns ? cat_in_words() : Message(), RabbitView::surroundings()});
}

Message ChaseView::whereabouts() const {
    return sentences({RabbitView::whereabouts(), cat_in_words()});
}

void ChaseView::draw() {
    RabbitView::draw();
    Pose pose = pose_of(cat_);
    const bool pounces = chase_.loss() == ChaseLoss::caught;
    if (pounces) pose.spot = pose.spot + Spot{0.3, -0.3};
    // At night a grey cat is the colour of the path.
    if (const Palette& palette = painter().palette(); palette.ground_light != rgb(0xFFFFFF)) {
        const int side = camera().tile();
        painter().shapes().rounded(Rect::around(camera().pixel_of(pose.spot), {side, side}), side,
                                   faded(palette.path_red, 0.85), side / 3.0);
    }
    draw_animal(painter(), camera(), pounces ? Sprite{Art::cat_pounce} : cat_sprite(pose.facing),
                pose.spot, pose.lift / 4);

    const Point cat_pixel = camera().pixel_of(pose.spot);
    if (!camera().view().contains(cat_pixel))
        point_to(Art::cat_down, cat_pixel, painter().palette().warning);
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
    const std::span<const Point> tiles = hinted();
    const double tile = camera().tile();
    for (std::size_t i = tiles.size(); i-- > 0;) {
        const auto earlier =
            std::count(tiles.begin(), tiles.begin() + static_cast<int>(i), tiles[i]);
        const double shift = 0.22 * static_cast<double>(earlier + (tiles[i] == chase_.rabbit()));
        const Point centre = camera().pixel_of(Spot::of(tiles[i]) + Spot{shift * 1.6, shift});
        draw_badge(painter(), centre, tile * 0.31, static_cast<int>(i) + 1, rgb(0x1565C8));
    }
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

bool ChaseController::is_open(Direction direction) const {
    return view_.chase().map().grid.is_floor(neighbour(view_.chase().rabbit(), direction));
}

void ChaseController::steer(Steering steering, bool /*shift*/) {
    if (phase() == Phase::running) take_key(steering.direction);
}

void ChaseController::take_key(std::optional<Direction> step) {
    // Enough for a quick corner, and too few for a backlog.
    constexpr std::size_t most_kept = 2;
    if (std::exchange(led_to_, std::nullopt)) kept_.clear();
    if (kept_.size() < most_kept) kept_.push_back(step);
    play_kept_key();
}

// The rabbit's own tile is a wait. It goes all the way to one in plain sight, and a little toward
// any other.
void ChaseController::click(Spot spot) {
    constexpr int most_blind_steps = 3;
    if (phase() == Phase::counting_down) return;
    const Point target = spot.rounded();
    Point tile = view_.chase().rabbit();
    if (tile == target) {
        start_if_waiting();
        return take_key(std::nullopt);
    }
    kept_.clear();
    for (int blind = 0; blind < most_blind_steps;) {
        const auto step = step_toward(view_.chase().map().grid, tile, Spot::of(target));
        if (!step) break;
        blind += tile.x != target.x && tile.y != target.y ? 1 : 0;
        kept_.push_back(step);
        tile = neighbour(tile, *step);
    }
    led_to_ = tile;
    if (!kept_.empty()) return follow_pointer();
    view_.bump(direction_of(spot - Spot::of(tile)));
}

// The hand is quicker than the beat, so the way that it draws is kept, and may be drawn back.
void ChaseController::lead(Spot pointer) {
    if (phase() == Phase::counting_down) return;
    if (!led_to_) kept_.clear();
    if (kept_.empty()) led_to_ = view_.chase().rabbit();
    while (const auto step = step_after(view_.chase().map().grid, *led_to_, pointer)) {
        led_to_ = neighbour(*led_to_, *step);
        if (!kept_.empty() && kept_.back() == opposite(*step)) {
            kept_.pop_back();
        } else {
            kept_.push_back(step);
        }
    }
    if (!kept_.empty()) follow_pointer();
}

void ChaseController::follow_pointer() {
    start_if_waiting();
    play_kept_key();
}

void ChaseController::play_kept_key() {
    while (!kept_.empty() && !(beat_played_ && timed()) && phase() == Phase::running) {
        const std::optional<Direction> step = kept_.front();
        if (step && opens_ahead(*step)) return play_beat(heading());
        kept_.pop_front();
        if (step && !is_open(*step)) {
            view_.bump(*step);
        } else {
            play_beat(step);
        }
    }
}

std::optional<Direction> ChaseController::heading() const {
    const std::vector<Point>& path = view_.chase().path();
    if (path.size() < 2) return std::nullopt;
    return direction_between(path[path.size() - 2], path.back());
}

bool ChaseController::opens_ahead(Direction turn) const {
    constexpr std::size_t most_beats_early = 2;
    const std::span<const Move> moves = view_.chase().moves();
    const bool is_running =
        std::ranges::any_of(moves.last(std::min(moves.size(), most_beats_early)),
                            [](Move move) { return move.first.has_value(); });
    if (!timed() || !is_running || !heading() || is_open(turn) || turn == heading()) return false;
    const Grid& grid = view_.chase().map().grid;
    Point tile = view_.chase().rabbit();
    for (std::size_t beat = 0; beat < most_beats_early; ++beat) {
        tile = neighbour(tile, *heading());
        if (grid.is_wall(tile)) return false;
        if (grid.is_floor(neighbour(tile, turn))) return true;
    }
    return false;
}

void ChaseController::play_beat(std::optional<Direction> step) {
    beat_played_ = timed();
    if (!timed()) session().change_stats().turn_based = true;
    // The beats that pass by themselves are undone with the step before them.
    session().play({step}, !step && timed());
    if (step) ui().sound(Effect::step);
}

void ChaseController::step_held(Millis pressed_by) {
    if (led_to_) return;
    const auto way = held().choose(pressed_by, heading(),
                                   [this](Direction d) { return is_open(d) || opens_ahead(d); });
    if (way) play_beat(is_open(*way) ? way : heading());
}

// A key counts as held once it has been down for a beat, so a tap across two beats is one step.
void ChaseController::during_beat() {
    if (!beat_played_) step_held(ui().now() - beat_ms());
}

void ChaseController::end_beat(Millis time) {
    if (!beat_played_) step_held(time - beat_ms());
    if (!beat_played_) play_beat(std::nullopt);
    beat_played_ = false;
    play_kept_key();
}

void ChaseController::drop_kept_keys() {
    kept_.clear();
    beat_played_ = false;
}

void ChaseController::ask_for_hint() {
    search_for_hint([this](const std::vector<Move>& win) { show_hint(win); },
                    [this] { ask_for_hint(); });
}

void ChaseController::show_hint(const std::vector<Move>& moves) {
    std::vector<Point> tiles;
    Point tile = view_.chase().rabbit();
    for (const Move move : std::span(moves).first(std::min(moves.size(), hint_length))) {
        if (move.first) tile = neighbour(tile, *move.first);
        tiles.push_back(tile);
    }
    if (!moves.empty() && !moves.front().first) {
        ui().tell({"chase.wait_first"_text, ui().keys().label({CommandId::wait})});
    }
    view_.show_hint(std::move(tiles));
}

Action ChaseController::action_for(Command command) {
    if (command.id == CommandId::hint && view_.chase().outcome() != Outcome::won) {
        return [this] { ask_for_hint(); };
    }
    const bool may_move = phase() == Phase::ready || phase() == Phase::running ||
                          (phase() == Phase::paused && !timed());
    if (command.id != CommandId::wait || !may_move) return {};
    return [this] {
        run();
        take_key(std::nullopt);
    };
}

Message ChaseController::invitation() const {
    return view_.chase().moves().empty() ? "play.invite_chase"_text : "play.invite_on"_text;
}

std::vector<CommandId> ChaseController::main_commands() const {
    return {CommandId::hint, timed() ? CommandId::pause : CommandId::wait, CommandId::undo,
            CommandId::new_game, CommandId::home};
}

}  // namespace warren
