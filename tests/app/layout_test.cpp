#include <catch2/catch.hpp>

#include <set>

#include "app/drawn_maze.hpp"
#include "app/player.hpp"
#include "games/puzzle/puzzle_play.hpp"
#include "menus/menus.hpp"
#include "support/every_game.hpp"
#include "support/finished_games.hpp"
#include "ui/question.hpp"

namespace warren::testing {
namespace {

using Visit = std::function<void(Player&)>;

Visit by_commands(const std::vector<Command>& commands, const std::vector<Message>& clicks = {}) {
    return [=](Player& player) {
        for (const Command command : commands) player.send(command);
        for (const Message& words : clicks) player.click_on(words);
    };
}

std::vector<Visit> screens_for_files() {
    return {[](Player& player) {
                player.host.clipboard = {Pasted::Kind::text, "qzqqq\nzqzzz\nqqzqq\n"};
                player.command(CommandId::paste);
            },
            [](Player& player) { DrawnMaze().paste(player); },
            [](Player& player) {
                DrawnMaze().paste(player);
                player.tap(KeyName::enter);
                player.command(CommandId::answer);
            }};
}

std::vector<Visit> every_screen() {
    const Command campaign{CommandId::mode, static_cast<int>(campaign_mode)};
    std::vector<Visit> visits{
        by_commands({{CommandId::start}, {CommandId::pause}}),
        by_commands({{CommandId::settings}}, {"settings.keys"_text}),
        by_commands({{CommandId::settings}}, {"settings.keys"_text, "keys.up"_text}),
        by_commands({{CommandId::help}}, {"help.keyboard"_text}),
        by_commands({{CommandId::help}}, {"help.mouse_and_pad"_text}),
        by_commands({{CommandId::leaderboard}}, {"page.ok"_text}),
        by_commands({{CommandId::leaderboard}}, {"page.ok"_text, "mode.chase"_text}),
        by_commands({{CommandId::leaderboard}}, {"page.ok"_text, "board.watch"_text}),
        by_commands({{CommandId::edit}}, {"editor.settings"_text}),
        by_commands({{CommandId::leaderboard}}, {"page.ok"_text, "mode.shapes"_text}),
        by_commands({{CommandId::help}}, {"mode.shapes"_text}),
        by_commands({{CommandId::help}}, {"mode.expedition"_text}),
        by_commands({{CommandId::begin_in, static_cast<int>(View::lantern)}, {CommandId::where}}),
        by_commands({{CommandId::begin_in, static_cast<int>(View::first_person)}}),
        by_commands({campaign}, {"overview.about"_text}),
        [](Player& player) {
            for (int level = 1; level <= 12; ++level) {
                player.disk->put("pack/" + std::to_string(level) + ".maze",
                                 level == 2 ? "?" : "Warren map 1\n\nS.G");
            }
            player.send(FileDrop{"pack"});
        },
        [](Player& player) {
            player.host.clipboard = {Pasted::Kind::text, "Warren map 2\nmode: puzzle\n\nSK.DG"};
            for (const CommandId id : {CommandId::paste, CommandId::edit, CommandId::select_all})
                player.command(id);
        },
        [](Player& player) { report(player.ui(), "open.failed"_text, "open.busy"_text); },
        [](Player& player) {
            player.win();
            player.wait(1000);
        },
        [](Player& player) {
            player.command(CommandId::mode, static_cast<int>(snake_mode));
            player.steer(Direction::up);
            player.wait(5000);
        },
        [](Player& player) {
            open_homecoming(player.ui(), player.parts().session, player.parts().starter);
        },
    };
    for (const CommandId id :
         {CommandId::home, CommandId::daily, CommandId::all_games, CommandId::leaderboard,
          CommandId::settings, CommandId::help, CommandId::about, CommandId::custom,
          CommandId::custom_shape, CommandId::print, CommandId::new_map, CommandId::edit,
          CommandId::move_goal, CommandId::watch_making, CommandId::watch_a_star,
          CommandId::watch_depth_first, CommandId::check_route, CommandId::answer}) {
        visits.push_back(by_commands({{id}}));
    }
    for (const GameKit* const kit : every_game().all) {
        visits.emplace_back([kit](Player& player) { player.parts().starter.play_mode(kit->mode); });
        visits.push_back(by_commands({{CommandId::all_levels, static_cast<int>(kit->mode)}}));
    }
    std::ranges::copy(screens_for_files(), std::back_inserter(visits));
    return visits;
}

std::vector<Element> elements_that(Player& player,
                                   const std::function<bool(const Element&)>& wanted) {
    std::vector<Element> all = player.app.elements().elements;
    std::erase_if(all, [&](const Element& each) { return !wanted(each); });
    return all;
}

std::string focus_of(Player& player) {
    const auto focused = elements_that(player, &Element::focused);
    REQUIRE(focused.size() == 1);
    return focused.front().id;
}

void check_controls(Player& player, Size window) {
    std::set<std::string> ids;
    std::vector<Rect> taken;
    for (const Element& element : player.app.elements().elements) {
        INFO(element.id << ' ' << element.name);
        REQUIRE(ids.insert(element.id).second);
        REQUIRE(!element.name.empty());
        if (element.role < Role::button || element.role > Role::field) continue;
        REQUIRE(element.pixels.overlap(Rect::at({}, window)) == element.pixels);
        REQUIRE(std::ranges::all_of(
            taken, [&](Rect other) { return other.overlap(element.pixels).empty(); }));
        taken.push_back(element.pixels);
    }
    REQUIRE(!taken.empty());
}

void check_tab_reaches_all(Player& player) {
    std::set<std::string> unreached;
    for (const Element& element : elements_that(player, &Element::focusable))
        unreached.insert(element.id);
    for (std::size_t press = unreached.size() * 2; press > 0 && !unreached.empty(); --press) {
        unreached.erase(focus_of(player));
        player.tap(KeyName::tab);
    }
    CAPTURE(unreached);
    CHECK(unreached.empty());
}

}  // namespace

TEST_CASE("every control has a name, lies in the window, overlaps no other and is reached by Tab") {
    const Language language = GENERATE(Language::english, Language::chinese);
    const Record record = won_record("", {.seed = 9});
    for (const Visit& visit : every_screen()) {
        Player player(Launch{.language = language});
        player.host.frame.has_pixels = false;
        Records records;
        records.add(record);
        player.profile.save_records(records);
        visit(player);
        INFO(player.app.elements().name);
        for (const Size window : {Size{1920, 1080}, Size{700, 1000}, smallest_window}) {
            player.send(Resize{window});
            check_controls(player, window);
        }
        check_tab_reaches_all(player);
    }
}

TEST_CASE("a screen reader presses, steps and types by id, and hears of toasts and results") {
    Player player;
    const auto ask = [&](ElementRequest::Kind kind, TextId name, const std::string& text = {}) {
        const std::string words = Message(name).in(Language::english);
        const auto named = elements_that(
            player, [&](const Element& each) { return each.focusable && each.name == words; });
        player.send(ElementRequest{kind, named.at(0).id, text});
    };
    const auto is_announced = [&](const Message& words) {
        return !elements_that(player, [&](const Element& each) {
                    return each.role == Role::alert && each.name == words.in(Language::english);
                }).empty();
    };
    player.tap('M');
    CHECK(is_announced("sound.off"_text));
    player.win();
    player.wait(1000);
    CHECK(is_announced("ending.maze_won"_text));
    ask(ElementRequest::Kind::press, "command.home"_text);
    ask(ElementRequest::Kind::press, "command.settings"_text);
    ask(ElementRequest::Kind::press, "settings.difficulty"_text);
    ask(ElementRequest::Kind::set_text, "name.label"_text, "Bo");
    CHECK(player.profile.settings().difficulty == Difficulty::hard);
    CHECK(player.profile.settings().player_name == "Bo");
    CHECK(!player.app.text_field());
    ask(ElementRequest::Kind::focus, "name.label"_text);
    CHECK(player.app.text_field()->text == "Bo");
}

TEST_CASE("no toast or prompt covers the rabbit, a hint or another toast") {
    std::vector<std::string> rows(14, std::string(15, '.'));
    rows[GENERATE(0, 13)].replace(6, 7, "S.....G");
    Player player(setup_on(rows, chase_mode));
    player.tap('H');
    for (const TextId toast : {"open.busy"_text, "paste.nothing"_text, "editor.only_a_copy"_text})
        player.ui().tell(toast);
    GameView& view = player.play_screen().view();
    std::vector<Rect> taken{view.camera().area_of(player.game().player())};
    for (const Point tile : view.hint()) taken.push_back(view.camera().area_of(tile));
    const auto notes =
        elements_that(player, [](const Element& each) { return each.role == Role::alert; });
    REQUIRE(notes.size() >= 4);
    REQUIRE(taken.size() > 1);
    for (const Element& note : notes) {
        CHECK(std::ranges::all_of(taken,
                                  [&](Rect other) { return other.overlap(note.pixels).empty(); }));
        taken.push_back(note.pixels);
    }
}

TEST_CASE("a list of levels turns its pages, and starts only those that are open") {
    Player player;
    AppParts& app = player.parts();
    Records records;
    records.award_stars(campaign_mode, 6, 1);
    player.profile.save_records(records);
    open_level_list(app.ui, app.session, app.preferences, app.starter, app.kits[campaign_mode]);
    CHECK(!player.sees(campaign_rules.level(7).title));
    player.click_on("levels.page"_text);
    player.click_on(campaign_rules.level(8).title);
    player.tap('8');
    CHECK(player.sees({"levels.locked"_text, 8, 7}));
    REQUIRE(!player.is_on<PlayScreen>());
    player.click_on(campaign_rules.level(7).title);
    CHECK(player.game().setup().level() == 7);
}

TEST_CASE(
    "the board is painted with the rabbit, the carrot and the hedges where the rules have them") {
    Player player(setup_on({"#######", "#S...G#", "#######"}));
    player.steer(Direction::right);
    player.wait(1000);
    player.look();
    const auto colour_at = [&](Point tile) {
        const Point pixel = player.play_screen().view().camera().pixel_of(tile);
        return player.host.frame.picture().at(pixel.x, pixel.y);
    };
    const auto colour_of = [&](Art art) { return player.host.frame.load(art).pixels.front(); };
    CHECK(colour_at({1, 1}) == colour_of(Art::burrow));
    CHECK(colour_at({2, 1}) == colour_of(Art::rabbit_right));
    CHECK(colour_at({5, 1}) == colour_of(Art::carrot));
    CHECK(colour_at({3, 0}) != colour_at({3, 1}));
}

}  // namespace warren::testing
