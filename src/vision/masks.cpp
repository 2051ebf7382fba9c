#include "masks.hpp"

namespace warren::vision {
namespace {

/// Farther than any picture needs, with room to add a step.
constexpr std::uint16_t far_away = 30'000;

/// Most of the time of a reading is spent here. Whole batches of signed values, kept apart from
/// the rows until they are done, are what the compiler turns into vector instructions.
void relax_from_row(std::uint16_t* row, const std::uint16_t* other, int width) {
    constexpr int batch = 8;
    int x = 0;
    const auto relax_until = [&](int end) {
        for (; x < end; ++x) {
            const int aside =
                std::min(other[std::max(x - 1, 0)], other[std::min(x + 1, width - 1)]);
            row[x] = std::min<int>({row[x], other[x] + straight_step, aside + diagonal_step});
        }
    };
    relax_until(std::min(width, 1));
    for (; x + batch < width; x += batch) {
        const auto least = [](std::int16_t a, std::int16_t b) { return a < b ? a : b; };
        const std::uint16_t* here = row + x;
        const std::uint16_t* there = other + x;
        std::array<std::uint16_t, batch> lowered;
        for (int i = 0; i < batch; ++i) {
            lowered[i] = least(least(here[i], there[i] + straight_step),
                               least(there[i - 1], there[i + 1]) + diagonal_step);
        }
        std::ranges::copy(lowered, row + x);
    }
    relax_until(width);
}

int root_of(std::vector<int>& parents, int i) {
    while (parents[i] != i) i = parents[i] = parents[parents[i]];
    return i;
}

}  // namespace

Distances distances_to(const Mask& mask, std::uint8_t value) {
    const auto [width, height] = mask.size;
    Distances distances(mask.size, far_away);
    for (int y = 0; y < height; ++y) {
        std::uint16_t* row = distances.row(y);
        const std::uint8_t* source = mask.row(y);
        if (y > 0) relax_from_row(row, row - width, width);
        for (int x = 0, last = far_away; x < width; ++x) {
            const int own = source[x] == value ? 0 : row[x];
            row[x] = last = std::min(own, last + straight_step);
        }
    }
    for (int y = height - 1; y >= 0; --y) {
        std::uint16_t* row = distances.row(y);
        if (y + 1 < height) relax_from_row(row, row + width, width);
        for (int x = width - 1, last = far_away; x >= 0; --x) {
            row[x] = last = std::min<int>(row[x], last + straight_step);
        }
    }
    return distances;
}

Mask cut_out(const Mask& mask, Box box) {
    Mask part(box.size());
    const Box shared = box.within(Box::of(mask.size));
    for (int y = shared.top; y < shared.bottom && shared.left < shared.right; ++y) {
        std::copy(mask.row(y) + shared.left, mask.row(y) + shared.right,
                  part.row(y - box.top) + (shared.left - box.left));
    }
    return part;
}

double distance_to_line(Point p, Point from, Point to) {
    const double across = to.x - from.x;
    const double down = to.y - from.y;
    const double along = ((p.x - from.x) * across + (p.y - from.y) * down) /
                         std::max(across * across + down * down, 1.0);
    const double share = std::clamp(along, 0.0, 1.0);
    const double off_x = from.x + share * across - p.x;
    const double off_y = from.y + share * down - p.y;
    return std::sqrt(off_x * off_x + off_y * off_y);
}

std::vector<Point> pixels_along(std::span<const Point> line) {
    std::vector<Point> pixels;
    for (std::size_t i = 1; i < line.size(); ++i) {
        all_along(line[i - 1], line[i], [&](Point p) {
            pixels.push_back(p);
            return true;
        });
    }
    return pixels;
}

void Blob::paint(Mask& mask, std::uint8_t value) const {
    for (const Run run : runs) std::fill_n(mask.row(run.y) + run.left, run.right - run.left, value);
}

std::vector<Blob> blobs_of(const Mask& mask, Touch touch) {
    const int slack = touch == Touch::corners ? 1 : 0;
    std::vector<Blob::Run> runs;
    std::vector<int> parents;
    for (int y = 0, above = 0; y < mask.size.height; ++y) {
        const int row_begins = static_cast<int>(runs.size());
        const std::uint8_t* row = mask.row(y);
        const std::uint8_t* end = row + mask.size.width;
        for (const std::uint8_t* at = std::find(row, end, 1); at != end;
             at = std::find(at, end, 1)) {
            const int left = static_cast<int>(at - row);
            at = std::find(at, end, 0);
            const int index = static_cast<int>(runs.size());
            runs.push_back({y, left, static_cast<int>(at - row)});
            parents.push_back(index);
            while (above < row_begins && runs[above].right + slack <= left) ++above;
            for (int i = above; i < row_begins && runs[i].left < runs[index].right + slack; ++i) {
                const int one = root_of(parents, i);
                const int other = root_of(parents, index);
                parents[std::max(one, other)] = std::min(one, other);
            }
        }
        above = row_begins;
    }
    // A parent always comes earlier, so its entry already holds the number of its blob.
    std::vector<Blob> blobs;
    for (int i = 0; i < std::ssize(runs); ++i) {
        const Box box{runs[i].left, runs[i].y, runs[i].right, runs[i].y + 1};
        const bool is_root = parents[i] == i;
        parents[i] = is_root ? static_cast<int>(blobs.size()) : parents[parents[i]];
        Blob& blob = is_root ? blobs.emplace_back(Blob{.box = box}) : blobs[parents[i]];
        blob.runs.push_back(runs[i]);
        blob.box = blob.box.joined(box);
        blob.area += box.right - box.left;
    }
    return blobs;
}

}  // namespace warren::vision
