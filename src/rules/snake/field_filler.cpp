// A snake that follows a Hamiltonian cycle never meets itself. Following one fixed cycle wastes
// most of its beats, so this one is re-spliced whenever that brings the food nearer.
#include "snake/players.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

namespace warren {
namespace {

/// The work grows with the cube of the area.
constexpr int max_filled_tiles = 1600;

/// Every floor tile once, each next to the one before, and the last next to the first.
using Tour = std::vector<Point>;

/// Up and down the columns of a rectangle of even width, and home along its top row.
Tour comb_tour(Size size) {
    Tour tour;
    for (int x = 0; x < size.width; ++x) {
        for (int y = 1; y < size.height; ++y) tour.push_back({x, x % 2 == 0 ? y : size.height - y});
    }
    for (int x = size.width - 1; x >= 0; --x) tour.push_back({x, 0});
    return tour;
}

std::optional<Tour> tour_of(const Grid& grid) {
    Point low{grid.width(), grid.height()};
    Point high;
    std::size_t floor = 0;
    for (Point tile; tile.y < grid.height(); ++tile.y) {
        for (tile.x = 0; tile.x < grid.width(); ++tile.x) {
            if (grid.is_wall(tile)) continue;
            low = {std::min(low.x, tile.x), std::min(low.y, tile.y)};
            high = {std::max(high.x, tile.x), std::max(high.y, tile.y)};
            ++floor;
        }
    }
    const Size size{high.x - low.x + 1, high.y - low.y + 1};
    if (floor != size.area() || floor > max_filled_tiles || floor % 2 != 0 ||
        std::min(size.width, size.height) < 2) {
        return std::nullopt;
    }

    const bool by_rows = size.height % 2 == 0;
    Tour tour = comb_tour(by_rows ? Size{size.height, size.width} : size);
    for (Point& tile : tour) tile = low + (by_rows ? Point{tile.y, tile.x} : tile);
    return tour;
}

class FieldFiller {
public:
    FieldFiller(const Grid& grid, SnakeArena arena, Tour tour)
        : grid_(grid),
          arena_(std::move(arena)),
          tour_(std::move(tour)),
          places_(grid.size().area()) {}

    /// Fails only if the snake meets itself on its way onto the tour.
    std::optional<std::vector<Move>> run(Progress& progress) {
        std::vector<Move> moves;
        while (const std::optional<Point> food = arena_.food()) {
            const Snake& snake = arena_.snakes().front();
            progress.report(snake.length(), static_cast<double>(tour_.size()));
            std::rotate(tour_.begin(), std::find(tour_.begin(), tour_.end(), snake.head()),
                        tour_.end());
            const bool body_is_on_tour = moves.size() >= snake.body.size();
            if (body_is_on_tour) cut_toward(*food, static_cast<int>(tour_.size()) - snake.length());

            moves.push_back({direction_between(tour_[0], tour_[1])});
            arena_.step(moves.back());
            if (snake.head() != tour_[1]) return std::nullopt;
        }
        return moves;
    }

private:
    /// Where on the tour a tile lies, the head being 0; -1 for a wall.
    int place_of(Point tile) const {
        return grid_.is_floor(tile) ? places_[grid_.index_of(tile)] : -1;
    }

    /// Shortens the way to the food, if the head can skip places that form a loop and that loop
    /// fits in again beyond the food. Places 1 to `last_free` are free.
    void cut_toward(Point food, int last_free) {
        for (std::size_t place = 0; place < tour_.size(); ++place) {
            places_[grid_.index_of(tour_[place])] = static_cast<int>(place);
        }
        for (const Direction way : all_directions) {
            const int landing = place_of(neighbour(tour_[0], way));
            if (landing < 3 || landing > place_of(food)) continue;
            if (manhattan_distance(tour_[1], tour_[landing - 1]) != 1) continue;
            if (move_loop(landing, place_of(food), last_free)) return;
        }
    }

    /// Moves the loop of places 1 to `end` - 1 behind a place from `earliest` to `latest`.
    bool move_loop(int end, int earliest, int latest) {
        for (int host = latest; host >= earliest; --host) {
            for (const Direction way : all_directions) {
                const int entry = place_of(neighbour(tour_[host], way));
                if (entry < 1 || entry >= end) continue;
                const Point before_entry = tour_[entry == 1 ? end - 1 : entry - 1];
                if (manhattan_distance(before_entry, tour_[host + 1]) != 1) continue;

                const auto first = tour_.begin();
                std::rotate(first + 1, first + entry, first + end);
                std::rotate(first + 1, first + end, first + host + 1);
                return true;
            }
        }
        return false;
    }

    const Grid& grid_;
    SnakeArena arena_;
    Tour tour_;
    std::vector<int> places_;
};

}  // namespace

Result<std::vector<Move>> fill_field(const Map& map, const SnakeArena& arena, Progress& progress) {
    std::optional<Tour> tour = tour_of(map.grid);
    if (!tour || !map.tunnels.empty() || map.hug_walls) {
        return fail("snake.cannot_fill"_text, max_filled_tiles);
    }
    if (auto moves = FieldFiller(map.grid, arena, *tour).run(progress)) return std::move(*moves);
    std::reverse(tour->begin(), tour->end());
    if (auto moves = FieldFiller(map.grid, arena, *tour).run(progress)) return std::move(*moves);
    return fail("snake.no_way_found"_text);
}

}  // namespace warren
