#include "warren/maze/silhouette.hpp"

namespace warren {
namespace {

/// In a square of 100. Four numbers are an oval's centre and radii; more are a polygon's corners.
using OutlinePart = std::vector<int>;

struct OutlineDesign {
    std::vector<OutlinePart> parts;
    std::vector<OutlinePart> holes;
    bool mirrored = true;  ///< Only the left half is given.
};

OutlineDesign design_of(StockOutline outline) {
    switch (outline) {
        case StockOutline::heart: return {{{25, 28, 25, 26}, {6, 45, 50, 28, 50, 96}}};
        case StockOutline::star: return {{{50, 0, 37, 34, 0, 36, 29, 59, 19, 95, 50, 75}}};
        case StockOutline::rabbit:
            return {{{56, 74, 29, 25},
                     {38, 66, 16, 20},
                     {26, 44, 19, 14},
                     {22, 36, 17, 18, 19, 4, 24, 0, 30, 6, 33, 20, 32, 36},
                     {33, 36, 39, 18, 48, 6, 55, 4, 56, 12, 50, 26, 41, 42},
                     {90, 82, 10, 10},
                     {44, 94, 28, 6}},
                    {},
                    false};
        case StockOutline::tree:
            return {{{50, 0, 26, 28, 38, 28, 16, 55, 30, 55, 5, 84, 41, 84, 41, 100, 50, 100}}};
        case StockOutline::cat:
            return {{{40, 28, 23, 18},
                     {18, 24, 18, 0, 38, 14},
                     {62, 24, 62, 0, 42, 14},
                     {40, 76, 27, 24},
                     {40, 60, 19, 24},
                     {20, 100, 20, 88, 74, 88, 80, 80, 79, 52, 85, 44, 92, 50, 93, 84, 82, 100}},
                    {},
                    false};
        case StockOutline::fish:
            return {{{39, 50, 39, 25},
                     {68, 50, 100, 22, 93, 50, 100, 78},
                     {30, 28, 54, 12, 58, 32},
                     {36, 72, 54, 85, 56, 68}},
                    {{18, 44, 5, 5}},
                    false};
        case StockOutline::butterfly:
            return {{{19, 27, 19, 19},
                     {28, 11, 48, 40, 48, 56, 14, 45},
                     {25, 73, 17, 17},
                     {16, 59, 48, 46, 42, 74},
                     {50, 50, 7, 32}},
                    {{19, 27, 6, 6}}};
        case StockOutline::house:
            return {{{50, 2, 0, 48, 12, 48, 12, 98, 88, 98, 88, 48, 100, 48},
                     {68, 8, 81, 8, 81, 40, 68, 40}},
                    {{26, 70, 44, 70, 44, 98, 26, 98}, {58, 56, 74, 56, 74, 72, 58, 72}},
                    false};
        case StockOutline::moon: return {{{50, 50, 50, 50}}, {{78, 42, 40, 40}}, false};
        case StockOutline::rocket:
            return {
                {{50, 0, 39, 12, 32, 28, 31, 56, 17, 72, 17, 96, 35, 82, 41, 82, 41, 90, 50, 100}},
                {{50, 34, 6, 6}}};
    }
    return {};
}

constexpr int pixels_a_unit = 3;

/// For the middle of a pixel, in half pixels.
bool part_covers(const OutlinePart& part, std::int64_t x, std::int64_t y) {
    const auto number = [&](std::size_t index) {
        return std::int64_t{2} * pixels_a_unit * part[index % part.size()];
    };
    if (part.size() == 4) {
        const std::int64_t across = (x - number(0)) * number(3);
        const std::int64_t down = (y - number(1)) * number(2);
        return across * across + down * down <= number(2) * number(2) * number(3) * number(3);
    }
    bool inside = false;
    for (std::size_t i = 0; i < part.size(); i += 2) {
        const std::int64_t rise = number(i + 3) - number(i + 1);
        if ((number(i + 1) > y) == (number(i + 3) > y)) continue;
        const bool is_left =
            (x - number(i)) * rise < (number(i + 2) - number(i)) * (y - number(i + 1));
        if (is_left == (rise > 0)) inside = !inside;
    }
    return inside;
}

}  // namespace

Silhouette silhouette_of(StockOutline outline) {
    constexpr int side = 100 * pixels_a_unit;
    const OutlineDesign design = design_of(outline);
    Silhouette figure{{side, side}};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const int column = design.mirrored ? std::min(x, side - 1 - x) : x;
            const auto covers = [&](const OutlinePart& part) {
                return part_covers(part, 2 * column + 1, 2 * y + 1);
            };
            figure.dark.push_back(std::ranges::any_of(design.parts, covers) &&
                                  std::ranges::none_of(design.holes, covers));
        }
    }
    figure.is_stock = true;
    return figure;
}

}  // namespace warren
