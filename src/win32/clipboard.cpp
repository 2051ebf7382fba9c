#include "clipboard.hpp"

#include <cstring>
#include <string_view>

#include "disk.hpp"
#include "handle.hpp"
#include "unicode.hpp"

namespace warren {
namespace {

constexpr std::size_t most_pasted_bytes = 600'000'000;

class OpenedClipboard {
public:
    explicit OpenedClipboard(HWND owner) : open_(OpenClipboard(owner) != FALSE) {
        // Clipboard managers hold it for a moment after each change.
        for (int tries = 0; !open_ && tries < 10; ++tries) {
            Sleep(10);
            open_ = OpenClipboard(owner) != FALSE;
        }
    }
    OpenedClipboard(const OpenedClipboard&) = delete;
    OpenedClipboard& operator=(const OpenedClipboard&) = delete;
    ~OpenedClipboard() {
        if (open_) CloseClipboard();
    }

    explicit operator bool() const { return open_; }

private:
    bool open_;
};

class LockedMemory {
public:
    explicit LockedMemory(HGLOBAL memory)
        : memory_(memory), data_(memory ? static_cast<char*>(GlobalLock(memory)) : nullptr) {}
    LockedMemory(const LockedMemory&) = delete;
    LockedMemory& operator=(const LockedMemory&) = delete;
    ~LockedMemory() {
        if (data_) GlobalUnlock(memory_);
    }

    char* data() const { return data_; }
    std::string_view bytes() const { return {data_, data_ ? GlobalSize(memory_) : 0}; }

private:
    HGLOBAL memory_;
    char* data_;
};

/// A clipboard DIB is a BMP file less its first header.
std::string bmp_file_of(std::string_view dib) {
    BITMAPINFOHEADER info{};
    std::memcpy(&info, dib.data(), std::min(dib.size(), sizeof info));
    const DWORD colours =
        info.biClrUsed == 0 && info.biBitCount <= 8 ? 1U << info.biBitCount : info.biClrUsed;
    const DWORD masks = info.biCompression == BI_BITFIELDS && info.biSize == sizeof info ? 3 : 0;
    BITMAPFILEHEADER header{.bfType = 'B' | 'M' << 8};
    header.bfSize = static_cast<DWORD>(sizeof header + dib.size());
    header.bfOffBits = static_cast<DWORD>(sizeof header) + info.biSize + 4 * (colours + masks);
    return std::string(reinterpret_cast<const char*>(&header), sizeof header).append(dib);
}

}  // namespace

Result<Pasted> read_clipboard(HWND owner) {
    const OpenedClipboard clipboard(owner);
    if (!clipboard) return fail("clipboard.busy"_text);
    if (HANDLE files = GetClipboardData(CF_HDROP)) {
        return Pasted{Pasted::Kind::file, first_path_of(static_cast<HDROP>(files))};
    }
    // A picture with see-through parts survives only as PNG.
    for (const UINT format :
         {UINT{CF_UNICODETEXT}, RegisterClipboardFormatW(L"PNG"), UINT{CF_DIB}}) {
        const LockedMemory memory(GetClipboardData(format));
        const std::string_view bytes = memory.bytes();
        if (bytes.empty()) continue;
        if (bytes.size() > most_pasted_bytes)
            return Failure<Message>{too_long_text(most_pasted_bytes)};
        if (format != CF_UNICODETEXT) {
            return Pasted{Pasted::Kind::picture,
                          format == CF_DIB ? bmp_file_of(bytes) : std::string(bytes)};
        }
        const std::wstring_view text(reinterpret_cast<const wchar_t*>(bytes.data()),
                                     bytes.size() / sizeof(wchar_t));
        return Pasted{Pasted::Kind::text, narrow(text.substr(0, text.find(L'\0')))};
    }
    return Pasted{};
}

Status write_clipboard(HWND owner, const std::string& text) {
    const std::wstring wide = widen(text);
    const std::size_t size = (wide.size() + 1) * sizeof(wchar_t);
    GlobalMemory memory(GlobalAlloc(GMEM_MOVEABLE, size));
    {
        const LockedMemory locked(memory.get());
        if (!locked.data()) return Failure<Message>{system_error_text()};
        std::memcpy(locked.data(), wide.c_str(), size);
    }
    const OpenedClipboard clipboard(owner);
    if (!clipboard || !EmptyClipboard() || !SetClipboardData(CF_UNICODETEXT, memory.get())) {
        return fail("clipboard.busy"_text);
    }
    memory.give_up();
    return {};
}

std::string first_path_of(HDROP files) {
    std::wstring path(DragQueryFileW(files, 0, nullptr, 0), L'\0');
    DragQueryFileW(files, 0, path.data(), static_cast<UINT>(path.size() + 1));
    return narrow(path);
}

}  // namespace warren
