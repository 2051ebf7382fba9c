#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "puzzle/sketch.hpp"
#include "puzzle/survey.hpp"
#include "warren/base/progress.hpp"
#include "warren/maze/random.hpp"

namespace warren {

/// What a climb looks for.
struct ClimbAim {
    int least_par = 0;
    int most_par = 0;
    std::size_t most_positions = 0;
    bool teaches = false;  ///< Random moves may win it.

    /// The level search's own opinions, added to the score. The costly one is never above 0, and
    /// is asked only of a board that would otherwise be kept.
    using Opinion = std::function<int(const Map&, const Puzzle&, const PuzzleSurvey&)>;
    Opinion opinion;
    Opinion costly_opinion;
};

/// Fills in a sketch at random, then changes one choice at a time and keeps what scores about as
/// well or better. Every seed of a fresh puzzle rests on this, and on what it calls.
class Climb {
public:
    Climb(const Sketch& sketch, ClimbAim aim, Random& random);

    /// Works through about that many positions. Gives the best board that met the whole aim, and
    /// in which no kind of piece is scenery.
    std::optional<Map> run(std::size_t effort, Progress& progress = Progress::unwatched());

private:
    struct Choices {
        std::string patch_symbols;
        std::string piece_symbols;
        std::vector<Point> piece_tiles;
    };

    void change(Choices& choices);
    std::optional<Map> map_of(const Choices& choices) const;

    /// The score, or one that is also below `needed` if it is. Notes a new best.
    int judge(const Map& map, int needed);
    int kinds_of_scenery(const Map& map, int par);

    const Sketch* sketch_;
    ClimbAim aim_;
    Random* random_;
    std::size_t spent_ = 0;
    std::optional<Map> best_;
    int best_score_ = std::numeric_limits<int>::min();
};

}  // namespace warren
