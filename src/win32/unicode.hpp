#pragma once

#include <windows.h>

#include <string>
#include <string_view>

#include "warren/base/text.hpp"

namespace warren {

std::wstring widen(std::string_view utf8);
std::string narrow(std::wstring_view utf16);

/// Windows' own words for an error code or HRESULT.
Message system_error_text(DWORD code = GetLastError());

}  // namespace warren
