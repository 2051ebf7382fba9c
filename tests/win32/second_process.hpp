#pragma once

#include <catch2/catch.hpp>
#include <string>

#include "disk.hpp"
#include "handle.hpp"
#include "unicode.hpp"

namespace warren::testing {

/// This test program again, running only the hidden test case that has the tag.
/// That reports by writing a byte to standard error.
class SecondProcess {
public:
    SecondProcess(const std::wstring& tag, const std::string& folder) {
        SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
        HANDLE read_end = nullptr;
        STARTUPINFOW startup{.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
        REQUIRE(CreatePipe(&read_end, &startup.hStdError, &inherited, 1 << 16));
        reports_ = KernelHandle(read_end);
        const KernelHandle write_end(startup.hStdError);

        std::wstring program(MAX_PATH, L'\0');
        program.resize(GetModuleFileNameW(nullptr, program.data(), MAX_PATH));
        std::wstring line = L"tests " + tag;
        PROCESS_INFORMATION started{};
        REQUIRE(CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE,
                               DETACHED_PROCESS, nullptr, widen(folder).c_str(), &startup,
                               &started));
        process_ = KernelHandle(started.hProcess);
        const KernelHandle thread(started.hThread);
    }
    SecondProcess(const SecondProcess&) = delete;
    SecondProcess& operator=(const SecondProcess&) = delete;
    ~SecondProcess() { TerminateProcess(process_.get(), 1); }

    void await_report() { REQUIRE(read_up_to(reports_.get(), 1)->size() == 1); }

    /// Returns how many more reports it had made.
    int kill() {
        REQUIRE(TerminateProcess(process_.get(), 1));
        WaitForSingleObject(process_.get(), INFINITE);
        return static_cast<int>(read_up_to(reports_.get(), 1 << 16)->size());
    }

private:
    KernelHandle process_;
    KernelHandle reports_;
};

}  // namespace warren::testing
