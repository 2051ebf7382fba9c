#include "gdi_typeface.hpp"

#include <windows.h>

#include <usp10.h>

#include <vector>

#include "handle.hpp"
#include "unicode.hpp"

namespace warren {
namespace {

/// A path holds whole pixels, so the text is set this large.
constexpr int em_pixels = 2048;

/// Uniscribe joins and orders the letters, and finds a font for each script. Gives the width.
int write_into_path(HDC dc, const std::wstring& text) {
    const auto length = static_cast<int>(text.size());
    SCRIPT_STRING_ANALYSIS analysis = nullptr;
    if (FAILED(ScriptStringAnalyse(dc, text.data(), length, length * 3 / 2 + 16, -1,
                                   SSA_GLYPHS | SSA_FALLBACK | SSA_LINK, 0, nullptr, nullptr,
                                   nullptr, nullptr, nullptr, &analysis))) {
        return 0;
    }
    const SIZE* const size = ScriptString_pSize(analysis);
    const int width = size != nullptr ? size->cx : 0;
    BeginPath(dc);
    ScriptStringOut(analysis, 0, 0, 0, nullptr, 0, 0, FALSE);
    EndPath(dc);
    ScriptStringFree(&analysis);
    return width;
}

Contours contours_of_path(HDC dc) {
    const int count = std::max(GetPath(dc, nullptr, nullptr, 0), 0);
    std::vector<POINT> points(count);
    std::vector<BYTE> kinds(count);
    GetPath(dc, points.data(), kinds.data(), count);
    const auto at = [&](int index) {
        return Place{1.0 * points[index].x, 1.0 * points[index].y} * (1.0 / em_pixels);
    };
    Contours contours;
    for (int i = 0, first = 0; i < count; ++i) {
        if (kinds[i] == PT_MOVETO) {
            first = i;
            contours.move_to(at(i));
        } else if ((kinds[i] & ~PT_CLOSEFIGURE) == PT_BEZIERTO) {
            contours.bend_to(at(i), at(i + 1), at(i + 2));
            i += 2;
        } else {
            contours.line_to(at(i));
        }
        if ((kinds[i] & PT_CLOSEFIGURE) != 0 && at(i) != at(first)) contours.line_to(at(first));
    }
    return contours;
}

}  // namespace

Lettering GdiTypeface::outline(std::string_view text, bool bold) {
    const OwnedDc dc(CreateCompatibleDC(nullptr));
    const GdiObject<HFONT> font(CreateFontW(
        -em_pixels, 0, 0, 0, bold ? FW_BOLD : FW_NORMAL, FALSE, FALSE, FALSE, DEFAULT_CHARSET,
        OUT_TT_ONLY_PRECIS, CLIP_DEFAULT_PRECIS, DEFAULT_QUALITY, DEFAULT_PITCH,
        language_ == Language::chinese ? L"Microsoft YaHei UI" : L"Segoe UI"));
    const Selection selected(dc.get(), font.get());
    // An opaque background would become part of the path.
    SetBkMode(dc.get(), TRANSPARENT);
    SetTextAlign(dc.get(), TA_LEFT | TA_BASELINE);
    const int width = write_into_path(dc.get(), widen(text));
    return {contours_of_path(dc.get()), 1.0 * width / em_pixels};
}

}  // namespace warren
