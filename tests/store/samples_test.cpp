#include <catch2/catch.hpp>
#include <filesystem>
#include <fstream>
#include <iterator>

#include "support/every_game.hpp"
#include "support/memory_files.hpp"
#include "support/picture_games.hpp"
#include "warren/formats/map_file.hpp"
#include "warren/formats/pack.hpp"
#include "warren/formats/share_code.hpp"
#include "warren/rules/puzzle/puzzle_game.hpp"
#include "warren/rules/shaped/recipes.hpp"
#include "warren/rules/shaped/shaped_game.hpp"
#include "warren/store/profile.hpp"
#include "warren/store/streaks.hpp"

using namespace warren;

// tests/samples/1 is what release 1.0 stored, and tests/samples/2 what 2.0 did. Players have such
// files, so neither the samples nor what is expected of them may ever change.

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

testing::MemoryFiles::Contents sample_profile(int version = 1) {
    testing::MemoryFiles::Contents contents;
    const std::string folder = "tests/samples/" + std::to_string(version) + "/profile";
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
        const std::string name = file.path().filename().string();
        contents["p/" + name] = sample("profile/" + name, version);
    }
    return contents;
}

/// Who set each record and when, once its replay has earned it again.
std::string records_earned_again(const Records& records) {
    std::string entries;
    for (const Board board : records.boards()) {
        for (const Record& record : records.on(board)) {
            entries += record.name + " " + record.date + ";";
            const Record again = record_of(*played_out(record.replay), record.replay.stats).value();
            CHECK(std::tie(again.steps, again.fastest, again.score) ==
                  std::tie(record.steps, record.fastest, record.score));
        }
    }
    return entries;
}

auto everything_in(const Profile& profile) {
    std::string text = profile.draft().value().path + write_map(*profile.draft()->map);
    for (const Replay& game : profile.games()) text += write_replay(game);
    for (const Board board : profile.records().boards()) {
        for (const Record& record : profile.records().stored_on(board)) {
            text += record.name + record.date + std::to_string(record.score) +
                    write_replay(record.replay);
        }
    }
    return std::tuple(text, profile.records().all_stars(), profile.settings());
}

/// A part at a time, so that the operations come in one order.
bool save_everything(Profile& profile) {
    profile.save_records(profile.records());
    profile.flush();
    profile.save_settings(profile.settings());
    profile.flush();
    profile.save_games(profile.games());
    profile.flush();
    profile.save_draft(profile.draft());
    return profile.flush();
}

/// Changes with any wall, end or piece of the board.
std::string pin_of(const Game& game) {
    if (!game.network()) return level_fingerprint(game.map());
    return MazeFingerprint(game).text + '/' + std::to_string(game.network()->start) + '/' +
           std::to_string(game.network()->goal);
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
    CHECK(records_earned_again(records) ==
          "Ada 2026-03-14;小兔 2026-03-14;Ada 2026-03-14;Bo 2026-03-15;");
}

TEST_CASE("a 1.0 profile loses nothing as it becomes version 2, even if killed at any operation") {
    auto old_folder = sample_profile();
    if (GENERATE(true, false)) {
        for (const auto& [path, text] : sample_profile())
            old_folder[path.substr(0, path.rfind('.')) + ".bak"] = text;
    }
    testing::MemoryFiles untouched(old_folder);
    const auto expected = everything_in(Profile(untouched, "p"));
    bool was_killed = true;
    for (int index = 0; was_killed; ++index) {
        CAPTURE(old_folder.size(), index);
        testing::MemoryFiles files(old_folder);
        {
            Profile first(files, "p");
            files.kill_at(index);
            was_killed = !save_everything(first);
        }
        files.mend();
        Profile second(files, "p");
        REQUIRE((everything_in(second) == expected));
        REQUIRE((save_everything(second) && second.take_notices().empty()));
        REQUIRE(files.get("p/records.bak").starts_with("warren-profile-records 2"));
        REQUIRE((everything_in(Profile(files, "p")) == expected));
    }
}

TEST_CASE("the share codes of 2.0 name the same boards, and its days the same challenges") {
    for (const auto codes = sample("codes.txt", 2); const auto line : split(trimmed(codes), '\n')) {
        const auto words = split(line, ' ');
        CAPTURE(line);
        const auto setup = read_share_code(words.at(0));
        REQUIRE(setup);
        CHECK(write_share_code(*setup) == words[0]);
        CHECK(pin_of(*played_out({*setup})) == words.at(1));
        CHECK(name_in(view_names, setup->view) == words.at(2));
        if (const auto day = read_day(words.at(3)))
            CHECK(write_share_code(daily_challenge(*day)) == words[0]);
    }
}

TEST_CASE("the records of a 2.0 profile open whole, and their replays earn them again") {
    testing::MemoryFiles files(sample_profile(2));
    const Records records = read_stored_records(files, "p").records;
    CHECK(
        records_earned_again(records) ==
        "Lantern 2027-01-01;Inside 2027-01-01;Arena 2027-01-01;Rings 2027-01-01;Deep 2027-01-01;");
    CHECK(records.on({.view = View::first_person}).at(0).replay.moves.at(2).clock_ms == 500);
    CHECK(records.all_stars() ==
          Records::Stars{{{Mode::maze, 2}, 2}, {{puzzle_mode, 1}, 3}, {{shaped_mode, 6}, 1}});
    CHECK(records.daily("2027-01-01") == DailyResult{2, 4, 61'500, true, true});
    CHECK(current_streak(records, day_of(2027, 1, 2)) == 3);
    CHECK(records.was_helped_on(*played_out({{.seed = 1}})));
    CHECK(records.was_helped_on(*played_out({{.mode = shaped_mode, .seed = 1}})));
}

TEST_CASE("the settings, games and draft of a 2.0 profile open whole") {
    testing::MemoryFiles files(sample_profile(2));
    Profile profile(files, "p");
    CHECK(profile.take_notices().empty());
    CHECK(profile.settings().window_place == "40 30 960 640 maximised");
    const Draft& draft = profile.draft().value();
    CHECK((*draft.map == *read_map(sample("puzzle.maze", 2)) && draft.format == MazeFormat::maze));
    CHECK(draft.stamp == "7 52 133800000000000000");

    const std::vector<Replay>& games = profile.games();
    REQUIRE(games.size() == 5);
    const Replay& expedition = games[0];
    CHECK(fact_of<int>(*played_out(expedition), "depth") == 3);
    CHECK(fact_of<int>(*played_out(expedition), "steps_left") == 50);
    const Replay& daily = games[1];
    CHECK((daily.stats.daily == "2027-01-06" && daily.setup.view == View::lantern));
    CHECK(move_times(daily) == std::vector<std::int64_t>{0, 250, 500});
    const Replay& puzzle = games[2];
    CHECK((played_out(puzzle)->map() == *draft.map && puzzle.stats.undos == 1));
    const Replay& word = games[3];
    CHECK(played_out(word)->title() == "兔");
    CHECK(pin_of(*played_out({reseeded(word.setup, word.setup.seed)})) ==
          pin_of(*played_out(word)));
    const Replay& picture = games[4];
    CHECK(write_replay({played_out(picture)->setup()}) ==
          write_replay({testing::game_on_a_picture()}));
}
