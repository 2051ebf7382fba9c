#include "editor/document.hpp"
#include "warren/formats/share_code.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <utility>

namespace warren {

const std::shared_ptr<const Map>& MapDocument::snapshot() {
    if (!snapshot_) snapshot_ = std::make_shared<const Map>(map_);
    return snapshot_;
}

void MapDocument::paint(TileRun run, Tile tile) {
    const int y = run.first.y;
    if (y < 0 || y >= map_.grid.height()) return;
    Tile* const row = map_.grid.row(y).data();
    const int end = std::min(run.first.x + run.length, map_.grid.width());
    for (int x = std::max(run.first.x, 0); x < end; ++x) {
        const int first = x;
        while (x < end && row[x] != tile) row[x++] = tile;
        if (x == first) continue;
        if (open_.empty() || open_.back().index() != 0) open_.emplace_back();
        std::get<0>(open_.back()).push_back({{first, y}, x - first});
        snapshot_.reset();
    }
}

void MapDocument::replace_tiles(Grid grid) {
    if (grid == map_.grid) return;
    if (grid.size() == map_.grid.size()) {
        const std::size_t changed =
            std::inner_product(grid.tiles().begin(), grid.tiles().end(), map_.grid.tiles().begin(),
                               std::size_t{0}, std::plus(), std::not_equal_to());
        // The step keeps whichever is smaller, the flipped tiles or the other grid.
        if (changed * sizeof(TileRun) < grid.size().area()) return paint_differences(grid);
    }
    apply(open_.emplace_back(std::move(grid)));
}

void MapDocument::paint_differences(const Grid& grid) {
    for (int y = 0; y < grid.height(); ++y) {
        const std::span<const Tile> row = grid.row(y);
        if (std::ranges::equal(row, map_.grid.row(y))) continue;
        for (int x = 0; x < grid.width(); ++x) paint({{x, y}}, row[x]);
    }
}

void MapDocument::reshape(Size size) {
    if (size == map_.grid.size()) return;
    // What is cut off becomes wall first, which is how Undo's larger grid will begin.
    for (int y = 0; y < map_.grid.height(); ++y) {
        paint({{y < size.height ? size.width : 0, y}, map_.grid.width()}, Tile::wall);
    }
    apply(open_.emplace_back(size));
}

void MapDocument::change_details(const std::function<void(Map&)>& change) {
    Grid grid = std::exchange(map_.grid, {});
    Map details = map_;
    change(details);
    const bool differs = details != map_;
    map_.grid = std::move(grid);
    if (!differs) return;
    // A step needs only the details that it began with, however often a drag changes them.
    const bool has_first = std::ranges::any_of(
        open_, [](const Change& earlier) { return std::holds_alternative<Map>(earlier); });
    Change other = std::move(details);
    apply(other);
    if (!has_first) open_.push_back(std::move(other));
}

void MapDocument::commit() {
    if (open_.empty()) return;
    // The code would lead to the maze as it was.
    if (read_share_code(map_.title)) change_details([](Map& map) { map.title.clear(); });
    done_.push_back(std::exchange(open_, {}));
    undone_.clear();
}

void MapDocument::roll_back() {
    for (; !open_.empty(); open_.pop_back()) apply(open_.back());
}

void MapDocument::undo() {
    assert(open_.empty() && can_undo());
    Step& step = undone_.emplace_back(std::move(done_.back()));
    done_.pop_back();
    std::for_each(step.rbegin(), step.rend(), [this](Change& change) { apply(change); });
}

void MapDocument::redo() {
    assert(open_.empty() && can_redo());
    Step& step = done_.emplace_back(std::move(undone_.back()));
    undone_.pop_back();
    for (Change& change : step) apply(change);
}

std::size_t MapDocument::history_bytes() const {
    std::size_t bytes = 0;
    for (const auto* const steps : {&done_, &undone_}) {
        for (const Step& step : *steps) {
            bytes += sizeof(Step) + step.capacity() * sizeof(Change);
            for (const Change& change : step) {
                const auto* const flips = std::get_if<0>(&change);
                if (flips) bytes += flips->capacity() * sizeof(TileRun);
                if (const auto* const grid = std::get_if<Grid>(&change))
                    bytes += grid->size().area();
                if (const auto* const map = std::get_if<Map>(&change)) {
                    bytes += map->grid.size().area() + map->goals.capacity() * sizeof(Point);
                }
            }
        }
    }
    return bytes;
}

void MapDocument::set_midgame(std::optional<Midgame> midgame) {
    animals_ = {midgame, map_.cat};
    // The steps so far moved the animals of an earlier game.
    for (auto* const steps : {&done_, &undone_}) {
        for (Step& step : *steps) {
            std::erase_if(
                step, [](const Change& change) { return std::holds_alternative<Animals>(change); });
        }
    }
}

void MapDocument::move_animals(std::optional<Midgame> midgame) {
    const bool same = midgame ? midgame == this->midgame() : !animals_.midgame;
    if (!same) apply(open_.emplace_back(Animals{midgame, map_.cat}));
}

std::optional<Midgame> MapDocument::midgame() const {
    const MapParts& parts = rules_of(map_.mode).parts;
    if (!animals_.midgame || parts.heading || parts.pieces) return std::nullopt;
    Midgame now = *animals_.midgame;
    if (map_.cat != animals_.cat_home) now.cat = map_.cat;
    if (!parts.cat) now.cat.reset();
    const bool buried = map_.grid.is_wall(now.rabbit) || (now.cat && map_.grid.is_wall(*now.cat));
    return buried ? std::nullopt : std::optional(now);
}

void MapDocument::apply(Change& change) {
    std::visit([this](auto& what) { apply(what); }, change);
    snapshot_.reset();
}

void MapDocument::apply(const std::vector<TileRun>& flips) {
    for (const TileRun& run : flips) {
        for (Tile& tile : map_.grid.row(run.first.y).subspan(run.first.x, run.length)) {
            tile = other_tile(tile);
        }
    }
}

void MapDocument::apply(Size& size) {
    Grid grid(size, Tile::wall);
    size = map_.grid.size();
    for (int y = 0; y < std::min(size.height, grid.height()); ++y) {
        std::copy_n(map_.grid.row(y).begin(), std::min(size.width, grid.width()),
                    grid.row(y).begin());
    }
    map_.grid = std::move(grid);
}

void MapDocument::apply(Map& details) {
    std::swap(map_, details);
    std::swap(map_.grid, details.grid);
}

}  // namespace warren
