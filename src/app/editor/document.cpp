#include "editor/document.hpp"
#include "warren/formats/share_code.hpp"

#include <algorithm>
#include <cassert>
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
    if (differs) apply(open_.emplace_back(std::move(details)));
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
                if (const auto* const map = std::get_if<Map>(&change)) {
                    bytes += map->grid.size().area() + map->goals.capacity() * sizeof(Point);
                }
            }
        }
    }
    return bytes;
}

void MapDocument::set_midgame(std::optional<Midgame> midgame) {
    midgame_ = midgame;
    cat_home_ = map_.cat;
}

std::optional<Midgame> MapDocument::midgame() const {
    if (!midgame_ || rules_of(map_.mode).parts.heading) return std::nullopt;
    Midgame now = *midgame_;
    if (map_.cat != cat_home_) now.cat = map_.cat;
    if (!rules_of(map_.mode).parts.cat) now.cat.reset();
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
