#include "print/booklet.hpp"

#include "play/captions.hpp"
#include "print/worksheet.hpp"
#include "warren/formats/share_code.hpp"
#include "warren/formats/solution.hpp"
#include "warren/rules/games.hpp"

namespace warren {
namespace {

Worksheet worksheet_for(const Game& game, bool is_answer, Progress& progress) {
    Worksheet sheet{board_caption(game)};
    const Map& map = game.map();
    if (map.title.empty()) {
        sheet.title = {"caption.both"_text, kind_caption(game.setup()), sheet.title};
    }
    if (const auto code = write_share_code(game.setup())) sheet.code = {"print.code"_text, *code};
    if (!is_answer) return sheet;

    const std::unique_ptr<Game> from_start = game.clone();
    from_start->rewind(0);
    const Result<Trail> route = solution_of(*from_start, progress);
    if (route) sheet.route = *route;
    sheet.title = {route ? "print.answer"_text : "print.no_answer"_text, sheet.title};
    return sheet;
}

}  // namespace

Result<PrintedPage> Booklet::page(int index, const Paper& paper, Progress& progress) const {
    if (const Status fits = check_fits(first->map().grid.size(), paper); !fits) {
        return fits.failure();
    }
    const int maze = index % mazes;
    std::shared_ptr<const Game> game = first;
    if (maze > 0) {
        Setup setup = first->setup();
        setup.seed += maze;
        GameResult started = start_game(setup, progress);
        if (!started) return started.failure();
        game = std::move(*started);
    }
    Worksheet sheet = worksheet_for(*game, index >= mazes, progress);
    if (index >= mazes && game->setup().level() > 0) answered->push_back(game->shared_map());
    sheet.language = language;
    if (mazes > 1) sheet.number = {"print.number"_text, maze + 1, mazes};
    return lay_out(game->map(), sheet, paper);
}

Status print_booklet(const Booklet& booklet, Printer& printer, Progress& progress) {
    for (int index = 0; index < booklet.pages(); ++index) {
        progress.report(index, booklet.pages());
        // One page is quick, and its own progress would shake the bar.
        const auto page = booklet.page(index, printer.paper(), Progress::unwatched());
        if (!page) return page.failure();
        if (Status printed = printer.print(*page); !printed) return printed;
    }
    progress.report(1, 1);
    return printer.finish();
}

}  // namespace warren
