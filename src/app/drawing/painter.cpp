#include "drawing/painter.hpp"

#include "drawing/wrapping.hpp"

namespace warren {
namespace {

int line_height(Font font) {
    return font.height * 7 / 5;
}

}  // namespace

bool Painter::touches(Rect area) const {
    return !viewport_.to_pixels(area).overlap(canvas_.clip()).empty();
}

void Painter::fill(Rect area, Pixel colour) {
    Rect pixels = viewport_.to_pixels(area);
    // A thin rule would round to nothing in a small window.
    if (!area.empty()) pixels.height = std::max(pixels.height, 1);
    colour >> 24 == 0xFF ? canvas_.fill(pixels, colour) : shapes().box(pixels, colour);
}

void Painter::rounded(Rect area, int radius, Pixel colour) {
    shapes().rounded(viewport_.to_pixels(area), radius * viewport_.scale(), colour);
}

void Painter::outline(Rect area, int radius, double thickness, Pixel colour) {
    shapes().outline(viewport_.to_pixels(area), radius * viewport_.scale(),
                     std::max(viewport_.to_pixels(thickness), 1), colour);
}

void Painter::line(Point from, Point to, double thickness, Pixel colour) {
    const double scale = viewport_.scale();
    shapes().line(Spot::of(from) * scale, Spot::of(to) * scale, thickness * scale, colour);
}

void Painter::chevron(Point centre, Direction direction, Pixel colour) {
    const double scale = viewport_.scale();
    shapes().chevron(Spot::of(centre) * scale, unit_step(direction) * 3 * scale, 2.5 * scale,
                     colour);
}

void Painter::sprite(Sprite sprite, Point centre, int side, double opacity) {
    sprites_.draw(sprite, viewport_.to_pixels(centre), std::max(viewport_.to_pixels(side), 1),
                  opacity);
}

void Painter::bar(Rect area, double share, Pixel colour) {
    rounded(area, area.height, mixed(palette().paper, palette().ink, 0.2));
    outline(area, area.height, 1, palette().line);
    if (share <= 0) return;
    const int width = static_cast<int>(area.width * std::min(share, 1.0));
    rounded(area.cut_left(std::max(width, area.height)), area.height, colour);
}

void Painter::card(Rect area, int radius) {
    const double scale = viewport_.scale();
    shapes().rounded(viewport_.to_pixels(area.moved({0, 5})), radius * scale,
                     faded(rgb(0x101808), 0.3), 18 * scale);
    rounded(area, radius, palette().paper);
    outline(area, radius, 1, palette().line);
}

void Painter::keycap(Rect area, const std::string& label) {
    const TextStyle style{.size = 13, .bold = true, .align = Align::centre};
    const Message words = Message::verbatim(label);
    const int width = std::min(std::max(text_width(words, style) + 14, 24), area.width);
    const Rect cap{area.x, area.centre().y - 12, width, 22};
    rounded({cap.x, cap.y, cap.width, cap.height + 2}, 6, palette().line);
    rounded(cap, 6, palette().raised);
    outline(cap, 6, 1, palette().line);
    text(cap.inset(3, 0), words, style);
}

void Painter::stars(Point centre, int side, int won) {
    const Pixel unlit = mixed(palette().paper, palette().ink, 0.33);
    for (int i = 0; i < 3; ++i) {
        sprite({.art = Art::star, .single_colour = i < won ? 0 : unlit},
               {centre.x + (i - 1) * side * 21 / 20, centre.y}, side);
    }
}

Font Painter::font_of(TextStyle style) const {
    // In a small window, the small print takes what room it can get.
    constexpr int legible = 11;
    const int exact = std::max(viewport_.to_pixels(style.size), 1);
    return {std::max(exact, std::min(legible, exact * 5 / 4)), style.bold, appearance_.language};
}

int Painter::smallest_height(TextStyle style) const {
    return std::max(viewport_.to_pixels(style.size) * 3 / 4, 1);
}

std::vector<std::string_view> Painter::lines_of(std::string_view text, int width, Font font) {
    return wrap_text(text,
                     [&](std::string_view line) { return canvas_.width_of(line, font) <= width; });
}

void Painter::write_line(Rect pixels, std::string_view text, Font font, TextStyle style) {
    const int spare = pixels.width - canvas_.width_of(text, font);
    if (spare < 0) {
        clipped_text_ = text;
        const std::string shortened = with_ellipsis(text, [&](std::string_view start) {
            return canvas_.width_of(start, font) <= pixels.width;
        });
        if (shortened != "…") write_line(pixels, shortened, font, style);
        return;
    }
    const Point baseline{pixels.x + spare * static_cast<int>(style.align) / 2,
                         pixels.y + (pixels.height + font.height * 18 / 25 + 1) / 2};
    canvas_.write(text, baseline, font, style.colour != 0 ? style.colour : palette().ink);
}

void Painter::text(Rect area, const Message& message, TextStyle style) {
    if (message.empty() || !touches(area)) return;
    const Rect pixels = viewport_.to_pixels(area);
    std::string words = message.in(appearance_.language);
    std::replace_if(
        words.begin(), words.end(), [](char c) { return c >= 0 && c < ' '; }, ' ');
    Font font = font_of(style);
    const int smallest = smallest_height(style);
    while (font.height > smallest && canvas_.width_of(words, font) > pixels.width) --font.height;
    write_line(pixels, words, font, style);
}

void Painter::paragraph(Rect area, const Message& message, TextStyle style) {
    if (message.empty() || !touches(area)) return;
    Rect pixels = viewport_.to_pixels(area);
    const std::string words = message.in(appearance_.language);
    Font font = font_of(style);
    const int smallest = smallest_height(style);
    std::vector<std::string_view> lines = lines_of(words, pixels.width, font);
    const auto room = [&] { return std::max((pixels.height + 2) / line_height(font), 1); };
    while (font.height > smallest && std::ssize(lines) > room()) {
        --font.height;
        lines = lines_of(words, pixels.width, font);
    }
    if (std::ssize(lines) > room()) {
        // The last line takes all the rest, and so ends in an ellipsis.
        lines.resize(room());
        lines.back() = std::string_view(words).substr(lines.back().data() - words.data());
    }
    for (const std::string_view each : lines) {
        write_line(pixels.cut_top(line_height(font)), each, font, style);
    }
}

int Painter::text_width(const Message& message, TextStyle style) {
    return viewport_.to_units(canvas_.width_of(message.in(appearance_.language), font_of(style)) +
                              1);
}

int Painter::paragraph_height(int width, const Message& message, TextStyle style) {
    if (message.empty()) return 0;
    const std::string words = message.in(appearance_.language);
    const Font font = font_of(style);
    const auto lines = lines_of(words, viewport_.to_pixels(width) - 1, font);
    return viewport_.to_units(static_cast<int>(lines.size()) * line_height(font));
}

}  // namespace warren
