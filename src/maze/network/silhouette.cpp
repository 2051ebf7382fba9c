#include "warren/maze/silhouette.hpp"

#include "disjoint_sets.hpp"
#include "warren/maze/network.hpp"
#include "warren/maze/ticker.hpp"

namespace warren {
namespace {

/// With fewer cells along its longer side, not even a plump figure can be told.
constexpr int least_cells_along = 15;

/// A stroke must hold more than one corridor, or there is no maze in it.
constexpr int least_cells_a_stroke = 2;

/// In pixels.
struct FigureMeasures {
    Point corner;
    Size size;
    std::int64_t area = 0;
    std::int64_t perimeter = 0;
};

FigureMeasures measure_figure(const Silhouette& figure) {
    FigureMeasures measures{{figure.size.width, figure.size.height}};
    Point last;
    for (int y = 0; y < figure.size.height; ++y) {
        for (int x = 0; x < figure.size.width; ++x) {
            if (!figure.is_dark({x, y})) continue;
            ++measures.area;
            measures.perimeter += figure.is_dark({x - 1, y}) ? 0 : 2;
            measures.perimeter += figure.is_dark({x, y - 1}) ? 0 : 2;
            measures.corner = {std::min(measures.corner.x, x), std::min(measures.corner.y, y)};
            last = {std::max(last.x, x), y};
        }
    }
    measures.size = {last.x + 1 - measures.corner.x, last.y + 1 - measures.corner.y};
    return measures;
}

/// In thousandths of a cell, where the figure is as large as the tiling allows.
std::int64_t fitted_width(Size figure, CellShape shape, Size size) {
    const Size room = Tiling::extent(shape, size);
    const std::int64_t width = figure.width;
    const std::int64_t height = figure.height;
    if (shape != CellShape::circle) {
        return std::min<std::int64_t>(room.width, room.height * width / height);
    }
    std::int64_t diagonal = std::max(width, height);
    while (diagonal * diagonal < width * width + height * height) ++diagonal;
    return room.width * width / diagonal;
}

Size size_in_proportion(CellShape shape, int across, Size figure) {
    if (shape == CellShape::circle || across < 1 || across > max_cells_across) {
        return {across, across};
    }
    const Size one_row = Tiling::extent(shape, {across, 1});
    const int row_height = Tiling::extent(shape, {across, 2}).height - one_row.height;
    const std::int64_t height = std::int64_t{one_row.width} * figure.height / figure.width;
    const std::int64_t rows = 1 + (height - one_row.height + row_height - 1) / row_height;
    return {across, static_cast<int>(std::clamp<std::int64_t>(rows, min_cells_across, max_cells))};
}

// Twice the area over the perimeter is the width of a stroke.
bool keeps_likeness(const FigureMeasures& figure, CellShape shape, Size size) {
    const std::int64_t width = fitted_width(figure.size, shape, size);
    // A triangle is nearly twice as wide as the step to its neighbour.
    const std::int64_t cell = shape == CellShape::triangle ? 1300 : 1000;
    const std::int64_t longer = std::max(figure.size.width, figure.size.height);
    return width * longer >= least_cells_along * cell * figure.size.width &&
           width * 2 * figure.area / figure.perimeter >=
               least_cells_a_stroke * cell * figure.size.width;
}

Result<int> least_for(CellShape shape, const FigureMeasures& figure) {
    if (figure.area == 0) return fail("network.figure_blank"_text);
    for (int across = min_cells_across;; ++across) {
        const Size size = size_in_proportion(shape, across, figure.size);
        if (!check_tiling_size(shape, size)) return fail("network.figure_too_fine_for_any"_text);
        if (keeps_likeness(figure, shape, size)) return across;
    }
}

/// All parts spread at once over the other sites, and where two first meet, the way back to each
/// becomes a corridor.
void join_parts(const Network& all, std::vector<bool>& chosen, Progress& progress) {
    Ticker ticker(progress, all.count());
    DisjointSets parts(all.count());
    std::vector<CellId> way_back(all.count(), no_cell);
    std::vector<CellId> queue;
    for (CellId cell = 0; cell < all.count(); ++cell) {
        if (!chosen[cell]) continue;
        way_back[cell] = cell;
        queue.push_back(cell);
        for (const CellId next : all.neighbours(cell)) {
            if (chosen[next]) parts.unite(cell, next);
        }
    }
    for (std::size_t taken = 0; taken < queue.size(); ++taken) {
        ticker.tick();
        const CellId cell = queue[taken];
        for (const CellId next : all.neighbours(cell)) {
            if (!parts.unite(cell, next)) continue;
            if (way_back[next] == no_cell) {
                way_back[next] = cell;
                queue.push_back(next);
                continue;
            }
            for (CellId step : {cell, next}) {
                for (; !chosen[step]; step = way_back[step]) chosen[step] = true;
            }
        }
    }
}

}  // namespace

Size size_across(CellShape shape, int across, const Silhouette* figure) {
    const FigureMeasures measures = figure ? measure_figure(*figure) : FigureMeasures{};
    return size_in_proportion(shape, across, measures.area > 0 ? measures.size : Size{1, 1});
}

Result<int> least_across(CellShape shape, const Silhouette& figure) {
    return least_for(shape, measure_figure(figure));
}

Result<std::vector<Point>> sites_within(const Silhouette& figure, CellShape shape, Size size,
                                        Progress& progress) {
    const FigureMeasures measures = measure_figure(figure);
    const Result<int> least = least_for(shape, measures);
    if (!least) return least.failure();
    if (!keeps_likeness(measures, shape, size)) {
        if (shape == CellShape::circle) return fail("network.figure_needs_rings"_text, *least);
        return fail("network.figure_needs_cells"_text, *least,
                    size_in_proportion(shape, *least, measures.size).height);
    }

    const Network all(shape, size, Tiling::make(shape, size)->sites());
    const Size room = Tiling::extent(shape, size);
    const std::int64_t width = fitted_width(measures.size, shape, size);
    const auto pixel = [&](int place, int room_length, int figure_length) {
        const std::int64_t from_middle = std::int64_t{2} * place - room_length;
        const std::int64_t scaled = from_middle * measures.size.width + figure_length * width;
        return scaled < 0 ? -1 : static_cast<int>(scaled / (2 * width));
    };
    std::vector<bool> chosen(all.count());
    for (CellId cell = 0; cell < all.count(); ++cell) {
        const Point anchor = all.anchor(cell);
        chosen[cell] = figure.is_dark(measures.corner +
                                      Point{pixel(anchor.x, room.width, measures.size.width),
                                            pixel(anchor.y, room.height, measures.size.height)});
    }
    join_parts(all, chosen, progress);

    std::vector<Point> sites;
    for (CellId cell = 0; cell < all.count(); ++cell) {
        if (chosen[cell]) sites.push_back(all.site(cell));
    }
    if (sites.size() < 2) return fail("network.figure_too_fine_for_any"_text);
    return sites;
}

}  // namespace warren
