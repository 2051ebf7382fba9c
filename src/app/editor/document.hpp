#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "warren/rules/games.hpp"
#include "warren/rules/setup.hpp"

namespace warren {

inline constexpr int min_edited_side = 3;

/// Each stroke copies the map once, for the verdict and the draft to read on their own threads.
inline constexpr int max_edited_side = 2001;

/// Tiles side by side in a row.
struct TileRun {
    Point first;
    int length = 1;
};

/// A map being edited, with every step that led to it. Changes show at once, and gather into one
/// step until commit().
class MapDocument {
public:
    explicit MapDocument(Map map) : map_(std::move(map)) {}

    const Map& map() const { return map_; }

    /// A copy that other threads may read. It is the same object until the map changes.
    const std::shared_ptr<const Map>& snapshot();

    /// Whatever lies outside the map is left out.
    void paint(TileRun run, Tile tile);

    /// The grid may have another size.
    void replace_tiles(Grid grid);

    /// Keeps the top left corner. New tiles are wall.
    void reshape(Size size);

    /// Changes anything but the tiles: `change` gets the map with an empty grid.
    void change_details(const std::function<void(Map&)>& change);

    void commit();
    void roll_back();

    bool can_undo() const { return !done_.empty(); }
    bool can_redo() const { return !undone_.empty(); }
    void undo();
    void redo();

    /// About how much memory the steps take.
    std::size_t history_bytes() const;

    /// Where the animals stand in the game that the editor interrupted.
    void set_midgame(std::optional<Midgame> midgame);

    /// The same as part of a step, for animals that go along with their tiles.
    void move_animals(std::optional<Midgame> midgame);

    /// None if that game cannot go on: the map is now another game's, or Undo has buried an animal.
    /// A cat that was placed since stands where it was placed.
    std::optional<Midgame> midgame() const;

private:
    struct Animals {
        std::optional<Midgame> midgame;
        std::optional<Point> cat_home;  ///< The map's cat when they came to stand there.
    };

    /// Tiles to flip, or the other size, grid, details or animals. Applying one twice changes
    /// nothing, so the same record serves Undo and Redo.
    using Change = std::variant<std::vector<TileRun>, Size, Grid, Map, Animals>;
    using Step = std::vector<Change>;

    void paint_differences(const Grid& grid);
    void apply(Change& change);
    void apply(const std::vector<TileRun>& flips);
    void apply(Size& size);
    void apply(Grid& grid) { std::swap(map_.grid, grid); }
    void apply(Map& details);
    void apply(Animals& animals) { std::swap(animals_, animals); }

    Map map_;
    std::shared_ptr<const Map> snapshot_;
    Step open_;
    std::vector<Step> done_;
    std::vector<Step> undone_;
    Animals animals_;
};

constexpr Tile other_tile(Tile tile) {
    return tile == Tile::wall ? Tile::floor : Tile::wall;
}

}  // namespace warren
