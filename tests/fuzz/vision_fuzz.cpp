#include <array>
#include <cassert>
#include <cstdint>

#include "vision/graph_checks.hpp"

using namespace warren;
using namespace warren::vision;

namespace {

constexpr std::size_t header = 12;
constexpr std::array<std::uint32_t, 8> palette{0xFFFFFFFF, 0xFF000000, 0xFFC0C0C0, 0xFF606060,
                                               0xFF10C020, 0xFFE01010, 0x802040F0, 0};

Corrections corrections_of(const std::uint8_t* data) {
    const auto point = [&](int i) { return Point{data[i] - 16, data[i + 1] - 16}; };
    Corrections corrections;
    if ((data[3] & 1) != 0) corrections.start = point(4);
    if ((data[3] & 2) != 0) corrections.goal = point(6);
    if ((data[3] & 4) != 0) corrections.crop = Box{point(8).x, point(8).y, data[10], data[11]};
    if ((data[3] & 8) != 0)
        corrections.strokes = {{point(8), point(10), data[4] % 8, data[5] > 64}};
    if ((data[3] & 16) != 0) corrections.setting = {data[8] > 128, data[9] / 200.0, data[10] % 4};
    return corrections;
}

}  // namespace

/// A byte of width, two of how large to draw even and odd cells, nine of corrections, and then a
/// byte a cell for its colour.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size <= header) return 0;
    const int columns = data[0] % 16 + 1;
    const int rows = std::min(static_cast<int>(size - header) / columns, 16);
    const int even = data[1] % 3 + 1;
    const int period = even + data[2] % 8 + 1;
    const auto pixels = [&](int cells) { return cells / 2 * period + cells % 2 * even; };
    const auto cell = [&](int at) { return at / period * 2 + (at % period < even ? 0 : 1); };
    Colours picture({pixels(columns), pixels(rows)});
    for (int y = 0; y < picture.size.height; ++y) {
        for (int x = 0; x < picture.size.width; ++x) {
            picture[{x, y}] = palette[data[header + cell(y) * columns + cell(x)] % palette.size()];
        }
    }

    for (const Mark& mark : marks_in(picture)) assert(picture.size.contains(mark.centre));
    const Sight sight = look_at(picture, corrections_of(data));
    assert(sight.route.empty() == (sight.finding < Finding::unsure));
    if (sight.route.empty()) return 0;
    for (const Point p : sight.route) assert(sight.walls[sight.placement.to_mask(p)] == 0);
    assert(testing::fault_of(corridor_graph(sight), sight).empty());
    return 0;
}
