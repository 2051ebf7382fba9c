#include <algorithm>
#include <cassert>
#include <iterator>
#include <utility>

#include "snake/terrain.hpp"
#include "warren/rules/snake/arena.hpp"

namespace warren {
namespace {

/// Both snakes of a duel start equally far from the middle column.
void keep_middle_column(std::vector<Point>& tiles, int width) {
    const auto off_middle = [width](Point tile) { return 2 * tile.x + 1 != width; };
    if (!std::all_of(tiles.begin(), tiles.end(), off_middle)) std::erase_if(tiles, off_middle);
}

void order_as_in_a_mirror(std::vector<Point>& tiles) {
    std::sort(tiles.begin(), tiles.end(),
              [](Point a, Point b) { return a.y != b.y ? a.y < b.y : a.x > b.x; });
}

}  // namespace

SnakeArena::SnakeArena(std::shared_ptr<const SnakeTerrain> terrain, std::vector<Segment> starts,
                       std::uint64_t seed)
    : terrain_(std::move(terrain)),
      starts_(std::move(starts)),
      taken_(terrain_->size().area()),
      random_(seed) {
    for (const Segment& head : starts_) {
        const Segment tail{neighbour(head.tile, opposite(head.entered)), head.entered};
        snakes_.push_back({.body = {head, tail}, .heading = head.entered});
        taken_[terrain_->cell_of(head.tile)] = true;
        taken_[terrain_->cell_of(tail.tile)] = true;
    }
    serve_food(std::nullopt);
}

SnakeArena SnakeArena::next_round() const {
    return {terrain_, starts_, Random(random_).next()};
}

void SnakeArena::step(Move move) {
    assert(!over());
    ++beats_;
    for (Snake& snake : snakes_) {
        const auto key = &snake == &snakes_.front() ? move.first : move.second;
        if (key && is_turn(snake.heading, *key)) snake.heading = *key;
        snake.moved = false;
        snake.vacated.reset();
    }
    for (Snake& snake : snakes_) {
        if (const auto cause = collision_of(snake)) {
            snake.crash = Crash{neighbour(snake.head(), snake.heading), *cause};
        }
    }
    if (crashed()) return;

    move_snakes();
    for (std::size_t seat = 0; seat < snakes_.size(); ++seat) {
        if (snakes_[seat].just_ate()) serve_food(seat);
    }
}

std::span<const Point> SnakeArena::exits() const {
    return terrain_->exits();
}

std::optional<int> SnakeArena::quota() const {
    return terrain_->quota();
}

bool SnakeArena::crashed() const {
    return std::any_of(snakes_.begin(), snakes_.end(),
                       [](const Snake& snake) { return snake.crash.has_value(); });
}

bool SnakeArena::escaped() const {
    return terrain_->is_exit(snakes_.front().head());
}

bool SnakeArena::is_taken(Point tile) const {
    return taken_[terrain_->cell_of(tile)];
}

Point SnakeArena::target_of(const Snake& snake) const {
    return terrain_->step(snake.head(), snake.heading);
}

std::optional<Crash::Cause> SnakeArena::collision_of(const Snake& snake) const {
    const Point target = target_of(snake);
    if (terrain_->is_exit(target) && exit_open()) return std::nullopt;
    if (!terrain_->is_open(target)) return Crash::Cause::wall;

    const auto is_target = [&](Point tile) {
        return tile == target || tile == terrain_->twin(target);
    };
    for (const Snake& other : snakes_) {
        if (&other == &snake) continue;
        const bool swapping = is_target(other.head()) && target_of(other) == snake.head();
        if (swapping || is_target(target_of(other))) return Crash::Cause::head_to_head;
    }
    if (!is_taken(target)) return std::nullopt;

    for (const Snake& owner : snakes_) {
        const bool tail_stays = target_of(owner) == food_;
        const auto end = tail_stays ? owner.body.end() : std::prev(owner.body.end());
        if (std::any_of(owner.body.begin(), end,
                        [&](Segment part) { return is_target(part.tile); })) {
            return &owner == &snake ? Crash::Cause::own_body : Crash::Cause::other_snake;
        }
    }
    return std::nullopt;
}

// Every tail leaves before any head arrives, as a head may take the tile of either tail.
void SnakeArena::move_snakes() {
    for (Snake& snake : snakes_) {
        if (target_of(snake) == food_) continue;
        snake.vacated = snake.body.back();
        snake.body.pop_back();
        taken_[terrain_->cell_of(snake.vacated->tile)] = false;
    }
    for (Snake& snake : snakes_) {
        const Point target = target_of(snake);
        snake.body.push_front({target, snake.heading});
        snake.moved = true;
        taken_[terrain_->cell_of(target)] = true;
        snake.loose = terrain_->loose_at(target, snake.loose);
        if (snake.loose >= snake.length()) snake.crash = Crash{target, Crash::Cause::let_go};
    }
}

// In a duel, swapping the seats must mirror the whole game. So the first food lies on the mirror's
// axis, and after that the draw counts tiles from the side where the eater started.
void SnakeArena::serve_food(std::optional<std::size_t> eater) {
    food_.reset();
    if (quota() == snakes_.front().eaten()) return;

    std::vector<Point> places = places_for_food(*this);
    if (places.empty()) return;
    if (!eater && snakes_.size() == 2) keep_middle_column(places, terrain_->size().width);
    if (eater == 1U) order_as_in_a_mirror(places);
    food_ = places[random_.below(places.size())];
}

}  // namespace warren
