#include "printer.hpp"

#include <cderr.h>
#include <commdlg.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "gdi_canvas.hpp"
#include "system_library.hpp"
#include "unicode.hpp"

namespace warren {
namespace {

bool call_print_dialog(PRINTDLGW& request) {
    const ComScope com;
    return dialog_function<decltype(PrintDlgW)>("PrintDlgW")(&request) != FALSE;
}

constexpr double millimetres_an_inch = 25.4;

/// GDI takes whole numbers, so it is given hundredths of a millimetre.
constexpr int units_an_inch = 2540;

LONG in_units(double millimetres) {
    return std::lround(millimetres * units_an_inch / millimetres_an_inch);
}

/// Gathers an imprint's contours, and paints them with the pen or brush that is selected.
class GdiPath {
public:
    GdiPath(HDC dc, const Imprint& imprint) : dc_(dc), imprint_(&imprint) {}

    void add(Contours::Verb verb, std::span<const Place> places) {
        // Some drivers refuse a long path. Only a stroke can be cut, since a fill has holes.
        constexpr std::size_t longest_stroke = 500;
        const bool moves = verb == Contours::Verb::move;
        if (moves && imprint_->pen > 0 && points_.size() > longest_stroke) paint();
        const BYTE kind = moves ? PT_MOVETO : places.size() == 1 ? PT_LINETO : PT_BEZIERTO;
        for (const Place place : places) {
            const Place placed = imprint_->origin + place * imprint_->scale;
            POINT point{in_units(placed.x), in_units(placed.y)};
            // A lone post is a line of no length, for which GDI need draw nothing.
            const bool is_post = kind == PT_LINETO && imprint_->pen > 0 &&
                                 point.x == points_.back().x && point.y == points_.back().y;
            if (is_post) point.x += in_units(0.1);
            points_.push_back(point);
            kinds_.push_back(kind);
        }
    }

    /// Whether all so far was painted.
    bool paint() {
        painted_ = painted_ && BeginPath(dc_) &&
                   PolyDraw(dc_, points_.data(), kinds_.data(), static_cast<int>(points_.size())) &&
                   EndPath(dc_) && (imprint_->pen > 0 ? StrokePath(dc_) : FillPath(dc_));
        points_.clear();
        kinds_.clear();
        return painted_;
    }

private:
    HDC dc_;
    const Imprint* imprint_;
    std::vector<POINT> points_;
    std::vector<BYTE> kinds_;
    bool painted_ = true;
};

bool draw_imprint(HDC dc, const Imprint& imprint) {
    if (imprint.contours->empty()) return true;
    const LOGBRUSH ink{BS_SOLID, to_colorref(imprint.colour), 0};
    // A geometric pen is solid, with round ends and joins, unless told otherwise.
    const GdiObject<HGDIOBJ> tool(
        imprint.pen > 0
            ? HGDIOBJ{ExtCreatePen(PS_GEOMETRIC, in_units(imprint.pen), &ink, 0, nullptr)}
            : HGDIOBJ{CreateBrushIndirect(&ink)});
    if (!tool) return false;
    const Selection selected(dc, tool.get());
    GdiPath path(dc, imprint);
    imprint.contours->for_each(
        [&](Contours::Verb verb, std::span<const Place> places) { path.add(verb, places); });
    return path.paint();
}

/// Gives the device the page's units, and returns what RestoreDC takes.
int save_and_place(HDC dc, PagePlacing placing) {
    const int saved = SaveDC(dc);
    SetMapMode(dc, MM_ANISOTROPIC);
    SetWindowExtEx(dc, units_an_inch, units_an_inch, nullptr);
    SetViewportExtEx(dc, placing.dots_per_inch.width, placing.dots_per_inch.height, nullptr);
    SetViewportOrgEx(dc, placing.corner.x, placing.corner.y, nullptr);
    return saved;
}

/// The sheet along one axis, in dots.
struct SheetSpan {
    int printable;
    int dots_per_inch;
    int edge;  ///< How far a page may reach past what is printable, with only its margin.

    SheetSpan(HDC dc, int printable_cap, int resolution_cap, int sheet_cap, int offset_cap)
        : printable(GetDeviceCaps(dc, printable_cap)),
          dots_per_inch(std::max(GetDeviceCaps(dc, resolution_cap), 1)) {
        const int before = GetDeviceCaps(dc, offset_cap);
        const int after = GetDeviceCaps(dc, sheet_cap) - before - printable;
        const auto blank = static_cast<int>(blank_edge * dots_per_inch / millimetres_an_inch);
        edge = std::clamp(std::min(before, after), 0, blank);
    }

    double millimetres() const {
        return (printable + 2 * edge) * millimetres_an_inch / dots_per_inch;
    }
};

/// The default printer, set to that paper. If there is none, the dialog will say so.
PRINTDLGW default_request(PaperSize paper) {
    PRINTDLGW request{.lStructSize = sizeof request, .Flags = PD_RETURNDEFAULT};
    if (!call_print_dialog(request) || request.hDevMode == nullptr) return request;
    if (auto* const mode = static_cast<DEVMODEW*>(GlobalLock(request.hDevMode))) {
        mode->dmPaperSize = paper == PaperSize::letter ? DMPAPER_LETTER : DMPAPER_A4;
        // Each of these would override the size.
        mode->dmFields &= ~DWORD{DM_PAPERLENGTH | DM_PAPERWIDTH | DM_FORMNAME};
        mode->dmFields |= DM_PAPERSIZE;
        GlobalUnlock(request.hDevMode);
    }
    return request;
}

/// Drivers often fail without giving a cause.
Failure<Message> printing_failure() {
    const DWORD code = GetLastError();
    return {code == ERROR_SUCCESS ? Message("print.refused"_text) : system_error_text(code)};
}

class GdiPrinter final : public Printer {
public:
    explicit GdiPrinter(OwnedDc dc) : dc_(std::move(dc)) {}
    GdiPrinter(const GdiPrinter&) = delete;
    GdiPrinter& operator=(const GdiPrinter&) = delete;
    ~GdiPrinter() override {
        if (unfinished_) AbortDoc(dc_.get());
    }

