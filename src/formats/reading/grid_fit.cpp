#include "reading/grid_fit.hpp"

#include <algorithm>
#include <numeric>

#include "reading/pitch.hpp"

namespace warren {
namespace {

/// A line with this share of wall is the side of a frame, if a poor one.
constexpr double side_share = 0.6;

/// A part of a picture.
struct PixelView {
    Grid pixels;
    Point origin;

    PixelView part(vision::Box box) const { return {cropped(pixels, box), origin + box.corner()}; }
    PixelView without_margin() const { return part(box_of_walls(pixels)); }
};

/// Leaves out a title or a caption, which blank rows part from a framed maze. Nothing if none does.
std::optional<PixelView> without_caption(const PixelView& view) {
    constexpr double least_maze = 1.0 / 3;  // Of the height. A lower band is one more line of text.
    const auto [width, height] = view.pixels.size();
    vision::Box tallest;
    for (int top = 0, y = 0; y <= height; ++y) {
        if (y < height && std::ranges::count(view.pixels.row(y), Tile::wall) > 0) continue;
        if (y - top > tallest.size().height) tallest = {0, top, width, y};
        top = y + 1;
    }
    const double share = share_of(tallest.size().height, height);
    if (share == 1 || share < least_maze) return std::nullopt;
    PixelView maze = view.part(tallest).without_margin();
    if (wall_share_of_border(maze.pixels) < frame_share) return std::nullopt;
    return maze;
}

/// Smoothing lets a frame bulge where other walls meet it.
PixelView without_fringe(const PixelView& view) {
    constexpr int deepest = 2;  // In pixels, at the scales that people use.
    const int width = view.pixels.width();
    const int height = view.pixels.height();
    if (std::min(width, height) <= 4 * deepest) return view;
    const auto depth = [&](const auto& line_at) {
        for (int in = 0; in <= deepest; ++in) {
            if (wall_share_of_border(cropped(view.pixels, line_at(in))) >= side_share) return in;
        }
        return 0;
    };
    const auto column = [&](int x) { return vision::Box{x, 0, x + 1, height}; };
    const auto row = [&](int y) { return vision::Box{0, y, width, y + 1}; };
    const int right = width - depth([&](int in) { return column(width - 1 - in); });
    const int bottom = height - depth([&](int in) { return row(height - 1 - in); });
    const PixelView inner = view.part({depth(column), depth(row), right, bottom});
    return wall_share_of_border(inner.pixels) >= frame_share ? inner : view;
}

TileLayout layout_of_pixels(Size size) {
    TileLayout layout{std::vector<int>(size.width), std::vector<int>(size.height)};
    std::iota(layout.columns.begin(), layout.columns.end(), 0);
    std::iota(layout.rows.begin(), layout.rows.end(), 0);
    return layout;
}

TileLayout moved(TileLayout layout, Point by) {
    for (int& x : layout.columns) x += by.x;
    for (int& y : layout.rows) y += by.y;
    return layout;
}

}  // namespace

Grid cropped(const Grid& pixels, vision::Box box) {
    Grid part(box.size(), Tile::floor);
    for (int y = 0; y < part.height(); ++y) {
        std::copy_n(&pixels.row(box.top + y)[box.left], part.width(), part.row(y).begin());
    }
    return part;
}

vision::Box box_of_walls(const Grid& pixels) {
    vision::Box box{pixels.width(), pixels.height(), 0, 0};
    for (int y = 0; y < pixels.height(); ++y) {
        const auto row = pixels.row(y);
        const int left = std::ranges::find(row, Tile::wall) - row.begin();
        if (left == pixels.width()) continue;
        const int right = row.rend() - std::find(row.rbegin(), row.rend(), Tile::wall);
        box = box.joined({left, y, right, y + 1});
    }
    return box.bottom == 0 ? vision::Box{} : box;
}

GridFit fit_grid(Grid pixels, Softness softness, Progress& progress) {
    PixelView whole{std::move(pixels)};
    PixelView maze = whole.without_margin();
    if (std::min(maze.pixels.width(), maze.pixels.height()) < 2) return {};
    if (softness != Softness::sharp) maze = without_fringe(maze);
    std::vector<PixelView> views;  // The likeliest first.
    if (auto band = without_caption(maze)) views.push_back(std::move(*band));
    // Without a frame, light rows at the edge may be floor and no margin.
    if (maze.pixels.size() != whole.pixels.size() && wall_share_of_border(maze.pixels) < side_share)
        views.push_back(std::move(whole));
    views.push_back(std::move(maze));

    bool is_fine = false;
    for (const PixelView& view : views) {
        Survey survey = survey_pixels(view.pixels, softness != Softness::sharp, progress);
        if (survey.tiles)
            return {std::move(survey.tiles->grid), moved(survey.tiles->layout, view.origin), true};
        if (&view == views.data()) is_fine = survey.has_fine_detail;
    }
    auto& [tiles, origin] = views[0];
    if (!is_fine || (softness == Softness::blurred && !is_lattice(tiles))) return {};
    TileLayout layout = moved(layout_of_pixels(tiles.size()), origin);
    return {std::move(tiles), std::move(layout)};
}

}  // namespace warren
