#include <catch2/catch.hpp>
#include <fstream>
#include <iterator>

#include "support/every_game.hpp"
#include "support/memory_files.hpp"
#include "warren/formats/map_file.hpp"
#include "warren/formats/share_code.hpp"
#include "warren/store/profile.hpp"

using namespace warren;

// tests/samples/1 is what release 1.0 stored. Players have such files, so neither the samples nor
// what is expected of them may ever change; a new format gets a new folder.

namespace {

std::string sample(const std::string& name, int version = 1) {
    std::ifstream file("tests/samples/" + std::to_string(version) + "/" + name, std::ios::binary);
    REQUIRE(file);
    return {std::istreambuf_iterator<char>(file), {}};
}

Map sample_map(const std::string& name) {
    auto map = read_map(sample(name));
    REQUIRE(map);
    return *map;
}

std::unique_ptr<Game> played_out(const Replay& replay) {
    auto game = load_game(replay.setup, replay.moves);
    REQUIRE(game);
    REQUIRE((*game)->moves() == replay.moves);
    return std::move(*game);
}

testing::MemoryFiles::Contents sample_profile() {
    testing::MemoryFiles::Contents contents;
    for (const std::string name : {"settings", "records", "games", "map-1", "draft"}) {
        contents["p/" + name + ".txt"] = sample("profile/" + name + ".txt");
    }
    return contents;
}

}  // namespace

TEST_CASE("the replays of 1.0 play to the same end, and its share codes name the same games") {
    for (const auto codes = sample("codes.txt"); const auto line : split(trimmed(codes), '\n')) {
        const auto words = split(line, ' ');
        CAPTURE(line);
        const auto replay = read_replay(sample(std::string(words.at(0))));
        const auto shared = read_share_code(words.at(1));
        REQUIRE((replay && shared));
        CHECK(write_share_code(replay->setup) == words[1]);
        CHECK(write_replay({*shared}) == write_replay({replay->setup}));
        const auto game = played_out(*replay);
        CHECK(game->outcome() == (words.at(2) == "won" ? Outcome::won : Outcome::lost));
    }
    CHECK(read_replay(sample("maze.replay"))->stats == RunStats{31'250, 1, 2});
    CHECK(read_replay(sample("chase.replay"))->stats.turn_based);
    CHECK(read_replay(sample("campaign.replay"))->stats.carried_score == 70);
}

TEST_CASE("a replay of 1.0 on an edited map plays to the same end") {
    const auto replay = read_replay(sample("edited.replay"));
    REQUIRE(replay);
    CHECK(replay->stats.edited);
    CHECK(*replay->setup.map() == sample_map("garden.maze"));
    CHECK(played_out(*replay)->outcome() == Outcome::won);
    CHECK(facts_of(*played_out(*replay)).steps == 15);
}

TEST_CASE("a map of 1.0 opens whole") {
    Map expected{.grid = Grid({12, 5}, Tile::wall),
                 .start = {2, 1},
                 .goals = {{11, 1}},
                 .title = "Every field 花园",
                 .mode = campaign_mode,
                 .limit = 90,
                 .cat = Point{9, 2},
                 .pace = {2, 3},
                 .heading = Direction::right,
                 .tunnels = {{{2, 2}, {8, 3}}},
                 .quota = 2,
                 .hug_walls = true,
                 .fastest_beat_ms = 120};
    for (int y = 1; y <= 3; ++y) std::fill_n(&expected.grid.row(y)[1], 10, Tile::floor);
    expected.grid.set({11, 1}, Tile::floor);
    CHECK(sample_map("every-field.maze") == expected);
}

TEST_CASE("the settings, games and draft of a 1.0 profile open whole") {
    testing::MemoryFiles files(sample_profile());
    Profile profile(files, "p");
    CHECK(profile.take_notices().empty());
    CHECK(profile.settings() == Settings{.language = Language::chinese,
                                         .theme = Theme::high_contrast,
                                         .reduced_motion = true,
                                         .difficulty = Difficulty::hard,
                                         .algorithm = Algorithm::prim,
                                         .opponent = Opponent::fierce,
                                         .music_volume = 15,
                                         .effects_volume = 100,
                                         .muted = true,
                                         .trail = false,
                                         .turn_based = true,
                                         .minimap = MinimapStyle::explored,
                                         .player_name = "小兔 \"A&B\"\t%s 🐇",
                                         .keys = {{"hint", "J"}},
                                         .recent_files = {"C:\\Mazes\\迷宫 1.txt", "D:\\b.png"}});
    REQUIRE(profile.games().size() == 2);
    CHECK(profile.games()[0].setup.level() == 3);
    CHECK(played_out(profile.games()[1])->map() == sample_map("garden.maze"));
    CHECK(profile.games()[1].moves == std::vector<Move>{{Direction::down}});
    CHECK(*profile.draft().value().map == sample_map("every-field.maze"));
    CHECK(profile.draft()->path == "C:\\Mazes\\mine.maze");
}

TEST_CASE("the records of a 1.0 profile open whole, and their replays earn them again") {
    testing::MemoryFiles files(sample_profile());
    const Records records = read_stored_records(files, "p").records;
    CHECK(records.all_stars() == Records::Stars{{{Mode::maze, 1}, 3}, {{campaign_mode, 1}, 1}});
    std::string entries;
    for (const Board board : records.boards()) {
        for (const Record& record : records.on(board)) {
            entries += record.name + " " + record.date + ";";
            const Record again = record_of(*played_out(record.replay), record.replay.stats).value();
            CHECK(std::tie(again.steps, again.fastest, again.score) ==
                  std::tie(record.steps, record.fastest, record.score));
        }
    }
    CHECK(entries == "Ada 2026-03-14;小兔 2026-03-14;Ada 2026-03-14;Bo 2026-03-15;");
}

TEST_CASE("a 1.0 profile that is saved as version 2 keeps every record, star and game") {
    testing::MemoryFiles files(sample_profile());
    const auto all_of = [](const Profile& profile) {
        std::string text;
        for (const Replay& game : profile.games()) text += write_replay(game);
        for (const Board board : profile.records().boards()) {
            for (const Record& record : profile.records().stored_on(board)) {
                text += record.name + record.date + write_replay(record.replay);
            }
        }
        return std::pair(text, profile.records().all_stars());
    };
    Profile old(files, "p");
    old.save_records(old.records());
    old.save_games(old.games());
    REQUIRE(old.flush());
    CHECK(files.get("p/records.txt").starts_with("warren-profile-records 2"));
    CHECK((all_of(Profile(files, "p")) == all_of(old)));
}

TEST_CASE("a profile of version 2 opens whole") {
    testing::MemoryFiles files;
    for (const std::string name : {"settings.txt", "records.txt", "draft.txt"}) {
        files.put("p/" + name, sample("profile/" + name, 2));
    }
    Profile profile(files, "p");
    CHECK(profile.take_notices().empty());
    CHECK(profile.settings().window_place == "40 30 960 640 maximised");
    CHECK(profile.records().stars(Mode::maze, 2) == 2);
    CHECK(profile.records().helped_mazes() == std::set<std::string>{"0123456789abcdef"});
    CHECK(profile.records()
              .on({chase_mode, 1, Difficulty::normal, Algorithm::prim, true})
              .at(0)
              .name == "Ada");
    CHECK(profile.draft().value().format == MazeFormat::maze);
    CHECK(profile.draft()->stamp == "7 52 133800000000000000");
}
