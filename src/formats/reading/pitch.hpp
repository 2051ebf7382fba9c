#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "warren/formats/picture.hpp"
#include "warren/maze/grid.hpp"

namespace warren {

struct PixelBox {
    Point corner;
    Size size;

    int right() const { return corner.x + size.width; }
    int bottom() const { return corner.y + size.height; }
};

/// A picture, and which of its inks are wall.
struct Stencil {
    Stencil(const Picture& source, std::initializer_list<Ink> inks) : picture(source) {
        for (const Ink ink : inks) add(ink);
    }

    void add(Ink ink) { wall_bits |= 1U << static_cast<unsigned>(ink); }
    bool operator()(Ink ink) const { return (wall_bits >> static_cast<unsigned>(ink) & 1) != 0; }

    Stencil inverse() const {
        Stencil other = *this;
        other.wall_bits = ~wall_bits;
        return other;
    }

    std::span<const Ink> row(PixelBox box, int y) const {
        return picture.row(y).subspan(box.corner.x, box.size.width);
    }

    const Picture& picture;
    unsigned wall_bits = 0;
};

/// Where walls begin and end along one axis, summed over the other.
struct EdgeProfile {
    std::vector<int> rising;   ///< By position: floor before it, wall from it on.
    std::vector<int> falling;  ///< The reverse.
    double thickness = 1;      ///< Of most walls.
    double narrow_share = 0;   ///< Of the corridors, those at most three pixels across.

    int length() const { return static_cast<int>(rising.size()) - 1; }
};

struct Ruling;

/// Measures the walls inside a box, to find the tiles that they were drawn from.
class PixelSurvey {
public:
    PixelSurvey(const Stencil& stencil, PixelBox box, Progress& progress);

    /// The coarsest grid of tiles, larger than pixels, that explains the picture.
    std::optional<Grid> steady_grid(Progress& progress) const;

    /// Smoothing rounds every corner, so this asks less of the edges, but wants cells and posts.
    std::optional<Grid> smoothed_lattice(Progress& progress) const;

    /// Whether the picture is small or intricate enough for a pixel to be a tile.
    bool has_fine_detail() const;

private:
    std::optional<Grid> sample(const Ruling& x, const Ruling& y, bool smoothed,
                               Progress& progress) const;
    double wall_share(std::pair<int, int> columns, std::pair<int, int> rows) const;

    const Stencil& stencil_;
    PixelBox box_;
    EdgeProfile across_;
    EdgeProfile down_;
};

}  // namespace warren
