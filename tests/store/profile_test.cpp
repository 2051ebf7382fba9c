#include "warren/store/profile.hpp"

#include <catch2/catch.hpp>

#include "support/finished_games.hpp"
#include "support/generations.hpp"
#include "support/memory_files.hpp"

using namespace warren;
using testing::game_on;
using testing::MemoryFiles;
using testing::own_map;
using testing::won_record;

namespace {

using Parts = std::array<int, 4>;

MemoryFiles::Contents folder_at(int generation) {
    MemoryFiles files;
    {
        Profile profile(files, "p");
        testing::save_generation(profile, generation);
    }
    return files.contents();
}

Parts parts_in(MemoryFiles& files) {
    return testing::generations_in(Profile(files, "p"));
}

std::vector<std::size_t> move_counts(const Profile& profile) {
    std::vector<std::size_t> counts;
    for (const Replay& game : profile.games()) counts.push_back(game.moves.size());
    return counts;
}

std::string told(Profile& profile) {
    std::string keys;
    for (const Message& notice : profile.take_notices()) keys.append(notice.id().key).append(" ");
    return keys;
}

}  // namespace

TEST_CASE("opening a profile changes nothing, even if it is new or damaged") {
    auto contents = GENERATE(MemoryFiles::Contents(), folder_at(1));
    if (!contents.empty()) contents["p/records.txt"] = "rubbish";
    MemoryFiles files(contents);
    int changes = 0;
    files.fail_when([&](MemoryFiles::Operation operation, const std::string&) {
        changes += operation == MemoryFiles::Operation::read ? 0 : 1;
        return false;
    });
    Profile(files, "p").flush();
    CHECK_FALSE(read_stored_records(files, "p").lost);
    CHECK(changes == 0);
}

TEST_CASE("any name comes back as typed") {
    const std::string name =
        GENERATE("", " \"Al\"\t& %s \\n 🐇 ", "小明", "a\nend\n[record]\r", "\x1A\x7F|");
    MemoryFiles files;
    {
        Profile profile(files, "p");
        profile.save_settings(
            {.player_name = name, .keys = {{name, name}}, .recent_files = {name}});
        Records records;
        records.add(won_record(name, {}));
        profile.save_records(records);
    }
    const Profile profile(files, "p");
    CHECK(profile.settings() ==
          Settings{.player_name = name, .keys = {{name, name}}, .recent_files = {name}});
    CHECK(profile.records().on({}).at(0).name == name);
}

TEST_CASE("a save returns while the disk is still busy, and the last one wins") {
    MemoryFiles files;
    Profile profile(files, "p");
    {
        const auto busy = files.lock("p/lock");
        for (int generation = 1; generation <= 20; ++generation) {
            testing::save_generation(profile, generation);
        }
        CHECK(profile.saving());
        CHECK(testing::generations_in(profile) == Parts{20, 20, 20, 20});
    }
    profile.flush();
    CHECK_FALSE(profile.saving());
    CHECK(parts_in(files) == Parts{20, 20, 20, 20});
}

TEST_CASE("a failure or a kill at any file operation leaves each part old or new, and whole") {
    const bool kill = GENERATE(false, true);
    const auto old_folder = folder_at(1);
    for (int index = 0, operations = 1; index < operations; ++index) {
        CAPTURE(kill, index);
        MemoryFiles files(old_folder);
        {
            Profile profile(files, "p");
            const int before = files.operations();
            kill ? files.kill_at(index) : files.fail_at(index);
            testing::save_generation(profile, 2, &Profile::flush);
            operations = std::max(operations, files.operations() - before);
        }
        files.mend();
        Profile reopened(files, "p");
        REQUIRE(told(reopened).empty());
        // After one failure the next attempt succeeds.
        for (const int part : testing::generations_in(reopened)) {
            REQUIRE((part == 2 || (kill && part == 1)));
        }
        testing::save_generation(reopened, 3);
        reopened.flush();
        REQUIRE(parts_in(files) == Parts{3, 3, 3, 3});
        REQUIRE(files.contents().size() == old_folder.size());
    }
}

