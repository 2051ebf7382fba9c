#pragma once

#include <windows.h>

#include <objbase.h>
#include <atomic>
#include <utility>

namespace warren {

/// Wine's GetGuiResources always answers 0, so the tests look for leaks in this count instead.
inline std::atomic<int> live_handles = 0;

/// The one owner of a Windows handle. Null and INVALID_HANDLE_VALUE both mean none.
template <typename Raw, auto Release>
class Owned {
public:
    Owned() = default;
    explicit Owned(Raw raw)
        : raw_(static_cast<const void*>(raw) == INVALID_HANDLE_VALUE ? nullptr : raw) {
        if (raw_) ++live_handles;
    }
    Owned(Owned&& other) noexcept : raw_(std::exchange(other.raw_, nullptr)) {}
    Owned& operator=(Owned other) noexcept {
        std::swap(raw_, other.raw_);
        return *this;
    }
    ~Owned() {
        if (!raw_) return;
        Release(raw_);
        --live_handles;
    }

    Raw get() const { return raw_; }
    explicit operator bool() const { return raw_ != nullptr; }

    /// For a call that takes the ownership over.
    Raw give_up() {
        if (raw_) --live_handles;
        return std::exchange(raw_, nullptr);
    }

private:
    Raw raw_ = nullptr;
};

// Imported functions have no constant address, so each release is wrapped.
inline void close_kernel_object(HANDLE handle) {
    CloseHandle(handle);
}
inline void delete_gdi_object(HGDIOBJ object) {
    DeleteObject(object);
}
inline void free_global(HGLOBAL memory) {
    GlobalFree(memory);
}
inline void destroy_window(HWND window) {
    DestroyWindow(window);
}
inline void destroy_menu(HMENU menu) {
    DestroyMenu(menu);
}
inline void free_task_memory(wchar_t* text) {
    CoTaskMemFree(text);
}
inline void delete_dc(HDC dc) {
    DeleteDC(dc);
}

using OwnedMenu = Owned<HMENU, destroy_menu>;
using OwnedWindow = Owned<HWND, destroy_window>;
using KernelHandle = Owned<HANDLE, close_kernel_object>;
using GlobalMemory = Owned<HGLOBAL, free_global>;
using ShellText = Owned<wchar_t*, free_task_memory>;
using OwnedDc = Owned<HDC, delete_dc>;
template <typename Raw>
using GdiObject = Owned<Raw, delete_gdi_object>;

/// Keeps a GDI object selected for a scope, since one that is still selected cannot be deleted.
class Selection {
public:
    Selection(HDC dc, HGDIOBJ object) : dc_(dc), previous_(SelectObject(dc, object)) {}
    Selection(const Selection&) = delete;
    Selection& operator=(const Selection&) = delete;
    ~Selection() { SelectObject(dc_, previous_); }

private:
    HDC dc_;
    HGDIOBJ previous_;
};

/// The device context for one WM_PAINT.
struct Painting {
    explicit Painting(HWND painted) : window(painted) { BeginPaint(window, &facts); }
    Painting(const Painting&) = delete;
    Painting& operator=(const Painting&) = delete;
    ~Painting() { EndPaint(window, &facts); }

    HWND window;
    PAINTSTRUCT facts{};
};

/// COM for this thread and scope. It may be running already, in either kind of apartment.
class ComScope {
public:
    ComScope() : started_(SUCCEEDED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED))) {}
    ComScope(const ComScope&) = delete;
    ComScope& operator=(const ComScope&) = delete;
    ~ComScope() {
        if (started_) CoUninitialize();
    }

private:
    bool started_;
};

}  // namespace warren
