#include "drawing/hedge_shading.hpp"
#include "drawing/shapes.hpp"
#include "games/maze/inside_art.hpp"
#include "warren/maze/random.hpp"

namespace warren {
namespace {

/// Paints the panorama. Each point of the compass has something of its own, high enough to show
/// over a hedge that the rabbit faces. A place is given by its bearing from the north, in quarter
/// turns, and its height over the horizon, as a slope.
class SkyPainter {
public:
    SkyPainter(Image& sky, int round, Pixel light, Pixel haze)
        : sky_(sky),
          shapes_(sky.view()),
          round_(round),
          unit_(round / (2 * std::numbers::pi)),
          light_(light),
          haze_(haze) {}

    void paint() {
        const Pixel zenith = is_night() ? rgb(0x0C1234) : rgb(0x3E92E0);
        for (int y = 0; y < sky_.size.height; ++y) {
            const double up = std::pow(std::min((sky_.size.height - y) / unit_, 1.0), 0.8);
            std::fill_n(&sky_.at(0, y), sky_.size.width, mixed(haze_, zenith, up));
        }
        if (is_night()) paint_stars();
        paint_sun(1, 0.66);
        paint_rainbow(2);
        paint_mountains();
        for (const Spot cloud : clouds) paint_cloud(cloud.x, cloud.y);
        paint_balloon(3, 0.68);
    }

private:
    static constexpr std::array<Spot, 9> clouds{{{0.3, 0.66},
                                                 {0.72, 0.52},
                                                 {1.06, 0.3},
                                                 {1.32, 0.7},
                                                 {1.74, 0.56},
                                                 {2.05, 0.26},
                                                 {2.62, 0.7},
                                                 {2.93, 0.36},
                                                 {3.3, 0.58}}};

    bool is_night() const { return light_ != rgb(0xFFFFFF); }
    Pixel lit(Pixel colour) const { return lit_by(colour, light_); }

    /// Calls `draw` with each pixel at which the place lies, since the panorama laps itself.
    template <typename Draw>
    void at(double bearing, double height, Draw draw) const {
        const double north = (sky_.size.width - round_) / 2.0;
        for (const int lap : {-1, 0, 1}) {
            draw(Spot{north + (bearing / 4 + lap) * round_, sky_.size.height - height * unit_});
        }
    }

    void glow(Spot centre, double radius, double softness, Pixel colour) const {
        const int side = static_cast<int>(2 * radius * unit_);
        shapes_.rounded(Rect::around(centre.rounded(), {side, side}), side / 2.0, colour,
                        std::max(softness * unit_, 1.0));
    }

    void paint_stars() const {
        Random random(9);
        for (int i = 0; i < 400; ++i) {
            const double bearing = random.below(4000) / 1000.0;
            const double height = 0.1 + random.below(900) / 1000.0;
            at(bearing, height, [&](Spot star) {
                shapes_.disc(star, 0.7 + unit_ * (i % 4) / 1500,
                             faded(rgb(0xFFF8E0), height + 0.2));
            });
        }
    }

    void paint_sun(double bearing, double height) const {
        at(bearing, height, [&](Spot sun) {
            glow(sun, 0.16, 0.2, faded(rgb(0xFFF6C8), is_night() ? 0.16 : 0.6));
            glow(sun, 0.075, 0.006, is_night() ? rgb(0xF4F0DC) : rgb(0xFFE66E));
            if (!is_night()) return glow(sun, 0.055, 0.03, rgb(0xFFFBD8));
            for (const Spot crater : {Spot{-0.025, -0.02}, Spot{0.03, 0.005}, Spot{-0.005, 0.04}}) {
                glow(sun + crater * unit_, 0.015, 0.005, rgb(0xD8D4C4));
            }
        });
    }

    void paint_rainbow(double bearing) const {
        constexpr std::array bands{0xF0544CU, 0xFFA040U, 0xFFE864U,
                                   0x6CD878U, 0x58A8F8U, 0x9C70E8U};
        at(bearing, 0, [&](Spot centre) {
            for (std::size_t i = 0; i < bands.size(); ++i) {
                shapes_.ring(centre, (0.72 - 0.021 * static_cast<double>(i)) * unit_, 0.022 * unit_,
                             faded(rgb(bands[i]), is_night() ? 0.18 : 0.62));
            }
        });
    }

