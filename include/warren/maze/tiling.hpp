#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "warren/base/result.hpp"
#include "warren/maze/curve.hpp"
#include "warren/maze/geometry.hpp"

namespace warren {

/// Share codes hold these numbers, so a new shape goes last.
enum class CellShape : std::uint8_t { square, hex, triangle, circle, weave };

inline constexpr std::array<std::string_view, 5> shape_names{"square", "hex", "triangle", "circle",
                                                             "weave"};

inline constexpr int min_cells_across = 2;
inline constexpr int max_cells_across = 4'000;
inline constexpr int max_cells = 2'000'000;
inline constexpr int max_cell_sides = 6;

/// A size is in cells across and down. Both sides of a circle's are its rings round the centre.
Status check_tiling_size(CellShape shape, Size size);

/// The sites where cells of one shape can lie, with neighbours about 1 apart. A site's y is its
/// row, or its ring from the centre, and its x is its place along that.
class Tiling {
public:
    /// The size must have passed check_tiling_size.
    static std::shared_ptr<const Tiling> make(CellShape shape, Size size);

    /// The width and height of such a tiling, in thousandths.
    static Size extent(CellShape shape, Size size);

    virtual ~Tiling() = default;

    int rows() const { return static_cast<int>(row_starts_.size()) - 1; }
    int row_length(int y) const { return row_starts_[y + 1] - row_starts_[y]; }
    int count() const { return row_starts_.back(); }
    int index_of(Point site) const { return row_starts_[site.y] + site.x; }
    bool contains(Point site) const {
        return site.y >= 0 && site.y < rows() && site.x >= 0 && site.x < row_length(site.y);
    }

    /// Every site, in the order of index_of().
    std::vector<Point> sites() const;

    /// Sides are numbered clockwise. A site that lacks one has an edge of no length there.
    virtual int sides() const = 0;
    virtual Curve edge(Point site, int side) const = 0;

    /// The site over that side, which the tiling may not contain.
    virtual Point beside(Point site, int side) const = 0;

    virtual Place centre(Point site) const = 0;

    /// The centre in whole thousandths, for all that must be the same on every compiler.
    virtual Point anchor(Point site) const = 0;

    /// Every site that touches the area, and some that are close to it.
    virtual std::vector<Point> sites_near(Bounds area) const = 0;

    /// How far the way between the centres of two neighbours turns.
    virtual double turn_between(Point /*from*/, Point /*to*/) const { return 0; }

protected:
    void add_row(int length) { row_starts_.push_back(count() + length); }

private:
    std::vector<int> row_starts_{0};
};

}  // namespace warren
