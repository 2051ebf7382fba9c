#include <catch2/catch.hpp>

#include "fake_shell.hpp"

using namespace warren;
using namespace warren::testing;

namespace {

/// That field of each line of JSON.
std::vector<std::string> column_of(const Run& run, const std::string& key) {
    std::vector<std::string> column;
    for (const std::string_view line : split(trimmed(run.out), '\n')) {
        column.push_back(Run{.out = std::string(line)}[key]);
    }
    return column;
}

std::string sorted_column_of(const Run& run, const std::string& key) {
    std::vector<std::string> column = column_of(run, key);
    std::ranges::sort(column);
    std::string text;
    for (const std::string& value : column) text += value + ' ';
    return text;
}

}  // namespace

TEST_CASE("a book lists its mazes by rising effort, with their pages") {
    const std::string game = GENERATE("", "--shape hex", "--shape circle", "--outline heart");
    FakeShell shell;
    const Run run =
        shell.run("generate --level 1 --up-to 3 --count 6 --per-page 4 --stats -o b.PDF " + game);
    CAPTURE(game, run.err);
    REQUIRE(run.status == 0);
    CHECK(column_of(run, "page") == std::vector<std::string>{"1", "1", "1", "1", "2", "2"});
    CHECK(run["answer_page"] + run["file"] == "3b.PDF");
    CHECK(sorted_column_of(run, "level") == "1 1 2 2 3 3 ");
    CHECK(std::ranges::is_sorted(column_of(run, "effort"), {},
                                 [](const std::string& effort) { return std::stoi(effort); }));
    CHECK(mentions(shell.disk.get("b.PDF"), "/Count 3"));
    CHECK(shell.disk.contents().size() == 1);
}

TEST_CASE("sizes grow evenly up to the last, and keep their proportions") {
    FakeShell shell;
    const Run run = shell.run("generate --size 11x21 --up-to 31 --count 3 --stats -o b.pdf");
    CHECK(sorted_column_of(run, "width") == "11 21 31 ");
    CHECK(sorted_column_of(run, "height") == "21 41 61 ");
}

TEST_CASE("a book is on the region's paper unless another is named") {
    FakeShell shell;
    shell.paper = PaperSize::letter;
    CHECK(shell.run("generate --count 2 --no-answers -o b.pdf").out ==
          "b.pdf: 2 mazes, 2 pages.\n");
    CHECK(mentions(shell.disk.get("b.pdf"), "/MediaBox[0 0 612 792"));
    shell.run("generate --paper A4 --title Hi -o b.pdf");
    CHECK(mentions(shell.disk.get("b.pdf"), "/MediaBox[0 0 595.28 841.89"));
    CHECK(mentions(shell.disk.get("b.pdf"), "/Title<FEFF00480069>"));
}

TEST_CASE("a file makes a book of one, and needs a route only for its answer") {
    FakeShell shell;
    shell.disk.put("bend.txt", bend_maze);
    shell.disk.put("sealed.txt", sealed_maze);
    CHECK(shell.run("generate sealed.txt -o b.pdf").status == 1);
    CHECK(shell.disk.contents().size() == 2);
    CHECK(shell.run("convert sealed.txt b.pdf --no-answers").out.ends_with("1 maze, 1 page.\n"));
    const Run run = shell.run("generate bend.txt -o b.pdf --json");
    CHECK(run["code"] + run["page"] + run["effort"] == "null16");
}

TEST_CASE("a book of chases says that the cat is left off") {
    CHECK(mentions(FakeShell().run("generate --mode chase -o b.pdf").err, "The cat is not"));
}

TEST_CASE("a book that cannot be made is refused with the reason, and nothing is written") {
    for (const auto& [line, reason] : std::initializer_list<std::pair<std::string, std::string>>{
             {"--title Hi", "ends in .pdf"},
             {"--per-page 2 -o b.svg", "ends in .pdf"},
             {"--count 2 --up-to 3 -o b.json", "ends in .pdf"},
             {"-o b.doc", "ends in .pdf"},
             {"-o b.pdf --per-page 3", "1, 2, 4 or 6"},
             {"-o b.pdf --paper a3", "a4, letter"},
             {"-o b.pdf --solution", "--no-answers"},
             {"-o b.pdf --up-to 3", "--count of 2"},
             {"-o b.pdf --count 9 --up-to 6", "level 6"},
             {"-o b.pdf --count 9 --size 11 --up-to 20", "odd"},
             {"-o b.pdf --count 1001", "1 to 1000"},
             {"-o b.pdf --count 9 --size 5", "Only 4 different"},
             {"-o b.pdf --size 16001", "too fine"},
             {"-o b.pdf --size 201 --per-page 6", "too fine"},
             {"-o b.pdf --shape hex --cells 1000", "too fine"},
             {"-o b.pdf --mode snake", "parts that move"},
             {"-o b.pdf --mode puzzle", "parts that move"},
             {"-o b.pdf --title " + std::string(201, 'x'), "200 characters"}}) {
        FakeShell shell;
        const Run run = shell.run("generate " + line);
        CAPTURE(line, run.err);
        CHECK(run.status == 2);
        CHECK(mentions(run.err, reason));
        CHECK(shell.disk.contents().empty());
    }
}

TEST_CASE("a maze in a word fills a book too, with no codes") {
    FakeShell shell;
    const Run run = shell.run("generate --word AN --count 3 --stats -o b.pdf");
    CAPTURE(run.err);
    CHECK(sorted_column_of(run, "code") == "null null null ");
}

TEST_CASE("a shaped maze is saved as SVG and PNG") {
    FakeShell shell;
    REQUIRE(shell.run("generate --shape circle --solution -o c.svg").status == 0);
    CHECK(mentions(shell.disk.get("c.svg"), "#f29a4a"));
    REQUIRE(shell.run("generate --shape weave --count 2 -o w.png").status == 0);
    CHECK(shell.disk.get("w-2.png") == "a picture");
}
