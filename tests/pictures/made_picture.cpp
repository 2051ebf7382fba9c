#include "made_picture.hpp"

#include <array>
#include <utility>

#include "compression.hpp"
#include "maze_plan.hpp"

namespace warren::testing {
namespace {

using vision::Box;
using Rgb = std::array<float, 3>;

constexpr Rgb black{20, 20, 24};
constexpr std::array<Rgb, 5> bright_colours{
    {{30, 170, 50}, {220, 35, 35}, {35, 70, 210}, {240, 150, 20}, {160, 40, 180}}};

Point pixel_at(Place place) {
    return {static_cast<int>(std::lround(place.real())),
            static_cast<int>(std::lround(place.imag()))};
}

Place offset_from_line(Place p, Place from, Place to) {
    const Place along = to - from;
    const double share = ((p - from) * std::conj(along)).real() / (std::norm(along) + 1e-9);
    return p - from - along * std::clamp(share, 0.0, 1.0);
}

class Maker {
public:
    Maker(std::uint64_t seed, Size size, bool has_ends) : random_(seed), has_ends_(has_ends) {
        is_photo_ = has("photo", 45) || size.area() > 0;
        is_exact_ = !is_photo_ && has("exact", 45);
        const auto kind =
            static_cast<CellKind>(std::max(static_cast<int>(random_.below(7)) - 3, 0));
        made_.traits +=
            std::array{"square ", "round ", "hexagon ", "triangle "}[static_cast<int>(kind)];
        is_square_ = kind == CellKind::square;
        has_gaps_ = has("gaps", has_ends ? 60 : 0);
        plan_ = plan_maze(kind, 7 + static_cast<int>(random_.below(16)), has_gaps_, random_);
        is_cropped_ = !is_photo_ && has("cropped", 35);
        place_camera(size);
    }

