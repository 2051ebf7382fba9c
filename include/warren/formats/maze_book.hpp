#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "warren/base/file_system.hpp"
#include "warren/paper/book.hpp"
#include "warren/rules/game.hpp"

namespace warren {

/// All that decides a book, for the command line and the print dialog alike.
struct BookPlan {
    Setup first;  ///< The others are of its kind, with the seeds after its own.
    int count = 1;
    std::optional<int> up_to;  ///< The last maze's level, or its width in tiles or cells.
    BookOptions options;
};

struct MazeBook {
    struct Maze {
        Book::Entry entry;
        std::shared_ptr<const Game> game;
    };

    std::vector<Maze> mazes;  ///< As they are numbered and printed.
    std::vector<PaperDrawing> pages;
};

struct BookError {
    Message message;
    bool has_no_answer = false;
};

using BookResult = Result<MazeBook, BookError>;

/// Refuses a game that cannot be played with a pencil.
Status check_printable(const Setup& setup);

/// Whether another seed makes another maze of the same kind.
bool has_others_like(const Setup& setup);

/// A sentence on what the game has and its page lacks. Empty if there is nothing.
Message left_off_paper(const Game& game);

BookResult make_maze_book(const BookPlan& plan, Typeface& typeface,
                          Progress& progress = Progress::unwatched());

/// As a PDF. Nothing is written unless the whole book could be made.
BookResult save_maze_book(FileSystem& files, const std::string& path, const BookPlan& plan,
                          Typeface& typeface, Progress& progress = Progress::unwatched());

}  // namespace warren
