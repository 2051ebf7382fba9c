#include "drawing/hedge_field.hpp"

#include "warren/maze/network_geometry.hpp"

namespace warren {
namespace {

/// The pixels whose middles lie within the bounds.
Rect pixels_within(Bounds bounds) {
    const auto after = [](double edge) { return static_cast<int>(std::ceil(edge)); };
    const Point first{after(bounds.low.x), after(bounds.low.y)};
    return {first.x, first.y, after(bounds.high.x) - first.x, after(bounds.high.y) - first.y};
}

}  // namespace

Bounds bounds_in_cells(Rect pixels, double cell_pixels) {
    return {{pixels.x / cell_pixels, pixels.y / cell_pixels},
            {pixels.right() / cell_pixels, pixels.bottom() / cell_pixels}};
}

HedgeField::HedgeField(const Network& network, Rect area, double cell_pixels, double reach)
    : area_(area),
      cell_pixels_(cell_pixels),
      reach_(reach),
      cells_(cells_near(network, bounds_in_cells(area, cell_pixels).grown(reach / cell_pixels))),
      distances_(area.size().area(), static_cast<float>(reach * reach)),
      inside_(area.size().area()) {
    for (const CellId cell : cells_) add_cell(network, cell);
    // They are compared as squares, so that each pixel takes only one root.
    for (float& distance : distances_) distance = std::sqrt(distance);
}

void HedgeField::add_cell(const Network& network, CellId cell) {
    const auto in_pixels = [&](Place place) { return place * cell_pixels_ - Place{0.5, 0.5}; };
    // Paths leave a bridge's cell on all four sides, so it has only a post at each corner.
    const bool is_bridge = network.is_bridge(cell);
    std::vector<Place> border;
    for (int side = 0; side < network.tiling().sides(); ++side) {
        const Curve edge = network.tiling().edge(network.site(cell), side);
        if (edge.from == edge.to) continue;
        const CellId next = network.beside(cell, side);
        const bool is_wall =
            !network.is_open(cell, side) && !is_bridge && (next == no_cell || next > cell);
        // So many straight pieces stay within a fifth of a pixel of an arc.
        const int pieces =
            1 +
            static_cast<int>(std::sqrt(std::abs(edge.turn) * edge.length() * cell_pixels_ / 1.6));
        Place from = in_pixels(edge.from);
        if (is_bridge) add_wall(from, from);
        for (int piece = 1; piece <= pieces; ++piece) {
            border.push_back(in_pixels(edge.at(1.0 * piece / pieces)));
            if (is_wall) add_wall(from, border.back());
            from = border.back();
        }
    }
    fill_inside(border);
}

void HedgeField::add_wall(Place from, Place to) {
    Bounds bounds;
    bounds.add(from, reach_);
    bounds.add(to, reach_);
    const Rect near = pixels_within(bounds).overlap(area_);
    if (near.empty()) return;
    const Place line = to - from;
    const double per_square = from == to ? 0 : 1 / line.dot(line);
    for (int y = near.y; y < near.bottom(); ++y) {
        float* least = &distances_[index_of({near.x, y})];
        const double down = y - from.y;
        for (int x = near.x, end = near.right(); x < end; ++x, ++least) {
            const double across = x - from.x;
            const double along =
                std::clamp((across * line.x + down * line.y) * per_square, 0.0, 1.0);
            const double dx = across - line.x * along;
            const double dy = down - line.y * along;
            *least = std::min(*least, static_cast<float>(dx * dx + dy * dy));
        }
    }
}

// A cell of a ring is a little hollow on its inner side, but a hedge or another cell lies there.
void HedgeField::fill_inside(const std::vector<Place>& border) {
    Bounds bounds;
    for (const Place corner : border) bounds.add(corner, 1);
    const Rect near = pixels_within(bounds).overlap(area_);
    for (int y = near.y; y < near.bottom() && !near.empty(); ++y) {
        Bounds row;
        Place from = border.back();
        for (const Place to : border) {
            // A pixel to spare on every side leaves no crack between two cells.
            if (y >= std::min(from.y, to.y) - 1 && y <= std::max(from.y, to.y) + 1) {
                const double share =
                    from.y == to.y ? 0 : std::clamp((y - from.y) / (to.y - from.y), 0.0, 1.0);
                row.add({from.x + (to.x - from.x) * share, 1.0 * y}, 0.6);
            }
            from = to;
        }
        const Rect span = row.width() > 0 ? pixels_within(row).overlap(near) : Rect();
        if (!span.empty()) std::fill_n(&inside_[index_of({span.x, y})], span.width, 1);
    }
}

}  // namespace warren
