#include "warren/maze/tiling.hpp"

#include <cassert>
#include <utility>

namespace warren {
namespace {

constexpr double root_three = std::numbers::sqrt3;

int floor_within(double value, int low, int high) {
    return static_cast<int>(std::clamp<double>(std::floor(value), low, high));
}

/// Regular polygons in rows of one length.
class RowTiling : public Tiling {
public:
    RowTiling(Size size, int sides, Place pitch) : sides_(sides), pitch_(pitch) {
        for (int y = 0; y < size.height; ++y) add_row(size.width);
        const double radius = 0.5 / std::cos(half_turn / sides);
        const double first = sides == 4 ? -half_turn / 4 : 0;
        for (int corner = 0; corner < sides; ++corner) {
            corners_.push_back(Place{0, -radius}.turned(first + 2 * half_turn * corner / sides));
        }
    }

    int sides() const override { return sides_; }

    Curve edge(Point site, int side) const override {
        const double way_up = is_upside_down(site) ? -1 : 1;
        return {centre(site) + corners_[side] * way_up,
                centre(site) + corners_[(side + 1) % sides_] * way_up};
    }

    std::vector<Point> sites_near(Bounds area) const override {
        const int left = floor_within(area.low.x / pitch_.x - 1, 0, row_length(0));
        const int right = floor_within(area.high.x / pitch_.x + 1, 0, row_length(0));
        const int bottom = floor_within(area.high.y / pitch_.y + 1, 0, rows());
        std::vector<Point> near;
        for (int y = floor_within(area.low.y / pitch_.y - 1, 0, rows()); y < bottom; ++y) {
            for (int x = left; x < right; ++x) near.push_back({x, y});
        }
        return near;
    }

protected:
    virtual bool is_upside_down(Point /*site*/) const { return false; }

private:
    int sides_;
    Place pitch_;
    std::vector<Place> corners_;
};

class SquareTiling final : public RowTiling {
public:
    explicit SquareTiling(Size size) : RowTiling(size, 4, {1, 1}) {}

    Point beside(Point site, int side) const override {
        static constexpr std::array<Point, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
        return site + steps[side];
    }
    Place centre(Point site) const override { return {site.x + 0.5, site.y + 0.5}; }
    Point anchor(Point site) const override { return {site.x * 1000 + 500, site.y * 1000 + 500}; }
};

/// Each has a point at its top, and the odd rows lie half a cell to the right.
class HexTiling final : public RowTiling {
public:
    explicit HexTiling(Size size) : RowTiling(size, 6, {1, root_three / 2}) {}

