#include <algorithm>
#include <array>
#include <cmath>

#include "warren/formats/maze_files.hpp"
#include "warren/maze/ticker.hpp"

namespace warren {
namespace {

/// The pixels of one tile, row by row.
using Stamp = std::vector<Ink>;

/// Which of the eight tiles around one a line goes on to.
struct Joins {
    unsigned bits = 0;

    static unsigned bit(Point offset) { return 1U << ((offset.y + 1) * 3 + offset.x + 1); }
    bool has(Point offset) const { return (bits & bit(offset)) != 0; }
};

class TilePainter {
public:
    TilePainter(Size tiles, int scale)
        : scale_(scale), picture_({tiles.width * scale, tiles.height * scale}) {}

    void paint_walls(const Grid& grid, Progress& progress) {
        std::vector<Stamp> stamps(1 << 9);
        for (int y = 0; y < grid.height(); ++y) {
            progress.report(y, grid.height());
            if (scale_ == 1) {
                std::ranges::transform(grid.row(y), picture_.row(y).begin(), [](Tile tile) {
                    return tile == Tile::wall ? Ink::dark : Ink::light;
                });
                continue;
            }
            for (int x = 0; x < grid.width(); ++x) {
                if (grid.is_floor({x, y})) continue;
                const Joins joins = walls_around(grid, {x, y});
                Stamp& stamp = stamps[joins.bits];
                if (stamp.empty()) stamp = line_stamp(joins, 0.25, Ink::dark);
                press(stamp, {x, y});
            }
        }
    }

    void paint_trail(const Trail& trail, Progress& progress) {
        std::array<Stamp, 4> halves;
        for (const Direction way : all_directions) {
            halves[static_cast<std::size_t>(way)] =
                line_stamp({Joins::bit(neighbour({}, way))}, 0.2, Ink::route);
        }
        Ticker ticker(progress, trail.size());
        for (std::size_t i = 1; i < trail.size(); ++i) {
            ticker.tick();
            if (manhattan_distance(trail[i - 1], trail[i]) != 1) continue;
            const Direction step = direction_between(trail[i - 1], trail[i]);
            press(halves[static_cast<std::size_t>(step)], trail[i - 1]);
            press(halves[static_cast<std::size_t>(opposite(step))], trail[i]);
        }
    }

    /// The disc touches all four sides of its tile, which tells the reader the scale.
    void paint_endpoints(const Map& map) {
        const Stamp diamond = stamp_of([&](double x, double y) {
            return std::abs(x) + std::abs(y) <= 0.5 + 0.5 / scale_ ? Ink::goal : Ink::light;
        });
        for (const Point goal : map.goals) press(diamond, goal);
        press(stamp_of([](double x, double y) {
                  return std::hypot(x, y) <= 0.5 ? Ink::start : Ink::light;
              }),
              map.start);
    }

    Picture take() { return std::move(picture_); }

private:
    static Joins walls_around(const Grid& grid, Point tile) {
        Joins joins;
        for (int i = 0; i < 9; ++i) {
            const Point other = tile + Point{i % 3 - 1, i / 3 - 1};
            if (grid.contains(other) && grid.is_wall(other)) joins.bits |= 1U << i;
        }
        return joins;
    }

    /// From the ink at each point, measured in tiles from the tile's centre.
    template <typename Shape>
    Stamp stamp_of(Shape ink_at) const {
        Stamp stamp;
        for (int y = 0; y < scale_; ++y) {
            for (int x = 0; x < scale_; ++x) {
                stamp.push_back(ink_at((x + 0.5) / scale_ - 0.5, (y + 0.5) / scale_ - 0.5));
            }
        }
        return stamp;
    }

    Stamp line_stamp(Joins joins, double radius, Ink ink) const {
        return stamp_of([&](double x, double y) {
            const Point side{x < 0 ? -1 : 1, y < 0 ? -1 : 1};
            const bool level = joins.has({side.x, 0});
            const bool upright = joins.has({0, side.y});
            if (scale_ < 4 || (level && upright && joins.has(side))) return ink;
            const double distance =
                std::min({std::hypot(x, y), level ? std::abs(y) : 1, upright ? std::abs(x) : 1});
            const double pixels_out = (distance - radius) * scale_;
            if (ink != Ink::dark || std::abs(pixels_out) > 0.3 || scale_ < 8) {
                return pixels_out <= 0 ? ink : Ink::light;
            }
            return pixels_out <= 0 ? Ink::dim : Ink::pale;
        });
    }

    void press(const Stamp& stamp, Point tile) {
        for (int y = 0; y < scale_; ++y) {
            const auto pixels = picture_.row(tile.y * scale_ + y).subspan(tile.x * scale_, scale_);
            for (int x = 0; x < scale_; ++x) {
                if (const Ink ink = stamp[y * scale_ + x]; ink != Ink::light) pixels[x] = ink;
            }
        }
    }

    int scale_;
    Picture picture_;
};

/// About 2000 pixels a side at most. Multiples of four keep the lines' edges on whole pixels.
int pixels_a_tile(Size tiles) {
    const int scale = std::clamp(2048 / std::max(tiles.width, tiles.height), 1, 32);
    return scale < 4 ? scale : scale / 4 * 4;
}

}  // namespace

Picture maze_picture(const Map& map, const Trail& solution, Progress& progress) {
    TilePainter painter(map.grid.size(), pixels_a_tile(map.grid.size()));
    painter.paint_walls(map.grid, progress);
    painter.paint_trail(solution, progress);
    painter.paint_endpoints(map);
    return painter.take();
}

}  // namespace warren
