// What someone who has read no manual must be able to find.

#include <catch2/catch.hpp>

#include "app/player.hpp"
#include "play/captions.hpp"
#include "print/print_dialog.hpp"
#include "support/every_game.hpp"
#include "warren/rules/shaped/recipes.hpp"
#include "warren/rules/shaped/shaped_game.hpp"

namespace warren::testing {
namespace {

struct Newcomer : Player {
    explicit Newcomer(const Launch& launch = {}) : Player(launch) { host.frame.has_pixels = false; }

    /// Paints nothing, unlike click_on.
    void click_button(const Message& name) {
        const Layout shown = layout();
        const auto button = std::ranges::find_if(shown.nodes(), [&](const Node& node) {
            return node.is_control() && node.name.in(app.language()) == name.in(app.language());
        });
        REQUIRE(button != shown.nodes().end());
        click(shown.viewport().to_pixels(button->area).centre());
    }

    /// The game that these clicks on the home screen start.
    Setup start_from_home(const std::vector<Message>& clicks) {
        REQUIRE(clicks.size() <= 3);
        const auto before = parts().session.shared_game();
        command(CommandId::home);
        for (const Message& words : clicks) click_button(words);
        REQUIRE((is_on<PlayScreen>() && parts().session.shared_game() != before));
        return game().setup();
    }
};

void require_underlined_keys(const std::vector<MenuItem>& items) {
    for (const MenuItem& item : items) {
        INFO(item.label);
        REQUIRE(item.label.find("(&") == std::string::npos);
        require_underlined_keys(item.children);
    }
}

}  // namespace

TEST_CASE("every game is at most three presses from the home screen") {
    const Message play = "home.play"_text;
    Newcomer player;
    for (const GameKit* const kit : every_game().all) {
        const GameRules& rules = kit->rules();
        Message level = rules.level(1).title;
        if (rules.level_count() == 1)
            level = kit->open_levels ? "expedition.set_out"_text : caption_of(Difficulty::easy);
        const Message card = kit->help(player.ui().keys()).title;
        CHECK(player.start_from_home({play, card, level}).mode == kit->mode);
    }
    for (int level = 1; level <= shaped_rules.level_count(); level += shaped_rules.group_size()) {
        const Message title = shaped_rules.level(level).title;
        CHECK(player.start_from_home({play, shaped_rules.title, title}).level() == level);
    }
    for (const View view : {View::lantern, View::first_person, View::top})
        CHECK(player.start_from_home({play, "mode.maze"_text, caption_of(view)}).view == view);

    const Message easy = caption_of(Difficulty::easy);
    CHECK(player.start_from_home({play, "puzzles.adventure"_text, easy}).level() == 0);
    CHECK(player.start_from_home({play, "command.custom"_text, play}).size());
    CHECK(cell_recipe_of(player.start_from_home({play, "modes.figures"_text, play}))->outline);
    player.start_from_home({"command.daily"_text, play});
    CHECK(player.parts().session.daily());
}

TEST_CASE("among the shapes, a digit starts a level of the shape that has the focus") {
    Newcomer player;
    player.command(CommandId::shape, 1);
    player.tap(KeyName::right);
    player.tap('2');
    CHECK(cell_recipe_of(player.game().setup()) == CellRecipe{CellShape::triangle, 2});
}

TEST_CASE("printing is offered on the home screen, and for a name as soon as it is typed") {
    Newcomer player;
    player.command(CommandId::home);
    player.click_on("command.print"_text);
    CHECK(player.is_on<PrintDialog>());
    player.tap(KeyName::escape);

    player.command(CommandId::custom_shape);
    player.click_on("custom.word"_text);
    player.type("Al");
    player.click_on("print.go"_text);
    REQUIRE(player.is_on<PrintDialog>());
    const Layout layout = player.layout();
    const auto outline =
        std::ranges::find(layout.nodes(), Message("print.outline"_text), &Node::name);
    CHECK(outline->value == Message::verbatim("Al"));
}

TEST_CASE("a maze's answer is shown as a hint, to copy or to set beside a route of one's own") {
    Newcomer player({.game = Replay{setup_on({"S..", "##G"})},
                     .language = GENERATE(Language::english, Language::chinese)});
    player.command(CommandId::answer);
    CHECK(player.sees({"route.shortest"_text, 3}));
    CHECK(player.ui().painter().take_clipped_text().empty());
    CHECK(player.stats().hints == 1);
    player.click_on("route.by_rows"_text);
    CHECK(player.host.clipboard.content == "(0,0) (0,1) (0,2) (1,2)");
    player.click_on("command.check_route"_text);
    CHECK(player.sees("route.title"_text));
    CHECK(!player.sees("route.by_rows"_text));
}

TEST_CASE("no answer is shown where the shortest route is none") {
    Player walled_in(setup_on({"S.#G"}));
    walled_in.command(CommandId::answer);
    CHECK((walled_in.is_on<PlayScreen>() && walled_in.stats().hints == 0));
    Player chased(Setup{.mode = chase_mode});
    CHECK(!chased.parts().action_for({CommandId::answer}));
}

TEST_CASE("every English menu entry has its access key among its own letters") {
    Player player;
    require_underlined_keys(build_menu(player.parts()));
}

}  // namespace warren::testing