    MadePicture make() {
        lay_paper();
        draw_walls();
        if (has_ends_) draw_ends();
        if (!is_cropped_ && has("title", 35)) write_title();
        if (!is_cropped_ && has("frame", 20)) draw_frame();
        if (is_photo_) photograph();
        if (!is_photo_ && !is_exact_ && has("blurred", 30)) blur();
        // A camera's own files, which are the large ones, are hardly compressed.
        if (pitch_ < 40 && has("compressed", 40)) compress(made_.colours, between(0.2, 1.2));
        for (const Place place : plan_.route) made_.route.push_back(pixel_at(seen(place)));
        return std::move(made_);
    }

private:
    double between(double least, double most) {
        return least + (most - least) * random_.below(10'000) / 10'000;
    }

    bool has(const char* trait, unsigned percent) {
        if (random_.below(100) >= percent) return false;
        made_.traits += std::string(trait) + ' ';
        return true;
    }

    void place_camera(Size size) {
        Place least = plan_.walls[0][0];
        Place most = least;
        for (const Line& wall : plan_.walls) {
            for (const Place p : wall) {
                least = {std::min(least.real(), p.real()), std::min(least.imag(), p.imag())};
                most = {std::max(most.real(), p.real()), std::max(most.imag(), p.imag())};
            }
        }
        middle_ = (least + most) / 2.0;
        half_ = (most - least) / 2.0;
        const double reach = std::max(half_.real(), half_.imag());
        if (is_photo_) {
            turn_ = std::polar(1.0, between(-0.3, 0.3) * (has("turned", 20) ? 3 : 1));
            slant_ = std::polar(between(0, 0.2) / reach, 1.0);
            slant_ *= std::polar(1.0, between(0, 7));
        }
        wobble_ = is_photo_ && has("wobbly", 50) ? between(0.04, 0.1) : 0;
        const double span = 2 * (reach + 3) * (is_photo_ ? 1.4 : 1);
        pitch_ = size.area() > 0 ? std::min(size.width, size.height) / span
                                 : between(is_photo_ ? 14 : 10, 32);
        if (is_exact_) pitch_ = 2 * std::floor(pitch_ / 2);
        pen_ = is_square_ && has("thick", 25) ? std::min(between(0.3, 0.6), 0.5)
                                              : between(is_photo_ ? 0.07 : 0.03, 0.2);
        if (is_exact_) pen_ = std::max(std::round(pen_ * pitch_), 1.0) / pitch_;
        const double margin = pen_ + (has("no-margin", is_cropped_ ? 50 : 0) ? 0 : between(0.2, 2));
        const Place extent =
            is_cropped_ ? 2.0 * half_ + Place(margin, margin) : Place(span * 9 / 8, span);
        const Point corner = pixel_at(extent * pitch_);
        made_.colours = vision::Colours(size.area() > 0 ? size : Size{corner.x, corner.y});
    }

    /// Where a place on the page falls in the picture.
    Place seen(Place place) const {
        const double x = place.real();
        const double y = place.imag();
        place +=
            wobble_ * Place(std::sin(2.3 * y + 1.1 * x), std::sin(2.9 * x - 0.7 * y)) - middle_;
        const auto [width, height] = made_.colours.size;
        return place * turn_ * pitch_ / (1 + (place * slant_).real()) +
               Place(width - 0.98, height - 0.98) / 2.0;
    }

    template <typename Change>
    void repaint(Box box, Change change) {
        box = box.within(Box::of(made_.colours.size));
        for (int y = box.top; y < box.bottom; ++y) {
            for (int x = box.left; x < box.right; ++x) {
                Rgb colour = read(made_.colours, {x, y});
                change(Place(x, y), colour);
                std::uint32_t packed = 255;
                for (const float channel : colour) {
                    packed = packed << 8 | std::clamp(static_cast<int>(channel), 0, 255);
                }
                made_.colours[{x, y}] = packed;
            }
        }
    }

    static Rgb read(const vision::Colours& colours, Point p) {
        const std::uint32_t packed = colours[p];
        const auto channel = [&](int shift) { return static_cast<float>(packed >> shift & 255); };
        return {channel(16), channel(8), channel(0)};
    }

    /// In the picture's pixels. A block, which runs across or down, has square ends.
    void stamp(Place from, Place to, double width, Rgb ink, bool is_block = false) {
        const int reach = static_cast<int>(width / 2) + 2;
        repaint(Box::around(pixel_at(from), reach).joined(Box::around(pixel_at(to), reach)),
                [&](Place p, Rgb& colour) {
                    const Place off = offset_from_line(p, from, to);
                    const double away = is_block
                                            ? std::max(std::abs(off.real()), std::abs(off.imag()))
                                            : std::sqrt(std::norm(off));
                    double cover = std::clamp(width / 2 + 0.5 - away, 0.0, 1.0);
                    if (is_exact_) cover = std::round(cover);
                    for (int c = 0; c < 3; ++c) colour[c] += (ink[c] - colour[c]) * cover;
                });
    }

    /// On the page, in pieces short enough to follow the wobble.
    void draw(Place from, Place to, double width, Rgb ink, bool is_wall = false) {
        const int pieces = 1 + static_cast<int>(std::abs(to - from) * 3);
        for (int i = 0; i < pieces; ++i) {
            const Place a = seen(from + (to - from) * (1.0 * i / pieces));
            const Place b = seen(from + (to - from) * ((i + 1.0) / pieces));
            stamp(a, b, std::max(width * pitch_, 1.0), ink, is_wall && is_square_ && !is_photo_);
            if (is_wall) made_.walls.emplace_back(pixel_at(a), pixel_at(b));
        }
    }

    void lay_paper() {
        const bool is_dark = has("light-on-dark", is_photo_ ? 6 : 25);
        paper_ = is_dark            ? Rgb{35, 45, 60}
                 : has("cream", 25) ? Rgb{238, 222, 180}
                                    : Rgb{250, 250, 250};
        ink_ = is_dark ? Rgb{235, 240, 240} : black;
        repaint(Box::of(made_.colours.size), [&](Place, Rgb& colour) { colour = paper_; });
        is_ruled_ = is_photo_ && !is_dark && has("graph-paper", 25);
        if (!is_ruled_) return;
        const Rgb rule = faded({90, 120, 170}, between(0.3, 0.7));
        const double spacing = between(0.6, 1.2);
        const double reach = std::abs(half_) + 3;
        for (int i = 0; i * spacing < 2 * reach; ++i) {
            const double at = i * spacing - reach;
            draw(middle_ + Place(at, -reach), middle_ + Place(at, reach), 0.04, rule);
            draw(middle_ + Place(-reach, at), middle_ + Place(reach, at), 0.04, rule);
        }
    }

    Rgb faded(Rgb ink, double strength) const {
        for (int c = 0; c < 3; ++c) ink[c] = paper_[c] + (ink[c] - paper_[c]) * strength;
        return ink;
    }

    void draw_walls() {
        made_.corridor = pitch_ * (1 - pen_);
        const bool is_pale = !is_ruled_ && has("pale", 15);
        const bool is_patchy = !is_ruled_ && !is_pale && has("some-pale", 12);
        is_motley_ = has_gaps_ && !is_pale && has("many-colours", 12);
        is_blue_ = !is_motley_ && has("blue", 15);
        const bool has_cracks = wobble_ > 0 && pen_ < 0.3 && has("cracks", 50);
        const Rgb ink = faded(is_blue_ ? Rgb{50, 90, 200} : ink_, is_pale ? between(0.3, 0.5) : 1);
        for (Line wall : plan_.walls) {
            Rgb colour = is_motley_ ? bright_colours[random_.below(5)] : ink;
            if (is_patchy && random_.below(8) == 0) colour = faded(colour, between(0.35, 0.6));
            if (has_cracks && random_.below(12) == 0) {
                const Place along = wall[1] - wall[0];
                wall[0] += along * std::min((pen_ + between(0, 0.2)) / std::abs(along), 0.9);
            }
            for (std::size_t i = 1; i < wall.size(); ++i)
                draw(wall[i - 1], wall[i], pen_, colour, true);
        }
    }

    void draw_ends() {
        const Line& route = plan_.route;
        if (!has_gaps_) return draw_marks();
        if (!is_motley_ && has("marked", 15)) return draw_marks();
        if (is_cropped_) return;
        const bool has_arrows = has("arrows", 30);
        const bool has_words = !has_arrows && has("words", 25);
        const bool has_figures = !has_arrows && !has_words && has("figures", 25);
        const Rgb colour = has("red", has_arrows || has_words ? 50 : 0) ? bright_colours[1] : ink_;
        for (const auto& [gap, cell] :
             {std::pair(route[0], route[1]), std::pair(route.back(), route.end()[-2])}) {
            if (std::abs(gap) == 0) continue;
            const Place outward = (gap - cell) / std::abs(gap - cell);
            if (has_arrows) draw_arrow(gap, outward, colour);
            if (has_figures) draw_figure(gap + outward * 1.6);
            for (int i = -2; i <= 2 && has_words; ++i)
                draw_letter(gap + outward * Place(1, i * 0.55), 0.55, colour);
        }
    }

    void draw_marks() {
        const bool is_plain = pen_ < 0.15 && !has_gaps_ && has("plain", 30);
        const bool are_letters = pen_ < 0.15 && pitch_ > 18 && !has_gaps_ && has("letters", 25);
        const bool are_blocks = is_square_ && !is_photo_ && !is_plain && has("blocks", 50);
        const double width = is_plain     ? between(0.45, 0.6)
                             : are_blocks ? std::min(between(0.5, 1.3), 1.0)
                                          : between(0.35, 0.75);
        std::size_t colour = random_.below(4);
        // A block in the walls' own colour would hide which of its sides have walls.
        if (are_blocks && is_blue_) colour = colour < 2 ? 0 : 3;
        for (const Place end : {plan_.route[0], plan_.route.back()}) {
            const Rgb ink = is_plain ? ink_ : bright_colours[colour++];
            if (are_letters) {
                draw_letter(end, 0.5, ink);
            } else {
                stamp(seen(end), seen(end), width * made_.corridor, ink, are_blocks);
            }
        }
    }

    /// An S or an E.
    void draw_letter(Place middle, double height, Rgb ink) {
        const Line s{{1, -1}, {-1, -1}, {-1, 0}, {1, 0}, {1, 1}, {-1, 1}};
        const Line e{{1, -1}, {-1, -1}, {-1, 0}, {1, 0}, {-1, 0}, {-1, 1}, {1, 1}};
        const Line& strokes = random_.below(2) == 0 ? s : e;
        const auto place = [&](Place p) {
            return middle + Place(p.real() * 0.3, p.imag() * 0.5) * height;
        };
        for (std::size_t i = 1; i < strokes.size(); ++i)
            draw(place(strokes[i - 1]), place(strokes[i]), height / 7, ink);
    }

    /// A worksheet's bee or hive: a few outlined patches of colour.
    void draw_figure(Place middle) {
        for (const double width : {1.4, 0.9, 0.5}) {
            const Place at = middle + std::polar(0.9 - width / 2, between(0, 7));
            draw(at, at, width, ink_);
            draw(at, at, width - 0.15, bright_colours[random_.below(5)]);
        }
    }

    void draw_arrow(Place gap, Place outward, Rgb colour) {
        outward /= std::abs(outward);
        const Place tip = gap + outward * 0.6;
        draw(tip, tip + outward, 0.1, colour);
        for (int i = -3; i <= 3; ++i) draw(tip, tip + outward * Place(0.45, i * 0.08), 0.1, colour);
    }

    /// Letters of three strokes each.
    void write_title() {
        const double top = -half_.imag() - between(2, 2.6);
        for (int i = 0; i < half_.real() * 1.5; ++i) {
            const Place corner = middle_ + Place(i * 0.9 - half_.real() * 0.7, top);
            const auto somewhere = [&] {
                const int spot = static_cast<int>(random_.below(6));
                return corner + Place(spot % 2 * 0.55, spot % 3 * 0.45);
            };
            Place pen = somewhere();
            for (int stroke = 0; stroke < 3; ++stroke) {
                const Place next = somewhere();
                draw(std::exchange(pen, next), next, 0.1, ink_);
            }
        }
    }

    void draw_frame() {
        const Place corner = half_ + Place(between(1.9, 2.8), 2.85);
        for (const Place end : {std::conj(corner), -std::conj(corner)}) {
            draw(middle_ + corner, middle_ + end, 0.12, ink_);
            draw(middle_ - corner, middle_ + end, 0.12, ink_);
        }
    }

    void photograph() {
        const double width = made_.colours.size.width;
        const double height = made_.colours.size.height;
        if (has("table", 35))
            stamp({0, -height}, {-width * 0.05, 2 * height}, width * 0.22, {95, 60, 35});
        if (has("thumb", 25))
            stamp({width, height * 0.9}, {width * 0.93, height * 0.8}, width * 0.09,
                  {205, 140, 115});
        if (has("blurred", 50)) blur();
        const Place light = std::polar(1 / width, between(0, 7));
        const double fall = between(0, 0.5);
        const double shadow = has("shadow", 35) ? between(0.2, 0.45) : 0;
        const double edge = between(-0.2, 0.2);
        const double noise = between(2, 14);
        repaint(Box::of(made_.colours.size), [&](Place p, Rgb& colour) {
            const Place at = (p - Place(width, height) / 2.0) * light;
            const double lit = (0.75 - fall * at.real() * 0.7 - 0.3 * std::norm(at)) *
                               (1 - shadow * std::clamp((at.imag() - edge) * 25, 0.0, 1.0));
            const std::uint64_t bits = random_.next();
            const auto grain = [&](int byte) { return (bits >> 8 * byte & 255) / 255.0 - 0.5; };
            for (int c = 0; c < 3; ++c)
                colour[c] = colour[c] * lit + noise * (grain(3) + grain(4) + grain(c));
        });
    }

    /// As compression does, this smears hue farther than brightness.
    void blur() {
        const vision::Colours sharp = made_.colours;
        repaint(Box::of(sharp.size).grown(-2), [&](Place place, Rgb& colour) {
            const Point p{static_cast<int>(place.real()), static_cast<int>(place.imag())};
            float grey = (colour[0] + colour[1] + colour[2]) / 9;
            for (float& channel : colour) channel /= 3;
            for (const Direction way : all_directions) {
                const Rgb near = read(sharp, neighbour(p, way));
                const Rgb far = read(sharp, neighbour(neighbour(p, way), way));
                grey += (near[0] + near[1] + near[2]) / 18;
                for (int c = 0; c < 3; ++c) colour[c] += (near[c] + far[c]) / 12;
            }
            const float lift = grey - (colour[0] + colour[1] + colour[2]) / 3;
            for (float& channel : colour) channel += lift;
        });
    }

    Random random_;
    bool has_ends_;
    MadePicture made_;
    MazePlan plan_;
    bool is_photo_ = false;
    bool is_exact_ = false;  ///< No pixel is a blend of two colours.
    bool is_cropped_ = false;
    bool is_square_ = false;
    bool is_ruled_ = false;
    bool is_motley_ = false;
    bool is_blue_ = false;
    bool has_gaps_ = false;
    Place middle_;
    Place half_;
    Place turn_ = 1;
    Place slant_;
    double wobble_ = 0;
    double pitch_ = 0;
    double pen_ = 0;
    Rgb paper_{};
    Rgb ink_{};
};

bool strays(std::span<const Point> line, std::span<const Point> other, double reach) {
    const auto place = [](Point p) { return Place(p.x, p.y); };
    return std::ranges::any_of(line, [&](Point p) {
        for (std::size_t i = 1; i < other.size(); ++i) {
            if (std::abs(offset_from_line(place(p), place(other[i - 1]), place(other[i]))) <= reach)
                return false;
        }
        return true;
    });
}

}  // namespace

bool MadePicture::crosses_wall(Point from, Point to) const {
    const auto side = [](Point a, Point b, Point p) {
        return static_cast<double>((b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x));
    };
    return std::ranges::any_of(walls, [&](std::pair<Point, Point> wall) {
        const auto [a, b] = wall;
        // A point on the wall's line counts to one side, or a route could cross by bending there.
        return (side(a, b, from) < 0) != (side(a, b, to) < 0) &&
               side(from, to, a) * side(from, to, b) <= 0;
    });
}

std::string MadePicture::fault_of(std::span<const Point> found) const {
    if (found.size() < 2) return "no route";
    Box extent = Box::around(route[0], 0);
    for (const Point p : route) extent = extent.joined(Box::around(p, 0));
    const double reach = std::max(2 * corridor, 0.04 * extent.longer_side());
    const auto ends_match = [&](Point first, Point last) {
        return vision::distance(first, route.front()) <= reach &&
               vision::distance(last, route.back()) <= reach;
    };
    if (!ends_match(found.front(), found.back()) && !ends_match(found.back(), found.front()))
        return "wrong ends";
    if (strays(found, route, reach) || strays(route, found, reach)) return "strays";
    for (std::size_t i = 1; i < found.size(); ++i) {
        if (crosses_wall(found[i - 1], found[i])) return "crosses a wall";
    }
    const double ratio = vision::length_of(found) / vision::length_of(route);
    return ratio < 0.8 || ratio > 1.4 ? "length " + std::to_string(ratio) : "";
}

MadePicture make_picture(std::uint64_t seed, Size size) {
    return Maker(seed, size, true).make();
}

MadePicture make_picture_without_ends(std::uint64_t seed) {
    return Maker(seed, {}, false).make();
}

}  // namespace warren::testing
