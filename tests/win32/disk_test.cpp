#include "disk.hpp"

#include <catch2/catch.hpp>
#include <future>

#include "file_dialogs.hpp"
#include "handle.hpp"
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

TEST_CASE("a folder lists its files, without folders and hidden files") {
    const testing::ScratchFolder folder;
    Disk disk;
    REQUIRE(disk.make_folder(folder / "pack/inner.maze"));
    for (const char* const name : {"pack/迷宫.maze", "pack/hidden.maze"}) {
        REQUIRE(disk.write(folder / name, "#"));
    }
    SetFileAttributesW(widen(folder / "pack/hidden.maze").c_str(), FILE_ATTRIBUTE_HIDDEN);
    const std::vector wanted{narrow(full_path(folder / "pack/迷宫.maze"))};
    CHECK(*disk.files_in(folder / "pack") == wanted);
    CHECK(*disk.files_in(folder / "pack/") == wanted);
    CHECK(disk.is_folder(folder / "pack"));
    CHECK_FALSE(disk.is_folder(wanted.front()));
    CHECK_FALSE(disk.files_in(folder / "gone"));
}

TEST_CASE("a watcher sees the text grow, and can end the reading") {
    const testing::ScratchFolder folder;
    Disk disk;
    REQUIRE(disk.write(folder / "a", std::string(500'000, '#')));
    const auto read = disk.read_text(
        folder / "a", 500'000, [](std::string_view so_far) { return so_far.size() < 100'000; });
    CHECK((read->size() >= 100'000 && read->size() < 200'000));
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

TEST_CASE("a byte of another encoding is one broken character, at the very end too") {
    const testing::ScratchFolder folder;
    Disk disk;
    const std::string start = GENERATE(std::string("dessin termin"), std::string(65'535, '#'));
    for (const char* const end : {"", " et fini\n"}) {
        REQUIRE(disk.write(folder / "a.txt", start + "\xE9" + end));
        const auto read = disk.read_text(folder / "a.txt", 99'999);
        CHECK((read && *read == start + "\uFFFD" + end));
    }
}

TEST_CASE("a device is refused by name, for reading and for writing") {
    const std::string path = GENERATE("NUL", "nul.replay", "CON", "COM1", "C:\\aux.maze");
    Disk disk;
    CHECK_FALSE(disk.exists(path));
    CHECK(disk.read_text(path, 9).error().id() == "disk.is_device"_text);
    CHECK(disk.read_bytes(path, 9).error().id() == "disk.is_device"_text);
    CHECK(replace_file(disk, path, "a").error() ==
          Message("file.not_written"_text, path, Message("disk.is_device"_text)));
}

TEST_CASE("a file that another program holds is waited for, and then said to be in use") {
    const testing::ScratchFolder folder;
    Disk disk;
    const auto held = [&](const std::string& name, DWORD access, DWORD sharing) {
        REQUIRE(disk.write(folder / name, "old"));
        return KernelHandle(CreateFileW(widen(folder / name).c_str(), access, sharing, nullptr,
                                        OPEN_EXISTING, 0, nullptr));
    };
    const KernelHandle scanner = held("scanned", GENERIC_READ, FILE_SHARE_READ);
    const KernelHandle excel = held("unshared", GENERIC_READ, 0);
    const KernelHandle sync = held("synced", DELETE, FILE_SHARE_READ);
    KernelHandle passing = held("brief", GENERIC_READ, FILE_SHARE_READ);

    // All at once, since each waits for seconds.
    const auto begin = [](auto work) { return std::async(std::launch::async, work); };
    auto replaced = begin([&] { return replace_file(disk, folder / "scanned", "new"); });
    auto unshared = begin([&] { return disk.read_bytes(folder / "unshared", 9); });
    auto synced = begin([&] { return disk.read_text(folder / "synced", 9); });
    auto brief = begin([&] { return replace_file(disk, folder / "brief", "new"); });
    Sleep(1000);
    passing = {};

    const Message in_use("disk.in_use"_text);
    CHECK(replaced.get().error() == Message("file.not_written"_text, folder / "scanned", in_use));
    CHECK(unshared.get().error() == in_use);
    CHECK(synced.get().error() == in_use);
    CHECK(brief.get());
    CHECK(*disk.read_bytes(folder / "scanned", 9) == "old");
    CHECK(*disk.read_bytes(folder / "brief", 9) == "new");
    CHECK(folder.entries() == 4);
}

TEST_CASE("Save As adds an extension only to a name that has none of ours") {
    const std::vector<FileType> types{{"", "*.maze"}, {"", "*.MapData"}};
    CHECK(with_extension("map.mapdata", types, types[0]) == "map.mapdata");
    CHECK(with_extension("map.MAZE", types, types[1]) == "map.MAZE");
    CHECK(with_extension("map", types, types[1]) == "map.MapData");
    CHECK(with_extension("level 1.5", types, types[0]) == "level 1.5.maze");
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
