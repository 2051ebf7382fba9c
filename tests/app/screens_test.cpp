#include <catch2/catch.hpp>

#include "app/player.hpp"
#include "menus/menus.hpp"
#include "play/game_starter.hpp"
#include "replay/replay_viewer.hpp"
#include "support/every_game.hpp"
#include "warren/base/resources.hpp"
#include "warren/rules/snake/campaign.hpp"

namespace warren::testing {
namespace {

/// Compared rather than asked for empty(), so that a failure shows the text.
const std::string nothing_clipped;

/// A player who only reads the screen.
struct WordReader : Player {
    template <typename... Arguments>
    explicit WordReader(const Arguments&... arguments) : Player(arguments...) {
        host.frame.has_pixels = false;
    }
};

enum class Hand { mouse, keyboard, gamepad };

/// A button, and the arrows that lead the focus to it from where it starts.
struct Hop {
    Message label;
    std::string arrows;
};

struct Journey {
    std::vector<Hop> hops;  ///< From the home screen.
    Message landmark;
};

void press_button(Player& player, Hand hand, const Hop& hop) {
    if (hand == Hand::mouse) return player.click_on(hop.label);
    constexpr std::array pad{KeyName::pad_up, KeyName::pad_left, KeyName::pad_down,
                             KeyName::pad_right};
    for (const char arrow : hop.arrows) {
        const std::size_t way = std::string_view("^<v>").find(arrow);
        player.tap(hand == Hand::gamepad ? pad[way] : Player::arrow(static_cast<Direction>(way)));
    }
    player.tap(hand == Hand::gamepad ? KeyName::pad_a : KeyName::enter);
}

std::vector<Journey> every_journey() {
    const Hop modes{"home.play"_text, ""};
    const Hop campaign{"mode.campaign"_text, "v"};
    const Hop board{"command.leaderboard"_text, "vvv<<<"};
    const Hop settings{"command.settings"_text, "vvv<<<>>"};
    const Hop keys{"settings.keys"_text, "vvvvvvvvv"};
    const Hop help{"command.help"_text, "vvv<<<>>>"};
    return {
        {{modes, {"mode.maze"_text, ""}}, "level.maze_5"_text},
        {{modes, {"mode.shapes"_text, ">"}}, "level.hex_5"_text},
        {{modes, {"mode.expedition"_text, ">>"}}, "expedition.set_out"_text},
        {{modes, {"mode.chase"_text, ">>>"}}, "levels.turn_based"_text},
        {{modes, {"mode.snake"_text, ">>>>"}}, "difficulty.hard"_text},
        {{modes, {"mode.duel"_text, ">>>>>"}}, "arena.hourglass"_text},
        {{{"command.daily"_text, "vv"}}, "daily.longest"_text},
        {{modes, {"command.custom"_text, "v>>"}}, "page.cancel"_text},
        {{modes, {"modes.figures"_text, "v>>>"}}, "custom.across"_text},
        {{modes, {"modes.editor"_text, "v>>>>"}}, "editor.start_from"_text},
        {{modes, campaign, {"overview.about"_text, "^^^"}}, "campaign.lawn_rule"_text},
        {{board, {"board.watch"_text, "vvv"}}, "viewer.play_on"_text},
        {{settings, keys, {"keys.up"_text, ""}}, "bindings.press"_text},
        {{help, {"help.keyboard"_text, "vvvvvvvvv"}}, "help.run"_text},
        {{help, {"command.about"_text, "vvvvvvvvvvv"}}, {"about.version"_text, version()}},
    };
}

/// Leaves a record on the first maze, and a new game in play.
void set_a_record(Player& player) {
    player.win();
    player.command(CommandId::new_game);
}

void require_whole_text(Player& player) {
    player.look();
    REQUIRE(player.ui().painter().take_clipped_text() == nothing_clipped);
}

void add_record(Player& player, Record record) {
    Records records = player.profile.records();
    records.add(std::move(record));
    player.profile.save_records(std::move(records));
}

const Playback& playback_of(Player& player) {
    return dynamic_cast<ReplayViewer&>(player.ui().top()).playback();
}

Replay winning_run(const Setup& setup) {
    return {setup, *(*load_game(setup))->solve(Progress::unwatched()), {.elapsed_ms = 9000}};
}

}  // namespace

TEST_CASE("mouse, keyboard and gamepad each reach every screen and come back") {
    const auto [hand, language] = GENERATE(table<Hand, Language>({
        {Hand::mouse, Language::english},
        {Hand::mouse, Language::chinese},
        {Hand::keyboard, Language::english},
        {Hand::gamepad, Language::english},
    }));
    const KeyName back = hand == Hand::gamepad ? KeyName::pad_b : KeyName::escape;
    WordReader player(Launch{.language = language});
    player.set_name("Ada");
    set_a_record(player);
    const Game* const game = &player.game();
    hand == Hand::mouse ? player.click_on("command.home"_text) : player.tap(back);
    CHECK(player.host.sound.music == Music::home);

    for (const Journey& journey : every_journey()) {
        INFO(journey.landmark.in(language));
        player.ui().top().controls().reset_focus();
        for (const Hop& hop : journey.hops) press_button(player, hand, hop);
        REQUIRE(player.sees(journey.landmark));
        CHECK(player.ui().painter().take_clipped_text() == nothing_clipped);
        while (player.ui().screens().size() > 2) player.tap(back);
    }
    hand == Hand::mouse ? player.click_on("home.go_on"_text) : player.tap(back);
    CHECK(player.is_on<PlayScreen>());
    CHECK(&player.game() == game);
}

TEST_CASE("no page of the help, the campaign or the viewer cuts its text short") {
    WordReader player(Launch{.language = GENERATE(Language::english, Language::chinese)});
    player.tap(KeyName::f1);
    for (int topic = 0; topic < 10; ++topic) {
        press_button(player, Hand::keyboard, {{}, "v"});
        require_whole_text(player);
    }
    CHECK(player.sees("help.gamepad_note"_text));

    player.command(CommandId::mode, static_cast<int>(campaign_mode));
    player.click_on("overview.about"_text);
    for (int level = 2; level <= campaign_levels; ++level) {
        player.click_on("overview.next"_text);
    }
    CHECK(player.sees(campaign_rules.level(campaign_levels).note));
    CHECK(player.ui().painter().take_clipped_text() == nothing_clipped);

    for (const Mode mode : {chase_mode, snake_mode, duel_mode, campaign_mode}) {
        player.parts().replays.watch(
            {{.mode = mode, .board = StockLevel{mode == campaign_mode ? 5 : 1}}});
        REQUIRE(player.is_on<ReplayViewer>());
        require_whole_text(player);
    }
}

TEST_CASE("a command for a screen that is open goes back to it") {
    const Command command = GENERATE(Command{CommandId::home}, Command{CommandId::leaderboard},
                                     Command{CommandId::settings}, Command{CommandId::help},
                                     Command{CommandId::mode, static_cast<int>(campaign_mode)});
    WordReader player;
    player.send(command);
    const auto opened = player.ui().screens();
    REQUIRE(opened.size() == 2);
    player.send(command);
    player.command(command.id == CommandId::help ? CommandId::settings : CommandId::help);
    player.send(command);
    CHECK(player.ui().screens() == opened);
}

TEST_CASE("only help, about and settings open over the editor") {
    WordReader player;
    player.command(CommandId::edit);
    CHECK(!player.parts().action_for({CommandId::leaderboard}));
    for (const CommandId id : {CommandId::help, CommandId::settings, CommandId::about}) {
        player.command(id);
        REQUIRE(player.ui().screens().size() == 3);
        CHECK(!player.parts().action_for({CommandId::home}));
        if (id == CommandId::help) CHECK(player.sees("blurb.editor"_text));
        player.tap(KeyName::escape);
        REQUIRE(player.ui().top().holds_game());
    }
}

TEST_CASE("the play screen shows progress, and starts the chosen game") {
    WordReader player;
    set_a_record(player);
    player.command(CommandId::all_games);
    CHECK(player.sees({"modes.stars"_text, 3, 15}));
    player.click_on("mode.maze"_text);
    player.tap(KeyName::enter);
    CHECK(player.game().setup().level() == 2);

    player.command(CommandId::all_levels, static_cast<int>(chase_mode));
    player.click_on("levels.turn_based"_text);
    player.click_on("level.chase_1"_text);
    CHECK(player.game().setup().mode == chase_mode);
    CHECK(player.profile.settings().turn_based);

    player.command(CommandId::all_levels, static_cast<int>(duel_mode));
    const Opponent before = player.profile.settings().opponent;
    player.click_on("command.opponent"_text);
    player.click_on("arena.orchard"_text);
    CHECK(player.game().setup().opponent == cycled(before, 1, opponent_names.size()));

    player.command(CommandId::all_levels, static_cast<int>(snake_mode));
    player.click_on("difficulty.hard"_text);
    CHECK(player.game().setup().difficulty == Difficulty::hard);
    CHECK(player.is_on<PlayScreen>());
}

TEST_CASE("a digit picks the row that bears it, and the Level menu still means what it says") {
    Player player;
    player.command(CommandId::all_levels, static_cast<int>(chase_mode));
    player.command(CommandId::level, 3);
    CHECK((player.game().setup().mode == Mode::maze && player.game().setup().level() == 3));
    player.command(CommandId::all_levels, static_cast<int>(chase_mode));
    player.tap('2');
    CHECK((player.game().setup().mode == chase_mode && player.game().setup().level() == 2));
    player.command(CommandId::all_levels, static_cast<int>(duel_mode));
    player.tap('6');
    player.tap('3');
    CHECK((player.game().setup().mode == duel_mode && player.game().setup().level() == 3));
    player.command(CommandId::all_levels, static_cast<int>(snake_mode));
    player.tap('1');
    CHECK(player.game().setup().mode == snake_mode);
    CHECK(player.game().setup().difficulty == Difficulty::easy);
}

TEST_CASE("the campaign's overview starts only the maps that are unlocked") {
    WordReader player;
    Records records;
    records.award_stars(campaign_mode, 1, 1);
    player.profile.save_records(records);
    player.command(CommandId::mode, static_cast<int>(campaign_mode));
    player.click_on(campaign_rules.level(3).title);
    CHECK(player.sees({"overview.locked"_text, 2}));
    player.click_on("command.start"_text);
    CHECK(player.game().setup().mode == Mode::maze);

    player.click_on("page.back"_text);
    player.click_on(campaign_rules.level(2).title);
    CHECK(player.is_on<PlayScreen>());
    CHECK(player.game().map() == *level_map(campaign_rules.level(2)));
}

TEST_CASE("the leaderboard asks the name once, and races a record on its own maze") {
    WordReader player;
    player.command(CommandId::leaderboard);
    CHECK(player.sees("board.empty"_text));
    CHECK(!player.ui().top().is_dialog());
    player.tap(KeyName::escape);

    const Map maze = player.game().map();
    set_a_record(player);
    player.command(CommandId::leaderboard);
    player.type("小兔 & \"%s\"");
    player.tap(KeyName::enter);
    player.tap(KeyName::escape);
    player.command(CommandId::leaderboard);
    CHECK(!player.ui().top().is_dialog());
    CHECK(player.sees(Message::verbatim("小兔 & \"%s\"")));
    CHECK(player.sees(Message::verbatim("2026-03-07")));

    press_button(player, Hand::gamepad, {"board.race"_text, "vvv>"});
    CHECK(player.is_on<PlayScreen>());
    CHECK(player.game().map() == maze);
    CHECK(player.game().moves().empty());
}

TEST_CASE("the leaderboard opens on the board in play, with each mark and the longest name") {
    const Setup setup{.mode = chase_mode, .board = StockLevel{2}, .difficulty = Difficulty::hard};
    WordReader player(
        Launch{.game = Replay{setup}, .language = GENERATE(Language::english, Language::chinese)});
    std::string name;
    for (int i = 0; i < 24; ++i) name += "兔";
    player.set_name(name);
    add_record(player, {name, "2026-01-02", {setup, {}, {3'599'000, 1, 1, true}}, 1234, 1000});
    player.command(CommandId::turn_based);
    player.command(CommandId::leaderboard);
    for (const TextId mark : {"board.hints"_text, "board.undo"_text, "levels.turn_based"_text}) {
        CHECK(player.sees(mark));
    }
    CHECK(player.ui().painter().take_clipped_text() == nothing_clipped);
    player.click_on("settings.difficulty"_text);
    CHECK(player.sees("board.empty"_text));
}

TEST_CASE("settings apply at once") {
    WordReader player;
    player.host.system.high_contrast = true;
    player.send(SystemChange{});
    set_a_record(player);
    player.tap('M');
    player.command(CommandId::settings);
    for (int row = 0; row < 8; ++row) {
        player.tap(KeyName::right);
        if (row == 3) player.tap(KeyName::right);
        player.tap(KeyName::down);
    }
    CHECK(player.host.sound.music_volume == 60);
    CHECK(player.host.sound.effects_volume == 80);
    CHECK(player.app.language() == Language::chinese);
    CHECK(player.ui().painter().appearance().theme == Theme::garden);
    CHECK(player.ui().painter().appearance().reduced_motion);
    CHECK(player.profile.settings().difficulty == Difficulty::hard);
    CHECK(!player.profile.settings().trail);
    CHECK(player.profile.settings().minimap == MinimapStyle::explored);

    for (const char* const letter : {"B", "o", " ", "Li"}) player.type(letter);
    CHECK(player.profile.settings().player_name == "Bo Li");
    for (int row = 0; row < 4; ++row) player.tap(KeyName::up);
    player.tap(KeyName::left);
    CHECK(player.ui().painter().appearance().theme == Theme::high_contrast);
    GENERATE(false, true) ? player.tap(KeyName::escape) : player.chord('N');
    CHECK(player.profile.records().on({}).at(0).name == "Bo Li");
}

TEST_CASE("a key is rebound unless it is in use, the help follows, and a reset undoes it") {
    WordReader player;
    open_key_bindings(player.ui(), player.parts().preferences);
    player.click_on("command.hint"_text);
    player.tap('R');
    CHECK(player.sees({"keys.conflict"_text, "R", Message("command.restart"_text)}));
    player.tap('J');
    player.tap(KeyName::f1);
    CHECK(player.sees({"help.maze_hint"_text, "J", "Ctrl+Z"}));
    player.tap(KeyName::escape);
    player.click_on("bindings.reset"_text);
    CHECK(player.ui().keys().label({CommandId::hint}) == "H");
}

TEST_CASE("the help opens on the mode in play, with the keys as this keyboard labels them") {
    WordReader player(Setup{.mode = duel_mode});
    player.host.layout = {{character_key('Z'), 0x11},
                          {character_key('Q'), 0x1E},
                          {character_key('S'), 0x1F},
                          {character_key('D'), 0x20}};
    player.tap(KeyName::f1);
    CHECK(player.sees({"help.duel_seats"_text, "Z Q S D", "↑ ← ↓ →"}));
}

TEST_CASE("the viewer plays, pauses, steps, speeds up and seeks, apart from the game in play") {
    WordReader player;
    const Replay run = winning_run({.seed = 9, .board = StockLevel{2}});
    player.parts().replays.watch(run);
    player.wait(600 + 2 * 170 + 50);
    CHECK(playback_of(player).position() == 3);
    player.tap(KeyName::space);
    player.wait(1000);
    player.tap(KeyName::left);
    CHECK(playback_of(player).position() == 2);
    player.tap(KeyName::pad_right_shoulder);
    player.tap(KeyName::up);
    player.tap(KeyName::space);
    player.wait(4 * 85 + 40);
    CHECK(playback_of(player).position() == 7);

    const Viewport& viewport = player.ui().painter().viewport();
    const Point end_of_bar{viewport.units().width - side_panel_width - 140, 32};
    player.click(viewport.to_pixels(end_of_bar));
    CHECK(playback_of(player).game()->outcome() == Outcome::won);
    CHECK(player.game().moves().empty());
    CHECK(player.profile.records().boards().empty());

    player.tap(KeyName::left);
    press_button(player, Hand::gamepad, {"viewer.play_on"_text, "vv"});
    CHECK(player.is_on<PlayScreen>());
    CHECK(player.game().moves().size() == run.moves.size() - 1);
    CHECK(player.stats().assisted());
}

TEST_CASE("a replay file given at the start is shown, and an unfinished one goes on unmarked") {
    Replay run = winning_run({.seed = 4});
    run.moves.resize(3);
    const auto files = std::make_shared<MemoryFiles>();
    files->put("run.replay", write_replay(run));
    WordReader player(Launch{.file = FileRequest{"run.replay"}}, files);
    player.wait(2000);
    player.click_on("viewer.play_on"_text);
    CHECK(player.game().moves() == run.moves);
    CHECK(player.stats() == run.stats);
}

TEST_CASE("a playback stands where the same moves lead, whichever way it seeks") {
    const Replay run = winning_run({.mode = GENERATE(chase_mode, campaign_mode), .seed = 2});
    Result<Playback> playback = Playback::load(run, Progress::unwatched());
    const std::size_t end = run.moves.size();
    for (const std::size_t target : std::vector<std::size_t>{end, end - 1, 16, 15, 0, end / 2}) {
        playback->seek(target);
        const Facts shown = facts_of(*playback->game());
        const Facts played = facts_of(*(*load_game(run.setup, std::span(run.moves).first(target))));
        CHECK(std::tie(shown.player, shown.cat, shown.snakes, shown.food) ==
              std::tie(played.player, played.cat, played.snakes, played.food));
    }
}

}  // namespace warren::testing
