#include "file_dialogs.hpp"

#include <commdlg.h>

#include "unicode.hpp"

namespace warren {
namespace {

ChosenFile run_file_dialog(BOOL(WINAPI* dialog)(OPENFILENAMEW*), HWND owner,
                           const std::vector<FileType>& types, DWORD flags, const std::string& name,
                           const wchar_t* extension) {
    constexpr DWORD longest_path = 32'768;
    std::wstring filter;
    for (const FileType& type : types) {
        filter += widen(type.description + " (" + type.pattern + ")") + L'\0';
        filter += widen(type.pattern) + L'\0';
    }
    std::wstring path = widen(name);
    path.resize(longest_path);
    OPENFILENAMEW request{.lStructSize = sizeof request,
                          .hwndOwner = owner,
                          .lpstrFilter = filter.c_str(),
                          .nFilterIndex = 1,
                          .lpstrFile = path.data(),
                          .nMaxFile = longest_path,
                          .Flags = flags | OFN_EXPLORER | OFN_HIDEREADONLY | OFN_NOCHANGEDIR,
                          .lpstrDefExt = extension};
    if (dialog(&request)) return {narrow(path.c_str())};
    if (const DWORD error = CommDlgExtendedError()) return fail("files.no_dialog"_text, error);
    return {std::nullopt};
}

}  // namespace

ChosenFile run_open_dialog(HWND owner, const std::vector<FileType>& types) {
    return run_file_dialog(GetOpenFileNameW, owner, types, OFN_FILEMUSTEXIST, {}, nullptr);
}

ChosenFile run_save_dialog(HWND owner, const std::vector<FileType>& types,
                           const std::string& suggested_name) {
    const std::string& pattern = types.front().pattern;
    const std::wstring extension = widen(pattern.substr(pattern.find('.') + 1));
    return run_file_dialog(GetSaveFileNameW, owner, types, OFN_OVERWRITEPROMPT | OFN_PATHMUSTEXIST,
                           suggested_name, extension.c_str());
}

}  // namespace warren
