#include "warren/paper/book.hpp"

#include <set>
#include <utility>

#include "book_pages.hpp"
#include "typesetter.hpp"
#include "warren/maze/effort.hpp"

namespace warren {
namespace {

constexpr int most_attempts = 100;

int paws_for(int effort) {
    const auto least = std::span(level_effort_bounds).first(level_effort_bounds.size() - 1);
    return static_cast<int>(std::ranges::upper_bound(least, effort) - least.begin());
}

std::size_t fingerprint(const MazeLines& maze) {
    std::size_t hash = 0;
    for (const Place point : maze.walls->points()) {
        hash = (hash * 31 + std::hash<double>{}(point.x)) * 31 + std::hash<double>{}(point.y);
    }
    return hash;
}

Status check_book(int count, const BookOptions& options) {
    if (count < 1 || count > max_book_mazes) return fail("book.count"_text, max_book_mazes);
    if (std::ranges::count(mazes_per_page, options.per_page) == 0) {
        return fail("book.per_page"_text);
    }
    if (count_characters(options.title) > max_title_characters) {
        return fail("book.title_too_long"_text, max_title_characters);
    }
    return {};
}

struct ChosenMaze {
    BookMaze maze;
    Book::Entry entry;
};

Result<ChosenMaze> next_new_maze(const MazeSource& source, int index, std::set<std::size_t>& seen) {
    for (int attempt = 0; attempt < most_attempts; ++attempt) {
        Result<BookMaze> maze = source(index, attempt);
        if (!maze) return maze.failure();
        if (!seen.insert(fingerprint(maze->lines)).second) continue;
        const Book::Entry entry{.index = index, .attempt = attempt, .effort = maze->effort};
        return ChosenMaze{std::move(*maze), entry};
    }
    return fail("book.too_few"_text, seen.size());
}

}  // namespace

BookMaze book_maze(const NetworkMaze& maze, std::span<const CellId> answer, std::string label,
                   std::string code) {
    const int effort = effort_of(maze);
    return {lines_of(maze, answer), effort, paws_for(effort), std::move(label), std::move(code)};
}

BookMaze book_maze(const Map& map, std::span<const Point> answer, std::string label,
                   std::string code) {
    const int effort = effort_of(map.grid, map.start, map.goals);
    return {lines_of(map, answer), effort, paws_for(effort / 2), std::move(label), std::move(code)};
}

Result<Book> make_book(int count, const MazeSource& source, const BookOptions& options,
                       Typeface& typeface, Progress& progress) {
    if (const Status allowed = check_book(count, options); !allowed) return allowed.failure();
    std::vector<ChosenMaze> chosen;
    std::set<std::size_t> seen;
    for (int made = 0; made < count; ++made) {
        progress.report(made, count);
        // The last is as a rule the finest, so it is made second, and a refusal comes early.
        const int index = made == 0 ? 0 : made == 1 ? count - 1 : made - 1;
        Result<ChosenMaze> next = next_new_maze(source, index, seen);
        if (!next) return next.failure();
        if (corridor_on_page(next->maze, options) < finest_corridor) {
            return fail("book.too_fine"_text, finest_corridor);
        }
        chosen.push_back(std::move(*next));
    }
    std::ranges::sort(chosen, {}, [](const ChosenMaze& each) {
        return std::pair(each.entry.effort, each.entry.index);
    });

    Book book;
    std::vector<BookMaze> mazes;
    book.entries.reserve(count);
    mazes.reserve(count);
    for (auto& [maze, entry] : chosen) {
        book.entries.push_back(entry);
        mazes.push_back(std::move(maze));
    }
    add_book_pages(book, mazes, options, typeface);
    return book;
}

Status check_may_fit(Size maze, const BookOptions& options) {
    // A corridor and its wall take two tiles.
    const double most = 2 * std::max(options.paper.x, options.paper.y) / finest_corridor;
    if (std::max(maze.width, maze.height) <= most) return {};
    return fail("book.too_fine"_text, finest_corridor);
}

int graded(int first, int last, int index, int count) {
    if (count < 2) return first;
    const int span = std::abs(last - first);
    // With mazes enough, each value gets the same share of them.
    const int steps = count > span ? index * (span + 1) / count
                                   : (2 * index * span + count - 1) / (2 * (count - 1));
    return last < first ? first - steps : first + steps;
}

}  // namespace warren
