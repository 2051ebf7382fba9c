#pragma once

#include <windows.h>
#include <shellapi.h>

#include <string>

#include "warren/app/host.hpp"

namespace warren {

/// A copied file, else text, else a picture.
Result<Pasted> read_clipboard(HWND owner);
Status write_clipboard(HWND owner, const std::string& text);

/// Of files that were dropped or copied.
std::string first_path_of(HDROP files);

}  // namespace warren