TEST_CASE("a failure at any read falls back on the other copy") {
    for (int index = 0; index < 5; ++index) {
        MemoryFiles files(folder_at(1));
        files.fail_at(index);
        CHECK(parts_in(files) == Parts{1, 1, 1, 1});
        CHECK(files.operations() == 6);
    }
}

TEST_CASE("what could not be read at the start is not replaced") {
    MemoryFiles files(folder_at(1));
    files.fail_when([](MemoryFiles::Operation, const std::string&) { return true; });
    {
        Profile profile(files, "p");
        CHECK(told(profile).starts_with("profile.unreadable"));
        files.mend();
        profile.save_settings({.muted = true});
        profile.save_records({});
        profile.save_games({game_on(own_map(9), 9)});
        profile.save_draft(Draft{own_map(9)});
    }
    CHECK(parts_in(files) == Parts{1, 1, 1, 1});
    const Profile profile(files, "p");
    CHECK(profile.settings().muted);
    CHECK(move_counts(profile) == std::vector<std::size_t>{1, 9});
    CHECK(files.exists("p/draft-2.txt"));
}

TEST_CASE("a game whose map could not be read at the start stays on the disk") {
    MemoryFiles files(folder_at(1));
    files.fail_when([](auto, const std::string& path) { return path.starts_with("p/map-1"); });
    Profile(files, "p").save_games({game_on(own_map(2), 2)});
    files.mend();
    CHECK(move_counts(Profile(files, "p")) == std::vector<std::size_t>{1, 2});
}

TEST_CASE("a copy that another program holds is never called damaged, moved or replaced") {
    const std::string name = GENERATE("settings", "records", "games", "draft", "map-1");
    MemoryFiles files(folder_at(1));
    const std::string held = "p/" + name + ".bak";
    const std::string content = files.get(held);
    files.put("p/" + name + ".txt", "rubbish");
    files.fail_when([&](auto operation, const std::string& path) {
        return operation == MemoryFiles::Operation::read && path == held;
    });
    {
        Profile profile(files, "p");
        CHECK(told(profile).starts_with("profile.unreadable"));
        testing::save_generation(profile, 2);
    }
    CHECK(files.get(held) == content);
}

TEST_CASE("a full disk or a read-only folder is told once, and loses nothing") {
    const auto refused =
        GENERATE(MemoryFiles::Operation::write, MemoryFiles::Operation::rename,
                 MemoryFiles::Operation::lock, MemoryFiles::Operation::make_folder);
    const auto old_folder = folder_at(1);
    MemoryFiles files(old_folder);
    Profile profile(files, "p");
    files.fail_when(
        [&](MemoryFiles::Operation each, const std::string&) { return each == refused; });
    testing::save_generation(profile, 2, &Profile::flush);
    CHECK(told(profile) == "profile.not_saved ");
    testing::save_generation(profile, 3, &Profile::flush);
    CHECK(told(profile).empty());
    CHECK(files.contents() == old_folder);
    CHECK_FALSE(profile.flush());
    CHECK(profile.last_write().error().id() == "profile.lost"_text);

    files.mend();
    CHECK((profile.flush() && profile.last_write()));
    CHECK(parts_in(files) == Parts{3, 3, 3, 3});
}

TEST_CASE("a damaged file is set aside, and its last good copy takes over") {
    const std::string name = GENERATE("settings", "records", "games", "draft", "map-1");
    const std::string path = "p/" + name + ".txt";
    MemoryFiles files(folder_at(1));
    files.put(path + ".damaged", "from before");
    const std::string damaged = files.get(path).substr(0, 40);
    files.put(path, damaged);
    {
        Profile profile(files, "p");
        CHECK(testing::generations_in(profile) == Parts{1, 1, 1, 1});
        profile.save_settings(profile.settings());
        profile.flush();
        CHECK(told(profile) == "profile.rescued ");
    }
    CHECK(files.get(path + ".damaged") == "from before");
    CHECK(files.get(path + ".damaged-2") == damaged);
    Profile mended(files, "p");
    CHECK(told(mended).empty());
    CHECK(testing::generations_in(mended) == Parts{1, 1, 1, 1});
}