    /// A snowy peak in the north, and low hills all round.
    void paint_mountains() {
        const int north = (sky_.size.width - round_) / 2;
        for (int x = 0; x < sky_.size.width; ++x) {
            const double aside = (wrapped(x - north + round_ / 2, round_) - round_ / 2.0) / unit_;
            const double crags = 0.012 * std::sin(23 * aside) + 0.006 * std::sin(61 * aside + 1);
            const double peak =
                std::max(0.74 - 0.95 * std::abs(aside), 0.5 - 0.8 * std::abs(aside + 0.45)) + crags;
            const double hills =
                0.1 + 0.035 * std::sin(5 * aside) + 0.02 * std::sin(11 * aside + 2);
            const double snow_line =
                0.52 + 0.02 * std::sin(47 * aside) + 0.025 * std::sin(19 * aside);
            const int top = sky_.size.height - static_cast<int>(std::max(peak, hills) * unit_) - 2;
            for (int y = std::max(top, 0); y < sky_.size.height; ++y) {
                const double up = (sky_.size.height - y) / unit_;
                const bool sunny = aside > (0.74 - up) * 0.2 + 0.012 * std::sin(40 * up);
                const Pixel rock =
                    mixed(sunny ? rgb(0x8C9CC8) : rgb(0x6C7CB0),
                          sunny ? rgb(0xFFFFFF) : rgb(0xD0DCF4), (up - snow_line) * unit_ / 2);
                Pixel& pixel = sky_.at(x, y);
                pixel = mixed(pixel, mixed(haze_, lit(rock), 0.25 + 1.3 * up), (peak - up) * unit_);
                pixel = mixed(pixel, mixed(haze_, lit(rgb(0x6CB070)), 0.2 + 4 * up),
                              (hills - up) * unit_);
            }
        }
    }

    void paint_cloud(double bearing, double height) const {
        const double size = 0.05 + 0.07 * height;
        const Pixel white = is_night() ? rgb(0x46507C) : rgb(0xFFFFFF);
        at(bearing, height, [&](Spot middle) {
            for (const double drop : {0.14, 0.0}) {
                const Pixel colour = drop > 0 ? mixed(white, lit(rgb(0x78A0D8)), 0.3) : white;
                const auto puff = [&](Spot offset, double radius) {
                    glow(middle + (offset + Spot{0, drop}) * (size * unit_), radius * size, 0.005,
                         colour);
                };
                for (const double across : {-1.2, -0.6, 0.0, 0.6, 1.15}) puff({across, 0.1}, 0.42);
                puff({-0.45, -0.3}, 0.62);
                puff({0.4, -0.18}, 0.52);
            }
        });
    }

    void paint_balloon(double bearing, double height) {
        const double radius = 0.07 * unit_;
        at(bearing, height, [&](Spot centre) {
            const Pixel wicker = lit(rgb(0x8A5A2C));
            for (const double side : {-1.0, 1.0}) {
                shapes_.line(centre + Spot{0.24 * side, 1.25} * radius,
                             centre + Spot{0.15 * side, 1.65} * radius, radius / 28, wicker);
            }
            const int basket = static_cast<int>(radius * 0.38);
            shapes_.rounded(
                Rect::around((centre + Spot{0, 1.72 * radius}).rounded(), {basket, basket * 3 / 4}),
                basket / 5.0, wicker);
            const int reach = static_cast<int>(2.6 * radius);
            const Rect area =
                Rect::around(centre.rounded(), {reach, reach}).overlap(Rect::at({}, sky_.size));
            for (int y = area.y; y < area.bottom(); ++y) {
                const double down = (y - centre.y) / radius;
                const double half =
                    down < 0.6 ? std::sqrt(std::max(1 - down * down, 1e-6)) : 1.25 - 0.75 * down;
                for (int x = area.x; x < area.right(); ++x) {
                    const double across = (x - centre.x) / radius / half;
                    const double stripe =
                        0.5 + 4 * std::cos(7 * std::asin(std::clamp(across, -1.0, 1.0)));
                    const Pixel cloth = mixed(mixed(rgb(0xFFF4DC), rgb(0xE8483C), stripe),
                                              rgb(0x501830), 0.25 * across * across);
                    sky_.at(x, y) =
                        mixed(sky_.at(x, y), lit(cloth), (1 - std::abs(across)) * half * radius);
                }
            }
        });
    }

    Image& sky_;
    Shapes shapes_;
    int round_;
    double unit_;  ///< The pixels to a radian, or to a slope of one.
    Pixel light_;
    Pixel haze_;
};

}  // namespace

Pixel InsideArt::haze() const {
    if (palette_->plain_ground) return plain_lawn;
    return palette_->ground_light == rgb(0xFFFFFF) ? rgb(0xD8EEF0) : rgb(0x303C68);
}

const Image& InsideArt::sky(Size view, int round) {
    const Size size{round + view.width, view.height};
    if (sky_.size == size && sky_round_ == round) return sky_;
    sky_ = Image(size);
    sky_round_ = round;
    if (palette_->plain_ground) {
        std::ranges::fill(sky_.pixels, haze());
    } else {
        SkyPainter(sky_, round, palette_->ground_light, haze()).paint();
    }
    return sky_;
}

}  // namespace warren
