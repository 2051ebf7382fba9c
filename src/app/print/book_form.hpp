#pragma once

#include <optional>
#include <string>

#include "warren/formats/maze_book.hpp"

namespace warren {

/// What the print dialog asks.
struct BookForm {
    struct Levels {
        int first = 0;
        int last = 0;
        bool operator==(const Levels&) const = default;
    };

    /// Begins with the game in play alone, if paper can hold it, and else with a preset.
    BookForm(const Game& playing, PaperSize usual_paper);

    void choose_game(const Game& playing);
    void choose(const AgePreset& preset);
    bool follows(const AgePreset& preset) const;

    /// For another shape or outline, which needs mazes of its own.
    void leave_game(const Game& playing);

    /// Refuses a count that is no number, or out of range.
    Result<BookPlan> plan(const Game& playing, std::uint32_t seed, Language language) const;

    bool operator==(const BookForm&) const = default;

    std::optional<Levels> levels;  ///< None for the game in play, and others like it.
    std::string count = "1";
    CellShape shape = CellShape::square;
    std::optional<StockOutline> outline;
    std::string title;
    int per_page = 1;
    PaperSize paper;
    LineWeight weight = LineWeight::normal;
    bool answers = false;
};

}  // namespace warren
