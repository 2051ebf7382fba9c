#include "compression.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace warren::testing {
namespace {

constexpr int block_side = 8;
using Block = std::array<std::array<float, block_side>, block_side>;

Block cosine_basis(bool is_inverse) {
    Block basis{};
    for (int wave = 0; wave < block_side; ++wave) {
        for (int at = 0; at < block_side; ++at) {
            (is_inverse ? basis[at][wave] : basis[wave][at]) =
                std::sqrt((wave == 0 ? 1.0 : 2.0) / block_side) *
                std::cos(std::numbers::pi * wave * (at + 0.5) / block_side);
        }
    }
    return basis;
}

/// Transforms the rows and turns them into columns, so twice makes the whole transform.
Block transformed(const Block& block, const Block& basis) {
    Block result{};
    for (int row = 0; row < block_side; ++row) {
        for (int wave = 0; wave < block_side; ++wave) {
            float& sum = result[wave][row];
            for (int at = 0; at < block_side; ++at) sum += basis[wave][at] * block[row][at];
        }
    }
    return result;
}

/// Each sample of a block stands for a square of `scale` pixels a side.
void round_block(vision::Plane<float>& plane, Point corner, int scale, double coarseness) {
    static const Block forward = cosine_basis(false);
    static const Block back = cosine_basis(true);
    const auto for_each_pixel = [&](auto visit) {
        for (int y = 0; y < block_side * scale; ++y) {
            for (int x = 0; x < block_side * scale; ++x) {
                visit(plane[{std::min(corner.x + x, plane.size.width - 1),
                             std::min(corner.y + y, plane.size.height - 1)}],
                      Point{x / scale, y / scale});
            }
        }
    };
    Block block{};
    for_each_pixel([&](float value, Point p) { block[p.y][p.x] += value / (scale * scale); });
    block = transformed(transformed(block, forward), forward);
    for (int y = 0; y < block_side; ++y) {
        for (int x = 0; x < block_side; ++x) {
            const double step = coarseness * std::min(10 + 8 * scale * (x + y), 100);
            block[y][x] = std::round(block[y][x] / step) * step;
        }
    }
    block = transformed(transformed(block, back), back);
    for_each_pixel([&](float& value, Point p) { value = block[p.y][p.x]; });
}

}  // namespace

void compress(vision::Colours& picture, double coarseness) {
    using Plane = vision::Plane<float>;
    std::array planes{Plane(picture.size), Plane(picture.size), Plane(picture.size)};
    auto& [grey, blue, red] = planes;
    for (std::size_t i = 0; i < picture.values.size(); ++i) {
        const auto channel = [&](int shift) { return picture.values[i] >> shift & 255; };
        grey.values[i] = 0.299F * channel(16) + 0.587F * channel(8) + 0.114F * channel(0);
        blue.values[i] = (channel(0) - grey.values[i]) / 1.772F;
        red.values[i] = (channel(16) - grey.values[i]) / 1.402F;
    }
    for (Plane& plane : planes) {
        const int scale = &plane == planes.data() ? 1 : 2;
        for (int y = 0; y < plane.size.height; y += block_side * scale) {
            for (int x = 0; x < plane.size.width; x += block_side * scale)
                round_block(plane, {x, y}, scale, coarseness);
        }
    }
    const auto byte = [](float value) {
        return std::clamp(static_cast<int>(std::lround(value)), 0, 255);
    };
    for (std::size_t i = 0; i < picture.values.size(); ++i) {
        const float y = grey.values[i];
        picture.values[i] = 0xFF000000 | byte(y + 1.402F * red.values[i]) << 16 |
                            byte(y - 0.344F * blue.values[i] - 0.714F * red.values[i]) << 8 |
                            byte(y + 1.772F * blue.values[i]);
    }
}

}  // namespace warren::testing
