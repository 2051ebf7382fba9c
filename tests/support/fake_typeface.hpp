#pragma once

#include <string>
#include <vector>

#include "warren/base/strings.hpp"
#include "warren/paper/typeface.hpp"

namespace warren::testing {

/// Draws every character but a space as a block, and remembers what it was asked for.
class FakeTypeface final : public Typeface {
public:
    Lettering outline(std::string_view text, bool /*bold*/) override {
        asked.emplace_back(text);
        Lettering lettering;
        for (; !text.empty(); lettering.width += 0.6) {
            const char32_t character = take_character(text);
            if (character == U' ') continue;
            const double top = -0.7 - character * height_a_character;
            const double left = lettering.width + 0.1;
            lettering.contours.move_to({left, 0});
            for (const Place corner : {Place{left, top}, {left + 0.4, top}, {left + 0.4, 0}}) {
                lettering.contours.line_to(corner);
            }
        }
        return lettering;
    }

    /// The characters on a page, without their spaces, from the heights of their blocks.
    static std::string text_on(const PaperDrawing& page) {
        std::string text;
        for (const Imprint& imprint : page.imprints) {
            const std::span<const Place> points = imprint.contours->points();
            if (points.empty() || points[0] != Place{0.1, 0}) continue;
            for (std::size_t top = 1; top < points.size(); top += 4) {
                text += to_utf8(static_cast<char32_t>(
                    std::lround((-0.7 - points[top].y) / height_a_character)));
            }
        }
        return text;
    }

    std::vector<std::string> asked;

private:
    static constexpr double height_a_character = 1e-9;
};

}  // namespace warren::testing
