#include "unicode.hpp"

#include <array>

#include "warren/base/strings.hpp"

namespace warren {

std::wstring widen(std::string_view utf8) {
    const int length = static_cast<int>(utf8.size());
    std::wstring wide(utf8.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), length, wide.data(), length));
    return wide;
}

std::string narrow(std::wstring_view utf16) {
    const auto convert = [&](char* into, int room) {
        return WideCharToMultiByte(CP_UTF8, 0, utf16.data(), static_cast<int>(utf16.size()), into,
                                   room, nullptr, nullptr);
    };
    std::string text(convert(nullptr, 0), '\0');
    convert(text.data(), static_cast<int>(text.size()));
    return text;
}

Message system_error_text(DWORD code) {
    std::array<wchar_t, 512> words{};
    const DWORD length =
        FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr, code, 0,
                       words.data(), static_cast<DWORD>(words.size()), nullptr);
    if (length == 0) return {"file.system_error"_text, code};
    return Message::verbatim(std::string(trimmed(narrow({words.data(), length}))));
}

}  // namespace warren
