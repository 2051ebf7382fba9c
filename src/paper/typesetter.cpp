#include "typesetter.hpp"

#include "warren/base/strings.hpp"
#include "warren/paper/render.hpp"

namespace warren {
namespace {

std::string on_one_line(std::string_view text) {
    std::string line = printable(trimmed(text));
    std::ranges::replace_if(
        line, [](char byte) { return byte == '\t' || byte == '\n'; }, ' ');
    return line;
}

/// Heavy strokes hold a maze in few cells, but blot out a dense character such as 兔. They have run
/// together if they keep less than this of the plain strokes' crossings.
constexpr int least_crossings_percent = 96;

/// Empty if the line has no ink.
Silhouette lettered(const std::string& line, Typeface& typeface, bool heavy) {
    constexpr double pixels_an_em = 160;
    // Thickened strokes leave room for a maze in a font that has no real bold.
    constexpr double thickening = 0.03;
    // Letters would else run together once they are made of cells.
    constexpr double letter_spacing = 0.12;
    constexpr double ample_room = 1000;
    PaperDrawing drawing;
    Typesetter(typeface).write(drawing, line, {}, ample_room,
                               {.size = 1, .bold = heavy, .spacing = letter_spacing});
    if (drawing.imprints.empty()) return {};

    Bounds bounds;
    for (const Imprint& letter : drawing.imprints) {
        for (const Place point : letter.contours->points())
            bounds.add(letter.origin + point, thickening);
    }
    drawing.size = bounds.high - bounds.low;
    for (Imprint letter : std::exchange(drawing.imprints, {})) {
        letter.origin = letter.origin - bounds.low;
        drawing.imprints.push_back(letter);
        letter.pen = heavy ? thickening : 0;
        drawing.imprints.push_back(letter);
    }
    const RenderedPixels pixels = to_pixels(drawing, pixels_an_em);
    Silhouette figure{pixels.size};
    for (const std::uint32_t colour : pixels.colours) figure.dark.push_back((colour & 0xFF) < 128);
    return figure;
}

/// How often the rows and the columns enter a stroke.
int count_crossings(const Silhouette& figure) {
    int count = 0;
    for (int y = 0; y < figure.size.height; ++y) {
        for (int x = 0; x < figure.size.width; ++x) {
            if (!figure.is_dark({x, y})) continue;
            count += (figure.is_dark({x - 1, y}) ? 0 : 1) + (figure.is_dark({x, y - 1}) ? 0 : 1);
        }
    }
    return count;
}

}  // namespace

const Typesetter::Sort& Typesetter::sort_for(std::string_view text, bool bold) {
    Sort& sort = sorts_[{std::string(text), bold}];
    if (!sort.contours) {
        Lettering lettering = typeface_->outline(text, bold);
        sort = {share(std::move(lettering.contours)), lettering.width};
    }
    return sort;
}

// Numbers and codes all differ, so ASCII is set a letter at a time. Other scripts join and reorder
// their letters, and are set whole.
double Typesetter::write(PaperDrawing& drawing, std::string_view text, Place left, double room,
                         Style style) {
    const std::string line = on_one_line(text);
    if (line.empty()) return 0;
    const bool ascii = std::ranges::all_of(line, [](char byte) { return (byte & 0x80) == 0; });
    const std::size_t step = ascii ? 1 : line.size();
    std::vector<const Sort*> sorts;
    double ems = 0;
    for (std::size_t first = 0; first < line.size(); first += step) {
        sorts.push_back(&sort_for(std::string_view(line).substr(first, step), style.bold));
        ems += sorts.back()->width + style.spacing;
    }
    const double size = ems * style.size > room ? room / ems : style.size;
    left.x += (room - ems * size) * style.alignment;
    for (const Sort* sort : sorts) {
        if (!sort->contours->empty()) drawing.imprints.push_back({sort->contours, left, size});
        left.x += (sort->width + style.spacing) * size;
    }
    return ems * size;
}

Result<Silhouette> silhouette_of(std::string_view word, Typeface& typeface) {
    const std::string line = on_one_line(word);
    if (count_characters(line) > max_word_characters) {
        return fail("book.word_too_long"_text, max_word_characters);
    }
    const Silhouette plain = lettered(line, typeface, false);
    if (plain.dark.empty()) return fail("network.figure_blank"_text);
    const Silhouette heavy = lettered(line, typeface, true);
    const bool is_blotted =
        100 * count_crossings(heavy) < least_crossings_percent * count_crossings(plain);
    return is_blotted ? plain : heavy;
}

int count_characters(std::string_view text) {
    int count = 0;
    for (; !text.empty(); ++count) take_character(text);
    return count;
}

}  // namespace warren
