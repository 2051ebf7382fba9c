#include <algorithm>
#include <catch2/catch.hpp>
#include <cstdio>

#include "disk.hpp"
#include "scratch_folder.hpp"
#include "second_process.hpp"
#include "support/generations.hpp"
#include "support/soak.hpp"
#include "warren/maze/random.hpp"

using namespace warren;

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
        testing::SecondProcess saver(L"[saver]", folder.path());
        saver.await_report();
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
