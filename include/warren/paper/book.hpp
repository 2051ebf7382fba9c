#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "warren/base/progress.hpp"
#include "warren/base/result.hpp"
#include "warren/paper/maze_drawing.hpp"
#include "warren/paper/typeface.hpp"

namespace warren {

enum class PaperSize : std::uint8_t { a4, letter };

inline constexpr std::array<std::string_view, 2> paper_names{"a4", "letter"};
inline constexpr Place a4_paper{210, 297};
inline constexpr Place letter_paper{215.9, 279.4};

constexpr Place millimetres_of(PaperSize paper) {
    return paper == PaperSize::letter ? letter_paper : a4_paper;
}

/// No page of a book has ink within so many millimetres of its edge.
inline constexpr double blank_edge = 10;

inline constexpr std::array mazes_per_page{1, 2, 4, 6};
inline constexpr int max_book_mazes = 1'000;
inline constexpr int max_title_characters = 200;

struct BookOptions {
    std::string title;
    Place paper = a4_paper;  ///< In millimetres.
    int per_page = 1;
    bool answers = true;
    LineWeight weight = LineWeight::normal;
    Language language = Language::english;
};

struct BookMaze {
    MazeLines lines;
    int effort = 0;
    int paws = 1;       ///< From 1 to 5, by effort alone, so they mean the same in every book.
    std::string label;  ///< Follows the maze's number. It may be empty, as may the code.
    std::string code;
};

BookMaze book_maze(const NetworkMaze& maze, std::span<const CellId> answer, std::string label,
                   std::string code);
BookMaze book_maze(const Map& map, std::span<const Point> answer, std::string label,
                   std::string code);

struct Book {
    struct Entry {
        int index = 0;  ///< With `attempt`, what the source was asked for.
        int attempt = 0;
        int page = 0;         ///< From 1.
        int answer_page = 0;  ///< 0 in a book with no answers.
        int effort = 0;
    };

    std::vector<Entry> entries;  ///< In rising order of effort, as they are numbered and printed.
    std::vector<PaperDrawing> pages;
};

/// Makes the maze with that index, from 0. It is asked again, with the next attempt, for as long
/// as the book has that maze already.
using MazeSource = std::function<Result<BookMaze>(int index, int attempt)>;

/// Refuses options out of range, a maze too fine for its share of the page, and a source that
/// runs out of different mazes.
Result<Book> make_book(int count, const MazeSource& source, const BookOptions& options,
                       Typeface& typeface, Progress& progress = Progress::unwatched());

/// Refuses a maze with far more tiles or cells than the paper holds, so that it need not be made.
Status check_may_fit(Size maze, const BookOptions& options);

/// The level or size of the maze with that index, where they grow evenly from first to last.
int graded(int first, int last, int index, int count);

struct AgePreset {
    int from_age;
    int first_level;
    int last_level;
    int per_page;
    LineWeight weight;
};

inline constexpr std::array<AgePreset, 4> age_presets{{
    {4, 1, 2, 1, LineWeight::bold},
    {6, 2, 3, 2, LineWeight::bold},
    {8, 3, 4, 4, LineWeight::normal},
    {10, 4, 5, 4, LineWeight::normal},
}};

}  // namespace warren
