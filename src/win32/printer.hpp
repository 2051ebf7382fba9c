#pragma once

#include <memory>

#include "handle.hpp"
#include "warren/app/printer.hpp"

namespace warren {

/// The system's print dialog. Null if the player cancels.
Result<std::shared_ptr<Printer>> run_print_dialog(HWND owner);

/// Prints on a printer's device context.
std::shared_ptr<Printer> printer_on(OwnedDc dc);

/// Onto any device context, a dot to a unit. False if GDI refused any of it.
bool draw_printed_page(HDC dc, const PrintedPage& page);

}  // namespace warren
