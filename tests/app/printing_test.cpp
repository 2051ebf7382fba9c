#include <catch2/catch.hpp>

#include "app/player.hpp"
#include "print/print_dialog.hpp"
#include "support/book_pages.hpp"
#include "support/every_game.hpp"
#include "warren/formats/load_game.hpp"
#include "warren/formats/share_code.hpp"
#include "warren/rules/shaped/shaped_game.hpp"

namespace warren::testing {
namespace {

struct FakePrinter final : Printer {
    Place paper() const override { return sheet; }
    Result<bool> start(const std::string&) override { return started = starts; }
    Status print(const PaperDrawing& page) override {
        if (pages.size() == jams_after) return fail("print.refused"_text);
        pages.push_back(page);
        if (to_cancel != nullptr) to_cancel->cancel();
        return {};
    }
    Status print(const Image&, Bounds) override { return fail("print.refused"_text); }
    Status finish() override {
        finished = true;
        return {};
    }

    Place sheet = a4_paper;
    bool starts = true;
    std::size_t jams_after = 1000;
    Progress* to_cancel = nullptr;
    std::vector<PaperDrawing> pages;
    bool started = false;
    bool finished = false;
};

std::shared_ptr<FakePrinter> plug_in_printer(Player& player) {
    auto printer = std::make_shared<FakePrinter>();
    player.host.chosen_printer = printer;
    return printer;
}

bool was_helped_with(Player& player, const Setup& setup) {
    return player.profile.records().was_helped_on(**load_game(setup));
}

}  // namespace

TEST_CASE("twelve sheets have twelve seeds, and their answers follow") {
    Player player(Setup{.seed = 40});
    const auto printer = plug_in_printer(player);
    player.command(CommandId::print);
    player.type("１２");
    player.click_on("print.answers"_text);
    player.click_on("print.go"_text);
    REQUIRE(printer->pages.size() == 14);
    for (std::uint32_t seed = 40; seed < 52; ++seed) {
        const auto has_code = [&](const PaperDrawing& page) {
            return page_says(page, *write_share_code({.seed = seed}));
        };
        CHECK(std::ranges::count_if(printer->pages, has_code) == 1);
        CHECK(was_helped_with(player, {.seed = seed}));
    }
    CHECK(answers_on(printer->pages[11]) == 0);
    CHECK(answers_on(printer->pages[12]) + answers_on(printer->pages[13]) == 12);
    CHECK(printer->finished);
    CHECK(player.is_on<PlayScreen>());
    CHECK(player.stats().hints == 1);
}

TEST_CASE("an age makes a graded book with a title, from any game, on the region's paper") {
    Player player(Setup{.mode = GENERATE(Mode::maze, snake_mode)});
    const auto printer = plug_in_printer(player);
    player.host.paper = PaperSize::letter;
    player.host.chosen_file = "class.pdf";
    player.command(CommandId::print);
    player.click_on({"print.ages"_text, 8, 9});
    player.click_on("print.shape"_text);
    player.click_on("print.title"_text);
    const std::string title = "Mazes for the class in room twelve, 三年级";
    player.type(title);
    CHECK(player.sees({"print.page"_text, 1, 4}));
    SECTION("printed") {
        player.click_on("print.go"_text);
        CHECK(player.host.paper_asked == PaperSize::letter);
        REQUIRE(printer->pages.size() == 4);
        CHECK(page_says(printer->pages[0], title));
        CHECK(page_says(printer->pages[0], "Level 3"));
        CHECK(page_says(printer->pages[2], "Level 4"));
        CHECK(answers_on(printer->pages[3]) == 12);
    }
    SECTION("saved") {
        player.click_on("print.save"_text);
        CHECK(player.disk->get("class.pdf").find("/MediaBox[0 0 612 792") != std::string::npos);
        CHECK(player.sees({"save.done"_text, "class.pdf"}));
    }
    CHECK(player.stats().hints == 0);
}

TEST_CASE("previewing, printing or saving the answer of the game in play is one hint") {
    Player player(Setup{.mode = GENERATE(Mode::maze, shaped_mode)});
    plug_in_printer(player);
    player.host.chosen_file = "maze.pdf";
    player.command(CommandId::print);
    player.click_on("print.answers"_text);
    CHECK(player.stats().hints == 0);
    if (GENERATE(false, true)) {
        player.click_on("print.preview"_text);
        CHECK(player.stats().hints == 1);
    }
    player.click_on(GENERATE("print.go"_text, "print.save"_text));
    CHECK(player.stats().hints == 1);
}

TEST_CASE("a shaped maze is saved as a picture, and with its solution that is help") {
    Player player(Setup{.mode = shaped_mode});
    player.host.chosen_file = "comb.png";
    player.command(CommandId::save_as);
    CHECK(player.disk->get("comb.png") == "PNG");
    CHECK(player.stats().hints == 0);
    player.host.chosen_file = "comb.svg";
    player.command(CommandId::save_with_solution);
    CHECK(player.disk->get("comb.svg").find("#f29a4a") != std::string::npos);
    CHECK(player.stats().hints == 1);
}

TEST_CASE("a change to the book never turns the preview to an answer") {
    Player player;
    player.command(CommandId::print);
    player.type("2");
    player.click_on("print.answers"_text);
    player.click_on("print.preview"_text);
    player.click_on("print.per_page"_text);
    CHECK(player.sees({"print.page"_text, 1, 2}));
    CHECK(player.stats().hints == 0);
}

TEST_CASE("the dialog says that a chase's cat is not printed") {
    Player player(Setup{.mode = chase_mode});
    player.command(CommandId::print);
    CHECK(player.sees({"cli.sentences"_text, "print.series"_text, "book.no_cat"_text}));
}

TEST_CASE("a job that is refused, cancelled or jammed is never finished") {
    Player player(Setup{.board = Recipe{Size{201, 21}}});
    const auto printer = plug_in_printer(player);
    player.command(CommandId::print);
    SECTION("too fine for the printer's paper") {
        printer->sheet = {105, 148};
        player.tap(KeyName::enter);
        CHECK(player.sees({"book.too_fine"_text, 1}));
        CHECK(!printer->started);
    }
    SECTION("too many mazes") {
        player.type("1001");
        player.tap(KeyName::enter);
        CHECK(player.sees({"custom.not_in_range"_text, "print.mazes"_text, 1, 1000}));
    }
    SECTION("cancelled in the driver's own dialog") {
        printer->starts = false;
        player.tap(KeyName::enter);
        CHECK(player.is_on<PrintDialog>());
    }
    SECTION("jammed") {
        printer->jams_after = 0;
        player.tap(KeyName::enter);
        CHECK(player.sees("print.refused"_text));
    }
    SECTION("cancelled between pages") {
        Progress progress;
        printer->to_cancel = &progress;
        CHECK_THROWS_AS(print_pages(std::vector<PaperDrawing>(3), *printer, progress), Cancelled);
        CHECK(printer->pages.size() == 1);
    }
    CHECK(!printer->finished);
}

}  // namespace warren::testing
