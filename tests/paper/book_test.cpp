#include "warren/paper/book.hpp"

#include <catch2/catch.hpp>
#include <set>

#include "support/fake_typeface.hpp"
#include "support/networks.hpp"
#include "warren/maze/network_search.hpp"

namespace warren {
namespace {

BookMaze solved(const NetworkMaze& maze) {
    return book_maze(maze, solve(maze), "", "");
}

Result<BookMaze> sized(Size size, int seed) {
    const NetworkRecipe recipe{.seed = static_cast<std::uint64_t>(seed)};
    return solved(testing::made(generate_network(recipe, size)));
}

/// Where the contours are printed: the page from 1, and the area, for each time.
std::vector<std::pair<int, Bounds>> printings(const Book& book, const SharedContours& contours) {
    std::vector<std::pair<int, Bounds>> found;
    for (int page = 0; page < std::ssize(book.pages); ++page) {
        for (const Imprint& imprint : book.pages[page].imprints) {
            if (imprint.contours != contours) continue;
            const auto [low, high] = contours->bounds();
            found.emplace_back(page + 1, Bounds{imprint.origin + low * imprint.scale,
                                                imprint.origin + high * imprint.scale});
        }
    }
    return found;
}

bool overlap(Bounds a, Bounds b) {
    return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y;
}

}  // namespace

TEST_CASE("a book rises in effort, keeps within its margins, and has its answers at the back") {
    constexpr int count = 7;
    std::vector<BookMaze> mazes;
    mazes.reserve(count);
    for (int index = 0; index < count; ++index) {
        mazes.push_back(solved(testing::level_of(testing::all_shapes[index % 5], 3 - index % 3)));
    }
    const MazeSource source = [&](int index, int /*attempt*/) { return mazes[index]; };
    testing::FakeTypeface typeface;
    const int per_page = GENERATE(1, 2, 4, 6);
    const Place paper = GENERATE(a4_paper, letter_paper);
    BookOptions options{std::string(max_title_characters, 'W'), paper, per_page};
    const Book book = *make_book(count, source, options, typeface);
    const int maze_pages = (count + per_page - 1) / per_page;

    CHECK(std::ranges::is_sorted(book.entries, {}, &Book::Entry::effort));
    std::vector<std::pair<int, Bounds>> taken;
    int last_answer_page = maze_pages + 1;
    for (int place = 0; place < count; ++place) {
        const MazeLines& lines = mazes[book.entries[place].index].lines;
        const auto walls = printings(book, lines.walls);
        const auto answers = printings(book, lines.answer);
        REQUIRE((walls.size() == 2 && answers.size() == 1));
        CHECK(walls[0].first == place / per_page + 1);
        CHECK(walls[0].first == book.entries[place].page);
        CHECK(answers[0].first >= std::exchange(last_answer_page, answers[0].first));
        CHECK(walls[1].second.width() < walls[0].second.width());
        for (const auto& [page, area] : taken) {
            for (const auto& each : walls)
                CHECK(!(page == each.first && overlap(area, each.second)));
        }
        taken.insert(taken.end(), walls.begin(), walls.end());
    }
    Bounds inked;
    for (const PaperDrawing& page : book.pages) {
        for (const Imprint& imprint : page.imprints) {
            imprint.contours->for_each([&](Contours::Verb /*verb*/, std::span<const Place> points) {
                inked.add(imprint.origin + points.back() * imprint.scale);
            });
        }
    }
    const Bounds printable = Bounds{{}, paper}.grown(-10);
    CHECK((printable.contains(inked.low) && printable.contains(inked.high)));

    options.answers = false;
    CHECK(std::ssize(make_book(count, source, options, typeface)->pages) == maze_pages);
}

TEST_CASE("no maze repeats in a book") {
    testing::FakeTypeface typeface;
    const auto repeating = [](int index, int attempt) {
        return sized({6, 6}, index / 2 + attempt);
    };
    const Book book = *make_book(4, repeating, {}, typeface);
    std::set<int> seeds;
    for (const Book::Entry& entry : book.entries) seeds.insert(entry.index / 2 + entry.attempt);
    CHECK(seeds.size() == 4);

    // Two cells by two make four trees.
    const auto tiny = [](int index, int attempt) { return sized({2, 2}, index + attempt); };
    CHECK(make_book(5, tiny, {}, typeface).error() == Message("book.too_few"_text, 4));
}

TEST_CASE("a book that cannot be printed is refused early") {
    testing::FakeTypeface typeface;
    int made = 0;
    const MazeSource source = [&](int index, int /*attempt*/) {
        ++made;
        return sized({graded(5, 150, index, 50), 2}, index);
    };
    const auto reason = [&](int count, const BookOptions& options) {
        return make_book(count, source, options, typeface).error().id();
    };
    CHECK(reason(50, {.paper = {100, 150}}) == "book.too_fine"_text);
    CHECK(made == 2);
    CHECK(reason(0, {}) == "book.count"_text);
    CHECK(reason(max_book_mazes + 1, {}) == "book.count"_text);
    CHECK(reason(1, {.per_page = 3}) == "book.per_page"_text);
    CHECK(reason(1, {std::string(max_title_characters + 1, 'a')}) == "book.title_too_long"_text);
}

TEST_CASE("levels grow evenly from the first to the last, and paws with them") {
    const auto grades = [](int first, int last, int count) {
        std::vector<int> all(count);
        for (int index = 0; index < count; ++index) all[index] = graded(first, last, index, count);
        return all;
    };
    CHECK(grades(1, 3, 6) == std::vector{1, 1, 2, 2, 3, 3});
    CHECK(grades(10, 40, 4) == std::vector{10, 20, 30, 40});
    CHECK(grades(5, 1, 3) == std::vector{5, 3, 1});
    CHECK(grades(2, 5, 1) == std::vector{2});
    CHECK(sized({3, 3}, 1)->paws == 1);
    CHECK(sized({40, 40}, 1)->paws == 5);
}

TEST_CASE("a title in another script is outlined whole, on one line") {
    testing::FakeTypeface typeface;
    const auto source = [](int index, int /*attempt*/) { return sized({4, 4}, index); };
    REQUIRE(make_book(3, source, {.title = "迷宫\n册", .language = Language::chinese}, typeface));
    CHECK(std::ranges::count(typeface.asked, "迷宫 册") == 1);
    CHECK(std::ranges::count(typeface.asked, "答案") == 1);
}

TEST_CASE("a word becomes one maze") {
    testing::FakeTypeface typeface;
    const Silhouette word = *silhouette_of("a 迷", typeface);
    const Point middle{word.size.width / 2, word.size.height / 2};
    CHECK((word.is_dark({20, middle.y}) && !word.is_dark(middle)));
    const NetworkMaze maze = testing::made(generate_network_level({.figure = &word}, 1));
    CHECK(solve(maze).back() == maze.goal);
    CHECK(silhouette_of(" ", typeface).error().id() == "network.figure_blank"_text);
    CHECK(silhouette_of(std::string(41, 'a'), typeface).error().id() == "book.word_too_long"_text);
}

}  // namespace warren
