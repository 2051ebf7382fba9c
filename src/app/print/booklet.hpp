#pragma once

#include <memory>

#include "warren/app/printer.hpp"
#include "warren/rules/game.hpp"

namespace warren {

inline constexpr int max_printed_mazes = 500;

/// The pages of one print job: the mazes, and then their answers in the same order.
struct Booklet {
    std::shared_ptr<const Game> first;  ///< The others have its setup and the seeds after its own.
    int mazes = 1;
    bool answers = false;
    Language language = Language::english;

    /// The levels whose answers page() has shown, on which the player has thus had help.
    std::shared_ptr<std::vector<std::shared_ptr<const Map>>> answered =
        std::make_shared<decltype(answered)::element_type>();

    int pages() const { return answers ? 2 * mazes : mazes; }

    /// Counted from 0. Each is made when it is asked for, so a long job needs no more memory.
    Result<PrintedPage> page(int index, const Paper& paper, Progress& progress) const;
};

/// Sends every page to a printer that has started, and finishes the job.
Status print_booklet(const Booklet& booklet, Printer& printer, Progress& progress);

}  // namespace warren
