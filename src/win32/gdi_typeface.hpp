#pragma once

#include "warren/base/text.hpp"
#include "warren/paper/typeface.hpp"

namespace warren {

/// Outlines from the interface's font, and from whichever others Windows needs for the script.
class GdiTypeface final : public Typeface {
public:
    explicit GdiTypeface(Language language) : language_(language) {}

    Lettering outline(std::string_view text, bool bold) override;

private:
    Language language_;
};

}  // namespace warren
