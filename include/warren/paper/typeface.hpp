#pragma once

#include <string_view>

#include "warren/base/result.hpp"
#include "warren/maze/silhouette.hpp"
#include "warren/paper/drawing.hpp"

namespace warren {

/// One line of text as shapes to fill, in ems from the left end of its baseline.
struct Lettering {
    Contours contours;
    double width = 0;
};

/// The system's fonts. For one thread at a time.
class Typeface {
public:
    virtual ~Typeface() = default;

    /// UTF-8 in any script, with no control characters.
    virtual Lettering outline(std::string_view text, bool bold) = 0;
};

inline constexpr int max_word_characters = 40;

/// The figure of a word, for a maze to fill.
Result<Silhouette> silhouette_of(std::string_view word, Typeface& typeface);

}  // namespace warren
