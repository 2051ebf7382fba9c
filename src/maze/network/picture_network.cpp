#include "warren/maze/picture_network.hpp"

#include <numeric>
#include <utility>

#include "warren/maze/stored_network.hpp"

namespace warren {
namespace {

/// Sites that lie anywhere, as one row. A site has a side toward each site that it is joined to.
class LooseTiling final : public Tiling {
public:
    LooseTiling(std::shared_ptr<const Backdrop> backdrop, std::vector<FewCells> ways)
        : backdrop_(std::move(backdrop)), ways_(std::move(ways)), downward_(ways_.size()) {
        add_row(static_cast<int>(ways_.size()));
        std::iota(downward_.begin(), downward_.end(), 0);
        std::ranges::stable_sort(downward_, {}, [this](int x) { return backdrop_->cells[x].y; });
    }

    int sides() const override { return max_ways; }

    // With no walls to draw, only the middle of a side matters.
    Curve edge(Point site, int side) const override {
        const Point next = beside(site, side);
        const Place door = (centre(site) + centre(contains(next) ? next : site)) * 0.5;
        return {door, door};
    }

    Point beside(Point site, int side) const override {
        return {side < ways_[site.x].size() ? ways_[site.x][side] : no_cell, 0};
    }

    Place centre(Point site) const override {
        const Point pixel = backdrop_->cells[site.x];
        return Place{pixel.x + 0.5, pixel.y + 0.5} * (1.0 / backdrop_->pitch);
    }

    Point anchor(Point site) const override {
        const Point pixel = backdrop_->cells[site.x];
        return {pixel.x * 1000 / backdrop_->pitch, pixel.y * 1000 / backdrop_->pitch};
    }

    std::vector<Point> sites_near(Bounds area) const override {
        area = area.grown(1);
        const auto depth = [this](int x) { return centre({x, 0}).y; };
        std::vector<Point> near;
        for (auto x = std::ranges::lower_bound(downward_, area.low.y, {}, depth);
             x != downward_.end() && depth(*x) <= area.high.y; ++x) {
            if (area.contains(centre({*x, 0}))) near.push_back({*x, 0});
        }
        return near;
    }

private:
    std::shared_ptr<const Backdrop> backdrop_;
    std::vector<FewCells> ways_;
    std::vector<int> downward_;  ///< The sites from top to bottom.
};

bool holds_its_cells(const Backdrop& backdrop) {
    const auto [width, height] = backdrop.size;
    if (std::min({width, height, backdrop.shrink}) < 1 ||
        std::max(width, height) - 1 > max_backdrop_side / backdrop.shrink ||
        backdrop.shrink > max_backdrop_side || backdrop.pixels.size() != backdrop.size.area()) {
        return false;
    }
    const Size original{width * backdrop.shrink, height * backdrop.shrink};
    return std::ranges::all_of(backdrop.cells, [&](Point p) { return original.contains(p); });
}

}  // namespace

Result<NetworkMaze> maze_on(Backdrop backdrop, std::vector<std::array<CellId, 2>> passages,
                            CellId start, CellId goal) {
    const auto damaged = fail("network.damaged"_text);
    if (backdrop.cells.size() > max_backdrop_cells)
        return fail("backdrop.too_many_cells"_text, max_backdrop_cells);
    if (passages.empty() || !holds_its_cells(backdrop)) return damaged;

    // The order of a cell's ways settles ties, so it must be the same after a save.
    for (auto& ends : passages) std::ranges::sort(ends);
    std::ranges::sort(passages);
    std::vector<FewCells> ways(backdrop.cells.size());
    std::vector<int> lengths;
    for (const auto [first, second] : passages) {
        if (first < 0 || second >= std::ssize(ways) || ways[first].contains(second) ||
            std::max(ways[first].size(), ways[second].size()) == max_ways) {
            return damaged;
        }
        const Point step = backdrop.cells[second] - backdrop.cells[first];
        if (step == Point()) return damaged;
        ways[first].add(second);
        ways[second].add(first);
        lengths.push_back(static_cast<int>(Place{1.0 * step.x, 1.0 * step.y}.length()));
    }
    std::ranges::sort(lengths);
    // Bends and junctions make many short passages, so the usual one is above the middle.
    backdrop.pitch = lengths[lengths.size() * 2 / 3];

    const auto picture = std::make_shared<const Backdrop>(std::move(backdrop));
    NetworkMaze maze{
        {std::make_shared<LooseTiling>(picture, std::move(ways)), picture}, start, goal};
    for (const auto [first, second] : passages) maze.network.join(first, second);
    if (!is_whole_maze(maze)) return damaged;
    return maze;
}

}  // namespace warren
