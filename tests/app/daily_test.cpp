#include <catch2/catch.hpp>

#include <set>

#include "app/player.hpp"
#include "daily/daily.hpp"
#include "support/every_game.hpp"
#include "warren/formats/share_code.hpp"
#include "warren/store/streaks.hpp"

namespace warren::testing {
namespace {

/// In March 2027, whose first day is a Monday.
struct DailyPlayer : Player {
    explicit DailyPlayer(int date, std::shared_ptr<MemoryFiles> files = nullptr,
                         Language language = Language::english)
        : Player(Launch{.language = language}, std::move(files)) {
        host.frame.has_pixels = false;
        set_date(date);
    }

    void set_date(int date) { host.date = {2027, 3, date}; }
    void begin_today() {
        command(CommandId::daily);
        tap(KeyName::enter);
    }
    void win_today() {
        begin_today();
        // From inside, the arrows turn. The lantern is no hint, and there they step.
        if (game().setup().view == View::first_person)
            command(CommandId::view, static_cast<int>(View::lantern));
        win();
        wait(20'000);
    }
    void add_wins(std::initializer_list<int> dates) {
        Records records = profile.records();
        for (const int date : dates)
            records.add_daily(day_text(day_of(2027, 3, date)), {.stars = 2});
        profile.save_records(records);
    }
    int streak() { return current_streak(profile.records(), parts().session.today()); }
};

}  // namespace

TEST_CASE("each day of the week is played from its screen, and leads back to it") {
    DailyPlayer player(1);
    for (int date = 1; date <= 6; ++date) {
        CAPTURE(date);
        player.set_date(date);
        const TextId title = daily_kind(day_of(2027, 3, date)).title;
        player.command(CommandId::home);
        CHECK(player.sees({"daily.waiting"_text, title}));
        player.win_today();
        CHECK(player.sees(title));
        CHECK(player.sees({"daily.streak"_text, date}));
        player.tap(KeyName::enter);
        CHECK(player.sees("daily.perfect"_text));
        player.command(CommandId::home);
        CHECK(player.sees("daily.done"_text));
    }
    // The levels' own stars and boards are for the levels.
    CHECK(player.profile.records().all_stars().empty());
    CHECK(player.profile.records().boards().empty());
}

TEST_CASE("the picture of a topiary day has that week's outline") {
    Player player;
    std::set<std::vector<Pixel>> pictures;
    for (int week = 0; week < 10; ++week) {
        player.host.frame.resize({300, 200});
        player.host.frame.set_clip({0, 0, 300, 200});
        DailyPicture(day_of(2027, 3, 5) + std::chrono::weeks(week))
            .draw(player.ui().painter(), {0, 0, 280, 180});
        pictures.insert(player.host.frame.picture().pixels);
    }
    CHECK(pictures.size() == 10);
}

TEST_CASE("the daily is the same whatever the settings, and a change of them leaves it be") {
    const int date = GENERATE(3, 4);
    DailyPlayer plain(date);
    plain.begin_today();
    DailyPlayer other(date);
    other.host.next_seed = 999;
    other.parts().preferences.change([](Settings& chosen) {
        chosen.algorithm = Algorithm::prim;
        chosen.difficulty = Difficulty::easy;
    });
    other.begin_today();
    other.parts().preferences.change(
        [](Settings& chosen) { chosen.difficulty = Difficulty::hard; });
    other.send(Tick{});
    CHECK(write_share_code(other.game().setup()) == write_share_code(plain.game().setup()));
    CHECK(other.stats().daily == plain.stats().daily);
}

TEST_CASE("a game that is begun before midnight counts for its own day") {
    DailyPlayer first(1);
    first.begin_today();
    first.enter(first.game().solve(Progress::unwatched())->front().cell);
    first.set_date(2);
    SECTION("played on") {}
    SECTION("restarted") {
        first.command(CommandId::restart);
    }
    REQUIRE(first.app.save_now());
    DailyPlayer second(2, first.disk);
    second.win();
    CHECK(second.profile.records().daily("2027-03-01").value().stars == 3);
    CHECK(!second.profile.records().daily("2027-03-02"));
    CHECK(second.streak() == 1);
}

TEST_CASE("a clock that is set back hides no result, and the streak goes on") {
    DailyPlayer player(14);
    player.add_wins({12, 13, 14});
    player.host.date = GENERATE(Date{2027, 3, 13}, Date{2027, 2, 1}, Date{2001, 1, 1});
    CHECK(player.streak() == 3);
    player.command(CommandId::daily);
    for (int month = 0; month < 400; ++month) player.tap(KeyName::page_down);
    player.click_on(number_text(14));
    CHECK(player.sees("command.copy_result"_text));
    player.tap(KeyName::escape);
    player.set_date(15);
    player.win_today();
    CHECK(player.streak() == 4);
}

TEST_CASE("a day that a change of time zone skips is played later, and joins the streak") {
    DailyPlayer player(7);
    player.add_wins({5, 6, 7, 9});
    player.set_date(9);
    player.command(CommandId::daily);
    player.click_on(number_text(8));
    CHECK(player.sees({"daily.would_join"_text, 5}));
    player.click_on(number_text(8));
    player.win();
    CHECK(player.streak() == 5);
}

TEST_CASE("two windows that each win a day lose neither") {
    DailyPlayer first(1);
    DailyPlayer second(2, first.disk);
    first.win_today();
    second.win_today();
    REQUIRE((second.app.save_now() && first.app.save_now()));
    CHECK(DailyPlayer(3, first.disk).streak() == 2);
}

TEST_CASE("a day to come cannot be chosen, and one that is under way is not begun again") {
    DailyPlayer player(1);
    player.command(CommandId::daily);
    player.click_on(number_text(2));
    player.tap(KeyName::enter);
    REQUIRE(player.stats().daily == "2027-03-01");
    player.enter(player.game().solve(Progress::unwatched())->front().cell);
    player.begin_today();
    CHECK(player.is_on<PlayScreen>());
    CHECK(player.game().steps() == 1);
}

TEST_CASE("a lost, edited or other game is no result for the day") {
    DailyPlayer player(4);
    player.begin_today();
    SECTION("lost") {
        player.command(CommandId::start);
        player.wait(60'000);
        REQUIRE(player.game().outcome() == Outcome::lost);
        player.tap(KeyName::enter);
        CHECK(player.stats().daily == "2027-03-04");
    }
    SECTION("edited") {
        player.parts().session.change_stats().edited = true;
        player.win();
    }
    SECTION("a new game") {
        player.command(CommandId::new_game);
        player.win();
    }
    CHECK(player.profile.records().dailies().empty());
}

TEST_CASE("the result copies as three lines that tell nothing of the board") {
    DailyPlayer player(2);
    player.command(CommandId::daily);
    player.chord('C');
    CHECK(player.sees("daily.nothing_to_copy"_text));
    player.add_wins({1});
    player.win_today();
    player.click_on("command.copy_result"_text);
    CHECK(player.host.clipboard.content ==
          "Warren 2027-03-02 · Little puzzle\r\n★★★ Not a move wasted\r\n🟨🟩 Streak: 2 "
          "days");
}

TEST_CASE("no day's words are cut short, at home or on the calendar") {
    DailyPlayer player(22, nullptr, GENERATE(Language::english, Language::chinese));
    Records records;
    records.add_daily("2027-09-23", {1, 128, 4'000'000, true, true});
    player.profile.save_records(records);
    for (int date = 20; date <= 26; ++date) {
        player.host.date = {2027, 9, date};
        for (const CommandId screen : {CommandId::home, CommandId::daily}) {
            player.command(screen);
            player.look();
            CHECK(player.ui().painter().take_clipped_text().empty());
        }
    }
}

}  // namespace warren::testing
