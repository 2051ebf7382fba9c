#include <algorithm>
#include <catch2/catch.hpp>
#include <cstdio>

#include "disk.hpp"
#include "handle.hpp"
#include "scratch_folder.hpp"
#include "support/generations.hpp"
#include "support/soak.hpp"
#include "warren/maze/random.hpp"

using namespace warren;

namespace {

/// This test program again, running only the test case that saves without end.
class SavingProcess {
public:
    explicit SavingProcess(const std::string& folder) {
        SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
        HANDLE read_end = nullptr;
        STARTUPINFOW startup{.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
        REQUIRE(CreatePipe(&read_end, &startup.hStdError, &inherited, 1 << 16));
        reports_ = KernelHandle(read_end);
        const KernelHandle write_end(startup.hStdError);

        std::wstring program(MAX_PATH, L'\0');
        program.resize(GetModuleFileNameW(nullptr, program.data(), MAX_PATH));
        std::wstring line = L"tests [saver]";
        PROCESS_INFORMATION started{};
        REQUIRE(CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE,
                               DETACHED_PROCESS, nullptr, widen(folder).c_str(), &startup,
                               &started));
        process_ = KernelHandle(started.hProcess);
        const KernelHandle thread(started.hThread);
    }
    SavingProcess(const SavingProcess&) = delete;
    SavingProcess& operator=(const SavingProcess&) = delete;
    ~SavingProcess() { TerminateProcess(process_.get(), 1); }

    void await_a_save() { REQUIRE(read_up_to(reports_.get(), 1)->size() == 1); }

    /// Returns how many more saves it had finished.
    int kill() {
        REQUIRE(TerminateProcess(process_.get(), 1));
        WaitForSingleObject(process_.get(), INFINITE);
        return static_cast<int>(read_up_to(reports_.get(), 1 << 16)->size());
    }

private:
    KernelHandle process_;
    KernelHandle reports_;
};

}  // namespace

TEST_CASE("saves in the current folder until it is killed, reporting a byte a save", "[.saver]") {
    Disk disk;
    Profile profile(disk, "profile");
    const auto parts = testing::generations_in(profile);
    for (int generation = *std::max_element(parts.begin(), parts.end()) + 1;; ++generation) {
        testing::save_generation(profile, generation);
        profile.flush();
        REQUIRE(profile.take_notices().empty());
        REQUIRE(write_all(GetStdHandle(STD_ERROR_HANDLE), "."));
    }
}

TEST_CASE("killed during its saves, a profile opens whole and with all that it had saved") {
    const testing::ScratchFolder folder;
    Disk disk;
    Random random(6);
    int saved = 0;
    int caught_writing = 0;
    const int kills = testing::repeats(10, 200);
    for (int kill = 0; kill < kills; ++kill) {
        SavingProcess saver(folder.path());
        saver.await_a_save();
        Sleep(random.below(60));
        saved += 1 + saver.kill();
        caught_writing += disk.exists(folder / "profile\\saving.tmp") ? 1 : 0;

        Profile profile(disk, folder / "profile");
        REQUIRE(profile.take_notices().empty());
        const auto parts = testing::generations_in(profile);
        for (const int part : parts) REQUIRE((part == saved || part == saved + 1));
        saved = *std::max_element(parts.begin(), parts.end());
    }
    std::printf("%d kills, %d with a file half replaced\n", kills, caught_writing);
}

TEST_CASE("two profiles that save to one folder at once both keep their records") {
    const testing::ScratchFolder folder;
    Disk disk;
    Profile first(disk, folder.path());
    Profile second(disk, folder.path());
    for (std::uint32_t seed = 0; seed < 10; ++seed) {
        Profile& window = seed % 2 == 0 ? first : second;
        window.flush();
        Records records = window.records();
        records.add(testing::won_record("", {.seed = seed}));
        window.save_records(records);
    }
    first.flush();
    second.flush();
    CHECK((first.take_notices().empty() && second.take_notices().empty()));
    CHECK(read_stored_records(disk, folder.path()).records.on({}).size() == 10);
}

TEST_CASE("a profile whose folder cannot be made says so once") {
    const testing::ScratchFolder folder;
    Disk disk;
    REQUIRE(disk.write(folder / "file", "mine"));
    Profile profile(disk, folder / "file");
    testing::save_generation(profile, 1, &Profile::flush);
    CHECK(profile.take_notices().size() == 1);
    CHECK(*disk.read_bytes(folder / "file", 9) == "mine");
}
