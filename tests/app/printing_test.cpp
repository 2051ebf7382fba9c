#include <catch2/catch.hpp>

#include "app/player.hpp"
#include "print/page_preview.hpp"
#include "print/print_dialog.hpp"
#include "print/worksheet.hpp"
#include "warren/formats/share_code.hpp"
#include "warren/rules/games.hpp"

namespace warren::testing {
namespace {

struct FakePrinter final : Printer {
    Paper paper() const override { return sheet; }
    Result<bool> start(const std::string&) override { return started = starts; }
    Status print(const PrintedPage& page) override {
        if (pages.size() == jams_after) return fail("print.refused"_text);
        pages.push_back(page);
        if (to_cancel != nullptr) to_cancel->cancel();
        return {};
    }
    Status finish() override {
        finished = true;
        return {};
    }

    Paper sheet = preview_paper;
    bool starts = true;
    std::size_t jams_after = 1000;
    Progress* to_cancel = nullptr;
    std::vector<PrintedPage> pages;
    bool started = false;
    bool finished = false;
};

std::shared_ptr<FakePrinter> plug_in_printer(Player& player) {
    auto printer = std::make_shared<FakePrinter>();
    player.host.chosen_printer = printer;
    return printer;
}

std::string printed_code(const PrintedPage& page) {
    const std::string& line = page.words.back().text;
    return line.substr(line.rfind(' ') + 1);
}

bool has_grey(const PrintedPage& page) {
    return std::ranges::count(page.blocks, PrintedPage::Ink::grey, &PrintedPage::Patch::ink) > 0;
}

}  // namespace

TEST_CASE("thirty worksheets have thirty seeds, and their answers follow in order") {
    Player player(Setup{.seed = 40});
    const auto printer = plug_in_printer(player);
    player.command(CommandId::print);
    player.type("３０");
    player.click_on("print.answers"_text);
    player.click_on("print.go"_text);
    REQUIRE(printer->pages.size() == 60);
    for (std::size_t index = 0; index < 60; ++index) {
        const PrintedPage& page = printer->pages[index];
        REQUIRE(read_share_code(printed_code(page))->seed == 40 + index % 30);
        REQUIRE(has_grey(page) == (index >= 30));
    }
    CHECK(printer->finished);
    CHECK(player.is_on<PlayScreen>());
    CHECK(player.stats().hints == 1);
}

TEST_CASE("previewing or printing the answer of the game in play is one hint") {
    Player player;
    plug_in_printer(player);
    player.command(CommandId::print);
    player.click_on("print.answers"_text);
    if (GENERATE(false, true)) {
        player.click_on("print.preview"_text);
        CHECK(player.stats().hints == 1);
    }
    player.click_on("print.go"_text);
    CHECK(player.stats().hints == 1);
}

TEST_CASE("a job that is refused, cancelled or jammed is never finished") {
    Player player(Setup{.board = Recipe{Size{201, 21}}});
    const auto printer = plug_in_printer(player);
    player.command(CommandId::print);
    SECTION("too fine for the paper") {
        printer->sheet = {{1200, 1800}, {300, 300}};
        player.tap(KeyName::enter);
        CHECK(player.sees({"print.too_fine"_text, 201, 21, 171, 214}));
        CHECK(!printer->started);
    }
    SECTION("too many mazes") {
        player.type("501");
        player.tap(KeyName::enter);
        CHECK(player.sees({"custom.not_in_range"_text, "print.mazes"_text, 1, 500}));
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
        CHECK_THROWS_AS(print_booklet({player.game().clone(), 3}, *printer, progress), Cancelled);
        CHECK(printer->pages.size() == 1);
    }
    CHECK(!printer->finished);
}

TEST_CASE("only a maze on the lattice is drawn in thin lines") {
    CHECK(is_on_lattice(generate({{9, 7}, Algorithm::division, 100})));
    CHECK(!is_on_lattice(setup_on({"#####", "#S..#", "#...#", "#..G#", "#####"}).map()->grid));
    CHECK(!is_on_lattice(setup_on({"#####", "#S.##", "###G#"}).map()->grid));
    CHECK(!is_on_lattice(setup_on({"####", "#SG#", "####"}).map()->grid));
}

TEST_CASE("every page stays on its paper, and no route touches a wall") {
    for (const Paper paper : {preview_paper, Paper{{1632, 1050}, {204, 98}}}) {
        for (const Size size : {Size{5, 5}, Size{61, 5}, Size{15, 41}}) {
            const Booklet booklet{std::move(*start_game({.board = Recipe{size}})), 1, true};
            const PrintedPage page = *booklet.page(1, paper, Progress::unwatched());
            bool sound = true;
            for (const auto& block : page.blocks) {
                sound = sound && block.area.overlap(Rect::at({}, paper.dots)) == block.area;
                for (const auto& other : page.blocks) {
                    sound =
                        sound && (other.ink == block.ink || other.area.overlap(block.area).empty());
                }
            }
            CHECK((sound && has_grey(page)));
        }
    }
}

}  // namespace warren::testing
