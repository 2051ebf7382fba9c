#include <deque>

#include "warren/rules/puzzle/adventure.hpp"
#include "warren/rules/puzzle/puzzle_game.hpp"

namespace warren {
namespace {

std::span<const Level> adventure_catalogue() {
    static std::deque<std::string> files;
    static std::vector<Level> levels;
    for (const AdventureLevel& level : adventure_levels()) {
        files.push_back(level.resource());
        levels.push_back({level.name, level.title, level.lesson.value_or(TextId()), files.back()});
    }
    return levels;
}

}  // namespace

const GameRules puzzle_rules{.name = "puzzle",
                             .title = "mode.puzzle"_text,
                             .levels = adventure_catalogue(),
                             .open_levels = 3,
                             .most_stars = 3,
                             .ranking = Ranking::none,
                             .undoes_moves = true,
                             .leisurely = true,
                             .gives_answer = true,
                             .makes_fresh = true,
                             .parts = {.goal = true, .tunnels = true, .pieces = true},
                             .start = &PuzzleGame::start};

}  // namespace warren
