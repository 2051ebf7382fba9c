#include "warren/maze/kept_search.hpp"

#include <algorithm>
#include <cstring>

namespace warren {
namespace {

// A mark is 0 for floor that has not been reached, and 1 for a wall, as in the grid. A reached tile
// holds the way back to the root and, while it is on the route, the way on from it.
constexpr unsigned is_reached = 0x02;
constexpr unsigned way_back_shift = 2;
constexpr unsigned off_route_bits = 0x0F;
constexpr unsigned is_on_route = 0x10;
constexpr unsigned way_on_shift = 5;

/// A* takes about as long over one tile as this search over so many.
constexpr std::int64_t credit_a_tile = 8;

/// A search that takes fewer tiles is too quick to be worth saving.
constexpr std::size_t least_earning_tiles = 64;

/// So many marks can be allocated, or wiped, in the time that it takes to search one.
constexpr std::int64_t marks_made_a_credit = 8;
constexpr std::int64_t marks_wiped_a_credit = 64;

constexpr Direction way_in(unsigned mark, unsigned shift) {
    return static_cast<Direction>(mark >> shift & 3);
}

}  // namespace

KeptSearch::KeptSearch(const Grid& grid)
    : grid_(grid),
      stride_(grid.width() + 1),
      offsets_{0 - stride_, 0 - Index{1}, stride_, 1},
      credit_(-static_cast<std::int64_t>(grid.size().area()) / marks_made_a_credit) {}

std::optional<Direction> KeptSearch::first_step(Point hunter, Point prey) {
    if (marks_.empty()) {
        if (credit_ <= 0) return std::nullopt;
        start_from(hunter);
    }
    while (spread_to(index_of(prey))) {
        lead_route_to(index_of(prey));
        if (const unsigned mark = mark_at(index_of(hunter)); (mark & is_on_route) != 0) {
            // Any other search would have had to walk at least that far.
            credit_ =
                std::min(credit_ + credit_a_tile * manhattan_distance(hunter, prey), most_credit_);
            return way_in(mark, way_on_shift);
        }
        if (credit_ <= 0) break;
        start_from(hunter);
    }
    return std::nullopt;
}

// It saves up no more than the dearest search has earned, so it never holds a game up for longer.
void KeptSearch::earn(std::size_t tiles_searched) {
    if (tiles_searched < least_earning_tiles) return;
    const std::int64_t earned = credit_a_tile * static_cast<std::int64_t>(tiles_searched);
    most_credit_ = std::max(most_credit_, earned);
    credit_ = std::min(credit_ + earned, most_credit_);
}

void KeptSearch::start_from(Point root) {
    static_assert(static_cast<int>(Tile::floor) == 0 && static_cast<int>(Tile::wall) == 1);
    if (marks_.empty()) {
        marks_.resize(std::size_t{stride_} * (grid_.height() + 2), static_cast<Mark>(Tile::wall));
        rings_ = grid_.height();
    }
    const int top = std::max(root_row_ - rings_, 0);
    const int bottom = std::min(root_row_ + rings_, grid_.height() - 1);
    for (int y = top; y <= bottom; ++y) {
        std::memcpy(&marks_[index_of({0, y})], grid_.row(y).data(), grid_.width());
    }
    credit_ -= std::int64_t{bottom + 1 - top} * stride_ / marks_wiped_a_credit;
    root_row_ = root.y;
    rings_ = 0;
    route_end_ = index_of(root);
    marks_[route_end_] = static_cast<Mark>(is_reached | is_on_route);
    ring_.assign(1, route_end_);
}

// Every neighbour is written and only new ones are counted, so there is no branch to mispredict.
bool KeptSearch::spread_to(Index tile) {
    Mark* const marks = marks_.data();
    const auto offsets = offsets_;
    for (; mark_at(tile) == 0; ++rings_) {
        if (credit_ <= 0 || ring_.empty()) return false;
        credit_ -= std::ssize(ring_);
        next_ring_.resize(offsets.size() * ring_.size());
        Index* end = next_ring_.data();
        for (const Index from : ring_) {
            const auto reach = [&](Direction direction) {
                const Index next = from + offsets[static_cast<std::size_t>(direction)];
                const auto mark = static_cast<unsigned>(marks[next]);
                const unsigned is_new = mark == 0 ? 1 : 0;
                const unsigned back = static_cast<unsigned>(opposite(direction)) << way_back_shift;
                marks[next] = static_cast<Mark>(mark + is_new * (is_reached | back));
                *end = next;
                end += is_new;
            };
            reach(Direction::up);
            reach(Direction::left);
            reach(Direction::down);
            reach(Direction::right);
        }
        next_ring_.resize(end - next_ring_.data());
        ring_.swap(next_ring_);
    }
    return true;
}

// The prey has as a rule moved a single tile, so the new route soon joins the old one.
void KeptSearch::lead_route_to(Index tile) {
    Index fork = tile;
    while ((mark_at(fork) & is_on_route) == 0)
        fork = beside(fork, way_in(mark_at(fork), way_back_shift));
    for (; route_end_ != fork;
         route_end_ = beside(route_end_, way_in(mark_at(route_end_), way_back_shift))) {
        marks_[route_end_] = static_cast<Mark>(mark_at(route_end_) & off_route_bits);
    }
    route_end_ = tile;
    marks_[tile] = static_cast<Mark>(mark_at(tile) | is_on_route);
    while (tile != fork) {
        const Direction back = way_in(mark_at(tile), way_back_shift);
        const unsigned way_on = static_cast<unsigned>(opposite(back)) << way_on_shift;
        tile = beside(tile, back);
        marks_[tile] = static_cast<Mark>((mark_at(tile) & off_route_bits) | is_on_route | way_on);
    }
}

}  // namespace warren