    Point beside(Point site, int side) const override {
        static constexpr std::array<Point, 6> steps{
            {{0, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
        return site + steps[side] + Point{site.y & steps[side].y & 1, 0};
    }
    Place centre(Point site) const override {
        return {site.x + 0.5 + site.y % 2 * 0.5, site.y * root_three / 2 + 1 / root_three};
    }
    Point anchor(Point site) const override {
        return {site.x * 1000 + 500 + site.y % 2 * 500, site.y * 866 + 577};
    }
};

class TriangleTiling final : public RowTiling {
public:
    explicit TriangleTiling(Size size) : RowTiling(size, 3, {root_three / 2, 1.5}) {}

    Point beside(Point site, int side) const override {
        static constexpr std::array<Point, 3> steps{{{1, 0}, {0, 1}, {-1, 0}}};
        return is_upside_down(site) ? site - steps[side] : site + steps[side];
    }
    Place centre(Point site) const override {
        return {(site.x + 1) * root_three / 2, site.y * 1.5 + (is_upside_down(site) ? 0.5 : 1)};
    }
    Point anchor(Point site) const override {
        return {(site.x + 1) * 866, site.y * 1500 + (is_upside_down(site) ? 500 : 1000)};
    }

private:
    bool is_upside_down(Point site) const override { return (site.x + site.y) % 2 != 0; }
};

/// A ring has twice the cells of the one within where they would else be over 1.55 wide.
int cells_in_ring(int ring, int cells_within) {
    if (ring == 1) return 6;
    return 1571 * (4 * ring + 1) > 1550 * cells_within ? 2 * cells_within : cells_within;
}

/// The radius times the sine of `part` in `whole` of a turn, by Bhaskara's formula in integers.
int whole_sine(std::int64_t radius, std::int64_t part, std::int64_t whole) {
    const std::int64_t half = whole / 2;
    const std::int64_t arch = part % half * (half - part % half);
    const auto height = static_cast<int>(radius * 16 * arch / (5 * half * half - 4 * arch));
    return part % whole < half ? height : -height;
}

/// Rings are counted clockwise from the top. A site's sides are outward, outward again where the
/// next ring splits, clockwise, inward and anticlockwise. All six of the centre's face outward.
class CircleTiling final : public Tiling {
public:
    explicit CircleTiling(int rings) : middle_{rings + 0.75, rings + 0.75} {
        add_row(1);
        for (int y = 1; y <= rings; ++y) add_row(cells_in_ring(y, row_length(y - 1)));
    }

    int sides() const override { return 6; }

    Point beside(Point site, int side) const override {
        const int length = row_length(site.y);
        if (const int fan = outward_sides(site.y); side < fan) {
            return {site.x * fan + side, site.y + 1};
        }
        if (side == clockwise) return {site.x + 1 == length ? 0 : site.x + 1, site.y};
        if (side == anticlockwise) return {(site.x == 0 ? length : site.x) - 1, site.y};
        if (side == inward) return {site.x / outward_sides(site.y - 1), site.y - 1};
        return {-1, -1};
    }

    Curve edge(Point site, int side) const override {
        const double width = angle_of_cell(site.y);
        const double first = site.x * width;
        const double inner = site.y - 0.25;
        const double outer = site.y + 0.75;
        if (const int fan = outward_sides(site.y); side < fan) {
            return arc(outer, first + side * width / fan, width / fan);
        }
        if (side == clockwise) return {polar(outer, first + width), polar(inner, first + width)};
        if (side == anticlockwise) return {polar(inner, first), polar(outer, first)};
        return side == inward ? arc(inner, first + width, -width) : Curve{};
    }

    Place centre(Point site) const override {
        return site.y == 0 ? middle_ : polar(site.y + 0.25, (site.x + 0.5) * angle_of_cell(site.y));
    }

    Point anchor(Point site) const override {
        const int middle = rows() * 1000 - 250;
        const int radius = site.y == 0 ? 0 : site.y * 1000 + 250;
        const int quarter = row_length(site.y);
        return {middle + whole_sine(radius, 4 * site.x + 2, 4 * quarter),
                middle - whole_sine(radius, 4 * site.x + 2 + quarter, 4 * quarter)};
    }

    // Takes the rings and angles that the disc round the area spans.
    std::vector<Point> sites_near(Bounds area) const override {
        const Place offset = area.middle() - middle_;
        const double distance = offset.length();
        const double reach = (area.high - area.low).length() / 2;
        const double spread = reach < distance ? std::asin(reach / distance) : half_turn;
        const double first = std::atan2(offset.x, -offset.y) - spread + 2 * half_turn;
        const int end = floor_within(distance + reach + 1.25, 0, rows());
        std::vector<Point> near;
        for (int y = floor_within(distance - reach + 0.25, 0, rows()); y < end; ++y) {
            const auto from = static_cast<int>(first / angle_of_cell(y));
            const auto to = static_cast<int>((first + 2 * spread) / angle_of_cell(y));
            for (int x = from; x <= std::min(to, from + row_length(y) - 1); ++x) {
                near.push_back({x % row_length(y), y});
            }
        }
        return near;
    }

    double turn_between(Point from, Point to) const override {
        if (from.y != to.y) return 0;
        return beside(from, clockwise) == to ? angle_of_cell(to.y) : -angle_of_cell(to.y);
    }

private:
    static constexpr int clockwise = 2;
    static constexpr int inward = 3;
    static constexpr int anticlockwise = 4;

    int outward_sides(int ring) const {
        if (ring == 0) return 6;
        return ring + 1 < rows() && row_length(ring + 1) > row_length(ring) ? 2 : 1;
    }
    double angle_of_cell(int ring) const { return 2 * half_turn / row_length(ring); }
    Place polar(double radius, double angle) const {
        return middle_ + Place{0, -radius}.turned(angle);
    }
    Curve arc(double radius, double from, double turn) const {
        return {polar(radius, from), polar(radius, from + turn), turn};
    }

    Place middle_;
};

Status check_rings(Size size) {
    if (size.width != size.height) return fail("network.rings_only"_text);
    int most = 0;
    for (int ring = 6, cells = 7; cells <= max_cells; cells += ring) {
        ring = cells_in_ring(++most + 1, ring);
    }
    if (size.width >= min_cells_across && size.width <= most) return {};
    return fail("network.rings_out_of_range"_text, size.width, min_cells_across, most);
}

}  // namespace

Status check_tiling_size(CellShape shape, Size size) {
    if (shape == CellShape::circle) return check_rings(size);
    if (std::min(size.width, size.height) >= min_cells_across &&
        std::max(size.width, size.height) <= max_cells_across &&
        std::cmp_less_equal(size.area(), max_cells)) {
        return {};
    }
    return fail("network.size_out_of_range"_text, size.width, size.height, min_cells_across,
                max_cells_across, max_cells);
}

std::shared_ptr<const Tiling> Tiling::make(CellShape shape, Size size) {
    assert(check_tiling_size(shape, size));
    switch (shape) {
        case CellShape::hex: return std::make_shared<HexTiling>(size);
        case CellShape::triangle: return std::make_shared<TriangleTiling>(size);
        case CellShape::circle: return std::make_shared<CircleTiling>(size.width);
        default: return std::make_shared<SquareTiling>(size);
    }
}

Size Tiling::extent(CellShape shape, Size size) {
    switch (shape) {
        case CellShape::hex: return {size.width * 1000 + 500, size.height * 866 + 289};
        case CellShape::triangle: return {(size.width + 1) * 866, size.height * 1500};
        case CellShape::circle: return {size.width * 2000 + 1500, size.width * 2000 + 1500};
        default: return {size.width * 1000, size.height * 1000};
    }
}

std::vector<Point> Tiling::sites() const {
    std::vector<Point> all;
    all.reserve(count());
    for (int y = 0; y < rows(); ++y) {
        for (int x = 0; x < row_length(y); ++x) all.push_back({x, y});
    }
    return all;
}

}  // namespace warren