    Place paper() const override { return {across_.millimetres(), down_.millimetres()}; }

    Result<bool> start(const std::string& job_name) override {
        const std::wstring name = widen(job_name);
        const DOCINFOW document{.cbSize = sizeof document, .lpszDocName = name.c_str()};
        SetLastError(ERROR_SUCCESS);
        unfinished_ = StartDocW(dc_.get(), &document) > 0;
        if (unfinished_) return true;
        const DWORD code = GetLastError();
        if (code == ERROR_CANCELLED || code == ERROR_PRINT_CANCELLED) return false;
        return printing_failure();
    }

    Status print(const PaperDrawing& page) override { return print_page(page); }
    Status print(const Image& picture, Bounds area) override { return print_page(picture, area); }

    Status finish() override {
        SetLastError(ERROR_SUCCESS);
        if (EndDoc(dc_.get()) <= 0) return printing_failure();
        unfinished_ = false;
        return {};
    }

private:
    Status print_page(const auto&... content) {
        const PagePlacing placing{{across_.dots_per_inch, down_.dots_per_inch},
                                  {-across_.edge, -down_.edge}};
        SetLastError(ERROR_SUCCESS);
        if (StartPage(dc_.get()) <= 0 || !draw_on_device(dc_.get(), content..., placing) ||
            EndPage(dc_.get()) <= 0) {
            return printing_failure();
        }
        return {};
    }

    OwnedDc dc_;
    SheetSpan across_{dc_.get(), HORZRES, LOGPIXELSX, PHYSICALWIDTH, PHYSICALOFFSETX};
    SheetSpan down_{dc_.get(), VERTRES, LOGPIXELSY, PHYSICALHEIGHT, PHYSICALOFFSETY};
    bool unfinished_ = false;
};

}  // namespace

PaperSize regional_paper() {
    DWORD paper = DMPAPER_A4;
    GetLocaleInfoEx(LOCALE_NAME_USER_DEFAULT, LOCALE_IPAPERSIZE | LOCALE_RETURN_NUMBER,
                    reinterpret_cast<wchar_t*>(&paper), sizeof paper / sizeof(wchar_t));
    return paper == DMPAPER_LETTER || paper == DMPAPER_LEGAL ? PaperSize::letter : PaperSize::a4;
}

Result<std::shared_ptr<Printer>> run_print_dialog(HWND owner, PaperSize paper) {
    PRINTDLGW request = default_request(paper);
    request.hwndOwner = owner;
    // The driver makes and collates the copies, so each page is sent once.
    request.Flags = PD_RETURNDC | PD_USEDEVMODECOPIESANDCOLLATE | PD_NOPAGENUMS | PD_NOSELECTION |
                    PD_HIDEPRINTTOFILE;
    request.nCopies = 1;
    const DWORD error = call_print_dialog(request) ? 0 : last_dialog_error();
    const GlobalMemory mode(request.hDevMode);
    const GlobalMemory names(request.hDevNames);
    OwnedDc dc(request.hDC);
    if (error == PDERR_NODEFAULTPRN || error == PDERR_NODEVICES) return fail("print.none"_text);
    if (error != 0) return fail("print.no_dialog"_text, error);
    return dc ? printer_on(std::move(dc)) : nullptr;
}

std::shared_ptr<Printer> printer_on(OwnedDc dc) {
    return std::make_shared<GdiPrinter>(std::move(dc));
}

bool draw_on_device(HDC dc, const Image& picture, Bounds area, PagePlacing placing) {
    const int saved = save_and_place(dc, placing);
    SetStretchBltMode(dc, HALFTONE);
    SetBrushOrgEx(dc, 0, 0, nullptr);
    const auto [width, height] = picture.size;
    const BITMAPINFO format{{sizeof(BITMAPINFOHEADER), width, -height, 1, 32, BI_RGB}};
    const int rows = StretchDIBits(dc, in_units(area.low.x), in_units(area.low.y),
                                   in_units(area.width()), in_units(area.height()), 0, 0, width,
                                   height, picture.pixels.data(), &format, DIB_RGB_COLORS, SRCCOPY);
    RestoreDC(dc, saved);
    return rows != 0 && rows != static_cast<int>(GDI_ERROR);
}

bool draw_on_device(HDC dc, const PaperDrawing& page, PagePlacing placing) {
    const int saved = save_and_place(dc, placing);
    SetPolyFillMode(dc, WINDING);
    const bool drawn = std::ranges::all_of(
        page.imprints, [dc](const Imprint& imprint) { return draw_imprint(dc, imprint); });
    RestoreDC(dc, saved);
    return drawn;
}

}  // namespace warren
