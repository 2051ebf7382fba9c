#pragma once

#include <algorithm>
#include <cmath>

#include "warren/app/pixels.hpp"
#include "warren/maze/picture_network.hpp"

namespace warren {

/// One pixel of the picture, shown at `zoom` times its size. The picture's own pixels count for
/// more the nearer they are, which is smooth when it is enlarged and loses no line when it shrinks.
inline Pixel colour_seen(const Backdrop& picture, Point pixel, double zoom) {
    const double reach = std::max(0.75 / zoom, 1.0);
    const double middle_x = (pixel.x + 0.5) / zoom - 0.5;
    const double middle_y = (pixel.y + 0.5) / zoom - 0.5;
    const int left = std::max(static_cast<int>(middle_x - reach + 1), 0);
    const int top = std::max(static_cast<int>(middle_y - reach + 1), 0);
    const int right = std::min(static_cast<int>(middle_x + reach), picture.size.width - 1);
    const int bottom = std::min(static_cast<int>(middle_y + reach), picture.size.height - 1);
    double red = 0;
    double green = 0;
    double blue = 0;
    double total = 0;
    for (int y = top; y <= bottom; ++y) {
        const Pixel* const row = &picture.pixels[picture.size.index_of({0, y})];
        const double row_weight = reach - std::abs(y - middle_y);
        for (int x = left; x <= right; ++x) {
            const double weight = row_weight * (reach - std::abs(x - middle_x));
            red += weight * (row[x] >> 16 & 0xFF);
            green += weight * (row[x] >> 8 & 0xFF);
            blue += weight * (row[x] & 0xFF);
            total += weight;
        }
    }
    const auto mean = [total](double sum) {
        return static_cast<Pixel>((2 * sum + total) / (2 * total));
    };
    return rgb(mean(red) << 16 | mean(green) << 8 | mean(blue));
}

}  // namespace warren
