#include "printer.hpp"

#include <cderr.h>
#include <commdlg.h>

#include <algorithm>
#include <array>

#include "gdi_canvas.hpp"
#include "unicode.hpp"

namespace warren {
namespace {

HBRUSH brush_of(PrintedPage::Ink ink) {
    constexpr std::array brushes{BLACK_BRUSH, GRAY_BRUSH, LTGRAY_BRUSH, WHITE_BRUSH};
    return static_cast<HBRUSH>(GetStockObject(brushes[static_cast<std::size_t>(ink)]));
}

bool print_block(HDC dc, const PrintedPage::Patch& block) {
    const RECT area = to_win32(block.area);
    return FillRect(dc, &area, brush_of(block.ink)) != 0;
}

bool print_oval(HDC dc, const PrintedPage::Patch& oval) {
    const Selection pen(dc, GetStockObject(NULL_PEN));
    const Selection brush(dc, brush_of(oval.ink));
    // With no pen, GDI leaves out a dot at the right and at the bottom.
    const Rect area = oval.area;
    return Ellipse(dc, area.x, area.y, area.right() + 1, area.bottom() + 1) != FALSE;
}

bool print_words(HDC dc, const PrintedPage::Words& words) {
    constexpr std::array<UINT, 3> sides{DT_LEFT, DT_CENTER, DT_RIGHT};
    const GdiObject<HFONT> font = create_font(words.font);
    const Selection selected(dc, font.get());
    const std::wstring text = widen(words.text);
    RECT area = to_win32(words.area);
    return text.empty() || DrawTextW(dc, text.c_str(), static_cast<int>(text.size()), &area,
                                     sides[static_cast<std::size_t>(words.side)] | DT_SINGLELINE |
                                         DT_VCENTER | DT_END_ELLIPSIS | DT_NOPREFIX) != 0;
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

    Paper paper() const override {
        const auto asked = [this](int index) { return GetDeviceCaps(dc_.get(), index); };
        return {{asked(HORZRES), asked(VERTRES)}, {asked(LOGPIXELSX), asked(LOGPIXELSY)}};
    }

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

    Status print(const PrintedPage& page) override {
        SetLastError(ERROR_SUCCESS);
        if (StartPage(dc_.get()) <= 0 || !draw_printed_page(dc_.get(), page) ||
            EndPage(dc_.get()) <= 0) {
            return printing_failure();
        }
        return {};
    }

    Status finish() override {
        SetLastError(ERROR_SUCCESS);
        if (EndDoc(dc_.get()) <= 0) return printing_failure();
        unfinished_ = false;
        return {};
    }

private:
    OwnedDc dc_;
    bool unfinished_ = false;
};

}  // namespace

Result<std::shared_ptr<Printer>> run_print_dialog(HWND owner) {
    // The driver makes and collates the copies, so each page is sent once.
    PRINTDLGW request{.lStructSize = sizeof request,
                      .hwndOwner = owner,
                      .Flags = PD_RETURNDC | PD_USEDEVMODECOPIESANDCOLLATE | PD_NOPAGENUMS |
                               PD_NOSELECTION | PD_HIDEPRINTTOFILE,
                      .nCopies = 1};
    const DWORD error = PrintDlgW(&request) ? 0 : CommDlgExtendedError();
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

bool draw_printed_page(HDC dc, const PrintedPage& page) {
    SetBkMode(dc, TRANSPARENT);
    const auto all = [dc](const auto& parts, auto print) {
        return std::ranges::all_of(parts, [&](const auto& part) { return print(dc, part); });
    };
    return all(page.blocks, print_block) && all(page.ovals, print_oval) &&
           all(page.words, print_words);
}

}  // namespace warren
