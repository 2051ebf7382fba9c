#include "decimals.hpp"
#include "warren/base/strings.hpp"
#include "warren/maze/ticker.hpp"
#include "warren/paper/render.hpp"

namespace warren {
namespace {

std::string escaped_for_xml(std::string_view text) {
    std::string escaped;
    while (!text.empty()) {
        const char32_t c = take_character(text);
        if (c == '<' || c == '>' || c == '&' || c == '"') {
            escaped += "&#" + std::to_string(static_cast<int>(c)) + ';';
        } else {
            const bool forbidden = c < ' ' || c == 0xFFFE || c == 0xFFFF;
            escaped += to_utf8(forbidden ? U' ' : c);
        }
    }
    return escaped;
}

std::string svg_number(double number) {
    return std::string(trimmed(decimals({number})));
}

std::string svg_paint(const Imprint& imprint) {
    std::string colour = "\"#";
    for (int shift = 20; shift >= 0; shift -= 4) {
        colour += "0123456789abcdef"[imprint.colour >> shift & 15];
    }
    if (imprint.pen == 0) return "fill=" + colour + '"';
    return "stroke=" + colour + "\" stroke-width=\"" + svg_number(imprint.pen) + '"';
}

// XML parsers refuse a very long attribute, so a long path is cut into several. A filled one gets
// more room, since a cut could part a shape from its holes.
void add_svg_paths(std::string& svg, const Imprint& imprint, Progress& progress) {
    Ticker ticker(progress, imprint.contours->points().size());
    const std::size_t longest_path = imprint.pen == 0 ? 2'000'000 : 20'000;
    const std::string opening = "<path " + svg_paint(imprint) + " d=\"";
    std::size_t begun = svg.size();
    svg += opening;
    imprint.contours->for_each([&](Contours::Verb verb, std::span<const Place> points) {
        ticker.tick();
        if (verb == Contours::Verb::move && svg.size() - begun > longest_path) {
            begun = svg.size();
            svg += "\"/>\n" + opening;
        }
        svg += "MLC"[static_cast<std::size_t>(verb)];
        for (const Place point : points) {
            const Place placed = imprint.origin + point * imprint.scale;
            svg += decimals({placed.x, placed.y}, 2);
        }
        svg.pop_back();
    });
    svg += "\"/>\n";
}

}  // namespace

std::string to_svg(const PaperDrawing& drawing, std::string_view title, Progress& progress) {
    const std::string width = svg_number(drawing.size.x);
    const std::string height = svg_number(drawing.size.y);
    std::string svg = R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" + width +
                      "mm\" height=\"" + height + "mm\" viewBox=\"0 0 " + width + ' ' + height +
                      R"(" fill="none" stroke-linecap="round" stroke-linejoin="round">)" + '\n';
    if (!title.empty()) svg += "<title>" + escaped_for_xml(title) + "</title>\n";
    svg += "<rect width=\"100%\" height=\"100%\" fill=\"#ffffff\"/>\n";
    for (const Imprint& imprint : drawing.imprints) {
        if (!imprint.contours->empty()) add_svg_paths(svg, imprint, progress);
    }
    return svg + "</svg>\n";
}

}  // namespace warren
