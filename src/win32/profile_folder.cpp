#include "disk.hpp"

#include <windows.h>

#include <shlobj.h>

#include "handle.hpp"
#include "unicode.hpp"

namespace warren {
namespace {

std::string application_data_folder() {
    wchar_t* path = nullptr;
    const HRESULT result =
        SHGetKnownFolderPath(FOLDERID_RoamingAppData, KF_FLAG_DONT_VERIFY, nullptr, &path);
    const ShellText owner(path);
    return SUCCEEDED(result) ? narrow(path) : std::string();
}

}  // namespace

std::string program_folder() {
    constexpr DWORD longest_path = 32'768;
    std::wstring path(longest_path, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longest_path));
    return narrow(path.substr(0, path.find_last_of(L'\\')));
}

std::string profile_folder_for(const std::string& program_folder) {
    // Explorer hides the extension that it gives a new text file.
    Disk disk;
    const bool portable = disk.exists(program_folder + "\\portable") ||
                          disk.exists(program_folder + "\\portable.txt");
    const std::string data = portable ? std::string() : application_data_folder();
    return data.empty() ? program_folder + "\\profile" : data + "\\Warren";
}

}  // namespace warren
