// warren.com. A shell does not wait for a program that has windows, take its output or pass Ctrl+C
// on to it. It does all three for this one, which it finds first, and which runs warren.exe.

#include <windows.h>

#include <fcntl.h>
#include <io.h>

#include <array>
#include <atomic>
#include <cstdio>
#include <cwchar>

#include "../handle.hpp"

namespace warren {
namespace {

constexpr int refused = 2;

/// Windows ends the exe when this closes, which it does however the launcher ends.
KernelHandle job;
std::atomic<DWORD> main_thread_of_exe = 0;

void set_job_limits(DWORD flags) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = flags | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
}

BOOL CALLBACK spare_if_visible(HWND window, LPARAM /*unused*/) {
    if (IsWindowVisible(window)) set_job_limits(0);
    return TRUE;
}

/// Ctrl+C, or closing the console, stops a command but must not cost the player a game.
BOOL WINAPI on_interruption(DWORD /*kind*/) {
    EnumThreadWindows(main_thread_of_exe, spare_if_visible, 0);
    ExitProcess(STATUS_CONTROL_C_EXIT);
}

int report_failure(const wchar_t* path) {
    std::array<wchar_t, 512> cause{};
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr,
                   GetLastError(), 0, cause.data(), static_cast<DWORD>(cause.size()), nullptr);
    _setmode(_fileno(stderr), _O_U8TEXT);
    for (const wchar_t* part : std::array<const wchar_t*, 3>{path, L": ", cause.data()}) {
        std::fputws(part, stderr);
    }
    return refused;
}

int run_exe() {
    constexpr DWORD longest_path = 32'768;
    static std::array<wchar_t, longest_path> path{};
    const DWORD length = GetModuleFileNameW(nullptr, path.data(), longest_path);
    if (length < 3) return report_failure(L"warren.exe");
    std::wmemcpy(&path[length - 3], L"exe", 3);

    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                         .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                         .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started{};
    if (!CreateProcessW(path.data(), GetCommandLineW(), nullptr, nullptr, TRUE, CREATE_SUSPENDED,
                        nullptr, nullptr, &startup, &started)) {
        return report_failure(path.data());
    }
    const KernelHandle process(started.hProcess);
    const KernelHandle thread(started.hThread);
    job = KernelHandle(CreateJobObjectW(nullptr, nullptr));
    set_job_limits(JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE);
    AssignProcessToJobObject(job.get(), process.get());
    main_thread_of_exe = started.dwThreadId;
    SetConsoleCtrlHandler(on_interruption, TRUE);
    ResumeThread(thread.get());

    DWORD status = refused;
    WaitForSingleObject(process.get(), INFINITE);
    GetExitCodeProcess(process.get(), &status);
    return static_cast<int>(status);
}

}  // namespace
}  // namespace warren

int main() {
    return warren::run_exe();
}
