#include "file_dialogs.hpp"

#include <commdlg.h>
#include <shobjidl.h>
#include <wrl/client.h>

#include <algorithm>

#include "disk.hpp"
#include "handle.hpp"
#include "system_library.hpp"
#include "unicode.hpp"
#include "warren/base/strings.hpp"

namespace warren {
namespace {

/// `type` counts from 1, and comes back as the player left it.
ChosenFile run_file_dialog(const char* function, HWND owner, const std::vector<FileType>& types,
                           DWORD flags, const std::string& name, DWORD& type) {
    constexpr DWORD longest_path = 32'768;
    const ComScope com;
    std::wstring filter;
    for (const auto& [description, pattern] : types) {
        filter += widen(description + " (" + pattern + ")") + L'\0' + widen(pattern) + L'\0';
    }
    std::wstring path = widen(name);
    path.resize(longest_path);
    OPENFILENAMEW request{.lStructSize = sizeof request,
                          .hwndOwner = owner,
                          .lpstrFilter = filter.c_str(),
                          .nFilterIndex = type,
                          .lpstrFile = path.data(),
                          .nMaxFile = longest_path,
                          .Flags = flags | OFN_EXPLORER | OFN_HIDEREADONLY | OFN_NOCHANGEDIR};
    if (dialog_function<BOOL WINAPI(OPENFILENAMEW*)>(function)(&request)) {
        type = std::clamp<DWORD>(request.nFilterIndex, 1, static_cast<DWORD>(types.size()));
        return {narrow(path.substr(0, path.find(L'\0')))};
    }
    if (const DWORD error = last_dialog_error()) return fail("files.no_dialog"_text, error);
    return {std::nullopt};
}

}  // namespace

ChosenFile run_open_dialog(HWND owner, const std::vector<FileType>& types) {
    DWORD type = 1;
    return run_file_dialog("GetOpenFileNameW", owner, types, OFN_FILEMUSTEXIST, {}, type);
}

ChosenFile run_folder_dialog(HWND owner) {
    const ComScope com;
    Microsoft::WRL::ComPtr<IFileOpenDialog> dialog;
    Microsoft::WRL::ComPtr<IShellItem> folder;
    wchar_t* name = nullptr;
    HRESULT result = CoCreateInstance(CLSID_FileOpenDialog, nullptr, CLSCTX_INPROC_SERVER,
                                      IID_PPV_ARGS(dialog.GetAddressOf()));
    if (SUCCEEDED(result)) {
        result = dialog->SetOptions(FOS_PICKFOLDERS | FOS_FORCEFILESYSTEM | FOS_PATHMUSTEXIST |
                                    FOS_NOCHANGEDIR);
    }
    if (SUCCEEDED(result)) result = dialog->Show(owner);
    if (SUCCEEDED(result)) result = dialog->GetResult(folder.GetAddressOf());
    if (SUCCEEDED(result)) result = folder->GetDisplayName(SIGDN_FILESYSPATH, &name);
    if (result == HRESULT_FROM_WIN32(ERROR_CANCELLED)) return {std::nullopt};
    if (FAILED(result)) return fail("files.no_dialog"_text, static_cast<DWORD>(result));
    const ShellText path(name);
    return {narrow(path.get())};
}

// Left to itself, Windows adds its extension even to one of ours that no program has registered.
// So the name is finished here, and only then can it be known whether the file exists.
ChosenFile run_save_dialog(HWND owner, const std::vector<FileType>& types, std::string name,
                           Language language) {
    DWORD type = 1;
    while (true) {
        ChosenFile chosen =
            run_file_dialog("GetSaveFileNameW", owner, types, OFN_PATHMUSTEXIST, name, type);
        if (!chosen || !*chosen) return chosen;
        name = with_extension(**chosen, types, types[type - 1]);
        const std::wstring question =
            widen(Message("disk.replace"_text, file_name(name)).in(language));
        if (!Disk().exists(name) ||
            MessageBoxW(owner, question.c_str(), L"Warren",
                        MB_YESNO | MB_ICONWARNING | MB_DEFBUTTON2) == IDYES) {
            return {name};
        }
    }
}

std::string with_extension(const std::string& path, const std::vector<FileType>& types,
                           const FileType& chosen) {
    const bool has_one = std::ranges::any_of(types, [&](const FileType& type) {
        return lower_case(path).ends_with(lower_case(type.pattern.substr(1)));
    });
    return has_one ? path : path + chosen.pattern.substr(1);
}

}  // namespace warren
