// From starting warren.exe to its first frame, against a program that only shows an empty window.
// This program is that one too, when it is given an argument.

#include <windows.h>

#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

#include "handle.hpp"
#include "measuring.hpp"

namespace warren {
namespace {

int show_empty_window() {
    const WNDCLASSW empty{.lpfnWndProc = DefWindowProcW,
                          .hbrBackground = GetSysColorBrush(COLOR_WINDOW),
                          .lpszClassName = L"Empty"};
    RegisterClassW(&empty);
    CreateWindowExW(0, L"Empty", L"An empty window", WS_OVERLAPPEDWINDOW | WS_VISIBLE, 0, 0, 1080,
                    720, nullptr, nullptr, nullptr, nullptr);
    for (MSG message{}; GetMessageW(&message, nullptr, 0, 0) > 0;) DispatchMessageW(&message);
    return 0;
}

/// Warren's title is the bare name until a game is ready.
BOOL CALLBACK stop_if_painted(HWND window, LPARAM painted) {
    if (!IsWindowVisible(window) || GetWindowTextLengthW(window) <= lstrlenW(L"Warren"))
        return TRUE;
    if (GetUpdateRect(window, nullptr, FALSE)) return TRUE;
    // Painting has begun, and the answer comes once it is over.
    SendMessageW(window, WM_NULL, 0, 0);
    *reinterpret_cast<bool*>(painted) = true;
    return FALSE;
}

double milliseconds_to_first_frame(const std::filesystem::path& program,
                                   const std::wstring& arguments) {
    std::wstring line = L"program " + arguments;
    STARTUPINFOW startup{.cb = sizeof startup};
    PROCESS_INFORMATION started{};
    const double start = bench::wall_ms();
    if (!CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, FALSE, 0, nullptr, nullptr,
                        &startup, &started)) {
        std::abort();
    }
    const KernelHandle process(started.hProcess);
    const KernelHandle thread(started.hThread);
    for (bool painted = false; !painted;) {
        if (WaitForSingleObject(process.get(), 1) != WAIT_TIMEOUT) std::abort();
        EnumThreadWindows(started.dwThreadId, stop_if_painted, reinterpret_cast<LPARAM>(&painted));
    }
    const double taken = bench::wall_ms() - start;
    TerminateProcess(process.get(), 0);
    WaitForSingleObject(process.get(), INFINITE);
    return taken;
}

bool measure_launch() {
    constexpr int launches = 21;
    std::wstring name(MAX_PATH, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), MAX_PATH));
    const std::filesystem::path self = name;
    const std::filesystem::path profile = self.parent_path() / "launch-profile";
    std::vector<double> empty(launches), game(launches);
    for (int i = 0; i < launches; ++i) {
        empty[i] = milliseconds_to_first_frame(self, L"empty");
        game[i] = milliseconds_to_first_frame(self.parent_path() / "warren.exe",
                                              L"--profile \"" + profile.native() + L'"');
        std::filesystem::remove_all(profile);
    }
    const double empty_ms = bench::median_of(empty);
    const double game_ms = bench::median_of(game);
    std::printf("An empty window takes %.0f ms, and level 1 %.0f ms.\n", empty_ms, game_ms);
    bench::Scoreboard board;
    board.at_most("Launch, against an empty window's", game_ms / empty_ms, 1.6);
    return board.all_met();
}

}  // namespace
}  // namespace warren

int main(int argument_count, char**) {
    if (argument_count > 1) return warren::show_empty_window();
    return warren::measure_launch() ? 0 : 1;
}
