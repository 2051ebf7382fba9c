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
            if (take_character(text) == U' ') continue;
            const double left = lettering.width + 0.1;
            lettering.contours.move_to({left, 0});
            for (const Place corner : {Place{left, -0.7}, {left + 0.4, -0.7}, {left + 0.4, 0}}) {
                lettering.contours.line_to(corner);
            }
        }
        return lettering;
    }

    std::vector<std::string> asked;
};

}  // namespace warren::testing
