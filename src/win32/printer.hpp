#pragma once

#include <memory>

#include "handle.hpp"
#include "warren/app/printer.hpp"
#include "warren/paper/book.hpp"

namespace warren {

/// The paper of the user's region.
PaperSize regional_paper();

/// The system's print dialog, which begins with that paper. Null if the player cancels.
Result<std::shared_ptr<Printer>> run_print_dialog(HWND owner, PaperSize paper);

/// Prints on a printer's device context.
std::shared_ptr<Printer> printer_on(OwnedDc dc);

/// Where a page lies on a device, whose dots need not be square.
struct PagePlacing {
    Size dots_per_inch;
    Point corner;  ///< In dots. It may lie outside what the device can reach.
};

/// Onto any device context, in paths. False if GDI refused any of it.
bool draw_on_device(HDC dc, const PaperDrawing& page, PagePlacing placing);
bool draw_on_device(HDC dc, const Image& picture, Bounds area, PagePlacing placing);

}  // namespace warren
