#include "disk.hpp"

#include <catch2/catch.hpp>
#include <thread>

#include "handle.hpp"
#include "profile_folder.hpp"
#include "scratch_folder.hpp"

using namespace warren;

TEST_CASE("text reads the same in each encoding that Notepad offers") {
    const testing::ScratchFolder folder;
    Disk disk;
    // Long enough for an emoji to straddle the reader's chunks.
    std::string text = "迷宫\n";
    for (int i = 0; i < 20'000; ++i) text += "🧱";
    const std::wstring wide = L"\uFEFF迷宫\r\n" + widen(text.substr(7));
    const std::string utf16(reinterpret_cast<const char*>(wide.data()), wide.size() * 2);
    for (const std::string& bytes : {text, "\xEF\xBB\xBF" + text, utf16}) {
        REQUIRE(disk.write(folder / "a.txt", bytes));
        const auto read = disk.read_text(folder / "a.txt", bytes.size());
        CHECK((read && *read == text));
    }
}

TEST_CASE("a file is read up to the limit, and refused past it") {
    const testing::ScratchFolder folder;
    Disk disk;
    REQUIRE(disk.write(folder / "a", "123"));
    REQUIRE(disk.append(folder / "a", "45"));
    CHECK(*disk.read_bytes(folder / "a", 5) == "12345");
    CHECK(*disk.read_start(folder / "a", 2) == "12");
    CHECK(disk.read_bytes(folder / "a", 4).error().id() == "disk.too_long"_text);
    CHECK(disk.read_text(folder / "a", 4).error().id() == "disk.too_long"_text);
}

TEST_CASE("the disk names everyday causes") {
    const testing::ScratchFolder folder;
    Disk disk;
    REQUIRE(disk.make_folder(folder / "a/b\\c"));
    REQUIRE(disk.write(folder / "file", ""));
    CHECK(disk.read_text(folder / "absent", 9).error().id() == "disk.not_found"_text);
    CHECK(disk.read_text(folder / "a\\b\\c", 9).error().id() == "disk.is_folder"_text);
    CHECK(disk.write(folder / "absent\\file", "").error().id() == "disk.no_folder"_text);
    CHECK(disk.write(folder / "what?", "").error().id() == "disk.bad_name"_text);
    CHECK(disk.make_folder(folder / "file").error().id() == "disk.is_file"_text);
}

TEST_CASE("replacing a file waits for a scanner, but not for ever") {
    const testing::ScratchFolder folder;
    Disk disk;
    const std::string path = folder / "held";
    REQUIRE(disk.write(path, "old"));
    KernelHandle scanner(CreateFileW(widen(path).c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr,
                                     OPEN_EXISTING, 0, nullptr));
    CHECK_FALSE(replace_file(disk, path, "new"));
    CHECK(*disk.read_bytes(path, 9) == "old");
    CHECK(folder.entries() == 1);

    REQUIRE(disk.write(folder / "new", "new"));
    std::thread release([&] {
        Sleep(20);
        scanner = {};
    });
    CHECK(disk.rename(folder / "new", path));
    release.join();
    CHECK(*disk.read_bytes(path, 9) == "new");
}

TEST_CASE("one file is known however its path is spelt") {
    const testing::ScratchFolder folder;
    Disk disk;
    const auto check_spellings = [&] {
        for (const char* spelling : {"É.txt", "é.TXT", "./sub/../É.txt", "É.txt. "}) {
            CHECK(disk.same_file(folder / "É.txt", folder / spelling));
        }
        CHECK_FALSE(disk.same_file(folder / "É.txt", folder / "other.txt"));
    };
    check_spellings();
    REQUIRE((disk.write(folder / "É.txt", "a") && disk.write(folder / "other.txt", "a")));
    check_spellings();
    REQUIRE(
        CreateHardLinkW(widen(folder / "link").c_str(), widen(folder / "É.txt").c_str(), nullptr));
    CHECK(disk.same_file(folder / "link", folder / "É.txt"));
}

TEST_CASE("a stamp changes with the file, and only then") {
    const testing::ScratchFolder folder;
    Disk disk;
    const std::string path = folder / "a";
    CHECK_FALSE(disk.stamp(path));
    REQUIRE(disk.write(path, "one"));
    const auto first = disk.stamp(path);
    REQUIRE(disk.read_text(path, 9));
    CHECK((first && disk.stamp(path) == first));

    REQUIRE(replace_file(disk, path, "two"));
    const auto second = disk.stamp(path);
    CHECK(second != first);
    Sleep(50);
    REQUIRE(disk.write(path, "six"));
    const auto held = disk.lock(path);
    CHECK((disk.stamp(path) && disk.stamp(path) != second));
}

TEST_CASE("a file named portable keeps the profile beside the program") {
    const testing::ScratchFolder folder;
    CHECK(profile_folder_for(folder.path()).ends_with("\\AppData\\Roaming\\Warren"));
    REQUIRE(Disk().write(folder / GENERATE("portable", "portable.txt"), ""));
    CHECK(profile_folder_for(folder.path()) == folder / "profile");
    CHECK(folder.entries() == 1);
}
