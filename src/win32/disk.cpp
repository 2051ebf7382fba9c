#include "disk.hpp"

#include <io.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "handle.hpp"
#include "unicode.hpp"
#include "warren/base/strings.hpp"

namespace warren {
namespace {

constexpr std::size_t disk_chunk = 1 << 20;
constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// A virus scanner or a sync client may hold a file for seconds, as may another window of ours.
constexpr ULONGLONG patience_when_held_ms = 5000;

/// Access is also denied for a moment to a file that is being replaced.
constexpr ULONGLONG patience_when_denied_ms = 400;

bool has_folder_attribute(const std::wstring& path) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

/// Such as NUL, CON or COM1, which would swallow what is saved or keep a reader waiting.
bool is_device(const std::string& path) {
    return full_path(path).starts_with(LR"(\\.\)");
}

bool is_held(const std::wstring& path) {
    const KernelHandle alone(
        CreateFileW(path.c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr));
    return !alone && GetLastError() == ERROR_SHARING_VIOLATION;
}

/// Repeats a call on the path for as long as its failure may pass.
template <typename Call>
Status patiently(const std::string& path, Call call) {
    if (is_device(path)) return fail("disk.is_device"_text);
    const std::wstring wide = widen(path);
    const ULONGLONG start = GetTickCount64();
    ULONGLONG last_held = start;
    while (!call(wide.c_str())) {
        const DWORD error = GetLastError();
        if (has_folder_attribute(wide)) return fail("disk.is_folder"_text);
        // Windows says only "access denied" when the file to be replaced is open.
        const bool denied = error == ERROR_ACCESS_DENIED;
        const bool held = error == ERROR_SHARING_VIOLATION || (denied && is_held(wide));
        const ULONGLONG now = GetTickCount64();
        if (held) last_held = now;
        const bool may_pass = held || (denied && now - last_held < patience_when_denied_ms);
        if (!may_pass || now - start > patience_when_held_ms) {
            return Failure<Message>{file_error_text(held ? ERROR_SHARING_VIOLATION : error)};
        }
        Sleep(10);
    }
    return {};
}

Result<KernelHandle> open_file(const std::string& path, DWORD access, DWORD sharing,
                               DWORD creation) {
    HANDLE file = INVALID_HANDLE_VALUE;
    const Status opened = patiently(path, [&](const wchar_t* name) {
        file =
            CreateFileW(name, access, sharing, nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr);
        return file != INVALID_HANDLE_VALUE;
    });
    if (!opened) return opened.failure();
    return KernelHandle(file);
}

/// Shares everything, so that a file still open in Excel can be read.
Result<KernelHandle> open_to_read(const std::string& path) {
    return open_file(path, GENERIC_READ, share_all, OPEN_EXISTING);
}

/// To the file's end, and on to the disk itself.
Status write_through(const std::string& path, DWORD creation, std::string_view bytes) {
    const auto file = open_file(path, GENERIC_WRITE, FILE_SHARE_READ, creation);
    if (!file) return file.failure();
    if (creation == OPEN_EXISTING && !SetFilePointerEx(file->get(), {}, nullptr, FILE_END)) {
        return Failure<Message>{file_error_text()};
    }
    if (Status written = write_all(file->get(), bytes); !written) return written;
    if (!FlushFileBuffers(file->get())) return Failure<Message>{file_error_text()};
    return {};
}

/// 0 for a pipe or a device, which has none.
std::uint64_t length_of(HANDLE file) {
    LARGE_INTEGER length{};
    return GetFileType(file) == FILE_TYPE_DISK && GetFileSizeEx(file, &length) ? length.QuadPart
                                                                               : 0;
}

std::uint64_t joined(DWORD high, DWORD low) {
    return std::uint64_t{high} << 32 | low;
}

/// Asks for no access, so that it works on a file that another program holds.
std::optional<BY_HANDLE_FILE_INFORMATION> facts_of(const std::string& path) {
    if (is_device(path)) return std::nullopt;
    const KernelHandle file(CreateFileW(widen(path).c_str(), 0, share_all, nullptr, OPEN_EXISTING,
                                        FILE_FLAG_BACKUP_SEMANTICS, nullptr));
    BY_HANDLE_FILE_INFORMATION facts{};
    if (!file || !GetFileInformationByHandle(file.get(), &facts)) return std::nullopt;
    return facts;
}

void close_search(HANDLE search) {
    FindClose(search);
}

void close_stream(std::FILE* stream) {
    std::fclose(stream);
}

/// The C runtime stops short of an unfinished last character. It is a broken one like any other.
Result<std::string> after_failed_read(std::string text, std::int64_t bytes_left) {
    constexpr int longest_unfinished = 3;
    if (_doserrno != ERROR_INVALID_PARAMETER) return Failure<Message>{file_error_text(_doserrno)};
    if (bytes_left > longest_unfinished) return fail("disk.not_text"_text);
    return std::move(text) + to_utf8(U'\uFFFD');
}

/// The C runtime decodes to UTF-16; a chunk at a time, so that the text is never held twice.
/// Not through fread, which may drop the good characters that came before a failure.
Result<std::string> read_decoded(int file, std::size_t limit, const TextWatcher& go_on) {
    const std::int64_t length = _filelengthi64(file);
    if (std::cmp_greater(length, limit)) return Failure<Message>{too_long_text(limit)};
    constexpr unsigned chunk_units = 1 << 16;
    constexpr int unit = sizeof(wchar_t);
    std::wstring chunk(chunk_units + 1, L'\0');
    std::string text;
    for (std::size_t units = 0; units <= limit;) {
        _doserrno = ERROR_INVALID_DATA;  // It stays so unless Windows itself fails.
        const int bytes = _read(file, chunk.data(), chunk_units * unit);
        if (bytes < 0) return after_failed_read(std::move(text), length - _telli64(file));
        std::size_t count = bytes / unit;
        if (count == 0) return text;
        if (IS_HIGH_SURROGATE(chunk[count - 1]) && _read(file, &chunk[count], unit) > 0) ++count;
        units += count;
        text += narrow({chunk.data(), count});
        if (go_on && !go_on(text)) return text;
    }
    return Failure<Message>{too_long_text(limit)};
}

/// Windows closes the file, and so frees the lock, even if the process is killed.
class UnsharedFile final : public FileLock {
public:
    explicit UnsharedFile(KernelHandle file) : file_(std::move(file)) {}

private:
    KernelHandle file_;
};

}  // namespace

std::wstring full_path(const std::string& path) {
    const std::wstring given = widen(path);
    std::wstring full(GetFullPathNameW(given.c_str(), 0, nullptr, nullptr), L'\0');
    full.resize(
        GetFullPathNameW(given.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr));
    return full;
}

Message file_error_text(DWORD code) {
    switch (code) {
        case ERROR_FILE_NOT_FOUND: return "disk.not_found"_text;
        case ERROR_PATH_NOT_FOUND: return "disk.no_folder"_text;
        case ERROR_INVALID_NAME:
        case ERROR_FILENAME_EXCED_RANGE: return "disk.bad_name"_text;
        case ERROR_DISK_FULL:
        case ERROR_HANDLE_DISK_FULL: return "disk.full"_text;
        case ERROR_ACCESS_DENIED:
        case ERROR_WRITE_PROTECT: return "disk.denied"_text;
        case ERROR_SHARING_VIOLATION:
        case ERROR_LOCK_VIOLATION: return "disk.in_use"_text;
        case ERROR_INVALID_DATA: return "disk.not_text"_text;
        default: return system_error_text(code);
    }
}

Message too_long_text(std::size_t limit) {
    return {"disk.too_long"_text, (limit + 999'999) / 1'000'000};
}

Result<std::string> read_up_to(HANDLE source, std::size_t most) {
    std::string bytes;
    bytes.reserve(std::min<std::uint64_t>(length_of(source), most));
    std::string chunk(std::min<std::size_t>(most, 1 << 16), '\0');
    while (bytes.size() < most) {
        const auto wanted = static_cast<DWORD>(std::min(chunk.size(), most - bytes.size()));
        DWORD count = 0;
        const bool read = ReadFile(source, chunk.data(), wanted, &count, nullptr) != 0;
        if (!read && GetLastError() != ERROR_BROKEN_PIPE)
            return Failure<Message>{file_error_text()};
        if (count == 0) break;
        bytes.append(chunk, 0, count);
    }
    return bytes;
}

Status write_all(HANDLE target, std::string_view bytes) {
    while (!bytes.empty()) {
        const auto wanted = static_cast<DWORD>(std::min(bytes.size(), disk_chunk));
        DWORD count = 0;
        if (!WriteFile(target, bytes.data(), wanted, &count, nullptr)) {
            return Failure<Message>{file_error_text()};
        }
        // A full pipe that was told not to wait takes nothing.
        if (count == 0) Sleep(1);
        bytes.remove_prefix(count);
    }
    return {};
}

bool Disk::exists(const std::string& path) {
    return !is_device(path) && GetFileAttributesW(widen(path).c_str()) != INVALID_FILE_ATTRIBUTES;
}

bool Disk::is_folder(const std::string& path) {
    return !is_device(path) && has_folder_attribute(widen(path));
}

Result<std::vector<std::string>> Disk::files_in(const std::string& folder) {
    std::wstring stem = full_path(folder);
    if (!stem.ends_with(L'\\')) stem += L'\\';
    WIN32_FIND_DATAW found{};
    const HANDLE first = FindFirstFileW((stem + L'*').c_str(), &found);
    std::vector<std::string> paths;
    if (first == INVALID_HANDLE_VALUE) {
        // The top of an empty drive has not even "." in it.
        if (GetLastError() == ERROR_FILE_NOT_FOUND) return paths;
        return Failure<Message>{file_error_text()};
    }
    const Owned<HANDLE, close_search> search(first);
    do {
        if ((found.dwFileAttributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_HIDDEN)) == 0) {
            paths.push_back(narrow(stem + found.cFileName));
        }
    } while (FindNextFileW(search.get(), &found));
    if (GetLastError() != ERROR_NO_MORE_FILES) return Failure<Message>{file_error_text()};
    return paths;
}

bool Disk::same_file(const std::string& first, const std::string& second) {
    const auto one = facts_of(first);
    const auto other = facts_of(second);
    // Some network drives give every file the index 0.
    if (one && other && joined(one->nFileIndexHigh, one->nFileIndexLow) != 0) {
        return one->dwVolumeSerialNumber == other->dwVolumeSerialNumber &&
               one->nFileIndexHigh == other->nFileIndexHigh &&
               one->nFileIndexLow == other->nFileIndexLow;
    }
    return CompareStringOrdinal(full_path(first).c_str(), -1, full_path(second).c_str(), -1,
                                TRUE) == CSTR_EQUAL;
}

std::optional<FileStamp> Disk::stamp(const std::string& path) {
    const auto facts = facts_of(path);
    if (!facts) return std::nullopt;
    const FILETIME written = facts->ftLastWriteTime;
    return FileStamp{joined(facts->nFileIndexHigh, facts->nFileIndexLow),
                     joined(facts->nFileSizeHigh, facts->nFileSizeLow),
                     joined(written.dwHighDateTime, written.dwLowDateTime)};
}

Result<std::string> Disk::read_bytes(const std::string& path, std::size_t limit) {
    const auto file = open_to_read(path);
    if (!file) return file.failure();
    if (length_of(file->get()) > limit) return Failure<Message>{too_long_text(limit)};
    return read_up_to(file->get(), limit);
}

Result<std::string> Disk::read_start(const std::string& path, std::size_t count) {
    const auto file = open_to_read(path);
    if (!file) return file.failure();
    return read_up_to(file->get(), count);
}

Result<std::string> Disk::read_text(const std::string& path, std::size_t limit,
                                    const TextWatcher& go_on) {
    Owned<std::FILE*, close_stream> stream;
    const Status opened = patiently(path, [&](const wchar_t* name) {
        _doserrno = ERROR_INVALID_DATA;
        stream = decltype(stream)(_wfopen(name, L"rt, ccs=UTF-8"));
        SetLastError(_doserrno);
        return static_cast<bool>(stream);
    });
    if (!opened) return opened.failure();
    return read_decoded(_fileno(stream.get()), limit, go_on);
}

Status Disk::write(const std::string& path, std::string_view bytes) {
    return write_through(path, CREATE_ALWAYS, bytes);
}

Status Disk::append(const std::string& path, std::string_view bytes) {
    return write_through(path, OPEN_EXISTING, bytes);
}

Status Disk::rename(const std::string& from, const std::string& to) {
    const std::wstring source = widen(from);
    return patiently(to, [&](const wchar_t* target) {
        return MoveFileExW(source.c_str(), target,
                           MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
    });
}

Status Disk::remove(const std::string& path) {
    return patiently(path, DeleteFileW);
}

Status Disk::make_folder(const std::string& path) {
    const std::wstring wide = widen(path);
    if (has_folder_attribute(wide)) return {};
    const std::size_t slash = path.find_last_of("/\\");
    // If the folder above cannot be made, making this one fails and gives the cause.
    if (slash != std::string::npos) std::ignore = make_folder(path.substr(0, slash));
    if (CreateDirectoryW(wide.c_str(), nullptr)) return {};
    const DWORD error = GetLastError();
    if (has_folder_attribute(wide)) return {};
    if (error == ERROR_ALREADY_EXISTS) return fail("disk.is_file"_text);
    return Failure<Message>{file_error_text(error)};
}

Result<std::unique_ptr<FileLock>> Disk::lock(const std::string& path) {
    auto file = open_file(path, GENERIC_WRITE, 0, OPEN_ALWAYS);
    if (!file) return file.failure();
    return {std::make_unique<UnsharedFile>(std::move(*file))};
}

}  // namespace warren
