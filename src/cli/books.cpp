#include "commands.hpp"
#include "report.hpp"
#include "warren/formats/maze_book.hpp"

namespace warren {
namespace {

BookPlan plan_from_flags(const Setup& first, const Options& options, Shell& shell,
                         Language language) {
    // In a maze of tiles, --cells counts every other tile.
    const bool in_cells = options.up_to && options.has("--cells") && first.size();
    return {.first = first,
            .count = options.count,
            .up_to = in_cells ? 2 * *options.up_to + 1 : options.up_to,
            .options = {.title = options.title,
                        .paper = millimetres_of(options.paper.value_or(shell.usual_paper())),
                        .per_page = options.per_page,
                        .answers = !options.has("--no-answers"),
                        .weight = options.line_weight,
                        .language = language}};
}

void list_book(const MazeBook& book, const GameSource& source, const Options& options,
               Output& output) {
    for (const auto& [entry, game] : book.mazes) {
        JsonLine line(output);
        line("file", options.maze_output());
        line("page", entry.page);
        line("answer_page",
             entry.answer_page > 0 ? std::optional(entry.answer_page) : std::nullopt);
        line("effort", entry.effort);
        list_game(line, *game, options);
        list_notes(line, source, output.language());
        line.end();
    }
}

}  // namespace

Ending write_book(const Options& options, Shell& shell, Output& output) {
    const auto source = find_game(options, shell);
    if (!source) return source.failure();
    const std::string path(options.maze_output());
    const BookPlan plan = plan_from_flags(source->replay.setup, options, shell, output.language());
    const BookResult book =
        save_maze_book(shell.files(), path, plan, shell.typeface(output.language()));
    if (!book && !book.error().has_no_answer) return Failure<Message>{book.error().message};
    if (!book) {
        output.complain(book.error().message);
        return Exit::no_way_to_win;
    }
    if (const Message lost = left_off_paper(*book->mazes.front().game); !lost.empty()) {
        output.complain({"cli.about_file"_text, path, lost});
    }
    if (options.wants_json()) {
        tell_notes(*source, output);
        list_book(*book, *source, options, output);
        return Exit::done;
    }
    if (!source->summary.empty())
        output.say({"cli.about_file"_text, source->name, source->summary});
    output.say({"cli.about_file"_text, path,
                Message("book.written"_text, book->mazes.size(), book->pages.size())});
    return Exit::done;
}

}  // namespace warren