TEST_CASE("with both copies damaged, both are kept and the other parts go on") {
    const auto [name, left] = GENERATE(table<std::string, Parts>(
        {{"records", {1, 0, 1, 1}}, {"games", {1, 1, 0, 1}}, {"map-1", {1, 1, 0, 1}}}));
    MemoryFiles files(folder_at(1));
    files.put("p/" + name + ".txt", "one");
    files.put("p/" + name + ".bak", "");
    {
        Profile profile(files, "p");
        CHECK(told(profile).starts_with("profile.damaged"));
        CHECK(testing::generations_in(profile) == left);
        testing::save_generation(profile, 2);
    }
    CHECK(files.get("p/" + name + ".txt.damaged") == "one");
    CHECK(files.get("p/" + name + ".bak.damaged").empty());
    CHECK(parts_in(files) == Parts{2, 2, 2, 2});
}

TEST_CASE("damage done while the game runs is set aside too") {
    const std::string path = GENERATE("p/records.txt", "p/records.bak");
    MemoryFiles files(folder_at(1));
    Profile profile(files, "p");
    files.put(path, "rubbish");
    testing::save_generation(profile, 2, &Profile::flush);
    CHECK(told(profile) == "profile.set_aside ");
    CHECK(files.get(path + ".damaged") == "rubbish");
}

TEST_CASE("a profile from a newer version is left untouched") {
    const bool from_the_start = GENERATE(true, false);
    const std::string newer = "warren-profile-records 99\nsomething else\n";
    MemoryFiles files(folder_at(1));
    if (from_the_start) files.put("p/records.txt", newer);
    Profile profile(files, "p");
    files.put("p/records.txt", newer);
    const auto before = files.contents();
    CHECK(profile.flush());
    profile.save_records({});
    CHECK_FALSE(profile.flush());
    testing::save_generation(profile, 2, &Profile::flush);
    CHECK(told(profile) == "profile.newer ");
    CHECK(files.contents() == before);
    CHECK(read_stored_records(files, "p").lost);
}

TEST_CASE("two windows both keep their records, settings and draft") {
    MemoryFiles files;
    {
        Profile first(files, "p");
        Profile second(files, "p");
        first.save_settings({.music_volume = 5});
        second.save_settings({.muted = true});
        first.save_draft(Draft{own_map(1)});
        first.flush();
        second.save_draft(std::nullopt);
        for (std::uint32_t seed = 0; seed < 10; ++seed) {
            Profile& window = seed % 2 == 0 ? first : second;
            Records records = window.records();
            records.add(won_record("", {.seed = seed}));
            window.save_records(records);
        }
    }
    Profile profile(files, "p");
    CHECK(profile.records().on({}).size() == 10);
    CHECK(profile.settings() == Settings{.music_volume = 5, .muted = true});
    REQUIRE(profile.draft());
    profile.save_draft(std::nullopt);
    profile.flush();
    CHECK_FALSE(Profile(files, "p").draft());
}

TEST_CASE("two windows both keep their games, and the last saved is the one in play") {
    MemoryFiles files(folder_at(1));
    Profile first(files, "p");
    Profile second(files, "p");
    for (int moves = 2; moves <= 7; ++moves) {
        Profile& window = moves % 2 == 0 ? first : second;
        window.save_games({game_on(own_map(moves), moves)});
        window.flush();
    }
    const Profile profile(files, "p");
    REQUIRE(move_counts(profile) == std::vector<std::size_t>{6, 7});
    CHECK(*profile.games()[0].setup.map() == *own_map(6));
    CHECK(*profile.games()[1].setup.map() == *own_map(7));
}

