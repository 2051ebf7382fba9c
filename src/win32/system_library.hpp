#pragma once

#include <windows.h>

#include <cassert>

namespace warren {

/// A function of one of Windows' own libraries, or null. The library is loaded now, not when Warren
/// starts. It is never freed, since it may have a thread of its own.
template <typename Function>
Function* system_function(const wchar_t* library, const char* name) {
    HMODULE loaded = LoadLibraryExW(library, nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
    const FARPROC found = loaded ? GetProcAddress(loaded, name) : nullptr;
    return reinterpret_cast<Function*>(reinterpret_cast<void (*)()>(found));
}

/// The library of the file and print dialogs is the slowest to load, and most games never need it.
template <typename Function>
Function& dialog_function(const char* name) {
    auto* const function = system_function<Function>(L"comdlg32.dll", name);
    assert(function);
    return *function;
}

inline DWORD last_dialog_error() {
    return dialog_function<DWORD WINAPI()>("CommDlgExtendedError")();
}

}  // namespace warren
