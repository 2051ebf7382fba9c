#pragma once

#include <windows.h>

#include "warren/app/host.hpp"

namespace warren {

ChosenFile run_open_dialog(HWND owner, const std::vector<FileType>& types);
ChosenFile run_folder_dialog(HWND owner);

/// Each type has one pattern. Asks before it names a file that exists.
ChosenFile run_save_dialog(HWND owner, const std::vector<FileType>& types, std::string name,
                           Language language);

/// Adds the extension of the chosen type, unless the path has that of one of the types.
std::string with_extension(const std::string& path, const std::vector<FileType>& types,
                           const FileType& chosen);

}  // namespace warren
