#pragma once

#include <cstddef>
#include <map>
#include <vector>

#include "puzzle/survey.hpp"

namespace warren {

/// Plays as a person does at first: it goes straight for a prize, most likely a near one, and never
/// asks what that spoils. A prize is a carrot, a key, a gate opened, water filled or the win.
class Planner {
public:
    Planner(const Map& map, const Puzzle& puzzle, const PuzzleSurvey& survey);

    struct Chances {
        double win = 0;
        double par = 0;
    };
    Chances chances(PuzzleSurvey::Number from = 0);

    /// The shortest way to one prize.
    struct Errand {
        Point prize;
        PuzzleSurvey::Number end = 0;
        int turns = 0;
    };

    /// Nearest first.
    std::vector<Errand> errands(PuzzleSurvey::Number from);

private:
    /// A bit for each of the prizes that is still there.
    std::size_t prizes_left(PuzzleSurvey::Number number);

    const Puzzle* puzzle_;
    const PuzzleSurvey* survey_;
    std::vector<Point> prizes_;
    std::vector<std::size_t> prizes_left_;
    std::map<PuzzleSurvey::Number, Chances> known_;
};

}  // namespace warren
