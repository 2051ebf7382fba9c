#include "book_pages.hpp"

#include "end_pictures.hpp"
#include "typesetter.hpp"

namespace warren {
namespace {

// In millimetres.
constexpr double page_margin = 13;
constexpr double heading_height = 22;
constexpr double footing_height = 6;
constexpr double gutter = 9;
constexpr double caption_height = 7;
constexpr double code_height = 5;
constexpr double least_caption_width = 48;
constexpr double finest_answer = 1.5;

/// A page's mazes, in rows and columns.
struct PageGrid {
    Place paper;
    int columns = 1;
    int rows = 1;

    int count() const { return columns * rows; }

    /// Where a maze can go, between its caption and its code.
    Bounds room(int place) const {
        const Place corner{page_margin, page_margin + heading_height};
        const Place all = paper - corner - Place{page_margin, page_margin + footing_height};
        const Place pitch{(all.x + gutter) / columns, (all.y + gutter) / rows};
        const int row = place / columns;
        const Place low = corner + Place{place % columns * pitch.x, row * pitch.y};
        return {low + Place{0, caption_height}, low + pitch - Place{gutter, gutter + code_height}};
    }

    /// The narrowest of any of the mazes.
    double corridor(std::span<const BookMaze> mazes) const {
        double finest = Bounds::endless;
        for (const BookMaze& maze : mazes) {
            finest = std::min(finest, scale_in(maze.lines, room(0)) * maze.lines.corridor);
        }
        return finest;
    }
};

/// Of the grids with that many places, the one in which the finest maze is largest. Another
/// column must be clearly better, since it leaves more of the page empty.
PageGrid best_grid(int places, Place paper, std::span<const BookMaze> mazes) {
    PageGrid best{paper, 1, places};
    for (int columns = 2; columns <= places; ++columns) {
        const PageGrid grid{paper, columns, places / columns};
        if (grid.count() == places && grid.corridor(mazes) > 1.15 * best.corridor(mazes))
            best = grid;
    }
    return best;
}

class PageWriter {
public:
    PageWriter(Book& book, const BookOptions& options, Typeface& typeface)
        : book_(&book), options_(&options), typesetter_(typeface) {}

    void add_pages(std::span<const BookMaze> mazes, PageGrid grid, bool answers) {
        for (int first = 0; first < std::ssize(mazes); first += grid.count()) {
            const auto rest = mazes.subspan(first);
            const auto on_page = rest.first(std::min<std::size_t>(rest.size(), grid.count()));
            begin_page(answers);
            const Place size = largest(on_page, grid);
            for (int place = 0; place < std::ssize(on_page); ++place) {
                Book::Entry& entry = book_->entries[first + place];
                (answers ? entry.answer_page : entry.page) = static_cast<int>(book_->pages.size());
                const Place middle = grid.room(place).middle();
                add_maze(on_page[place], first + place + 1,
                         {middle - size * 0.5, middle + size * 0.5}, answers);
            }
        }
    }

private:
    /// Captions keep close to their mazes, and in line with each other.
    static Place largest(std::span<const BookMaze> mazes, PageGrid grid) {
        Place size{std::min(least_caption_width, grid.room(0).width()), 0};
        for (const BookMaze& maze : mazes) {
            const double scale = scale_in(maze.lines, grid.room(0));
            size = {std::max(size.x, maze.lines.bounds.width() * scale),
                    std::max(size.y, maze.lines.bounds.height() * scale)};
        }
        return size;
    }

    double write(std::string_view text, Place left, double room, Typesetter::Style style) {
        return typesetter_.write(book_->pages.back(), text, left, room, style);
    }

    void begin_page(bool answers) {
        const Place paper = options_->paper;
        const double width = paper.x - 2 * page_margin;
        book_->pages.push_back({paper});
        write(options_->title, {page_margin, page_margin + 6}, width, {7.5, true, 0.5});
        write(std::to_string(book_->pages.size()), {page_margin, paper.y - page_margin + 1}, width,
              {3.5, false, 0.5});
        const Place left{page_margin, page_margin + 17};
        if (answers) {
            write(Message("book.answers"_text).in(options_->language), left, width, {5, true});
            return;
        }
        const double word =
            write(Message("book.name"_text).in(options_->language), left, width, {});
        Contours line;
        line.add({{word + 2, 0}, {width / 2, 0}});
        book_->pages.back().imprints.push_back(
            {share(std::move(line)), left + Place{0, 0.5}, 1, 0.25});
    }

    void add_maze(const BookMaze& maze, int number, Bounds room, bool answer) {
        constexpr double paw_width = 4;
        constexpr double paw_pitch = 4.8;
        draw_maze(book_->pages.back(), maze.lines, room,
                  answer ? LineWeight::fine : options_->weight, answer);
        const Place left = room.low - Place{0, 2.5};
        const double indent =
            write(std::to_string(number), left, room.width(), {answer ? 4.0 : 5.0, true}) + 2.5;
        if (answer) return;
        for (int paw = 0; paw < maze.paws; ++paw) {
            draw_paw(book_->pages.back(), left + Place{indent + (paw + 0.5) * paw_pitch, -1.8},
                     paw_width);
        }
        const double used = indent + maze.paws * paw_pitch + 2.5;
        write(maze.label, left + Place{used, 0}, std::max(room.width() - used, 0.0), {3.5});
        write(maze.code, {room.low.x, room.high.y + 4}, room.width(), {3.2, false, 0.5});
    }

    Book* book_;
    const BookOptions* options_;
    Typesetter typesetter_;
};

}  // namespace

double corridor_on_page(const BookMaze& maze, const BookOptions& options) {
    return best_grid(options.per_page, options.paper, {&maze, 1}).corridor({&maze, 1});
}

void add_book_pages(Book& book, std::span<const BookMaze> mazes, const BookOptions& options,
                    Typeface& typeface) {
    PageWriter writer(book, options, typeface);
    writer.add_pages(mazes, best_grid(options.per_page, options.paper, mazes), false);
    if (!options.answers) return;

    // Answers are as small as can still be read, but no smaller than puts them all on one page.
    const int most = mazes.size() <= 4 ? 4 : mazes.size() <= 6 || options.per_page == 1 ? 6 : 12;
    for (const int places : {12, 6, 4, 2, 1}) {
        if (places > std::max(most, options.per_page)) continue;
        const PageGrid grid = best_grid(places, options.paper, mazes);
        if (grid.corridor(mazes) < finest_answer && places > options.per_page) continue;
        writer.add_pages(mazes, grid, true);
        return;
    }
}

}  // namespace warren
