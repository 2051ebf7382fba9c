#include <map>

#include "warren/formats/load_game.hpp"
#include "warren/formats/maze_book.hpp"
#include "warren/formats/share_code.hpp"
#include "warren/paper/render.hpp"
#include "warren/rules/shaped/recipes.hpp"

namespace warren {
namespace {

int in_proportion(int value, int from, int to) {
    return static_cast<int>((std::int64_t{value} * to + from / 2) / from);
}

/// The level or the width, which is what grows through a book.
int grade_of(const Setup& setup) {
    if (const auto cells = cell_recipe_of(setup))
        return cells->across > 0 ? cells->across : cells->level;
    return setup.size() ? setup.size()->width : setup.level();
}

Setup with_grade(Setup setup, int grade) {
    if (auto cells = cell_recipe_of(setup)) {
        if (cells->down > 0) {
            cells->down =
                std::max(in_proportion(cells->down, cells->across, grade), min_cells_across);
        }
        (cells->across > 0 ? cells->across : cells->level) = grade;
        return shaped_setup(*cells, setup.seed, setup.algorithm);
    }
    if (const std::optional<Size> size = setup.size()) {
        const int rows = std::max(in_proportion(size->height / 2, size->width / 2, grade / 2), 2);
        std::get<Recipe>(setup.board).size = {grade, 2 * rows + 1};
    } else {
        setup.board = StockLevel{grade};
    }
    return setup;
}

Setup setup_in_book(const BookPlan& plan, int index, int attempt) {
    Setup setup = plan.first;
    if (auto* const drawn = std::get_if<DrawnMap>(&setup.board)) drawn->midgame.reset();
    if (!has_others_like(setup)) return setup;
    setup.seed += index + attempt * plan.count;
    // A width in tiles is odd, so it grows by two at a time.
    const int stride = setup.size() ? 2 : 1;
    const int first = grade_of(setup);
    const int strides = (plan.up_to.value_or(first) - first) / stride;
    return with_grade(setup, first + stride * graded(0, strides, index, plan.count));
}

/// As far as the setup tells it before the maze is made.
Size known_size_of(const Setup& setup) {
    if (const auto cells = cell_recipe_of(setup)) return {cells->across, cells->down};
    if (const auto* const held = std::get_if<HeldCells>(&setup.board))
        return held->maze->network.size();
    return setup.map() ? setup.map()->grid.size() : setup.size().value_or(Size{});
}

Status check_book_setup(const Setup& setup, const BookOptions& options) {
    const Status sound = check_setup(setup);
    return sound ? check_may_fit(known_size_of(setup), options) : sound;
}

Status check_plan(const BookPlan& plan) {
    if (Status printable = check_printable(plan.first); !printable) return printable;
    if ((plan.count > 1 || plan.up_to) && !has_others_like(plan.first)) {
        return fail("book.one_of_a_kind"_text);
    }
    Status sound = check_book_setup(plan.first, plan.options);
    if (!sound || !plan.up_to) return sound;
    return check_book_setup(with_grade(plan.first, *plan.up_to), plan.options);
}

std::string label_on_page(const Game& game, Language language) {
    const Setup& setup = game.setup();
    const auto cells = cell_recipe_of(setup);
    // A figure sets the size of its maze, so a level would tell little.
    if (cells && (cells->outline || cells->figure)) return {};
    if (cells ? cells->across == 0 : setup.level() > 0) {
        return Message("book.level"_text, grade_of(setup)).in(language);
    }
    // A file may have been changed since it took a code for its title.
    return read_share_code(game.title()) ? std::string() : std::string(game.title());
}

Result<BookMaze> book_maze_of(const Game& game, const BookOptions& options, Progress& progress) {
    std::string label = label_on_page(game, options.language);
    std::string code = write_share_code(game.setup()).value_or("");
    if (game.network()) {
        return book_maze(*game.network(), solution_cells_of(game), std::move(label),
                         std::move(code));
    }
    const Result<Trail> answer = options.answers ? solution_of(game, progress) : Trail();
    if (!answer) return fail("book.no_answer"_text, answer.error());
    return book_maze(game.map(), *answer, std::move(label), std::move(code));
}

}  // namespace

Status check_printable(const Setup& setup) {
    const GameRules& rules = rules_of(setup.mode);
    const auto* const held = std::get_if<HeldCells>(&setup.board);
    if (held && held->maze->network.backdrop()) return fail("backdrop.only_png"_text);
    return rules.has_route ? Status() : fail("book.not_a_maze"_text, rules.title);
}

bool has_others_like(const Setup& setup) {
    return setup.level() > 0 || setup.size() || cell_recipe_of(setup);
}

Message left_off_paper(const Game& game) {
    if (rules_of(game.setup().mode).parts.cat) return "book.no_cat"_text;
    const Map* const map = game.shared_map().get();
    return map != nullptr && (map->cat || !map->tunnels.empty()) ? "book.left_off"_text : Message();
}

BookResult make_maze_book(const BookPlan& plan, Typeface& typeface, Progress& progress) {
    if (const Status sound = check_plan(plan); !sound) return sound.failure();
    std::map<int, std::shared_ptr<const Game>> games;
    bool has_no_answer = false;
    const MazeSource source = [&](int index, int attempt) -> Result<BookMaze> {
        const Setup setup = setup_in_book(plan, index, attempt);
        // A level is quick, and its own progress would shake the bar.
        Progress& watcher = setup.level() > 0 ? Progress::unwatched() : progress;
        GameResult game = load_game(setup, {}, watcher);
        if (!game) return game.failure();
        games[index] = std::move(*game);
        Result<BookMaze> maze = book_maze_of(*games[index], plan.options, watcher);
        has_no_answer = !maze;
        return maze;
    };
    Result<Book> made = make_book(plan.count, source, plan.options, typeface, progress);
    if (!made) return Failure<BookError>{{made.error(), has_no_answer}};
    MazeBook book{.pages = std::move(made->pages)};
    book.mazes.reserve(made->entries.size());
    for (const Book::Entry& entry : made->entries)
        book.mazes.push_back({entry, games[entry.index]});
    return book;
}

BookResult save_maze_book(FileSystem& files, const std::string& path, const BookPlan& plan,
                          Typeface& typeface, Progress& progress) {
    BookResult book = make_maze_book(plan, typeface, progress);
    if (!book) return book;
    const Status saved =
        replace_file(files, path, to_pdf(book->pages, plan.options.title, progress));
    if (!saved) return saved.failure();
    return book;
}

}  // namespace warren