TEST_CASE("a game that another window has played on does not come back as it was") {
    MemoryFiles files;
    const auto game_of = [](std::size_t moves) { return Replay{{}, std::vector<Move>(moves)}; };
    Profile first(files, "p");
    first.save_games({game_of(1), game_of(2)});
    first.flush();
    Profile second(files, "p");
    first.save_games({game_of(1), game_of(3)});
    first.flush();
    for (const std::size_t moves : {4, 5}) {
        second.save_games({game_of(1), game_of(2), game_of(moves)});
        second.flush();
    }
    CHECK(move_counts(Profile(files, "p")) == std::vector<std::size_t>{3, 1, 5});
}

TEST_CASE("the map of a game that another window has finished is not written again") {
    MemoryFiles files;
    Profile(files, "p").save_games({game_on(own_map(1, 101), 1)});
    Profile second(files, "p");
    Profile(files, "p").save_games({Replay{}});
    const std::size_t before = files.bytes_written();
    second.save_games({second.games().front(), Replay{{.board = StockLevel{2}}}});
    second.flush();
    CHECK(files.bytes_written() - before < 1000);
}

TEST_CASE("a window saves its map again after a later window has dropped it") {
    MemoryFiles files;
    Profile first(files, "p");
    const auto map = own_map(1);
    first.save_games({game_on(map)});
    first.flush();
    for (std::uint32_t seed = 2; seed <= 3; ++seed) {
        Profile(files, "p").save_games({game_on(own_map(seed))});
    }
    first.save_games({game_on(map, 1)});
    first.flush();
    CHECK(*Profile(files, "p").games().back().setup.map() == *map);
}

TEST_CASE("two windows both keep their drafts, which come back one start after another") {
    MemoryFiles files(folder_at(1));
    {
        Profile first(files, "p");
        Profile second(files, "p");
        for (int stroke = 2; stroke <= 7; ++stroke) {
            Profile& window = stroke % 2 == 0 ? first : second;
            window.save_draft(Draft{own_map(stroke), std::to_string(stroke)});
            window.flush();
        }
    }
    for (const int expected : {6, 7, 0}) {
        Profile profile(files, "p");
        CHECK(testing::generations_in(profile)[3] == expected);
        profile.save_draft(std::nullopt);
    }
}

TEST_CASE("a move on a large map writes the moves alone, after a restart too") {
    MemoryFiles files;
    const auto map = own_map(1, 101);
    Profile(files, "p").save_games({game_on(map), game_on(map, 1)});
    const std::size_t with_map = files.bytes_written();
    CHECK(with_map < 3 * map->grid.size().area());

    Profile profile(files, "p");
    const auto resumed = profile.games().at(1).setup.map();
    CHECK(resumed == profile.games().at(0).setup.map());
    profile.save_games({game_on(resumed, 2)});
    profile.flush();
    CHECK(files.bytes_written() - with_map < 1000);

    profile.save_games({Replay{}});
    profile.flush();
    CHECK_FALSE(files.exists("p/map-1.txt"));
}

TEST_CASE("the stars of many large packs still open") {
    constexpr std::size_t levels = 10'500;
    Records records;
    for (std::size_t i = 0; i < levels; ++i) records.award_pack_stars(std::to_string(i), 1);
    MemoryFiles files;
    Profile(files, "p").save_records(records);
    CHECK(read_stored_records(files, "p").records.all_pack_stars().size() == levels);
}

TEST_CASE("a volume may be 100 but no more") {
    for (const int volume : {100, 101}) {
        MemoryFiles files;
        files.put("p/settings.txt",
                  "warren-profile-settings 1\nmusic-volume " + std::to_string(volume) + "\nend");
        Profile profile(files, "p");
        CHECK(told(profile) == (volume == 100 ? "" : "profile.damaged "));
        CHECK(profile.settings().music_volume == (volume == 100 ? 100 : 50));
    }
}
