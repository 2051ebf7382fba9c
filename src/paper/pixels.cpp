#include <array>
#include <utility>

#include "warren/maze/ticker.hpp"
#include "warren/paper/render.hpp"

namespace warren {
namespace {

constexpr int full_cover = 256;
constexpr int scans_a_row = 8;

/// Calls `line(from, to)` for short straight pieces, in pixels. A filled contour is closed.
template <typename Line>
void flatten(const Imprint& imprint, double pixels_a_millimetre, Line line) {
    const auto placed = [&](Place point) {
        return (imprint.origin + point * imprint.scale) * pixels_a_millimetre;
    };
    Place first;
    Place last;
    const auto go = [&](Place to) {
        line(last, to);
        last = to;
    };
    imprint.contours->for_each([&](Contours::Verb verb, std::span<const Place> points) {
        const Place from = last;
        const Place to = placed(points.back());
        if (verb == Contours::Verb::move) {
            if (imprint.pen == 0) go(first);
            first = last = to;
        } else if (verb == Contours::Verb::line) {
            const int pieces = 1 + static_cast<int>((to - from).length() / 16);
            for (int i = 1; i <= pieces; ++i) go(from + (to - from) * (1.0 * i / pieces));
        } else {
            const Place one = placed(points[0]);
            const Place two = placed(points[1]);
            const double length =
                (one - from).length() + (two - one).length() + (to - two).length();
            const int pieces = 2 + static_cast<int>(1.5 * std::sqrt(length));
            for (int i = 1; i <= pieces; ++i) {
                const double t = 1.0 * i / pieces;
                const double u = 1 - t;
                go(from * (u * u * u) + one * (3 * u * u * t) + two * (3 * u * t * t) +
                   to * (t * t * t));
            }
        }
    });
    if (imprint.pen == 0) go(first);
}

/// How much of each pixel one imprint covers.
class Cover {
public:
    explicit Cover(Size size) : size_(size), shares_(size.area()) {}

    void stroke(Place from, Place to, double radius) {
        Bounds box;
        box.add(from, radius + 1);
        box.add(to, radius + 1);
        const auto [low, high] = pixels_in(box);
        for (int y = low.y; y < high.y; ++y) {
            for (int x = low.x; x < high.x; ++x) {
                const double distance = Place{x + 0.5, y + 0.5}.distance_to_line(from, to);
                const double part = std::min({radius + 0.5 - distance, 2 * radius, 1.0});
                std::int16_t& share = shares_[size_.index_of({x, y})];
                if (part * full_cover > share) share = static_cast<std::int16_t>(part * full_cover);
            }
        }
    }

    /// Notes how the cover changes where each scan crosses the edge. paint() adds the changes up.
    void add_edge(Place from, Place to) {
        const int weight = (from.y < to.y ? 1 : -1) * full_cover / scans_a_row;
        const auto scan_at = [&](double y) {
            return static_cast<int>(std::clamp(std::ceil(y * scans_a_row - 0.5), 0.0,
                                               1.0 * size_.height * scans_a_row));
        };
        const int end = scan_at(std::max(from.y, to.y));
        for (int scan = scan_at(std::min(from.y, to.y)); scan < end; ++scan) {
            const double along = ((scan + 0.5) / scans_a_row - from.y) / (to.y - from.y);
            const double x = std::clamp(from.x + (to.x - from.x) * along, 0.0, 1.0 * size_.width);
            const Point pixel{static_cast<int>(x), scan / scans_a_row};
            const auto later = static_cast<int>(std::lround((x - pixel.x) * weight));
            change(pixel, weight - later);
            change(pixel + Point{1, 0}, later);
        }
    }

    /// Leaves the cover clear for the next imprint.
    void paint(RenderedPixels& pixels, Bounds box, const Imprint& imprint) {
        const auto [low, high] = pixels_in(box);
        for (int y = low.y; y < high.y; ++y) {
            int sum = 0;
            for (int x = low.x; x < high.x; ++x) {
                const std::size_t index = size_.index_of({x, y});
                sum = (imprint.pen == 0 ? sum : 0) + std::exchange(shares_[index], std::int16_t{0});
                if (sum == 0) continue;
                pixels.colours[index] = blended(pixels.colours[index], imprint.colour,
                                                std::min(std::abs(sum), full_cover));
            }
        }
    }

private:
    static std::uint32_t blended(std::uint32_t under, std::uint32_t over, std::uint32_t share) {
        std::uint32_t colour = 0xFF000000;
        for (const std::uint32_t mask : {0xFF00FFU, 0x00FF00U}) {
            colour |=
                ((under & mask) * (full_cover - share) + (over & mask) * share) / full_cover & mask;
        }
        return colour;
    }

    void change(Point pixel, int by) {
        if (!size_.contains(pixel)) return;
        std::int16_t& share = shares_[size_.index_of(pixel)];
        share = static_cast<std::int16_t>(share + by);
    }

    /// The first pixel, and the one past the last.
    std::array<Point, 2> pixels_in(Bounds box) const {
        const auto within = [&](Place place) {
            return Point{static_cast<int>(std::clamp<double>(place.x, 0, size_.width)),
                         static_cast<int>(std::clamp<double>(place.y, 0, size_.height))};
        };
        return {within(box.low), within(box.high + Place{1, 1})};
    }

    Size size_;
    std::vector<std::int16_t> shares_;
};

}  // namespace

RenderedPixels to_pixels(const PaperDrawing& drawing, double pixels_a_millimetre,
                         Progress& progress) {
    const auto whole = [&](double length) {
        return std::max(static_cast<int>(std::lround(length * pixels_a_millimetre)), 1);
    };
    RenderedPixels pixels{{whole(drawing.size.x), whole(drawing.size.y)}};
    pixels.colours.assign(pixels.size.area(), 0xFFFFFFFF);
    Cover cover(pixels.size);
    Ticker ticker(progress, drawing.imprints.size());
    for (std::size_t done = 0; done < drawing.imprints.size(); ++done) {
        const Imprint& imprint = drawing.imprints[done];
        const double radius = imprint.pen * pixels_a_millimetre / 2;
        Bounds touched;
        flatten(imprint, pixels_a_millimetre, [&](Place from, Place to) {
            ticker.tick(done);
            if (imprint.pen == 0 && from == to) return;
            touched.add(from, radius + 2);
            touched.add(to, radius + 2);
            imprint.pen == 0 ? cover.add_edge(from, to) : cover.stroke(from, to, radius);
        });
        cover.paint(pixels, touched, imprint);
    }
    return pixels;
}

}  // namespace warren
