#pragma once

#include <windows.h>

#include "warren/app/host.hpp"

namespace warren {

ChosenFile run_open_dialog(HWND owner, const std::vector<FileType>& types);

/// A name typed with no extension gets that of the chosen type.
ChosenFile run_save_dialog(HWND owner, const std::vector<FileType>& types,
                           const std::string& suggested_name);

}  // namespace warren
