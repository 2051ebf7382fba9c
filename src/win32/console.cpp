#include "console.hpp"

#include <array>
#include <tuple>

#include "disk.hpp"
#include "handle.hpp"
#include "unicode.hpp"

namespace warren {
namespace {

bool is_pipe_or_file(HANDLE stream) {
    const DWORD type = GetFileType(stream);
    return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
}

/// Joined only when there is something to say, since closing a console ends all who joined it.
HANDLE parent_console() {
    static const KernelHandle console = [] {
        AttachConsole(ATTACH_PARENT_PROCESS);
        return KernelHandle(CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE,
                                        FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_EXISTING,
                                        0, nullptr));
    }();
    return console.get();
}

/// As UTF-16, which shows right whatever the console's code page.
Status write_console(HANDLE console, std::string_view utf8) {
    const std::wstring wide = widen(utf8);
    for (std::wstring_view left = wide; !left.empty();) {
        DWORD count = 0;
        if (!WriteConsoleW(console, left.data(), static_cast<DWORD>(left.size()), &count,
                           nullptr)) {
            return Failure<Message>{system_error_text()};
        }
        left.remove_prefix(count);
    }
    return {};
}

/// Taken before any console is joined, which may replace redirected handles with its own.
struct StandardStreams {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    HANDLE error = GetStdHandle(STD_ERROR_HANDLE);
};

const StandardStreams& standard_streams() {
    static const StandardStreams streams;
    return streams;
}

Status write_stream(HANDLE stream, std::string_view utf8) {
    if (is_pipe_or_file(stream)) return write_all(stream, utf8);
    HANDLE console = parent_console();
    DWORD mode = 0;
    const bool is_other_device =
        GetFileType(stream) == FILE_TYPE_CHAR && !GetConsoleMode(stream, &mode);
    if (is_other_device) return write_all(stream, utf8);
    if (console == nullptr) return fail("console.none"_text);
    return write_console(console, utf8);
}

Result<std::string> make_temporary_file() {
    std::array<wchar_t, MAX_PATH + 1> folder{};
    std::array<wchar_t, MAX_PATH> path{};
    if (GetTempPathW(static_cast<DWORD>(folder.size()), folder.data()) == 0 ||
        GetTempFileNameW(folder.data(), L"wrn", 0, path.data()) == 0) {
        return Failure<Message>{file_error_text()};
    }
    return narrow(path.data());
}

}  // namespace

Status write_standard_output(std::string_view utf8) {
    return write_stream(standard_streams().output, utf8);
}

Status write_standard_error(std::string_view utf8) {
    return write_stream(standard_streams().error, utf8);
}

Result<std::string> read_standard_input(std::size_t limit) {
    if (!is_pipe_or_file(standard_streams().input)) return fail("console.no_input"_text);
    auto bytes = read_up_to(standard_streams().input, limit + 1);
    if (!bytes) return bytes;
    if (bytes->size() > limit) return Failure<Message>{too_long_text(limit)};

    // The C runtime tells a text's encoding only of a file that it opens by name.
    auto path = make_temporary_file();
    if (!path) return path;
    Disk disk;
    const Status written = disk.write(*path, std::exchange(*bytes, {}));
    auto text = written ? disk.read_text(*path, limit) : written.failure();
    std::ignore = disk.remove(*path);
    return text;
}

}  // namespace warren
