#include <catch2/catch.hpp>

#include "warren/paper/typeface.hpp"

namespace warren {
namespace {

/// Every text is five bars, a tenth of an em wide, with that gap between them.
class BarredTypeface final : public Typeface {
public:
    explicit BarredTypeface(double gap) : gap_(gap) {}

    Lettering outline(std::string_view /*text*/, bool /*bold*/) override {
        Lettering lettering;
        for (int bar = 0; bar < 5; ++bar, lettering.width += 0.1 + gap_) {
            const double left = lettering.width;
            lettering.contours.move_to({left, 0});
            for (const Place corner : {Place{left, -1}, {left + 0.1, -1}, {left + 0.1, 0}})
                lettering.contours.line_to(corner);
        }
        return lettering;
    }

private:
    double gap_;
};

/// In pixels, along the middle row.
std::vector<int> widths_of_bars(double gap) {
    BarredTypeface typeface(gap);
    const Silhouette word = *silhouette_of("川", typeface);
    std::vector<int> widths;
    for (Point pixel{0, word.size.height / 2}; pixel.x < word.size.width; ++pixel.x) {
        if (!word.is_dark(pixel)) continue;
        if (!word.is_dark(pixel - Point{1, 0})) widths.push_back(0);
        ++widths.back();
    }
    return widths;
}

}  // namespace

TEST_CASE("a word's strokes are thickened only where they stay apart") {
    const std::vector<int> open = widths_of_bars(0.2);
    const std::vector<int> dense = widths_of_bars(0.02);
    REQUIRE((open.size() == 5 && dense.size() == 5));
    CHECK(open.front() > dense.front() + 2);
}

}  // namespace warren
