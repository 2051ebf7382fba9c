#pragma once

#include <map>
#include <string>
#include <utility>

#include "warren/paper/typeface.hpp"

namespace warren {

int count_characters(std::string_view text);

/// Sets lines of text on drawings. It keeps what it has outlined, so a file holds each piece once.
class Typesetter {
public:
    struct Style {
        double size = 4;  ///< The em in millimetres; less if the text would not fit.
        bool bold = false;
        double alignment = 0;  ///< 0 for left, 0.5 for centred and 1 for right.
        double spacing = 0;    ///< In ems, after each letter of ASCII text.
    };

    explicit Typesetter(Typeface& typeface) : typeface_(&typeface) {}

    /// On the baseline that runs `room` to the right from `left`. Gives the width of the text.
    double write(PaperDrawing& drawing, std::string_view text, Place left, double room,
                 Style style);

private:
    struct Sort {
        SharedContours contours;
        double width = 0;
    };

    const Sort& sort_for(std::string_view text, bool bold);

    Typeface* typeface_;
    std::map<std::pair<std::string, bool>, Sort> sorts_;
};

}  // namespace warren
